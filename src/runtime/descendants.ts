// Finds all that a script started, also a daemon that has left its parent and its session.
//
// The script gets a random number as its soft limit on file locks. Linux no longer enforces that limit, every child
// inherits it, and any user can read it. A variable would not do: servers overwrite theirs to set their title.
import { randomInt } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { unlessGone, type LocalProcess } from './sockets.js'

export const newMark = () => String(randomInt(2 ** 24, 2 ** 31))

const rowOf = (mark: string) => `^Max file locks +${mark} `

/** Shell that marks itself. The option is -x in bash and BusyBox, and -w in dash. */
export const setMark = (mark: string) => `{ ulimit -S -x ${mark} || ulimit -S -w ${mark}; } 2>/dev/null`

/** Shell that prints the pids of the marked processes. */
export const listMarked = (mark: string) => `grep -lsE "${rowOf(mark)}" /proc/[0-9]*/limits | cut -d/ -f3`

export const hasMark = ({ pid }: LocalProcess, mark: string) =>
  new RegExp(rowOf(mark), 'm').test(unlessGone(() => readFileSync(`/proc/${pid}/limits`, 'latin1')) ?? '')
