// Makes the service's ports reachable from outside: each gets a listener at the same address there. Those are taken for a
// copy, so its ports each get one of the kernel's choice on loopback.
import { Socket as DatagramSocket } from 'node:dgram'
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net'
import { emptyState, Link, plain, reset } from '../../drivers/relay/link.js'
import { codeOf } from '../../model/errors.js'
import type { Endpoint } from '../../schema/fields.js'
import { forwardDatagrams } from '../datagrams.js'
import { keyOf, type Address } from '../listeners.js'
import { OWN_PORTS } from './rules.js'

// The kernel picks ports from here on, for a socket that asks for none.
export const FIRST_EPHEMERAL = 32_768
const BACKLOG = 4096
const PORT_TAKEN = ['EADDRINUSE', 'EADDRNOTAVAIL']
const MOST_TRIES = 100

/** A port of a copy, and the port on this machine's loopback that leads to it. */
export interface Forward extends Address {
  outerPort: number
}

interface Publication extends Address, Partial<Pick<Forward, 'outerPort'>> {
  close?: () => void
  /** The error's code, if the port could not be had outside. */
  failure?: string
}

export class Published {
  readonly current = new Map<string, Publication>()
  isCopy = false
  private readonly links = emptyState()
  private nextPort = OWN_PORTS.first

  constructor(
    private readonly listenOutside: (address: Address) => Promise<Server | DatagramSocket>,
    private readonly onRefused: () => void,
  ) {}

  get forwards(): Forward[] {
    return [...this.current.values()].flatMap(({ protocol, host, port, outerPort }) =>
      outerPort === undefined ? [] : { protocol, host, port, outerPort },
    )
  }

  async follow(listeners: Address[]): Promise<void> {
    const wanted = new Map(
      listeners
        // Clients bind a UDP port too.
        .filter(
          ({ protocol, port }) => protocol === 'tcp' || (protocol === 'udp' && port < FIRST_EPHEMERAL && !this.isCopy),
        )
        // /proc does not say whether a listener on `::` takes IPv4 too.
        .flatMap((one) => (one.host === '::' ? [one, { ...one, host: '0.0.0.0' }] : one))
        .map(({ protocol, host, port }) => [keyOf({ protocol, host, port }), { protocol, host, port }]),
    )
    for (const [key, { close }] of this.current) if (!wanted.has(key) && this.current.delete(key)) close?.()
    await Promise.all([...wanted].flatMap(([key, address]) => (this.current.has(key) ? [] : this.publish(address))))
  }

  private async publish(address: Address): Promise<void> {
    const key = keyOf(address)
    try {
      const outside = await this.listenOutside(this.isCopy ? { ...address, host: '127.0.0.1', port: 0 } : address)
      const outerPort = this.isCopy ? (outside.address() as AddressInfo).port : undefined
      this.current.set(key, { ...address, outerPort, close: this.serve(outside, address) })
    } catch (error) {
      this.current.set(key, { ...address, failure: codeOf(error) ?? 'an error' })
    }
  }

  private serve(outside: Server | DatagramSocket, { host, port }: Address): () => void {
    const inside = { host: { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host, port }
    if (outside instanceof DatagramSocket) return forwardDatagrams(outside, { destinationOf: () => inside })
    // It dials the address that the client dialled, so that a caller from another machine does not seem to be on loopback.
    const hostFor = ({ localAddress = '' }: Socket) => (this.isCopy ? inside.host : localAddress)
    const options = { allowHalfOpen: true, noDelay: true, pauseOnConnect: true }
    const server = createServer(options, (client) =>
      this.carry(client.on('error', String), { host: hostFor(client), port }),
    )
    server.on('error', () => undefined).listen(outside, BACKLOG)
    return () => server.close()
  }

  private carry(client: Socket, to: Endpoint, tries = 1): void {
    const localPort = this.nextPort
    this.nextPort = localPort < OWN_PORTS.last ? localPort + 1 : OWN_PORTS.first
    const server = connect({ ...to, localPort, allowHalfOpen: true, noDelay: true })
    const failed = (error: Error) => {
      if (PORT_TAKEN.includes(codeOf(error) ?? '') && tries < MOST_TRIES) return this.carry(client, to, tries + 1)
      reset(plain(client))
      this.onRefused()
    }
    server.once('error', failed).once('connect', () => {
      server.off('error', failed)
      if (client.destroyed) server.destroy()
      else new Link(plain(client.resume()), () => plain(server), this.links, true)
    })
  }
}
