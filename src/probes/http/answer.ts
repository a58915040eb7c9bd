// Reads one answer as it arrives, and keeps no more of it than is needed.
import type { Outcome } from '../../model/probe.js'
import { redirectOutcome } from '../../model/redirect.js'
import { Body, MOST_WHOLE } from './body.js'
import type { Listener, Request } from './connections.js'
import { EventReader, type StreamEvent } from './events.js'
import { fieldsOf, LONGEST_COMPARED } from './fields.js'
import { agrees, parseJson, type JsonPath } from './json.js'

export interface Expectation {
  status?: RegExp
  /** A 2xx is among the statuses. Then `text` and `json` are for that, and the others are accepted as they come. */
  listsSuccess?: boolean
  text?: string
  json?: { path: JsonPath; value: unknown }[]
  /** Its JSON will be asked for. */
  keepsBody?: boolean
  /** A 2xx is compared with others. */
  isCompared?: boolean
}

// Far more of a body than an example shows, so that a secret which starts in the example is whole when it is masked.
const KEPT = 16 * 1024
const NOTHING = Buffer.alloc(0)
const LATIN_1 = /charset="?(iso-8859-1|latin-?1|windows-1252)/i
const EVENT_STREAM = /^text\/event-stream/i

function headerIn(raw: Buffer[], name: string): string | undefined {
  const at = raw.findIndex(
    (text, index) => index % 2 === 0 && text.length === name.length && String(text).toLowerCase() === name,
  )
  return at === -1 ? undefined : String(raw[at + 1])
}

export class Answer implements Listener {
  status = 0
  isComplete = false
  /** Its status is not one that was expected. */
  failed = false
  /** Its status was listed beside a 2xx, and is none. Nothing is expected of its body. */
  isTolerated = false
  /** It came whole, with all that was expected of it. */
  isAsExpected = false
  /** It lacks the expected text. */
  lacksText = false
  /** Why its body tells nothing, such as "with no event". */
  defect?: string
  /** For a redirect with a Location, such as "303 to /orders/*". */
  redirect?: string
  private raw: Buffer[] = []
  private parsed?: { json: unknown }
  private location?: string
  private endless = false
  private size = 0
  private charset: BufferEncoding = 'utf8'
  private text?: Buffer
  private body?: Body
  /** The end of what has come, in which the expected text may have begun. */
  private tail = NOTHING
  private events?: EventReader
  /** The event that decides: the first, or an error that came before the expected text. */
  private event?: StreamEvent

  constructor(
    readonly expected: Expectation,
    private readonly asked: { origin: string; request: Request },
    private readonly done: (outcome: Outcome) => void,
  ) {}

  onHeaders(status: number, raw: Buffer[]): void {
    const { expected } = this
    this.status = status
    this.raw = raw
    this.failed = expected.status ? !expected.status.test(String(status)) : status >= 400
    this.isTolerated = !this.failed && status >= 300 && expected.listsSuccess === true
    const type = headerIn(raw, 'content-type') ?? ''
    this.endless = EVENT_STREAM.test(type)
    if (this.endless && status < 300 && status !== 204 && !this.failed && this.asked.request.method !== 'HEAD')
      this.events = new EventReader()
    if (LATIN_1.test(type)) this.charset = 'latin1'
    if (expected.text !== undefined && this.isChecked) {
      this.text = Buffer.from(expected.text, this.charset)
      this.lacksText = true
    }
    if (status >= 300 && status < 400) this.location = headerIn(raw, 'location')
    if (this.failed || this.text || this.events || this.isKeptWhole || (expected.isCompared && !this.endless))
      this.body = new Body(headerIn(raw, 'content-encoding'))
  }

  onData(chunk: Buffer): boolean {
    const { body } = this
    this.size += chunk.length
    if (!body) return this.endless
    const usually = this.expected.isCompared && !this.failed ? LONGEST_COMPARED : KEPT
    body.add(chunk, this.isKeptWhole || (body.isPacked && !this.failed) ? MOST_WHOLE : usually)
    if (!body.isPacked) this.search(chunk)
    else if (this.endless) {
      // It can only be unpacked from its start, so it is read from there.
      this.tail = NOTHING
      this.events &&= new EventReader()
      this.search(body.bytes())
    }
    // An event stream has no end to wait for.
    if (!this.endless) return false
    return this.event?.isError === true || (!this.lacksText && !this.awaitsEvent)
  }

  onComplete(): void {
    this.isComplete = true
    const { status, failed, location, body } = this
    if (this.lacksText && body?.isPacked && !this.endless) this.search(body.bytes())
    const flaw = this.isChecked ? this.flaw() : undefined
    const bad = failed || flaw !== undefined
    this.isAsExpected = !bad
    const { origin, request } = this.asked
    if (location !== undefined) this.redirect = redirectOutcome(status, location, origin + request.path)
    // The judge tells redirects apart by where they lead.
    const led = bad || this.isTolerated ? undefined : this.redirect
    const size = bad || status >= 300 || this.endless ? undefined : this.size
    const isCompared = this.expected.isCompared && Number(size) <= LONGEST_COMPARED
    this.done({
      name: led ?? `${status}${flaw ? ` ${flaw}` : ''}`,
      failed: bad,
      size,
      fields: isCompared ? fieldsOf(body?.bytes().toString(this.charset) ?? '') : undefined,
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

  /** Of an event stream, that of its first event. */
  json(): unknown {
    this.parsed ??= { json: parseJson(this.event?.data ?? this.body?.bytes().toString(this.charset) ?? '') }
    return this.parsed.json
  }

  /** A Location is given without its query, which often carries a token or a session. */
  readonly excerpt = (): string =>
    this.location === undefined
      ? (this.body?.bytes().toString(this.charset, 0, KEPT) ?? '')
      : `Location: ${this.location.replace(/[?#].*/, '')}`

  /** Expected text is enough by itself, so that a stream with only keep-alives can be probed too. */
  get awaitsEvent(): boolean {
    return this.events !== undefined && !this.event && (!this.text || this.expected.json !== undefined)
  }

  private get isChecked(): boolean {
    return !this.failed && !this.isTolerated
  }

  private get isKeptWhole(): boolean {
    return this.expected.json !== undefined || this.expected.keepsBody === true
  }

  private search(bytes: Buffer): void {
    const { text } = this
    if (text && this.lacksText) {
      const seen = Buffer.concat([this.tail, bytes])
      this.lacksText = !seen.includes(text)
      this.tail = seen.subarray(-text.length)
    }
    for (const event of this.events?.read(bytes) ?? []) {
      const decides = event.isError && text ? this.lacksText : !this.event
      if (decides) this.event = event
    }
  }

  /** What is wrong with its body, as words to follow its status. */
  private flaw(): string | undefined {
    const wrong = this.expected.json?.find(({ path, value }) => !agrees(path.find(this.json()), value))
    const isUnread = this.isKeptWhole ? wrong !== undefined || this.lacksText : this.lacksText && this.body?.isPacked
    if (this.event?.isError) this.defect = 'with an error event'
    else if (this.awaitsEvent) this.defect = 'with no event'
    else if (isUnread && this.body?.isPartial) this.defect = `with over ${MOST_WHOLE / 2 ** 20} MB, too much to read`
    return this.defect ?? (this.lacksText ? 'without the expected text' : wrong && `with another ${wrong.path.text}`)
  }
}
