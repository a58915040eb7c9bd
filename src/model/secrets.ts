import type { Variables } from './environment.js'
import { isRecord } from '../schema/fields.js'

const SECRET_NAME =
  /token|secret|passw|credential|webhook|api[-_]?key|private[-_]?key|access[-_]?key|signature|^(key|sig|auth)$/i
const PUBLIC_HEADER = /^(accept.*|content-.*|host|user-agent|connection|cache-control)$/i
// In names and enumerations a plain word is left alone, so that a header value such as "baseline" cannot corrupt a result.
const WORD = /^[A-Za-z][a-z_-]{0,19}$/
const IDENTIFIERS = [
  'name',
  'file',
  'type',
  'verdict',
  'status',
  'kind',
  'phase',
  'unit',
  'decision',
  'metric',
  'event',
]
// Hiding anything shorter would shred ordinary text.
const SHORTEST = 6
const MASK = '***'

const decoded = (value: string) => new URLSearchParams(`v=${value.replace(/\+/g, '%2B')}`).get('v') ?? value

/** Collects what must never be written down, and takes it out of anything that is about to be. */
export class Secrets {
  private values: string[] = []

  constructor(env: Variables = {}) {
    for (const [name, value] of Object.entries(env)) {
      // Variables such as TOKEN_FILE name a path, and those that hold a word or a number are switches.
      if (value && SECRET_NAME.test(name) && !/^(\/|\d+$|[a-z]{1,8}$)/.test(value)) this.add(value)
      if (value?.includes('://')) this.addFrom(value)
    }
  }

  add(value: string | undefined): void {
    const secret = value?.trim() ?? ''
    if (secret.length < SHORTEST || this.values.includes(secret)) return
    // It may come back inside a URL, or inside JSON that a service echoes.
    const forms = [
      secret,
      new URLSearchParams({ secret }).toString().slice('secret='.length),
      JSON.stringify(secret).slice(1, -1),
    ]
    this.values = [...new Set([...this.values, ...forms])].sort((a, b) => b.length - a.length)
  }

  /** Learns the header values, webhook URLs and URL credentials in a parsed file, or in one URL. */
  addFrom(value: unknown, key = ''): void {
    if (Array.isArray(value)) value.forEach((item) => this.addFrom(item, key))
    else if (isRecord(value)) {
      for (const [name, item] of Object.entries(value)) {
        if (key !== 'headers') this.addFrom(item, name)
        else if (!PUBLIC_HEADER.test(name))
          [String(item), String(item).replace(/^\w+ /, '')].forEach((s) => this.add(s))
      }
    } else if (typeof value === 'string' && URL.canParse(value)) {
      const url = new URL(value)
      if (key === 'webhook_url') [value, url.pathname].forEach((part) => this.add(part))
      const credential = url.password || url.username
      for (const part of [credential, decoded(credential)]) this.add(part)
      for (const [name, item] of url.searchParams) if (SECRET_NAME.test(name)) this.add(item)
    }
  }

  /** A copy with every secret masked. */
  hide<T>(value: T): T {
    return this.mask(value, '') as T
  }

  private mask(value: unknown, key: string): unknown {
    if (typeof value === 'string') {
      const secrets = IDENTIFIERS.includes(key) ? this.values.filter((secret) => !WORD.test(secret)) : this.values
      const text = secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), value)
      return text.replace(/:\/\/[^\s/]+@/g, `://${MASK}@`)
    }
    if (Array.isArray(value)) return value.map((item) => this.mask(item, key))
    if (!isRecord(value)) return value
    const masked = ([name, item]: [string, unknown]) => [name, key === 'headers' ? MASK : this.mask(item, name)]
    return Object.fromEntries(Object.entries(value).map(masked))
  }
}
