// Finds secrets that we were never told of, by the name beside them: in a map or an error that a program prints, in a
// command, or in a query string.
import { matchAt, valuesAt, type Layout, type Value } from './field-value.js'
import { fieldHolds, holdsSecret, isPasswordName, isSecretName } from './secret-names.js'
import { isPath, isRandom, isStandIn, SIGNAL, type Found } from './secret-values.js'

const TOKENS = /\\[nrt]|[\w.-]+|[\n{}[\]()]/g
const LONGEST_NAME = 80
// A cheap first filter, so that most words skip the slower checks of their name.
const MAY_BE_SECRET = /token|secret|pass|pw|key|auth|cred|hook|sig|pat|jwt|psk|salt|pepper|cookie|sess|sid|headers/i
// Only this many characters at the start of a value are examined.
const JUDGED = 300

// In the order in which they are tried. The name may be in quotes or brackets.
const SEPARATORS = {
  arrow: /\\{0,7}["']?\]? ?=>\s{0,40}/y,
  equals: /=(?!=[\s=]|=[\d.]+(?:\s|$))/y,
  colon: /\\{0,7}["']\]? ?[:=](?!=) {0,8}|:[ \t]{1,40}|[ \t]{1,40}=[ \t]{1,8}/y,
  tight: /:(?!\s|\/\/[a-z.-]{1,60}[/:\s]|:[A-Za-z_]{3})/y,
  comma: /\\{0,7}["'],\s{0,40}(?=b?\\{0,7}["'])/y,
  element: />(?=[^<\n]{1,300}<\/)/y,
  space: / {1,8}(?![\s-])/y,
}
type Separator = keyof typeof SEPARATORS

const NOTHING = /^(undefined|null|nil|<nil>|none|true|false|yes|no|NaN|\[?object( Object)?\]?|Getter|Array|Function)$/i
// Words that follow a secret's name in prose and are not its value, as in "password: required" or "--token to log in".
const REMARK =
  /^(missing|required|invalid|expired|empty|unset|set|ok|wrong|incorrect|denied|failed|timeout|error|unknown|revoked|unauthorized|forbidden|string|str|include|omit|same-origin|token|to|is|or|and|for|was|must|requires|flag|option|argument|not|with|when|if|in)\.?$/i
const ERROR_CODE = /^E[A-Z_]{2,15}$/
const SCHEME = /(?:basic|bearer|token|api-?key|key|jwt|bot|negotiate|ntlm|oauth|splunk|ssws) +/iy
const LOGIN = /[\w+/.=~:|-]*/y
const COOKIE =
  /([\w.-]{1,80})=("?)([^\s;"'\]}\\]*)\2(?:[;,] ?|\] ?| (?=[\w.-]{1,80}=))?(?:(?:expires=[^;\n]{0,40}|httponly|secure)(?:; ?| )?){0,3}/iy
const ATTRIBUTE = /^(path|domain|max-age|expires|samesite|priority)$/i
const SHORTEST_COOKIE = 6

interface Field {
  name: string
  /** Where the name starts, and where the value does. */
  from: number
  at: number
  separator: Separator
  isInBrackets: boolean
}

/** The secrets found in a value, and the position from which to search for the next field. */
interface Read {
  found: Found[]
  end: number
}

const isQuery = (text: string, { from, separator }: Field) =>
  separator === 'equals' && /[?&]/.test(text[from - 1] ?? '')

function layoutOf(text: string, field: Field): Layout {
  const before = text.slice(Math.max(0, field.from - 2), field.from)
  if (isQuery(text, field) || field.separator === 'element') return 'query'
  if (field.separator === 'arrow' && before.endsWith('[')) return 'line'
  if (field.isInBrackets && field.separator === 'tight') return 'spaces'
  return field.isInBrackets && field.separator === 'equals' && /([{[(]|, )$/.test(before) ? 'commas' : 'word'
}

/** Without the brackets and the punctuation that follow a word. */
function trimmed(text: string, value: Value, isInBrackets: boolean): Value {
  let { end } = value
  const after = isInBrackets ? /[)\]},\r]/ : /[,\r]/
  while (!value.isQuoted && end > value.start && after.test(text[end - 1] ?? '')) end--
  return { ...value, end }
}

function isSecret(text: string, field: Field, { start, end, isQuoted }: Value, isPrinted: boolean): boolean {
  const { name, from, separator } = field
  const value = text.slice(start, Math.min(end, start + JUDGED))
  if (!/[\p{L}\p{N}]/u.test(value) || NOTHING.test(value) || SIGNAL.test(value) || isStandIn(value)) return false
  if (isPath(value) || (/^pwd$/i.test(name) && value.startsWith('/'))) return false
  const isChosen = name.startsWith('--') || /^[A-Z\d_]{4,}$/.test(name) || isQuery(text, field)
  if (isChosen && separator === 'equals' && holdsSecret(name, value)) return true
  const holds = fieldHolds(name) ?? (isChosen && holdsSecret(name, value) ? 'perhaps' : undefined)
  if (holds === undefined) return false
  if (isRandom(value)) return holds === 'surely' || (value.length >= 8 && !/^[a-z]+:/.test(value))
  // A count of tokens, or of the tests that pass.
  if (holds === 'perhaps' || (/^\d{1,5}$/.test(value) && /^(pass|.*token)$/i.test(name))) return false
  // As in "Unexpected token: 'else'".
  const isProse = /[a-z] $/i.test(text.slice(Math.max(0, from - 2), from)) && /^[A-Z]?[a-z]+$/.test(name)
  switch (separator) {
    case 'comma':
      return name.startsWith('--')
    case 'space':
      return !REMARK.test(value) && !/^[A-Z_]+$/.test(value)
    case 'colon': {
      if (isQuoted) return !(isProse && !isPasswordName(name)) && !REMARK.test(value)
      const isLast = /^([,}\r\n]| }|$)/.test(text.slice(end, end + 2))
      return (
        isPrinted &&
        isLast &&
        !REMARK.test(value) &&
        !ERROR_CODE.test(value) &&
        !/^pass$/i.test(name) &&
        (!isProse || isPasswordName(name))
      )
    }
    case 'tight':
      return isPrinted && field.isInBrackets
    case 'equals':
      // As in connect(password=password).
      return isQuoted || !field.isInBrackets || value !== name
    case 'arrow':
    case 'element':
      return true
  }
}

/** The value of each cookie in a line of them. */
function cookiesAt(text: string, start: number): Read | undefined {
  const found: Found[] = []
  let end = start
  for (let pair = matchAt(COOKIE, text, end); pair; pair = matchAt(COOKIE, text, end)) {
    end += pair[0].length
    const [, name = '', quote = '', value = ''] = pair
    const from = pair.index + name.length + 1 + quote.length
    if (value.length >= SHORTEST_COOKIE && !ATTRIBUTE.test(name) && !isStandIn(value))
      found.push({ start: from, end: from + value.length, name })
  }
  return end > start ? { found, end } : undefined
}

/** What follows the scheme, as in `Bearer x`. */
function loginAt(text: string, at: number, name: string): Read | undefined {
  const scheme = matchAt(SCHEME, text, at)
  if (!scheme) return undefined
  const start = at + scheme[0].length
  const login = matchAt(LOGIN, text, start)?.[0] ?? ''
  const end = start + login.length
  // In `Token token="x"`, the login is a field of its own.
  const isNone = login === '' || NOTHING.test(login) || REMARK.test(login) || text.startsWith('token=', start)
  return isNone ? { found: [], end: start } : { found: [{ start, end, name }], end }
}

function readValue(text: string, field: Field, value: Value, isPrinted: boolean): Read {
  const { name } = field
  const { start, end } = value
  const cookies = /cookies?$/i.test(name) ? cookiesAt(text, start) : undefined
  const header = cookies ?? (/authorization$/i.test(name) ? loginAt(text, start, name) : undefined)
  if (header) return header
  if (isSecret(text, field, value, isPrinted)) return { found: [{ start, end, name }], end }
  // Quoted text may hold fields, so search inside it. Skip most of a long unquoted value: rereading it would be slow.
  return { found: [], end: /["'`]/.test(text[start - 1] ?? '') ? field.at : end - JUDGED }
}

function separatorAt(text: string, at: number, name: string): Pick<Field, 'separator' | 'at'> | undefined {
  for (const [separator, pattern] of Object.entries(SEPARATORS) as [Separator, RegExp][]) {
    const match = (separator !== 'space' || name.startsWith('--')) && matchAt(pattern, text, at)
    if (match) return { separator, at: at + match[0].length }
  }
  return undefined
}

/**
 * With `isPrinted` (a program's output), `password: word` at the end of a line counts as a secret. It is off for our
 * own messages, which use that form for ordinary text.
 */
export function namedSecrets(text: string, isPrinted = false): Found[] {
  const found: Found[] = []
  let depth = 0
  let done = 0
  for (const { 0: name, index: from } of text.matchAll(TOKENS)) {
    if (name === '\n') depth = 0
    else if ('{[('.includes(name)) depth++
    else if ('}])'.includes(name)) depth = Math.max(0, depth - 1)
    // The last part of a path, as in "POST /token: ECONNRESET", and a variable, as in ${TOKEN:-none}, name no field.
    if (from < done || name.length > LONGEST_NAME || !MAY_BE_SECRET.test(name)) continue
    if (/(\/|\$\{)$/.test(text.slice(Math.max(0, from - 2), from))) continue
    const next = separatorAt(text, from + name.length, name)
    if (!next || !(isSecretName(name) || fieldHolds(name))) continue
    const field = { name, from, ...next, isInBrackets: depth > 0 }
    for (const value of valuesAt(text, field.at, layoutOf(text, field))) {
      const read = readValue(text, field, trimmed(text, value, field.isInBrackets), isPrinted)
      for (const one of read.found) found.push(one)
      done = Math.max(done, read.end)
    }
  }
  return found
}
