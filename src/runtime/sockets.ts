// TCP sockets and their owners, as /proc shows them to any user.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { isIP, SocketAddress } from 'node:net'
import { codeOf } from '../model/errors.js'
import type { Endpoint } from '../schema/fields.js'

const LISTEN = '0A'
const ANY_ROW = /^ *\d+:.*/gm
// State 06 is TIME_WAIT. Short connections leave thousands of those, which take long to parse and have no owner.
const LIVE_ROW = /^ *\d+: \S+ \S+ (?!06).*/gm
// They hold a published port, and are no part of what is behind it.
const FORWARDER = /^(docker-proxy|dockerd|rootless)/

export interface Socket {
  local: Endpoint
  remote: Endpoint
  listens: boolean
  uid: number
  /** 0 once its process has closed it. The kernel keeps the row for up to a minute more. */
  inode: number
}

/** What tells the service's processes on this machine from all others. Their descendants count too. */
export interface Service {
  /** Those of its `background` commands. */
  sessions: number[]
  /** The ports at which it takes the probes' requests. */
  ports: number[]
  /** Its containers that share this machine's network. */
  pids: number[]
}

function endpointOf(text: string): Endpoint {
  const [address = '', port = ''] = text.split(':')
  const bytes = Buffer.from(address, 'hex').swap32()
  const groups = bytes.toString('hex').replace(/.{4}(?!$)/g, '$&:')
  const host = bytes.length === 4 ? bytes.join('.') : new SocketAddress({ address: groups, family: 'ipv6' }).address
  return { host: host.replace(/^::ffff:(?=\d+\.)/, ''), port: parseInt(port, 16) }
}

export const parseSockets = (table: string, rows = ANY_ROW): Socket[] =>
  (table.match(rows) ?? []).map((row) => {
    const [, local = '', remote = '', state, , , , uid, , inode] = row.trim().split(/\s+/)
    const ends = { local: endpointOf(local), remote: endpointOf(remote) }
    return { ...ends, listens: state === LISTEN, uid: Number(uid), inode: Number(inode) }
  })

/** All in the network of that process. On a machine with much memory this takes several milliseconds. */
export async function socketsBeside(pid: number | 'self', { closedToo = false } = {}): Promise<Socket[]> {
  const read = (name: string) => readFile(`/proc/${pid}/net/${name}`, 'latin1').catch(() => '')
  const tables = await Promise.all(['tcp', 'tcp6'].map(read))
  return tables.flatMap((table) => parseSockets(table, closedToo ? ANY_ROW : LIVE_ROW))
}

/** Those of the addresses at which a program of this machine is listening. A name stands for any address. */
export async function listenedAt<T extends Endpoint>(addresses: T[]): Promise<T[]> {
  const listeners = (await socketsBeside('self')).filter(({ listens }) => listens).map(({ local }) => local)
  const takes = (own: Endpoint, { host, port }: Endpoint) =>
    own.port === port && (!isIP(host) || ['0.0.0.0', '::', host].includes(own.host))
  return addresses.filter((address) => listeners.some((own) => takes(own, address)))
}

