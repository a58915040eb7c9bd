// This machine's listeners, as a sandbox and its copies see them: without those that stand for their own ports.
import type { Socket as DatagramSocket } from 'node:dgram'
import { once } from 'node:events'
import { connect, createServer, isIPv6, type AddressInfo, type Server, type Socket } from 'node:net'
import { emptyState, Link, plain } from '../drivers/relay/link.js'
import { datagramSocketFor } from './datagrams.js'
import { keyOf, ListenerWatch, type Address, type Listener } from './listeners.js'

const HANDOVER = 20

/** For a connection that we accepted in the moment before the keeper had the listener. */
function dialAgain(early: Socket): void {
  const server = () => plain(connect({ host: early.localAddress, port: early.localPort ?? 0, allowHalfOpen: true }))
  early.on('error', () => undefined)
  setTimeout(() => early.destroyed || new Link(plain(early.resume()), server, emptyState(), true), HANDOVER)
}

export class OutsideListeners {
  readonly followers = new Set<(listeners: Listener[]) => Promise<void>>()
  readonly watch = new ListenerWatch(async (listeners) => {
    this.current = listeners.filter((one) => !this.ours.has(keyOf(one)))
    await Promise.all([...this.followers].map((follow) => follow(this.current)))
  })
  current: Listener[] = []
  /** The paths of Unix sockets that the first start was found to use, though the machine's list lacks them. */
  readonly unlisted = new Set<string>()
  /** Every address that we have held. A list of listeners may still show one that is closed. */
  private readonly ours = new Set<string>()

  readonly listenAt = async ({ protocol, host, port }: Address): Promise<Server | DatagramSocket> => {
    const socket =
      protocol === 'udp'
        ? datagramSocketFor(host).bind(port, host)
        : createServer({ allowHalfOpen: true, pauseOnConnect: true }, dialAgain).listen({
            host,
            port,
            ipv6Only: isIPv6(host),
          })
    await once(socket, 'listening')
    this.ours.add(keyOf({ protocol, host, port: (socket.address() as AddressInfo).port }))
    return socket
  }
}
