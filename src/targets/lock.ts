// A lock on the ssh host itself, so that runs from other machines see it: a symlink to "RUN:GUARD_PID".
import type { Change } from '../model/command.js'
import { sh } from '../runtime/shell.js'

// One lock per network namespace, since that is what distinguishes hosts that share a /tmp.
const LOCK = 'lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "$lock")'

/** Prints the run that holds it, if one does. */
export const LOCK_OWNER = sh(`${LOCK}; echo "\${owner%:*}"`)

export function hostLock(run: string): Change {
  const ours = `[ "\${owner%:*}" = ${run} ]`
  const take = `${LOCK}
${ours} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${run}:$CHAOS_GUARD" "$lock"`
  return {
    what: 'the lock',
    run: [sh(take)],
    undo: [sh(`${LOCK}; ! ${ours} || rm -f "$lock"`)],
    gone: sh(`${LOCK}; ! ${ours}`),
  }
}
