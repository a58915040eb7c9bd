// Pauses processes and all their descendants. A server may fork after planning, so the script finds descendants as it
// applies the fault, and writes their pids to a file from which any later undo can resume them.
import type { ShellStep } from '../../../model/step.js'
import { sh } from '../../../runtime/shell.js'
import type { Found } from './find.js'

/** `look PID` sets $state, $parent and $born, or fails if PID is gone. It never forks: there may be hundreds. */
const LOOK =
  'look() { read -r stat </proc/$1/stat && set -- ${stat##*) } && state=$1 parent=$2 born=${20}; } 2>/dev/null'

/** `noted PATTERN` prints the list's pids whose state matches, children first. A reused pid has another start time. */
const noted = (list: string) => `noted() {
  pids=
  while read -r pid start; do
    look $pid && [ "$born" = "$start" ] && case $state in $1) pids="$pid $pids" ;; esac
  done <${list}
  echo $pids
}`

/** Fails if a guard, of this run or another, is in the tree: once stopped, it could not undo what it holds. */
const refuseGuards = (pids: number[]) => `guards=$(grep -lsE 'chaos-guard.?$' /proc/[0-9]*/cmdline | cut -d/ -f3)
for pid in $$ $guards; do
  while look $pid; do
    case $pid in ${pids.join('|')}) echo "pid $pid is a guard of chaos-action, or an ancestor of one" >&2; exit 1 ;; esac
    pid=$parent
  done
done`

/**
 * `stop PID`, after `look PID`. A process that is already stopped is not listed for the undo to resume, but still joins
 * the tree, since its children may be running.
 */
const stop = (list: string) => `stop() {
  tree="$tree|$1"
  [ "$state" != T ] || return 0
  echo "$1 $born" >>${list} || exit
  threads="$threads /proc/$1/task/*/stat"
  kill -STOP $1 2>/dev/null || ! look $1 || { echo "not allowed to stop pid $1: run as root" >&2; exit 1; }
}`

/**
 * `children` prints the children of the tree that are not in it yet. A thread may finish a fork after the signal was
 * sent, so it first waits for them all to stop, but not for ever: one may be stuck in the kernel.
 */
const CHILDREN = `children() {
  tries=200
  while [ $((tries -= 1)) -gt 0 ] && grep -qs ') [RSD] [^)]*$' $threads /dev/null; do sleep 0.01; done
  grep -lsE "\\) . ($tree) [^)]*$" /proc/[0-9]*/stat | cut -d/ -f3 | grep -vxE "$tree"
}`

const DESCEND = `while pids=$(children); do
  threads=
  for pid in $pids; do look $pid && stop $pid; done
done
exit 0`

export function pauseStep({ label, as, family }: Found, tag: string): ShellStep {
  const dir = `/tmp/chaos-action-${tag}`
  const list = `${dir}/stopped`
  const script = (...lines: string[]) => sh([LOOK, ...lines].join('\n'), as)
  const oldestFirst = family.toSorted((a, b) => Number(a.born) - Number(b.born) || a.pid - b.pid)
  const stillThere = oldestFirst.map(({ pid, born }) => `look ${pid} && [ "$born" = ${born} ]`)
  const headIsStopped = `${stillThere[0]} && [ "$state" = T ]`
  const run = script(
    stop(list),
    CHILDREN,
    refuseGuards(family.map(({ pid }) => pid)),
    `mkdir -m 700 ${dir} && touch ${list} || exit`,
    'tree=none threads=',
    ...oldestFirst.map(({ pid }, nth) => `${stillThere[nth]} && stop ${pid}`),
    DESCEND,
  )
  // Children go first, because a parent such as su stops itself when it finds its child stopped.
  // The list is kept while any process is still stopped, so that `gone` fails and a later sweep can try again.
  const undo = script(
    noted(list),
    `if [ -e ${list} ]; then`,
    `  for pid in $(noted '*'); do kill -CONT $pid; done`,
    '  left=$(noted T)',
    '  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',
    'fi',
    `rm -rf ${dir}`,
  )
  const read = script(
    noted(list),
    `${headIsStopped} || { echo "the process is not stopped"; exit 1; }`,
    `running=$(noted '[RS]')`,
    '[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }',
  )
  return {
    kind: 'shell',
    what: `the pause of ${label}`,
    run: [run],
    undo: [undo],
    stops: { pids: family.map(({ pid }) => pid), as },
    gone: script(`[ ! -e ${dir} ] && ! { ${headIsStopped}; }`),
    meter: { read, shows: `${label} was stopped` },
  }
}
