// Finds all that a script started, also a daemon that has left its parent and its session.
//
// The script gets a random number twice. As its soft limit on file locks, which Linux no longer enforces: every child
// inherits that, and any user can read it, but `su` resets it. And as a variable, which `su` keeps, but which a server
// may overwrite to set its title.
import { randomInt } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { processAt, unlessGone, type LocalProcess } from './sockets.js'

export const newMark = () => String(randomInt(10 ** 9, 2 ** 31))

const rowOf = (mark: string) => `^Max file locks +${mark} `

export const MARK_VARIABLE = 'CHAOS_SCRIPT'

/** Shell that marks itself. The option is -x in bash and BusyBox, and -w in dash. */
export const setMark = (mark: string) =>
  `export ${MARK_VARIABLE}=${mark}; { ulimit -S -x ${mark} || ulimit -S -w ${mark}; } 2>/dev/null`

/** Shell that prints the pids of the marked processes. */
export const listMarked = (mark: string) =>
  `grep -lsE "${rowOf(mark)}|${MARK_VARIABLE}=${mark}" /proc/[0-9]*/limits /proc/[0-9]*/environ | cut -d/ -f3`

/** The mark of the script that started a process, unless the process has lost it. */
export const markOf = (pid: number) =>
  new RegExp(rowOf('(\\d+)'), 'm').exec(unlessGone(() => readFileSync(`/proc/${pid}/limits`, 'latin1')) ?? '')?.[1]

function hasMark({ pid }: LocalProcess, mark: string): boolean {
  const variables = () => unlessGone(() => readFileSync(`/proc/${pid}/environ`, 'latin1')) ?? ''
  return markOf(pid) === mark || variables().includes(`${MARK_VARIABLE}=${mark}\0`)
}

/** The marked ones among these and the `first`, with their descendants, which may have lost both marks. */
export function markedAmong(all: LocalProcess[], mark: string, first?: number): LocalProcess[] {
  const family = new Set(all.filter((one) => one.pid === first || hasMark(one, mark)))
  for (const { pid } of family) for (const other of all) if (other.parent === pid) family.add(other)
  return all.filter((one) => family.has(one))
}

/** Without a look at any other process. */
export function childrenOf(pid: number): LocalProcess[] {
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? []
  const lists = threads.map((id) => unlessGone(() => readFileSync(`/proc/${pid}/task/${id}/children`, 'latin1')) ?? '')
  return (lists.join(' ').match(/\d+/g) ?? []).flatMap((child) => processAt(Number(child)) ?? [])
}

export const descendantsOf = (pid: number): number[] =>
  childrenOf(pid).flatMap((child) => [child.pid, ...descendantsOf(child.pid)])

/** The nearest first. */
export function ancestorsOf<T extends Pick<LocalProcess, 'pid' | 'parent'>>({ parent }: T, all: T[]): T[] {
  const found = all.find(({ pid }) => pid === parent)
  return found ? [found, ...ancestorsOf(found, all)] : []
}
