// What a relay has learned by following its connections.
import { remember, type Protocol } from './protocols/protocol.js'

// Of each kind of request so many moments are kept, at least so far apart.
const MOMENTS = { kept: 4, apart: 400 }

export class WorkLog {
  protocol?: Protocol
  /** Why a reader gave up, if one has. */
  whyUnread?: string
  writes = 0
  readonly scripts = new Map<string, boolean>()
  private readonly moments = new Map<string, number[]>()

  note(request: string): void {
    const now = Date.now()
    const times = this.moments.get(request) ?? []
    if (now - (times[0] ?? -Infinity) >= MOMENTS.apart)
      remember(this.moments, request, [now, ...times].slice(0, MOMENTS.kept))
  }

  /** By kind of request: how long ago it was sent, the latest first. */
  ages(): Map<string, number[]> {
    const now = Date.now()
    return new Map([...this.moments].map(([request, times]) => [request, times.map((time) => now - time)]))
  }
}
