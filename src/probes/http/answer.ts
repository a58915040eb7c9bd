// Reads one answer as it arrives, and keeps no more of it than is needed.
import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib'
import type { Outcome } from '../../model/probe.js'
import { redirectOutcome } from '../../model/redirect.js'
import type { Listener } from './connections.js'
import { agrees, parseJson, type JsonPath } from './json.js'

export interface Expectation {
  status?: RegExp
  text?: string
  json?: { path: JsonPath; value: unknown }[]
  /** Its JSON will be asked for. */
  keepsBody?: boolean
}

// Far more of a body than an example shows, so that a secret which starts in the example is whole when it is masked.
const KEPT = 16 * 1024
const NOTHING = Buffer.alloc(0)
const LATIN_1 = /charset="?(iso-8859-1|latin-?1|windows-1252)/i
const MOST_WHOLE = 4 * 2 ** 20
// What has come so far is unpacked, whether or not it is all.
const LENIENT = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: 32 * 2 ** 20 }

function headerIn(raw: Buffer[], name: string): string | undefined {
  const at = raw.findIndex(
    (text, index) => index % 2 === 0 && text.length === name.length && String(text).toLowerCase() === name,
  )
  return at === -1 ? undefined : String(raw[at + 1])
}

/** The bytes as they are, if they cannot be unpacked. */
function unpacked(bytes: Buffer, encoding: string): Buffer {
  const brotli = (data: Buffer) =>
    brotliDecompressSync(data, { ...LENIENT, finishFlush: constants.BROTLI_OPERATION_FLUSH })
  const zipped = (data: Buffer) => unzipSync(data, LENIENT)
  const bareDeflate = (data: Buffer) => inflateRawSync(data, LENIENT)
  for (const unpack of encoding === 'br' ? [brotli] : [zipped, bareDeflate]) {
    try {
      return unpack(bytes)
    } catch {
      // Some servers send deflate without its header.
    }
  }
  return bytes
}

export class Answer implements Listener {
  status = 0
  isComplete = false
  /** Its status is not one that was expected. */
  failed = false
  /** It came whole, with all that was expected of it. */
  isAsExpected = false
  /** The first expected value that it lacks. */
  mismatch?: { path: string; expected: unknown; found: unknown }
  private raw: Buffer[] = []
  private parsed?: { json: unknown }
  private location?: string
  private encoding?: string
  private endless = false
  private charset: BufferEncoding = 'utf8'
  private text?: Buffer
  private readonly kept: Buffer[] = []
  private size = 0
  /** While the expected text is still to come, the end of what has. */
  private unmatched?: Buffer

  constructor(
    private readonly expected: Expectation,
    private readonly done: (outcome: Outcome) => void,
  ) {
    this.unmatched = expected.text === undefined ? undefined : NOTHING
  }

  onHeaders(status: number, raw: Buffer[]): void {
    this.status = status
    this.raw = raw
    this.failed = this.expected.status ? !this.expected.status.test(String(status)) : status >= 400
    const type = headerIn(raw, 'content-type') ?? ''
    this.endless = type.startsWith('text/event-stream')
    if (LATIN_1.test(type)) this.charset = 'latin1'
    if (this.expected.text !== undefined) this.text = Buffer.from(this.expected.text, this.charset)
    if (status >= 300 && status < 400) this.location = headerIn(raw, 'location')
    if (this.needsBody) this.encoding = headerIn(raw, 'content-encoding')?.toLowerCase()
  }

  onData(chunk: Buffer): boolean {
    const { text } = this
    const most = this.encoding || this.isKeptWhole ? MOST_WHOLE : KEPT
    if (this.needsBody && this.size < most) {
      this.kept.push(chunk)
      this.size += chunk.length
    }
    if (text && this.unmatched && (!this.encoding || this.endless)) {
      const seen = this.encoding ? this.body() : Buffer.concat([this.unmatched, chunk])
      this.unmatched = seen.includes(text) ? undefined : seen.subarray(-text.length)
    }
    // An event stream has no end to wait for.
    return this.endless && (this.failed || !this.unmatched)
  }

  onComplete(): void {
    this.isComplete = true
    const { status, failed, location, text } = this
    if (this.encoding && text && !failed && this.body().includes(text)) this.unmatched = undefined
    const wrong = failed
      ? undefined
      : this.expected.json?.find(({ path, value }) => !agrees(path.find(this.json()), value))
    this.mismatch = wrong && { path: wrong.path.text, expected: wrong.value, found: wrong.path.find(this.json()) }
    const lacking =
      !failed && this.unmatched ? ' without the expected text' : wrong && ` with another ${wrong.path.text}`
    const bad = failed || lacking !== undefined
    this.isAsExpected = !bad
    // With no status to expect, the judge tells redirects apart by where they lead.
    const isLed = !bad && location !== undefined && !this.expected.status
    this.done({
      name: isLed ? redirectOutcome(status, location) : `${status}${lacking ?? ''}`,
      failed: bad,
      detail: bad || location !== undefined ? this.excerpt : undefined,
    })
  }

  onError(name: string): void {
    this.done({ name, failed: true })
  }

  /** Each value of a header. */
  headers(name: string): string[] {
    return this.raw.flatMap((text, index) =>
      index % 2 === 0 && String(text).toLowerCase() === name ? String(this.raw[index + 1]) : [],
    )
  }

  json(): unknown {
    this.parsed ??= { json: parseJson(this.body().toString(this.charset)) }
    return this.parsed.json
  }

  /** A Location is given without its query, which often carries a token or a session. */
  readonly excerpt = (): string =>
    this.location === undefined
      ? this.body().toString(this.charset, 0, KEPT)
      : `Location: ${this.location.replace(/[?#].*/, '')}`

  private get needsBody(): boolean {
    return this.failed || this.unmatched !== undefined || this.isKeptWhole
  }

  private get isKeptWhole(): boolean {
    return this.expected.json !== undefined || this.expected.keepsBody === true
  }

  private body(): Buffer {
    const bytes = Buffer.concat(this.kept)
    return this.encoding ? unpacked(bytes, this.encoding) : bytes
  }
}
