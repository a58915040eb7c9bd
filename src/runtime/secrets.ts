// Knows what must never be written down, and takes it out of text that is about to be.
import { canonical, STANDARD_ENVIRONMENTS, type Variables } from '../model/environment.js'
import { PHASES } from '../model/result.js'
import { isRecord } from '../schema/fields.js'
import { PassingSecrets } from './passing-secrets.js'
import { patternsFor } from './secret-pattern.js'

const SECRET_NAME =
  /token|secret|passw|passphrase|requirepass|credential|webhook|signature|(api|private|access)[-_]?key/i
const SECRET_WORD = /(^|[-_.])(key|pass|pat|sig|cookie|authorization)([-_.]|$)|[-_.](pwd?|headers)$|(^|[-_.])auth$/i
// Such a variable says where a secret is or how it is used, as TOKEN_FILE and TOKEN_TTL do.
const SETTING =
  /[-_](file|path|dir|sock|port|ttl|timeout|expiry|length|size|enabled|type|mode|method|name|user(name)?)$/i
const NO_KEY = /(^|[-_.])(sort|partition|cache|routing|public)[-_.]key$/i
const SWITCH = /^(true|false|none|null)$/i
const PUBLIC_HEADER = /^(accept.*|content-.*|host|user-agent|connection|cache-control)$/i
const PLAIN_WORD = /^[a-z][a-z_-]{0,19}$/i
// Their values are ours, and programs read them.
const ENUMERATIONS = /^(type|verdict|status|kind|phase|unit|operator|decision|metric|event|trial|findings?)$/
const OWN_WORD = /^([a-z_]{1,32}|latency_p[\d.]+|[<>=]+)$/
// Hiding anything shorter would shred ordinary text. The parts of a secret must be longer still.
const SHORTEST = 4
const SHORTEST_PART = 6
const LONGEST_SETTING = 4096
export const MASK = '***'

type Range = [start: number, end: number]

export const isPublicHeader = (name: string) => PUBLIC_HEADER.test(name)

export const isSecretName = (name: string) => SECRET_NAME.test(name) || (SECRET_WORD.test(name) && !NO_KEY.test(name))

const decoded = (value: string) => new URLSearchParams(`v=${value.replace(/\+/g, '%2B')}`).get('v') ?? value

// As `curl -v` prints it, with a login that no variable holds in that form.
const AUTHORIZATION = /(?<=authorization\W{1,4}(?:basic|bearer) )[\w+/.=~-]+/gi
// As a login answers: a JSON field with a secret's name, or a JSON Web Token wherever it stands.
const ISSUED =
  /(?<="[\w-]{0,30}(?:token|secret|passw(?:or)?d|jwt|session(?:_?id)?|api_?key)\\?" ?: ?\\?")[^\s"\\]{8,}|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/gi
const TYPED = /(?<![^\s;&(])(?:([\w.-]+)=|(--[\w-]+) +(?!-))("[^"]*"|'[^']*'|[^\s;&|)]+)/g
const LOGIN = /:\/\/([^\s/]+)@/g

/** For what a service says, which may hold tokens that we were never told of. */
export const withoutTokens = (text: string) => text.replace(ISSUED, MASK)

/** All but the references to variables. */
const maskLogin = (login: string) =>
  login.includes('${') ? login.replace(/(\$\{\w+\}|:)|[^:$]+|\$/g, (_, kept?: string) => kept ?? MASK) : MASK

/** Overlapping matches too, or the end of a secret that repeats itself would be left over. */
function rangesOf(text: string, pattern: RegExp): Range[] {
  const ranges: Range[] = []
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    ranges.push([match.index, pattern.lastIndex])
    pattern.lastIndex = match.index + String.fromCodePoint(match[0].codePointAt(0) ?? 0).length
  }
  return ranges
}

export class Secrets {
  private readonly patterns = new Map<string, RegExp[]>()
  private readonly passing = new PassingSecrets()
  private readonly joined: [part: string, word: string][] = []
  private readonly names = new Set<string>(PHASES)

  constructor(private readonly env: Variables = {}) {
    this.addVariables(env)
  }

  addVariables(env: Variables): void {
    for (const [name, value = ''] of Object.entries(env)) {
      const isSetting = SWITCH.test(value) || (SETTING.test(name) && /^([/.~]|\d+$|[a-z]{1,12}$)/.test(value))
      if (isSecretName(name) && !isSetting) this.add(value)
      if (value.includes('://')) this.addUrl(value)
      this.addConnectionString(name, value)
      if (value.includes('--') && value.length <= LONGEST_SETTING) this.addScript(value)
    }
  }

  add(value: string | undefined, shortest = SHORTEST): void {
    const secret = value?.trim() ?? ''
    // A flow's {{name}} only stands for a value.
    if (secret.length < shortest || /\{\{\s*[\w$.]+\s*\}\}/.test(secret) || this.patterns.has(secret)) return
    this.patterns.set(secret, patternsFor(secret))
    for (const [part, word] of this.joined) if (part === secret) this.add(word)
    // Programs print a key line by line, with quotes or a prefix between.
    const lines = secret.split(/\r?\n|\\n/).filter((line) => !line.startsWith('-----'))
    for (const line of lines) this.add(line, SHORTEST_PART)
  }

