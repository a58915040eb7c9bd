// Knows what must never be written down, and takes it out of text that is about to be.
import { canonical, STANDARD_ENVIRONMENTS, type Variables } from '../model/environment.js'
import { PHASES } from '../model/result.js'
import { isRecord } from '../schema/fields.js'
import { namedSecrets } from './named-secrets.js'
import { PassingSecrets } from './passing-secrets.js'
import { readable } from './printable.js'
import { fieldHolds, holdsSecret, isPublicHeader, isSecretName } from './secret-names.js'
import { encodedPattern, patternsFor, type SecretPattern } from './secret-pattern.js'
import { isKeyAsUser, shapedSecrets } from './secret-shapes.js'
import { isRandom, isTemplate, isWord, MASK, type Found } from './secret-values.js'

// Header values that look harmless, such as a tenant, a mode, a version or a date.
const PLAIN = /^([a-z][a-z_-]{0,19}|.{0,5}|v?\d{1,4}([.-]\d{1,4}){1,2})$/i
// Keys of our own output whose values are fixed words that programs parse, so those are never masked.
const ENUMERATIONS = /^(type|verdict|status|kind|phase|unit|operator|decision|metric|event|trial|findings?)$/
const OWN_WORD = /^([a-z_]{1,32}|latency_p[\d.]+|[<>=]+)$/
// Masking anything shorter would shred ordinary text. A fragment of a secret, such as one line, must be longer still.
const SHORTEST = 4
const SHORTEST_PART = 6
const LONGEST_SETTING = 4096
// The longest secret to learn from a program's output. Each distinct length slows the search, so they are bounded.
const LONGEST_LEARNED = 64

const decoded = (value: string) => new URLSearchParams(`v=${value.replace(/\+/g, '%2B')}`).get('v') ?? value

const unknownSecrets = (text: string, isPrinted = false) => [...namedSecrets(text, isPrinted), ...shapedSecrets(text)]

/** Overlapping matches too, or the end of a secret that repeats itself would be left over. */
function matchesOf(text: string, pattern: RegExp, name: string): Found[] {
  const found: Found[] = []
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    found.push({ start: match.index, end: pattern.lastIndex, name })
    pattern.lastIndex = match.index + String.fromCodePoint(match[0].codePointAt(0) ?? 0).length
  }
  return found
}

/** In order, with those that overlap as one. */
function merged(found: Found[]): Found[] {
  const all: Found[] = []
  for (const one of found.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1)
    if (last && one.start <= last.end) last.end = Math.max(last.end, one.end)
    else all.push({ ...one })
  }
  return all
}

export function replaced(text: string, found: Found[], by: (one: Found) => string): string {
  const parts = found.map((one, nth) => text.slice(found[nth - 1]?.end ?? 0, one.start) + by(one))
  return parts.join('') + text.slice(found.at(-1)?.end ?? 0)
}

/** True if the match lies inside an occurrence in `text` of one of the `wholes`. */
function isPartOf(wholes: Set<string>, text: string, { start, end }: Found): boolean {
  const secret = text.slice(start, end)
  for (const whole of wholes) {
    for (let at = whole.indexOf(secret); at >= 0; at = whole.indexOf(secret, at + 1)) {
      if (at <= start && text.startsWith(whole, start - at)) return true
    }
  }
  return false
}

/** A plain word that stands by itself, unlike the one in `-pword`. */
const isWordAt = (text: string, { start, end }: Found) =>
  isWord(text.slice(start, end)) && !/[a-z\d]/i.test(text[start - 1] ?? '')

/** A plain word as a URL's scheme or user, as in postgres://postgres:postgres@db. Hiding it there would give it away. */
const isUserAt = (text: string, { start, end }: Found) =>
  isWord(text.slice(start, end)) &&
  (text.startsWith('://', end) || (text.endsWith('://', start) && /[:@]/.test(text[end] ?? '')))

export class Secrets {
  private readonly patterns = new Map<string, SecretPattern[]>()
  private readonly encoded: SecretPattern[] = []
  private readonly passing = new PassingSecrets()
  private readonly joined: [part: string, word: string][] = []
  private readonly names = new Set<string>(PHASES)
  private readonly commands = new Set<string>()
  private readonly made = new Set<string>()

