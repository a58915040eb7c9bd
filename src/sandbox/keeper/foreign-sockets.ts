// Notices the service's connections to Unix sockets that we have not covered. The machine's list lacks a socket whose
// server is in another network, such as a container, but the server's end of each connection is listed here.
import { pause } from '../../runtime/clock.js'
import { namedUnixSockets } from '../listeners.js'
import { socketOwners } from './processes.js'

// A connection may last only a millisecond. We rest so many times as long as a look took, and at least `least`.
const REST = { times: 50, least: 5 }

export class ForeignSockets {
  /** By name: the inodes of the connections that were seen. */
  private readonly seen = new Map<string, Set<number>>()
  private readonly own = new Set<string>()

  /** It runs as long as the process. */
  async watch(): Promise<never> {
    for (;;) {
      const began = performance.now()
      this.look()
      await pause(Math.max(REST.least, REST.times * (performance.now() - began)))
    }
  }

  /** Those since `forget`. A socket of the service may have a name too, so one sighting counts only if it lasts. */
  found(): string[] {
    const open = this.look()
    const owners = open.length > 0 ? socketOwners() : undefined
    for (const { host, inode } of open) if (owners?.has(inode)) this.own.add(host)
    const isSure = (host: string, inodes: Set<number>) => inodes.size > 1 || open.some((one) => one.host === host)
    return [...this.seen].flatMap(([host, inodes]) => (!this.own.has(host) && isSure(host, inodes) ? host : []))
  }

  /** For a socket that we connect to ourselves. */
  ignore(name: string): void {
    this.own.add(name)
  }

  forget(): void {
    this.seen.clear()
  }

  private look() {
    const sockets = namedUnixSockets()
    for (const { host, listens } of sockets) if (listens) this.own.add(host)
    const foreign = sockets.filter(({ host, inode }) => inode > 0 && !this.own.has(host))
    for (const { host, inode } of foreign) this.seen.set(host, (this.seen.get(host) ?? new Set<number>()).add(inode))
    return foreign
  }
}
