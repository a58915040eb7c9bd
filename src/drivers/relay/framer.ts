// Hands the messages of one direction of a connection to a protocol's reader. Bytes are kept back only for an edit.
import type { Framing } from './protocols/protocol.js'

const EMPTY: Buffer = Buffer.alloc(0)

export class Framer {
  /** No byte of the message that is being read has left yet. */
  canEdit = false
  /** The start of a message that the reader has yet to get, and how much of that has left. */
  private kept = EMPTY
  private passed = 0
  /** The bytes to come of a message that it has got, and whether those were replaced. */
  private rest = 0
  private isReplaced = false
  private isStopped = false

  /** `onFailure` gets what the reader threw, and the bytes that it could not read. */
  constructor(
    private readonly framing: Framing,
    private readonly onFailure: (error: unknown, bytes: Buffer) => void,
  ) {}

  get isBetweenMessages(): boolean {
    return !this.isStopped && this.rest === 0 && this.passed === 0
  }

  /** From now on all passes unread. */
  stop(): void {
    this.isStopped = true
  }

  /** Gives what is to be sent on. Unless it `holds`, that includes all of the chunk. */
  feed(chunk: Buffer, holds: boolean): Buffer {
    const bytes = this.kept.length > 0 ? Buffer.concat([this.kept, chunk]) : chunk
    const parts: Buffer[] = []
    let [at, sent] = [0, this.passed]
    const sendUpTo = (end: number) => {
      if (end > sent) parts.push(bytes.subarray(sent, end))
      sent = Math.max(sent, end)
    }
    try {
      while (at < bytes.length && !this.isStopped) {
        if (this.rest === 0) {
          const size = this.framing.measure(bytes.subarray(at))
          const end = size ? at + Math.min(size.length, size.wanted) : Infinity
          if (!size || end > bytes.length) break
          this.canEdit = holds && sent <= at
          const edited = this.framing.read(bytes.subarray(at, end))
          const other = this.canEdit ? edited : undefined
          if (other) {
            sendUpTo(at)
            parts.push(other)
          }
          this.isReplaced = Boolean(other)
          this.rest = size.length
        }
        const taken = Math.min(this.rest, bytes.length - at)
        this.rest -= taken
        at += taken
        if (this.isReplaced) sent = at
      }
    } catch (error) {
      this.onFailure(error, bytes.subarray(at))
      this.stop()
    }
    if (this.isStopped) at = bytes.length
    sendUpTo(holds ? at : bytes.length)
    this.kept = bytes.subarray(at)
    this.passed = sent - at
    return parts.length === 1 ? (parts[0] ?? EMPTY) : Buffer.concat(parts)
  }
}