  constructor(private readonly env: Variables = {}) {
    this.addVariables(env)
  }

  addVariables(env: Variables): void {
    for (const [name, value = ''] of Object.entries(env)) {
      if (holdsSecret(name, value)) this.add(value)
      if (value.includes('://')) this.addUrl(value)
      if (value.length <= LONGEST_SETTING) this.addSetting(name, value)
    }
  }

  add(value: string | undefined, shortest = SHORTEST): void {
    const secret = value?.trim() ?? ''
    if (secret.length < shortest || isTemplate(secret) || this.patterns.has(secret)) return
    this.patterns.set(secret, patternsFor(secret))
    if (secret.length >= SHORTEST_PART) this.encoded.push(encodedPattern(secret))
    for (const [part, word] of this.joined) if (part === secret) this.add(word)
    // Programs print a key line by line, with quotes or a prefix between.
    const lines = secret.split(/\r?\n|\\n/).filter((line) => !line.startsWith('-----'))
    for (const line of lines) this.add(line, SHORTEST_PART)
  }

  /** Learns the secrets typed into a script or body: beside a secret's name (DB_PASSWORD=x), or shaped like one. */
  addTyped(text: string): void {
    for (const { start, end } of unknownSecrets(text))
      for (const spelling of [text.slice(start, end), decoded(text.slice(start, end))])
        this.add(spelling, SHORTEST_PART)
  }

  /** For secrets that come by the thousand. To stay cheap, only the literal and URL-encoded spellings are masked. */
  addPassing(value: string): void {
    for (const spelling of new Set([value, encodeURIComponent(Buffer.from(value).toString())]))
      this.passing.add(spelling)
  }

  /** `word` is a variable's value, `part`, with adjoining letters. It is masked if `part` is, or becomes, a secret. */
  addJoined(part: string, word: string): void {
    if (this.patterns.has(part)) this.add(word)
    else this.joined.push([part, word])
  }

  /** Exempts a name or criterion written in a file from masking, even if a secret happens to be a part of it. */
  spare(name: string): void {
    this.names.add(name.trim().replace(/\s+/g, ' '))
  }

  /** Exempts a value that the run generated, such as a journey's uuid, from being masked for the name beside it. */
  spareMade(value: string): void {
    this.made.add(value)
  }

  /** Exempts the plain words of this command from masking, even one that is also a password, such as `postgres`. */
  spareWords(command: string): void {
    this.commands.add(command.trim())
  }

  /** Masks a value that a variable puts into a request, since it may be a key, unless it is an environment's name. */
  addSent(value: string): void {
    if (STANDARD_ENVIRONMENTS.includes(canonical(value))) return
    for (const spelling of [value, decoded(value)]) this.add(spelling, SHORTEST_PART)
  }

  /**
   * Learns a header's value as a secret. Returns false instead for a public header, or for a harmless-looking value
   * that comes from no variable and has no secret's name.
   */
  addHeader(name: string, value: string): boolean {
    const isTyped = PLAIN.test(value) && !Object.values(this.env).includes(value)
    const isNamed = isSecretName(name) || fieldHolds(name) !== undefined
    if (isPublicHeader(name) || (!isNamed && isTyped)) return false
    const shortest = isNamed ? SHORTEST : SHORTEST_PART
    this.add(value, shortest)
    this.add(value.replace(/^\w+ /, ''), shortest)
    if (name.toLowerCase() === 'cookie')
      for (const cookie of value.split(';')) this.add(cookie.replace(/^[^=]*="?|"$/g, ''), SHORTEST_PART)
    return true
  }

  /** Learns a URL's password and the keys in its query. With `whole`, as for a webhook, the entire URL is a secret. */
  addUrl(value: string | undefined, { whole = false } = {}): void {
    if (!value || !URL.canParse(value)) return
    const { username, password, pathname } = new URL(value)
    this.addTyped(value)
    const key = password === '' && isKeyAsUser(username) ? username : password
    for (const part of [key, ...(whole ? [value, pathname] : [])]) {
      this.add(part, SHORTEST_PART)
      this.add(decoded(part), SHORTEST_PART)
    }
    // As it is sent, in an Authorization header.
    if (key) this.add(Buffer.from(`${decoded(username)}:${decoded(password)}`).toString('base64'), 8)
  }

