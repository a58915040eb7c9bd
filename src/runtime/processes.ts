// A machine's processes, as its /proc shows them.
import type { Command } from '../model/command.js'
import type { MachineSite } from '../model/target.js'
import { quote, sh } from './shell.js'

export interface Process {
  pid: number
  name: string
  parent: number
  session: number
  born: string
}

export const pidsIn = (paths: string) => [
  ...new Set([...paths.matchAll(/^\/proc\/(\d+)\//gm)].map(([, pid]) => Number(pid))),
]

/** The processes that listen on a TCP port, or with none on any, in the site's network or in that of the process `beside`. */
export async function listening(
  site: MachineSite,
  number: number | undefined,
  as: Command['as'],
  beside?: number,
): Promise<number[]> {
  const net = `/proc/${beside ?? (site.kind === 'container' ? site.pid : 'self')}/net`
  const hex = number?.toString(16).toUpperCase().padStart(4, '0') ?? '[0-9A-F]{4}'
  const { stdout } = await site.host.exec(sh(`grep -hE ':${hex} [0-9A-F:]+ 0A ' ${net}/tcp ${net}/tcp6`, as))
  return holdersOf(site, stdout.match(/.+/g)?.map((row) => row.trim().split(/\s+/)[9]) ?? [], as)
}

/** The processes that listen on a Unix socket. */
export async function listeningAt(site: MachineSite, path: string, as: Command['as']): Promise<number[]> {
  const { stdout } = await site.host.exec(sh(`grep -F ${quote(` ${path}`)} /proc/self/net/unix`, as))
  const rows = [...stdout.matchAll(/ 00010000 \w+ \w+ +(\d+) (.*)/g)]
  return holdersOf(
    site,
    rows.flatMap(([, inode, own]) => (own === path ? inode : [])),
    as,
  )
}

async function holdersOf(site: MachineSite, inodes: (string | undefined)[], as: Command['as']): Promise<number[]> {
  if (inodes.length === 0) return []
  const sockets = await site.host.exec(
    sh(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${inodes.join('|')}).$'`, as),
  )
  const owners = pidsIn((sockets.stdout.match(/^\/proc.*\n(?=l)/gm) ?? []).join(''))
  // Only root sees the sockets of other users' processes.
  return owners.length > 0 || as === 'root' ? owners : holdersOf(site, inodes, 'root')
}

/** The live processes of the machine, and the id of the shell that listed them. */
export async function processTable(site: MachineSite, as: Command['as']) {
  const { stdout } = await site.host.exec(sh('echo $$; cat /proc/[0-9]*/stat', as))
  const all = [...stdout.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(
    ([, pid, name = '', parent, session, born = '']): Process => ({
      pid: Number(pid),
      name,
      parent: Number(parent),
      session: Number(session),
      born,
    }),
  )
  const byPid = new Map(all.map((process) => [process.pid, process]))
  const ancestors = (pid: number): number[] => {
    const parent = byPid.get(pid)?.parent
    return parent ? [parent, ...ancestors(parent)] : []
  }
  const shell = parseInt(stdout)
  return { all, ancestors, shell, guardSession: byPid.get(shell)?.session }
}