export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** The inodes of a process's sockets. Undefined if this user may not see them. */
export function socketsOf(pid: number): number[] | undefined {
  const inodes: number[] = []
  let isHidden = false
  const look = <T>(read: () => T): T | undefined => {
    try {
      return read()
    } catch (error) {
      isHidden ||= codeOf(error) === 'EACCES'
      return undefined
    }
  }
  for (const descriptor of look(() => readdirSync(`/proc/${pid}/fd`)) ?? []) {
    const target = look(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`))
    if (target?.startsWith('socket:')) inodes.push(Number(target.slice('socket:['.length, -1)))
  }
  return isHidden ? undefined : inodes
}

export interface LocalProcess {
  pid: number
  name: string
  parent: number
  group: number
  session: number
  /** When it started, in ticks since the boot. */
  born: number
}

/** Undefined once it has ended. */
export function processAt(pid: number): LocalProcess | undefined {
  const stat = unlessGone(() => readFileSync(`/proc/${pid}/stat`, 'latin1')) ?? ''
  const [, name, ...numbers] = /\((.*)\) [^Z] (\d+) (\d+) (\d+)(?: \S+){15} (\d+)/s.exec(stat) ?? []
  const [parent = 0, group = 0, session = 0, born = 0] = numbers.map(Number)
  return name === undefined ? undefined : { pid, name, parent, group, session, born }
}

export const allPids = () => (unlessGone(() => readdirSync('/proc')) ?? []).map(Number).filter(Boolean)

export const allProcesses = (): LocalProcess[] => allPids().flatMap((pid) => processAt(pid) ?? [])

/** In milliseconds, with that of its children that have ended. */
export function cpuTimeOf(pid: number): number {
  const stat = unlessGone(() => readFileSync(`/proc/${pid}/stat`, 'latin1')) ?? ''
  const ticks = /\)(?: \S+){11} (\d+) (\d+) (\d+) (\d+)/.exec(stat)?.slice(1) ?? []
  return 10 * ticks.reduce((sum, count) => sum + Number(count), 0)
}

/** The most bytes that it has had resident. */
function statusBytes(pid: number, field: RegExp): number {
  const status = unlessGone(() => readFileSync(`/proc/${pid}/status`, 'latin1')) ?? ''
  return 1024 * Number(field.exec(status)?.[1] ?? 0)
}

export const peakMemoryOf = (pid: number) => statusBytes(pid, /^VmHWM:\s+(\d+)/m)

/** Without the files that it has mapped. */
export const memoryOf = (pid: number) => statusBytes(pid, /^RssAnon:\s+(\d+)/m)

/** The processes that listen on any of these ports, as far as this user can see. */
export function listenersOn(ports: number[], sockets: Socket[], among = allProcesses()): LocalProcess[] {
  const wanted = sockets.filter(({ listens, local }) => listens && ports.includes(local.port))
  const holds = (inodes: number[] = []) => wanted.some(({ inode }) => inodes.includes(inode))
  return wanted.length === 0 ? [] : among.filter(({ pid, name }) => !FORWARDER.test(name) && holds(socketsOf(pid)))
}

export interface Owners {
  pids: number[]
  /** For its processes that cannot be looked into: their users, if those run nothing else that we know of. */
  uids: number[]
}

export function ownersIn({ sessions, ports, pids }: Service, sockets: Socket[]): Owners {
  const all = allProcesses()
  const withDescendants = (heads: LocalProcess[]) => {
    const family = new Set(heads)
    for (const { pid } of family) {
      for (const other of all) if (other.parent === pid && other.pid !== process.pid) family.add(other)
    }
    return [...family]
  }
  const started = withDescendants(all.filter(({ pid, session }) => sessions.includes(session) || pids.includes(pid)))
  const others = ports.filter((port) => listenersOn([port], sockets, started).length === 0)
  // An init that holds a socket for the service is the parent of everything.
  const listeners = listenersOn(others, sockets, all).filter(({ pid }) => pid !== 1 && pid !== process.pid)
  const family = [...new Set([...started, ...withDescendants(listeners)])].map(({ pid }) => pid)

  const hidden = family.filter((pid) => !socketsOf(pid)).flatMap((pid) => unlessGone(() => uidOf(pid)) ?? [])
  const unowned =
    listeners.length > 0 ? [] : sockets.filter(({ listens, local }) => listens && others.includes(local.port))
  const uids = [...hidden, ...unowned.map(({ uid }) => uid)].filter((uid) => uid !== 0 && uid !== process.getuid?.())
  return { pids: family, uids }
}

const uidOf = (pid: number) => Number(/^Uid:\s+\d+\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1])

const openTo = (port: number, sockets: Socket[]) =>
  sockets.filter(({ remote, inode }) => remote.port === port && inode > 0)

/** The local ports of the open connections to that port which are surely not the service's. */
export async function strangersAt(port: number, service: Service): Promise<number[]> {
  const sockets = await socketsBeside('self')
  const open = openTo(port, sockets)
  if (open.length === 0) return []
  const { pids, uids } = ownersIn(service, sockets)
  const own = new Set(pids.flatMap((pid) => socketsOf(pid) ?? []))
  const others = open.filter(({ inode, uid }) => !own.has(inode) && !uids.includes(uid))
  if (others.length === 0) return []
  // A socket that the service closed meanwhile is missing from `own` too, and must not pass for a stranger's.
  const still = new Set((await socketsBeside('self')).map(({ inode }) => inode))
  return others.filter(({ inode }) => still.has(inode)).map(({ local }) => local.port)
}

/** The local ports of the other open connections to that port: the service's, and any whose owner cannot be told. */
export async function ownAt(port: number, service: Service): Promise<number[]> {
  const open = openTo(port, await socketsBeside('self'))
  const strangers = await strangersAt(port, service)
  return open.map(({ local }) => local.port).filter((one) => !strangers.includes(one))
}
