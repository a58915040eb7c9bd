// Secrets that are known by their shape alone: a URL's password, a private key, the tokens of well-known issuers.
import { isRandom, isStandIn, type Found } from './secret-values.js'

const ISSUED = [
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  /(?:gh[pousr]_|npm_|hf_|dop_v1_|shpat_|whsec_)[A-Za-z\d]{30,}/,
  /(?:github_pat_|glpat-|hvs\.|ya29\.|pypi-AgE|dckr_pat_|sk-(?:proj|ant)-)[\w-]{20,}/,
  /sk-[A-Za-z\d]{32,}/,
  /[sr]k_(?:live|test)_[A-Za-z\d]{10,}/,
  /xox[abeprs]-[\w-]{10,}/,
  /A[KS]IA[A-Z\d]{16}\b/,
  /AIza[\w-]{35}/,
  /SG\.[\w-]{20,24}\.[\w-]{40,}/,
  /(?<=hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{20,}/,
]
const TOKEN = new RegExp(
  `(?:(?<![\\w-])|(?<=\\\\[nrt]|%[\\dA-F]{2}))(?:${ISSUED.map(({ source }) => source).join('|')})`,
  'g',
)
const BEARER = /\bbearer +([\w+/.=~-]{12,})/gi
const BASIC = /\bBasic +([A-Za-z\d+/]{8,}={0,2})/g
// The login in a URL. Its password may hold an unencoded / or @. Digits followed by a delimiter are a port instead.
const LOGIN =
  /:\/\/((?:\$\{\w+\}|[^\s/:@"'?#[]){0,200})(?::(?!\d{1,5}(?:[/?#,;]|\\?"))([^\s"@]{0,200}@(?:[^\s"@:?,]{0,200}(?<!\/)@){0,3})|@)/g
// Go's app:x@tcp(db), Oracle's jdbc:oracle:thin:app/x@db, and a flag such as -u app:x.
const DSN =
  /(?<![\w.-])[\w.-]{1,64}:([^\s"':/][^\s"']{0,200})@(?:tcp|unix)\(|:(?:thin|oci):\w{1,64}\/([^\s@]{1,200})@/dg
const USER_FLAG = /(?<!\S)(?:-u|--user)[ =]["']?[\w.@-]{1,64}:(?!\/\/)([^\s"']+)/g
// Passwords with no field name beside them: database clients' short flags, SQL, and Redis's AUTH as sent or dumped.
const UNNAMED = [
  /\b(?:redis|valkey|keydb)-(?:cli|benchmark)\b[^\n;&|]{0,200}? -a +["']?([^\s"';&|]+)/g,
  /\b(?:mysql|mariadb)[\w-]{0,12} (?:[^\n;&|]{0,200}? )?-p["']?([^\s"';&|]+)/g,
  /\b(?:mongo\w{0,8}|sshpass|docker login) (?:[^\n;&|]{0,200}? )??-p +["']?([^\s"';&|]+)/g,
  /\b(?:(?:user|role) \S{1,70} (?:\w{1,12} ){0,6}password|identified (?:with \w{1,40} )?by) \\?'([^'\\\n]+)/gi,
  /-cli\b[^\n;&|]{0,200}? auth (?:[\w.-]{1,64} )?["']?([^\s"';&|]+)/gi,
  /name\\?["']?: ?\\?["']auth\\?["'],\s{0,40}\\?"?args\\?"?: ?\[\s{0,40}(?:\\?["'][\w.-]{1,64}\\?["'],\s{0,40})?\\?["']([^"'\\\n]+)/g,
]
const KEY_EDGE = /-----(BEGIN|END) [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g
// The longest that a private key can be, allowing for a log prefix on each line.
const LONGEST_KEY = 20_000

/** True if a URL's user name looks like an API key, as in https://KEY@host. */
export const isKeyAsUser = (user: string) => user.length >= 16 && isRandom(user) && !isStandIn(user)

/** The secrets that `pattern` finds: its first group, which must end the match, or else the whole match. */
function secretsMatching(text: string, pattern: RegExp, name: string, isSecret: (value: string) => boolean): Found[] {
  return [...text.matchAll(pattern)].flatMap(({ index, 0: whole, 1: value = whole }) => {
    const end = index + whole.length
    return isSecret(value) && !isStandIn(value) ? { start: end - value.length, end, name } : []
  })
}

function logins(text: string): Found[] {
  return [...text.matchAll(LOGIN)].flatMap(({ index, 0: whole, 1: user = '', 2: rest = '@' }) => {
    const [start, end, password] = [index + '://'.length, index + whole.length - 1, rest.slice(0, -1)]
    const isKey = isKeyAsUser(user) && /^(x|x-oauth-basic|)$/i.test(password)
    if (isKey) return { start, end: start + user.length, name: 'token' }
    return password === '' || isStandIn(password) ? [] : { start: end - password.length, end, name: 'password' }
  })
}

function dsns(text: string): Found[] {
  return [...text.matchAll(DSN)].flatMap(({ indices }) => {
    const [start, end] = indices?.[1] ?? indices?.[2] ?? [0, 0]
    return isStandIn(text.slice(start, end)) ? [] : { start, end, name: 'password' }
  })
}

/** Each run of base64 after a key's first line, so that a key whose end was cut off is hidden too. */
function privateKeys(text: string): Found[] {
  const edges = [...text.matchAll(KEY_EDGE)]
  return edges.flatMap(({ index, 0: line, 1: edge }, nth) => {
    if (edge === 'END') return []
    const start = index + line.length
    const next = edges[nth + 1]
    const body = text.slice(start, Math.min(next?.index ?? Infinity, start + LONGEST_KEY))
    const runs = [...body.matchAll(/(?<![A-Za-z\d+/\\])[A-Za-z\d+/]{40,}={0,2}|(?<=\\n)[A-Za-z\d+/]{40,}={0,2}/g)]
    const [first, last] = [runs[0], runs.at(-1)]
    if (!first || !last) return []
    if (next?.[1] === 'END' && next.index - start < LONGEST_KEY)
      return { start: start + first.index, end: start + body.trimEnd().length, name: 'private_key' }
    return runs.map((run) => ({
      start: start + run.index,
      end: start + run.index + run[0].length,
      name: 'private_key',
    }))
  })
}

export const shapedSecrets = (text: string): Found[] => [
  ...secretsMatching(text, TOKEN, 'token', () => true),
  ...secretsMatching(text, BEARER, 'token', isRandom),
  ...secretsMatching(text, BASIC, 'authorization', (value) =>
    /^[ -~]*:[ -~]*$/.test(Buffer.from(value.slice(0, 400), 'base64').toString('latin1')),
  ),
  ...secretsMatching(text, USER_FLAG, 'password', isRandom),
  ...UNNAMED.flatMap((pattern) => secretsMatching(text, pattern, 'password', () => true)),
  ...logins(text),
  ...dsns(text),
  ...privateKeys(text),
]
