// Finds the HTTP/1 requests in a stream and changes none of its bytes. What it cannot follow goes through unread.

export interface RequestHead {
  method: string
  /** Without the query. */
  path: string
  /** After an answer of ours, the connection cannot be used again. */
  isLast: boolean
}

export interface Reader {
  /** False if the request is not to be passed on. */
  request(head: RequestHead): boolean
  pass(bytes: Buffer): void
  /** The stream starts with this byte, and not with a request. */
  unreadable(first: number | undefined): void
}

const MOST_HEAD = 2 ** 20
const REQUEST_LINE = /^([A-Z][A-Z_-]*) (\S+) HTTP\/1\.([01])\r?\n/
const START_OF_ONE = /^[A-Z][A-Z_-]*( \S*( [HTP/1.0\r]*)?)?$/
const EMPTY: Buffer = Buffer.alloc(0)

const field = (head: string, name: string) => new RegExp(`\\n${name}:[ \\t]*(.*?)[ \\t]*\\r?\\n`, 'i').exec(head)?.[1]

/** The start of an answer after which the connection no longer carries HTTP, if the request can have one. */
function switchingAnswer(method: string, head: string): RegExp | undefined {
  if (method === 'CONNECT') return /^HTTP\/1\.\d 2/
  return field(head, 'upgrade') === undefined ? undefined : /^HTTP\/1\.\d 101/
}

export class RequestScanner {
  private state: 'head' | 'chunk' | 'trailer' | 'opaque' = 'head'
  /** Bytes of a body that come before the state applies. */
  private remaining = 0
  private pending = EMPTY
  private passing = true
  private isFirst = true
  private switching?: RegExp

  /** `host` takes the place of each request's Host header. If HTTP is only `guessed`, the first line is not waited for. */
  constructor(
    private readonly reader: Reader,
    private readonly host?: string,
    private readonly guessed = false,
  ) {}

  /** It has given up, and holds nothing back. */
  get isOpaque(): boolean {
    return this.state === 'opaque' && this.remaining === 0 && this.pending.length === 0
  }

  feed(chunk: Buffer): void {
    let rest = this.pending.length > 0 ? Buffer.concat([this.pending, chunk]) : chunk
    while (rest.length > 0) {
      const taken = this.take(rest)
      if (taken === 0) break
      rest = rest.subarray(taken)
    }
    this.pending = rest
  }

  /** Sees the dependency's side. After an upgrade or a tunnel, the stream is no longer HTTP. */
  answered(chunk: Buffer): void {
    if (this.switching?.test(chunk.toString('latin1', 0, 12))) this.giveUp()
  }

  /** Passes on what was kept back, and all that follows. */
  giveUp(): void {
    this.state = 'opaque'
    this.feed(EMPTY)
  }

  /** Returns how many bytes it has dealt with: none if it needs more. */
  private take(bytes: Buffer): number {
    if (this.remaining > 0) {
      const size = Math.min(this.remaining, bytes.length)
      this.remaining -= size
      return this.emit(bytes, size)
    }
    if (this.state === 'head' || this.state === 'opaque') this.passing = true
    if (this.state === 'opaque') return this.emit(bytes, bytes.length)
    if (this.state === 'head') return this.takeHead(bytes)
    const length = bytes.indexOf('\n') + 1
    if (length === 0) return bytes.length < MOST_HEAD ? 0 : this.opaque(bytes)
    const line = bytes.toString('latin1', 0, length).trim()
    if (this.state === 'trailer') this.state = line === '' ? 'head' : 'trailer'
    else if (!/^[\da-f]+\s*(;|$)/i.test(line)) return this.opaque(bytes)
    else if (parseInt(line, 16) === 0) this.state = 'trailer'
    else this.remaining = parseInt(line, 16) + '\r\n'.length
    return this.emit(bytes, length)
  }

  private takeHead(bytes: Buffer): number {
    // Some clients end a body with an empty line.
    if (bytes[0] === 0x0d || bytes[0] === 0x0a) return this.emit(bytes, 1)
    const ends = ['\n\r\n', '\n\n'].flatMap((end) => (bytes.includes(end) ? bytes.indexOf(end) + end.length : []))
    const head = bytes.toString('latin1', 0, Math.min(...ends, MOST_HEAD))
    const [, method, target = '', minor] = REQUEST_LINE.exec(head) ?? []
    if (bytes.length >= MOST_HEAD && ends.length === 0) return this.opaque(bytes)
    if (!method) {
      const mayBecomeOne = START_OF_ONE.test(head) && !(this.guessed && this.isFirst)
      return mayBecomeOne ? 0 : this.opaque(bytes)
    }
    if (ends.length === 0) return 0

    if (/chunked$/i.test(field(head, 'transfer-encoding') ?? '')) this.state = 'chunk'
    else this.remaining = Math.max(0, parseInt(field(head, 'content-length') ?? '') || 0)
    this.switching = switchingAnswer(method, head)
    // A client that waits to be told to go on may or may not send its body.
    const isLast =
      minor === '0' || /close/i.test(field(head, 'connection') ?? '') || field(head, 'expect') !== undefined
    this.isFirst = false
    this.passing = this.reader.request({ method, path: target.replace(/^https?:\/\/[^/]*|\?.*/g, ''), isLast })
    if (this.host === undefined) return this.emit(bytes, head.length)
    const rewritten = Buffer.from(head.replace(/(?<=\nhost:[ \t]*)\S+/i, this.host), 'latin1')
    this.emit(rewritten, rewritten.length)
    return head.length
  }

  private opaque(bytes: Buffer): number {
    if (this.isFirst) this.reader.unreadable(bytes[0])
    this.state = 'opaque'
    return this.take(bytes)
  }

  private emit(bytes: Buffer, size: number): number {
    if (this.passing) this.reader.pass(size === bytes.length ? bytes : bytes.subarray(0, size))
    return size
  }
}