  /** A copy with every secret masked. */
  hide<T>(value: T): T {
    return this.mask(value, '') as T
  }

  /** Masks a program's output. A secret seen beside its name is masked from then on, even without the name. */
  hidePrinted(output: string): string {
    // Mask both before terminal codes are dropped (a secret may contain one) and after (one may split a secret). Plain
    // words wait for the second pass, since one may be a field name, like `password`, that reveals other secrets.
    const early = this.knownIn(output).filter((one) => !isWordAt(output, one))
    const text = readable(replaced(output, merged(early), () => MASK))
    const unknown = unknownSecrets(text, true)
    for (const { start, end, name } of unknown) {
      const value = text.slice(start, end)
      if (value.length <= LONGEST_LEARNED && fieldHolds(name) === 'surely' && isRandom(value)) this.addPassing(value)
    }
    return replaced(text, merged([...unknown, ...this.knownIn(text)]), () => MASK)
  }

  /** The secrets in text that a user typed, in order. A plain word counts only where its context marks it as one. */
  typedIn(text: string): Found[] {
    return merged([...unknownSecrets(text), ...this.knownIn(text).filter((one) => !isWordAt(text, one))])
  }

  /** The variable of ours that holds this secret, if one does. */
  variableOf(secret: string): string | undefined {
    if (isWord(secret)) return undefined
    return Object.keys(this.env).find((name) => this.env[name] === secret && /^[a-z_]\w*$/i.test(name))
  }

  /** The password in `host=db password=x`, `app:x@db` or `--requirepass x`, and each value in a list of headers. */
  private addSetting(variable: string, value: string): void {
    this.addTyped(value)
    for (const [, name = '', quoted, plain] of value.matchAll(
      /(?<![\w.-])([\w.-]+)\s*=\s*(?:'([^']*)'|([^\s;,&]+))/g,
    )) {
      if (fieldHolds(name) === 'surely' || /headers$/i.test(variable)) this.add(quoted ?? plain, SHORTEST_PART)
    }
    this.add(/^(?!mailto:)(?:[\w+:]+:\/\/)?[\w.-]*:(?!\/\/|\d+\/)(\S+)@(?!sha256:)/.exec(value)?.[1], SHORTEST_PART)
  }

  private mask(value: unknown, key: string): unknown {
    if (typeof value === 'string') return ENUMERATIONS.test(key) && OWN_WORD.test(value) ? value : this.maskText(value)
    if (Array.isArray(value)) return value.map((item) => this.mask(item, key))
    if (!isRecord(value)) return value
    // A key that is not a single word came from outside, such as the name of an outcome, so it may hold a secret.
    const masked = ([name, item]: [string, unknown]) => [
      /^[\w.]+$/.test(name) ? name : this.maskText(name),
      this.mask(item, name),
    ]
    return Object.fromEntries(Object.entries(value).map(masked))
  }

  /** Finds every secret in the original text before replacing any, since one may contain or overlap another. */
  private maskText(text: string): string {
    const isMade = ({ start, end }: Found) => this.made.has(text.slice(start, end).replace(/:$/, ''))
    const unknown = unknownSecrets(text).filter((one) => !isMade(one))
    return replaced(text, merged([...unknown, ...this.knownIn(text)]), () => MASK)
  }

  private knownIn(text: string): Found[] {
    const name = 'secret'
    const isSpared = (one: Found) =>
      isPartOf(this.names, text, one) ||
      isUserAt(text, one) ||
      (isWordAt(text, one) && isPartOf(this.commands, text, one))
    const lower = text.toLowerCase()
    const likely = (all: SecretPattern[]) => all.filter(({ clues }) => clues.some((clue) => lower.includes(clue)))
    const encoded = likely(this.encoded).flatMap(({ regex }) => [...text.matchAll(regex)])
    return [
      ...likely([...this.patterns.values()].flat()).flatMap(({ regex }) => matchesOf(text, regex, name)),
      ...encoded.map(({ index, 0: match }) => ({ start: index, end: index + match.length, name })),
      ...this.passing.rangesIn(text).map(([start, end]) => ({ start, end, name })),
    ].filter((one) => !isSpared(one))
  }
}
