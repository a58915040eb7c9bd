// `teardown`, as the undo of a change that the guard holds.
import { join } from 'node:path'
import type { Change, Command } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { removeOverride } from '../targets/compose/removal.js'
import { journalFolder } from '../targets/journal.js'

const LIMIT = 300_000
// Only a command that fails gets to print, and is named last, since an error shows the last lines of them all.
const IF_DUE = `[ -e "$0" ] || exit 0
sh -ec "$1" >"$0" 2>&1 && exec rm -f "$0"
set -- "$1" $?
printf '%s\\n(It was: %s)\\n' "$(tail -c 4000 "$0")" "$(printf %s "$1" | tr '\\n' ' ')" >&2
: >"$0"
exit "$2"`

const script = (...argv: string[]): Command => ({ argv, as: 'script' })

/**
 * A file beside the journal marks each command as due until it has succeeded. The guard cannot write the journal, so a
 * sweep would otherwise repeat it, perhaps days later, on what the user has made since. `pinned` are variables that
 * a sweep would not have: those of a Compose project, whose copy has the same `tag`.
 */
export function teardownOf(commands: string[], env: Variables, tag: string, pinned?: Variables): Change {
  const due = commands.map((source, index) => ({ source, mark: join(journalFolder(env), `${tag}-${index}.due`) }))
  const marks = due.map(({ mark }) => mark)
  const settings = Object.entries(pinned ?? {}).map(([name, value]) => `${name}=${value}`)
  return {
    what: 'what `teardown` removes',
    run: [script('touch', ...marks)],
    undo: [
      ...due.map(({ source, mark }) => ({
        ...script('env', ...settings, 'sh', '-c', IF_DUE, mark, source),
        timeout: LIMIT,
      })),
      ...(pinned ? [removeOverride(join(journalFolder(env), tag), 'script')] : []),
    ],
    gone: script('sh', '-c', 'while [ $# -gt 0 ]; do [ ! -e "$1" ] || exit; shift; done', 'sh', ...marks),
  }
}
