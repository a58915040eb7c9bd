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
const PACES = {
  starting: { tick: 10, rest: 3, most: 250 },
  running: { tick: 25, rest: 30, most: 1000 },
  // There may be many, and the first start has shown what is dialled.
  copy: { tick: 250, rest: 200, most: 5000 },
}
export type Pace = keyof typeof PACES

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

const UNIX_TABLE = '/proc/self/net/unix'

/** The stream sockets that have a path or an abstract name. The server's end of a connection has its listener's. */
export const namedUnixSockets = (table = readFileSync(UNIX_TABLE, 'utf8')): (Listener & { listens: boolean })[] =>
  [...table.matchAll(UNIX_ROW)].map(([, flags, , inode, host = '']) => ({
    protocol: 'unix',
    host,
    port: 0,
    inode: Number(inode),
    listens: flags === '00010000',
  }))

async function listenersHere(): Promise<Listener[]> {
  const tables = (names: string[], read: (path: string) => Promise<string>) =>
    Promise.all(names.map((name) => read(`/proc/self/net/${name}`).catch(() => '')))
  const [tcp, udp, unix] = await Promise.all([
    tables(['tcp', 'tcp6'], topOf),
    tables(['udp', 'udp6'], (path) => readFile(path, 'latin1')),
    readFile(UNIX_TABLE, 'utf8').then(namedUnixSockets),
  ])
  const unconnected = (protocol: Address['protocol'], texts: string[]) =>
    parseSockets(texts.join(''))
      .filter(({ remote }) => remote.port === 0)
      .map(({ local, inode }) => ({ protocol, ...local, inode }))
  return [...unconnected('tcp', tcp), ...unconnected('udp', udp), ...unix.filter(({ listens }) => listens)]
}

/** Takes microseconds to read. It changes when a listener comes or goes, and hardly with the connections. */
function listenerCount(withUnix: boolean): string {
  const text = ['sockstat', 'sockstat6', 'snmp']
    .map((name) => unlessGone(() => readFileSync(`/proc/self/net/${name}`, 'latin1')))
    .join()
  const sum = (row: RegExp) => [...text.matchAll(row)].reduce((all, [, count]) => all + Number(count), 0)
  const established = sum(/^Tcp:(?: -?\d+){8} (\d+)/gm)
  return [sum(/TCP6?: inuse (\d+)/g) - established, sum(/UDP6?: inuse (\d+)/g), withUnix && sum(/used (\d+)/g)].join()
}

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
      const { tick, rest, most } = PACES[this.pace]
      const waited = performance.now() - lookedAt
      const now = listenerCount(this.pace === 'starting')
      if (waited > most || (waited > rest * this.cost && now !== counts)) {
        counts = now
        await this.look()
        lookedAt = performance.now()
      }
      await pause(tick, signal)
    }
  }
}
