// What listens in this process's network, and a watch on that which costs little however many connections are open.
import { readFileSync } from 'node:fs'
import { open, readFile } from 'node:fs/promises'
import { pause } from '../runtime/clock.js'
import { inBatches } from '../runtime/memoize.js'
import { parseSockets, unlessGone } from '../runtime/sockets.js'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'

export interface Address extends Endpoint {
  protocol: 'tcp' | 'udp' | 'unix'
}

export interface Listener extends Address {
  inode: number
}

export const keyOf = (address: Address) => `${address.protocol} ${formatEndpoint(address)}`

// `rest` is how many times as long as a look took we wait before the next. `most` bounds the wait for one.
const PACES = { starting: { rest: 3, most: 250 }, running: { rest: 50, most: 1000 } }
export type Pace = keyof typeof PACES
const TICK = 10

const CONNECTED_ROW = /^ *\d+: \S+ \S+ (?!0A)\w\w /m
const UNIX_ROW = /^\S+ \S+ \S+ (\w+) 0001 (\w+) +(\d+) ([/@].*)/gm

/** The kernel lists TCP listeners first, so the rest of the table, which may be very long, is not read. */
async function topOf(table: string): Promise<string> {
  const file = await open(table).catch(() => undefined)
  let text = ''
  for await (const chunk of file?.createReadStream({ encoding: 'latin1', highWaterMark: 1024 }) ?? []) {
    text += String(chunk)
    if (CONNECTED_ROW.test(text.slice(-2048))) break
  }
  return text.slice(0, text.lastIndexOf('\n') + 1)
}

/** The stream sockets that have a path or an abstract name. The server's end of a connection has its listener's. */
export async function namedUnixSockets(): Promise<(Listener & { listens: boolean })[]> {
  const rows = (await readFile('/proc/self/net/unix', 'utf8')).matchAll(UNIX_ROW)
  return [...rows].map(([, flags, , inode, host = '']) => ({
    protocol: 'unix',
    host,
    port: 0,
    inode: Number(inode),
    listens: flags === '00010000',
  }))
}

async function listenersHere(): Promise<Listener[]> {
  const tables = (names: string[], read: (path: string) => Promise<string>) =>
    Promise.all(names.map((name) => read(`/proc/self/net/${name}`).catch(() => '')))
  const [tcp, udp, unix] = await Promise.all([
    tables(['tcp', 'tcp6'], topOf),
    tables(['udp', 'udp6'], (path) => readFile(path, 'latin1')),
    namedUnixSockets(),
  ])
  const unconnected = (protocol: Address['protocol'], texts: string[]) =>
    parseSockets(texts.join(''))
      .filter(({ remote }) => remote.port === 0)
      .map(({ local, inode }) => ({ protocol, ...local, inode }))
  return [...unconnected('tcp', tcp), ...unconnected('udp', udp), ...unix.filter(({ listens }) => listens)]
}

/** Changes whenever a socket is opened or closed, and takes microseconds to read. */
const socketCounts = () =>
  ['sockstat', 'sockstat6']
    .map((name) => unlessGone(() => readFileSync(`/proc/self/net/${name}`, 'latin1').match(/(used|inuse) \d+/g)))
    .join()

export class ListenerWatch {
  pace: Pace = 'starting'
  private last?: string
  private cost = 0

  constructor(private readonly onChange: (listeners: Listener[]) => Promise<void>) {}

  /** Resolves once any change up to now has been dealt with. */
  readonly look = inBatches(async () => {
    const began = performance.now()
    const listeners = await listenersHere()
    this.cost = performance.now() - began
    const state = listeners.map(({ inode }) => inode).join()
    if (state !== this.last) await this.onChange(listeners)
    this.last = state
  })

  async run(signal: AbortSignal): Promise<void> {
    let counts = ''
    let lookedAt = 0
    while (!signal.aborted) {
      const { rest, most } = PACES[this.pace]
      const waited = performance.now() - lookedAt
      if (waited > most || (waited > rest * this.cost && socketCounts() !== counts)) {
        counts = socketCounts()
        await this.look()
        lookedAt = performance.now()
      }
      await pause(this.pace === 'starting' ? TICK : 5 * TICK, signal)
    }
  }
}
