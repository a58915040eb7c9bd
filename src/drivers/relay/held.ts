// A connection that was opened under a partition. The dependency is dialled only when that ends, as on a real network:
// it would otherwise spend a slot on the connection, and give up on a handshake that we are holding.
import type { Socket } from 'node:net'
import type { Connection } from './filter.js'
import { noteUse, plain, reset, type RelayState } from './link.js'

export const isCutOff = ({ filters }: RelayState) => filters.some(({ cutsOff }) => cutsOff)

export class Held implements Connection {
  unanswered = false

  /** `release` gets the client back paused, with all that it has sent still to be read. */
  constructor(
    private readonly client: Socket,
    private readonly relay: RelayState,
    readonly uncounted: boolean,
    private readonly release: () => void,
  ) {
    relay.connections.add(this)
    client.once('data', this.keep).once('end', this.close).once('close', this.close).resume()
    if (relay.greets) this.meet(Buffer.alloc(0))
  }

  pump(): void {
    if (isCutOff(this.relay)) return
    this.relay.connections.delete(this)
    this.client.pause().off('data', this.keep).off('end', this.close).off('close', this.close)
    this.release()
  }

  reset(): void {
    reset(plain(this.client))
    this.close()
  }

  readonly close = (): void => {
    this.relay.connections.delete(this)
    this.client.destroy()
  }

  private readonly keep = (bytes: Buffer): void => {
    this.client.pause().unshift(bytes)
    this.meet(bytes)
  }

  /** The client now waits, for an answer or for a greeting. */
  private meet(bytes: Buffer): void {
    if (!this.uncounted) noteUse(this.relay)
    for (const filter of this.relay.filters) if (filter.cutsOff) filter.arrive?.('to', this, bytes)
  }
}
