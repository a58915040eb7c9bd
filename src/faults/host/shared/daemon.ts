// A fault that is a running program, such as stress-ng: it gets its own session and a private folder.
import type { Command } from '../../../model/command.js'
import type { PlanContext } from '../../../model/fault.js'
import { BACKSTOP, type Meter, type ShellStep } from '../../../model/step.js'
import type { MachineSite } from '../../../model/target.js'
import { quote, sh, words } from '../../../runtime/shell.js'
import { afterRestarts } from './path.js'

interface Daemon {
  what: string
  argv: string[]
  root?: boolean
  /** Shell that runs first, outside the target's cgroup, and whose open files the program inherits. */
  prepare?: string
  /** Files or folders that `prepare` makes. */
  leaves?: string[]
  /** Shell that prints the meter's numbers, given the session's /proc/PID/stat lines on its input. */
  measure: string
  shows: string
  amount: Meter['amount']
}

/** The seconds after which a program ends by itself, should both the run and its guard be killed. */
export const ownLimit = ({ duration }: PlanContext) => String(Math.ceil((duration + BACKSTOP) / 1000))

export async function daemonStep(daemon: Daemon, { site, tag }: PlanContext<MachineSite>): Promise<ShellStep> {
  const { what, argv, prepare, leaves = [], measure, shows, amount } = daemon
  const as: Command['as'] = daemon.root || site.kind === 'container' ? 'root' : undefined
  await site.host.need([argv[0] ?? '', 'setsid'], as)
  const dir = `/tmp/chaos-action-${tag}`
  const cgroups = site.kind === 'container' ? site.cgroups : []
  const launcher = [
    // When memory runs out, the kernel should pick this before the service or the guard.
    'echo 1000 >/proc/$$/oom_score_adj',
    // Exit unless the pid is saved, which the undo needs, and the target's cgroups are joined, which limit the load.
    'cut -d" " -f1,22 /proc/$$/stat >pid || exit',
    ...cgroups.map((folder) => `echo $$ >${quote(`${folder}/cgroup.procs`)} || exit`),
    `exec ${words(argv)}`,
  ].join('; ')
  // The start time tells our session from a later one with the same id. Zombies use nothing, and do not count.
  const members = [
    `members() { read -r pid born <${dir}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,
    `  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null`,
  ].join('\n')
  const start = [
    `mkdir -m 700 ${dir} && cd ${dir} || exit`,
    ...(prepare ? [`${prepare} || exit`] : []),
    `setsid sh -c ${quote(launcher)} >log 2>&1 &`,
    `until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done`,
    `[ -s pid ] || { echo "cannot write to ${dir}: is its disk full?" >&2; exit 1; }`,
  ]
  const made = [...leaves.map((path) => afterRestarts(site, path)), dir]
  const stop = `while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${made.join(' ')}`
  const died = `{ echo "${argv[0]} is not running"; tail -n 2 ${dir}/log; exit 1; }`
  const read = [
    // The program is only in the container's cgroups, so it can outlive the container.
    ...(site.kind === 'container'
      ? [`[ -e /proc/${site.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]
      : []),
    members,
    `lines=$(members) || ${died}`,
    // The page faults of the children that each has waited for. The leader's include those of the launcher's commands.
    `read -r leader _ <${dir}/pid`,
    'echo reaped $(echo "$lines" | grep -v "^$leader " | cut -d")" -f2 | cut -d" " -f10)',
    `echo "$lines" | { ${measure}; }; true`,
  ]
  return {
    kind: 'shell',
    what,
    run: [{ ...sh(start.join('\n'), as), timeout: prepare ? 300_000 : undefined }],
    undo: [sh(`${members}\n${stop}`, as)],
    gone: sh(made.map((path) => `[ ! -e ${path} ]`).join(' && '), as),
    meter: {
      read: sh(read.join('\n'), as),
      shows,
      amount,
    },
  }
}

/** For `measure`: prints the matching lines of /proc/PID/FILE for each process in the daemon's session. */
export const fromProc = (file: string, pattern: string) =>
  `while read -r id _; do grep -hsE '${pattern}' /proc/$id/${file}; done`

export const stressNg = (on: PlanContext, ...args: (string | number)[]) =>
  ['stress-ng', ...args, '--timeout', ownLimit(on)].map(String)
