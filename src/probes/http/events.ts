// Reads an event stream (text/event-stream) line by line, as a browser does.

export interface StreamEvent {
  isError: boolean
  data: string
}

const KEEP_ALIVE = /^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i

export class EventReader {
  private readonly decoder = new TextDecoder()
  private line = ''
  private endedInReturn = false
  private type = ''
  private data: string[] = []

  /** The events that these bytes complete. Comments, `retry:`, `id:` and keep-alives are none. */
  read(bytes: Buffer): StreamEvent[] {
    const text = this.decoder.decode(bytes, { stream: true })
    if (text === '') return []
    // The two halves of a CRLF may come apart.
    const lines = text.slice(this.endedInReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n|\r|\n/)
    this.endedInReturn = text.endsWith('\r')
    lines[0] = this.line + (lines[0] ?? '')
    this.line = lines.pop() ?? ''
    return lines.flatMap((line) => this.take(line) ?? [])
  }

  private take(line: string): StreamEvent | undefined {
    if (line === '') return this.finish()
    const [, field, value = ''] = /^(event|data)(?:: ?(.*))?$/s.exec(line) ?? []
    if (field === 'event') this.type = value
    if (field === 'data') this.data.push(value)
    return undefined
  }

  private finish(): StreamEvent | undefined {
    const { type, data: lines } = this
    this.type = ''
    this.data = []
    const data = lines.join('\n')
    if (type.toLowerCase() === 'error') return { isError: true, data }
    const meaning = type === '' || type === 'message' ? data.trim() : type
    return lines.length === 0 || meaning === '' || KEEP_ALIVE.test(meaning) ? undefined : { isError: false, data }
  }
}
