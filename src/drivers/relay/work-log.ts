// What a relay has learned by following its connections.
import { withMoment } from '../../model/work.js'
import { remember, type Protocol } from './protocols/protocol.js'

export class WorkLog {
  protocol?: Protocol
  /** Why a reader gave up, if one has. */
  whyUnread?: string
  writes = 0
  readonly stored = new Map<string, string[]>()
  private readonly moments = new Map<string, number[]>()

  note(request: string): void {
    remember(this.moments, request, withMoment(this.moments.get(request) ?? [], Date.now()))
  }

  /** By kind of request: how long ago it was sent, the latest first. */
  ages(): Map<string, number[]> {
    const now = Date.now()
    return new Map([...this.moments].map(([request, times]) => [request, times.map((time) => now - time)]))
  }
}