  /** What is typed into a script as DB_PASSWORD=x, --api-key=x or --password x, or into a URL there. */
  addScript(script: string): void {
    for (const [, assigned, flag, value = ''] of script.matchAll(TYPED)) {
      const [name, plain] = [assigned ?? flag ?? '', value.replace(/^["']|["']$/g, '')]
      if (isSecretName(name) && !SETTING.test(name) && !/[$`]|^[/.~-]/.test(plain)) this.add(plain, SHORTEST_PART)
    }
    for (const [url] of script.matchAll(/\b[a-z][\w+]{0,30}:\/\/[^\s"'$`]+(?=[\s"']|$)/gi)) this.addUrl(url)
  }

  /** One of very many. It is masked only as it is and URL-encoded. */
  addPassing(value: string): void {
    for (const spelling of new Set([value, encodeURIComponent(Buffer.from(value).toString())]))
      this.passing.add(spelling)
  }

  /** The word is a secret if its part is one, or turns out to be. */
  addJoined(part: string, word: string): void {
    if (this.patterns.has(part)) this.add(word)
    else this.joined.push([part, word])
  }

  /** A name or criterion that a file spells out. It is no secret, so a secret that is part of it leaves it whole. */
  spare(name: string): void {
    this.names.add(name.trim().replace(/\s+/g, ' '))
  }

  /** What a variable puts into a request may be a key, whatever its name. An environment's name is none. */
  addSent(value: string): void {
    if (STANDARD_ENVIRONMENTS.includes(canonical(value))) return
    for (const spelling of [value, decoded(value)]) this.add(spelling, SHORTEST_PART)
  }

  /** A copy with every secret masked. */
  hide<T>(value: T): T {
    return this.mask(value, '') as T
  }

  addHeader(name: string, value: string): void {
    if (isPublicHeader(name) || (!isSecretName(name) && this.isTyped(value))) return
    const shortest = isSecretName(name) ? SHORTEST : SHORTEST_PART
    this.add(value, shortest)
    this.add(value.replace(/^\w+ /, ''), shortest)
    if (name.toLowerCase() !== 'cookie') return
    for (const cookie of value.split(';')) this.add(cookie.replace(/^[^=]*="?|"$/g, ''), SHORTEST_PART)
  }

  /** The password in `host=db password=x`, `Server=db;Pwd=x` or `app:x@tcp(db)`, and each value in a list of headers. */
  private addConnectionString(variable: string, value: string): void {
    if (value.length > LONGEST_SETTING) return
    for (const [, name = '', quoted, plain] of value.matchAll(/([\w.-]+)\s*=\s*(?:'([^']*)'|([^\s;,&]+))/g)) {
      if (/passw|pwd|secret|token|key$/i.test(name) || /headers$/i.test(variable))
        this.add(quoted ?? plain, SHORTEST_PART)
    }
    this.add(/^(?:[\w+:]+:\/\/)?[\w.-]*:(?!\/\/)(\S+)@/.exec(value)?.[1], SHORTEST_PART)
  }

  /** A plain word that no variable holds was typed into the file, as a tenant or a mode is. */
  private isTyped(value: string): boolean {
    return PLAIN_WORD.test(value) && !Object.values(this.env).includes(value)
  }

  /** Learns a URL's login and the keys in its query. A webhook's is secret as a `whole`. */
  addUrl(value: string | undefined, { whole = false } = {}): void {
    if (!value || !URL.canParse(value)) return
    const { username, password, pathname, search } = new URL(value)
    const inQuery = search
      .slice(1)
      .split('&')
      .flatMap((pair) => (isSecretName(pair.replace(/=.*/s, '')) ? pair.replace(/^[^=]*=?/, '') : []))
    for (const part of [password || username, ...inQuery, ...(whole ? [value, pathname] : [])]) {
      this.add(part, SHORTEST_PART)
      this.add(decoded(part), SHORTEST_PART)
    }
    // As it is sent, in an Authorization header.
    if (username || password) this.add(Buffer.from(`${decoded(username)}:${decoded(password)}`).toString('base64'), 8)
  }

  private mask(value: unknown, key: string): unknown {
    if (typeof value === 'string') return ENUMERATIONS.test(key) && OWN_WORD.test(value) ? value : this.maskText(value)
    if (Array.isArray(value)) return value.map((item) => this.mask(item, key))
    if (!isRecord(value)) return value
    // A key that is more than a word came from outside, as the name of an outcome does.
    const masked = ([name, item]: [string, unknown]) => [
      /^[\w.]+$/.test(name) ? name : this.maskText(name),
      this.mask(item, name),
    ]
    return Object.fromEntries(Object.entries(value).map(masked))
  }

  /** All are looked for in the text as it came, since one secret may hold or overlap another. */
  private maskText(text: string): string {
    const known = [...this.patterns.values()].flat().flatMap((pattern) => rangesOf(text, pattern))
    const found = known.concat(this.passing.rangesIn(text))
    let masked = ''
    let done = 0
    for (const [start, end] of found.filter((range) => !this.isInName(text, range)).sort((a, b) => a[0] - b[0])) {
      if (start >= done) masked += text.slice(done, start) + MASK
      done = Math.max(done, end)
    }
    return (masked + text.slice(done))
      .replace(LOGIN, (_, login: string) => `://${maskLogin(login)}@`)
      .replace(AUTHORIZATION, MASK)
  }

  private isInName(text: string, [start, end]: Range): boolean {
    const secret = text.slice(start, end)
    for (const name of this.names) {
      for (let at = name.indexOf(secret); at >= 0; at = name.indexOf(secret, at + 1)) {
        if (at <= start && text.startsWith(name, start - at)) return true
      }
    }
    return false
  }
}
