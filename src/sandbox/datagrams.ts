// Carries UDP between two networks. A socket stays in the network where it was made, whichever process holds it.
import { createSocket, type RemoteInfo, type Socket } from 'node:dgram'
import { isIPv6 } from 'node:net'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'

// As long as the kernel remembers a flow that gets no answer.
const IDLE = 30_000

export interface Forwarding {
  /** Where a client meant its datagrams to go. */
  destinationOf(client: Endpoint): Endpoint | Promise<Endpoint | undefined>
  onAnswer?(answer: Buffer, from: Endpoint): void
  /** What to tell the client when the destination cannot be reached. */
  onFailure?(sent: Buffer, to: Endpoint): Buffer | undefined
}

export const datagramSocketFor = (host: string) =>
  isIPv6(host) ? createSocket({ type: 'udp6', ipv6Only: true }) : createSocket('udp4')

/** Sends on what `entrance` receives, from a socket of this process's network for each client. Returns the way to stop. */
export function forwardDatagrams(entrance: Socket, forwarding: Forwarding): () => void {
  const flows = new Map<string, { send(datagram: Buffer): void; end(): void }>()

  function openFlow(key: string, { address, port }: RemoteInfo) {
    let exit: Socket | undefined
    let last: Buffer
    const answer = (datagram: Buffer | undefined) =>
      datagram && flows.has(key) && entrance.send(datagram, port, address)
    const end = () => {
      clearTimeout(expiry)
      if (flows.delete(key)) exit?.close()
    }
    const expiry = setTimeout(end, IDLE)
    const connected = (async () => {
      const to = await forwarding.destinationOf({ host: address, port })
      if (!to || !flows.has(key)) return undefined
      const socket = datagramSocketFor(to.host)
      exit = socket
      socket.on('error', () => answer(forwarding.onFailure?.(last, to)))
      socket.on('message', (datagram) => {
        expiry.refresh()
        forwarding.onAnswer?.(datagram, to)
        answer(datagram)
      })
      return new Promise<Socket>((resolve) => socket.once('connect', () => resolve(socket)).connect(to.port, to.host))
    })().catch(() => undefined)
    const send = (datagram: Buffer) => {
      last = datagram
      expiry.refresh()
      void connected.then((socket) => flows.has(key) && socket?.send(datagram))
    }
    return { send, end }
  }

  entrance.on('error', () => undefined)
  entrance.on('message', (datagram, client) => {
    const key = formatEndpoint({ host: client.address, port: client.port })
    const flow = flows.get(key) ?? openFlow(key, client)
    flows.set(key, flow)
    flow.send(datagram)
  })
  return () => {
    for (const flow of flows.values()) flow.end()
    entrance.close()
  }
}
