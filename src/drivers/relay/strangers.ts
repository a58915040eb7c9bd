// Other programs' connections, where a redirect brings them to a relay with the service's. They never get an effect.
import type { Socket } from 'node:net'
import { eventually } from '../../runtime/clock.js'
import { inBatches } from '../../runtime/memoize.js'
import { strangersAt, type Service } from '../../runtime/sockets.js'
import { emptyState, Link, plain } from './link.js'

// When the relay goes: how long they get to finish, and how much longer if they have yet to be accepted or answered.
export const PARTING = 2000
export const LONGEST_WAIT = 10_000

export class Strangers {
  /** Without it, every connection counts as the service's. */
  serves?: { service: Service; port: number }
  private readonly state = emptyState()
  private readonly ports = inBatches<number[]>(async () =>
    this.serves ? strangersAt(this.serves.port, this.serves.service) : [],
  )

  /** Calls `then` with whether the client is another program, unless it has gone meanwhile. */
  identify(client: Socket, then: (isStranger: boolean) => void): void {
    if (!this.serves) return then(false)
    const { remotePort = 0 } = client
    void this.ports().then((ports) => client.destroyed || then(ports.includes(remotePort)))
  }

  pass(client: Socket, dial: () => Socket): void {
    new Link(plain(client), () => plain(dial()), this.state, true)
  }

  /** Resolves once every client that has come is identified. On a busy machine that takes seconds. */
  async identified(): Promise<void> {
    await this.ports()
  }

  async close(): Promise<void> {
    const { connections } = this.state
    const parted = () => eventually(() => connections.size === 0, { within: PARTING, every: 10 })
    await parted()
    const asking = [...connections].filter(({ unanswered }) => unanswered)
    const isOwed = () => asking.some((link) => link.unanswered && connections.has(link))
    await eventually(() => !isOwed(), { within: LONGEST_WAIT, every: 10 })
    if (asking.length > 0) await parted()
    for (const link of [...connections]) link.close()
  }
}
