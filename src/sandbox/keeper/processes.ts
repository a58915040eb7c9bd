// The service's processes. In the sandbox /proc shows no others, apart from process 1, the keeper and its tools.
import { statSync } from 'node:fs'
import { eventually } from '../../runtime/clock.js'
import { markOf } from '../../runtime/descendants.js'
import { allProcesses, socketsBeside, socketsOf, unlessGone } from '../../runtime/sockets.js'
import { keyOf } from '../listeners.js'
import { runTool } from '../tools.js'

export interface Owner {
  pid: number
  name: string
  uid: number
  gid: number
  /** The same for all that one start command started. */
  mark?: string
}

const POLL = 10
const KILLING = 5000

const serviceProcesses = () =>
  allProcesses().filter(({ pid, parent }) => pid !== 1 && ![pid, parent].includes(process.pid))

/** By inode. Of the processes that share a socket, the oldest. */
export function socketOwners(): Map<number, Owner> {
  const newestFirst = serviceProcesses().sort((a, b) => b.born - a.born)
  return new Map(
    newestFirst.flatMap(({ pid, name }) => {
      const { uid = 0, gid = 0 } = unlessGone(() => statSync(`/proc/${pid}`)) ?? {}
      const owner = { pid, name, uid, gid, mark: markOf(pid) }
      return (socketsOf(pid) ?? []).map((inode) => [inode, owner] as const)
    }),
  )
}

/** By destination: a process that is connected to it over TCP. */
export async function tcpDiallers(): Promise<Record<string, Owner>> {
  const sockets = await socketsBeside('self')
  const owners = socketOwners()
  const owned = sockets.filter(({ inode, listens }) => !listens && owners.has(inode))
  return Object.fromEntries(
    owned.map(({ remote, inode }) => [keyOf({ protocol: 'tcp', ...remote }), owners.get(inode) as Owner]),
  )
}

/** By the name of the server's socket: the process that connected to it last. /proc does not pair the two ends. */
export async function unixDiallers(): Promise<Record<string, Owner>> {
  const rows = (await runTool(['ss', '-Hx'])).matchAll(/^u_str +ESTAB +\d+ +\d+ +([/@].*?) +\d+ +\* +(\d+)/gm)
  const owners = socketOwners()
  const peers = [...rows]
    .map(([, name = '', inode]) => ({ name, inode: Number(inode) }))
    .sort((a, b) => a.inode - b.inode)
  return Object.fromEntries(
    peers.flatMap(({ name, inode }) => (owners.has(inode) ? [[name, owners.get(inode) as Owner]] : [])),
  )
}

/** Asks all of them to end, and kills those that are still there after `grace`. */
export async function endAll(grace: number): Promise<void> {
  const signalAll = (signal: NodeJS.Signals) =>
    serviceProcesses().filter(({ pid }) => unlessGone(() => process.kill(pid, signal)))
  if (grace > 0 && signalAll('SIGTERM').length > 0)
    await eventually(() => serviceProcesses().length === 0, { within: grace, every: POLL })
  await eventually(() => signalAll('SIGKILL').length === 0, { within: KILLING, every: POLL })
}
