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

// As a tenant, a mode, a version or a date is.
const PLAIN = /^([a-z][a-z_-]{0,19}|.{0,5}|v?\d{1,4}([.-]\d{1,4}){1,2})$/i
// Their values are ours, and programs read them.
const ENUMERATIONS = /^(type|verdict|status|kind|phase|unit|operator|decision|metric|event|trial|findings?)$/
const OWN_WORD = /^([a-z_]{1,32}|latency_p[\d.]+|[<>=]+)$/
// Hiding anything shorter wherever it stands would shred ordinary text. The parts of a secret must be longer still.
const SHORTEST = 4
const SHORTEST_PART = 6
const LONGEST_SETTING = 4096
// The search takes a step for each length that a secret has, so a program's output may add only so many.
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

/** Whether what was found is there as a part of one of these texts. */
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

  /** What is typed into a script or a body beside a secret's name, as in DB_PASSWORD=x, or has a secret's shape. */
  addTyped(text: string): void {
    for (const { start, end } of unknownSecrets(text))
      for (const spelling of [text.slice(start, end), decoded(text.slice(start, end))])
        this.add(spelling, SHORTEST_PART)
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

  /** A value that the run made up, such as a journey's key, is no secret under any name. */
  spareMade(value: string): void {
    this.made.add(value)
  }

  /** A command keeps its plain words, also one that happens to be a password, such as `postgres`. */
  spareWords(command: string): void {
    this.commands.add(command.trim())
  }

  /** What a variable puts into a request may be a key, whatever its name. An environment's name is none. */
  addSent(value: string): void {
    if (STANDARD_ENVIRONMENTS.includes(canonical(value))) return
    for (const spelling of [value, decoded(value)]) this.add(spelling, SHORTEST_PART)
  }

  /** False if the header is known to hold no secret. A plain value that no variable holds was typed into the file. */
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

  /** Learns a URL's password and the keys in its query. A webhook's is secret as a `whole`. */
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

  /** For what a program prints or answers. A secret that it once names is masked from then on, also without its name. */
  hidePrinted(output: string): string {
    // Before terminal codes are dropped, since a secret may hold what looks like one, and after, since they may split one.
    // A plain word waits, since it may be a field's name, as `password` is.
    const early = this.knownIn(output).filter((one) => !isWordAt(output, one))
    const text = readable(replaced(output, merged(early), () => MASK))
    const unknown = unknownSecrets(text, true)
    for (const { start, end, name } of unknown) {
      const value = text.slice(start, end)
      if (value.length <= LONGEST_LEARNED && fieldHolds(name) === 'surely' && isRandom(value)) this.addPassing(value)
    }
    return replaced(text, merged([...unknown, ...this.knownIn(text)]), () => MASK)
  }

  /** The secrets in what a user typed, in order. A plain word counts only where it stands as a secret. */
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
    // A key that is more than a word came from outside, as the name of an outcome does.
    const masked = ([name, item]: [string, unknown]) => [
      /^[\w.]+$/.test(name) ? name : this.maskText(name),
      this.mask(item, name),
    ]
    return Object.fromEntries(Object.entries(value).map(masked))
  }

  /** All are looked for in the text as it came, since one secret may hold or overlap another. */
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
