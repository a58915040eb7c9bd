// Running totals of the traffic to what a fault breaks. They count whether or not the fault is on.
import type { Command } from '../model/command.js'
import { contains, type Scope } from '../model/network.js'
import { inNetwork, type ContainerSite, type MachineSite } from '../model/target.js'
import { sh, words } from '../runtime/shell.js'
import type { Endpoint } from '../schema/fields.js'

export type TrafficCounter = () => Promise<number>

// How often a container's tables are read for one count.
const TRIES = 8

interface Socket {
  listens: boolean
  local: Endpoint
  peer: Endpoint
  pids: number[]
  /** TCP segments that carried data, in either direction. The kernel forgets the count when the connection closes. */
  segments: number
}

const sum = (numbers: Iterable<number>) => [...numbers].reduce((all, one) => all + one, 0)

const numbersIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, digits]) => Number(digits))

function endpointOf(text = ''): Endpoint {
  const [, host = '', port] = /^\[?(?:::ffff:)?(.*?)\]?(?:%.*)?:([^:]*)$/.exec(text) ?? []
  return { host, port: Number(port) }
}

/** From `ss --info`, which puts a socket's figures on an indented line. */
const parseSockets = (listing: string): Socket[] =>
  (listing.match(/^\S.*(\n[ \t].*)*/gm) ?? []).map((entry) => {
    const [state, , , local, peer] = entry.split(/\s+/, 5)
    return {
      listens: state === 'LISTEN',
      local: endpointOf(local),
      peer: endpointOf(peer),
      pids: numbersIn(entry, /,pid=(\d+),/g),
      segments: sum(numbersIn(entry, /\bdata_segs_(?:in|out):(\d+)/g)),
    }
  })

/** Counts data segments on the sockets that `choose` picks. A connection that closed before we saw it counts as 1. */
function socketTraffic(site: MachineSite, ss: Command, choose: (sockets: Socket[]) => Socket[]): TrafficCounter {
  const counts = new Map<string, number>()
  const command = site.kind === 'container' ? inNetwork(site, ss) : ss
  return async () => {
    for (const { listens, local, peer, segments } of choose(parseSockets(await site.host.read(command)))) {
      const key = JSON.stringify([local, peer])
      if (!listens) counts.set(key, Math.max(counts.get(key) ?? 1, segments))
    }
    return sum(counts.values())
  }
}

/** Counts the processes' connections, and any to a port they listen on, which a server may hand to its children. */
export function processTraffic(site: MachineSite, pids: number[], as: Command['as']): TrafficCounter {
  const ports = new Set<number>()
  const isHeld = (socket: Socket) => socket.pids.some((pid) => pids.includes(pid))
  return socketTraffic(site, { argv: ['ss', '-Htanip'], as }, (sockets) => {
    for (const socket of sockets) if (socket.listens && isHeld(socket)) ports.add(socket.local.port)
    return sockets.filter((socket) => isHeld(socket) || ports.has(socket.local.port) || ports.has(socket.peer.port))
  })
}

/** Counts the TCP and UDP packets that a container receives, except on its loopback (such as a health check's). */
export function containerTraffic(site: ContainerSite): TrafficCounter | undefined {
  if (site.hostNetwork) return undefined
  // Look the pid up on every count: it changes when the container is killed and started again.
  const pid = words(site.docker('inspect', '--format={{.State.Pid}}', site.id).argv)
  const files = `dev${' snmp dev'.repeat(TRIES)}`
  return async () => {
    const tables = await site.host.read(sh(`pid=$(${pid}) && cd /proc/$pid/net && cat ${files}`, 'docker'))
    const [tcp, udp] = [numbersIn(tables, /^Tcp:(?: -?\d+){9} (\d+)/gm), numbersIn(tables, /^Udp: (\d+)/gm)]
    const loopback = numbersIn(tables, /^ *lo: *\d+ +(\d+)/gm)
    // A loopback packet that arrives between the reads of `dev` and `snmp` would count as outside traffic, so use the
    // try during which the loopback counter moved least.
    const moved = tcp.map((_, index) => (loopback[index + 1] ?? 0) - (loopback[index] ?? 0))
    const quietest = moved.indexOf(Math.min(...moved))
    return (tcp[quietest] ?? 0) + (udp[quietest] ?? 0) - (loopback[quietest] ?? 0)
  }
}

/** Undefined if the scope is a whole machine, whose traffic says nothing about any one service. */
export function scopeTraffic(site: MachineSite, { ports, addresses }: Scope): TrafficCounter | undefined {
  if (ports.length + addresses.length === 0) return site.kind === 'container' ? containerTraffic(site) : undefined
  const isInScope = ({ local, peer }: Socket) =>
    (ports.length === 0 || ports.includes(local.port) || ports.includes(peer.port)) &&
    (addresses.length === 0 || addresses.some((block) => contains(block, peer.host)))
  return socketTraffic(site, { argv: ['ss', '-Htani'] }, (sockets) => sockets.filter(isInScope))
}
