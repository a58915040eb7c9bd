// Takes down a Compose project that a run brought up. It goes by label and name, so that a sweep needs neither the
// files nor their variables.
import type { Change, Command } from '../../model/command.js'
import { quote, sh, words } from '../../runtime/shell.js'
import { inProject, type Docker } from '../docker.js'

const LIMIT = 180_000

/** `stem` is the journal's folder joined with the run's tag. The `.due` files of `teardown` have the same prefix. */
export const overrideFile = (stem: string) => `${stem}.compose.yml`

/** Shell that exits early while a `teardown` command is still to run, since that may need the override file. */
const unlessDue = (stem: string) => `for mark in ${quote(stem)}-*.due; do [ ! -e "$mark" ] || exit 0; done`

export const removeOverride = (stem: string, as: Command['as']) =>
  sh(`${unlessDue(stem)}; rm -f ${quote(overrideFile(stem))}`, as)

export function removalOf(project: string, docker: Docker, stem: string, override: string): Change {
  const each = (list: string[], action: string) =>
    `names=$(${words(docker(...list).argv)}) || exit; [ -z "$names" ] || ${action}`
  const onAll = (list: string[], ...args: string[]) => each(list, `${words(docker(...args).argv)} $names`)
  const part = (kind: string, listFlags: string[], removeFlags: string[] = []) => ({
    remove: onAll([kind, 'ls', ...listFlags], kind, 'rm', ...removeFlags),
    check: each(
      [kind, 'ls', ...listFlags],
      `{ echo Docker keeps the ${kind} $names. Another container may be using it.; exit 1; }`,
    ),
  })
  const byLabel = [inProject(project), '--format={{.Name}}']
  const parts = [
    part('container', ['--all', inProject(project), '--format={{.Names}}'], ['--force', '--volumes']),
    part('network', byLabel),
    part('volume', byLabel),
    // Images go by tag: not every builder labels them, and removing one by id could take the user's tag with it.
    part('image', [`--filter=reference=${project}-*`, '--format={{.Repository}}:{{.Tag}}']),
  ]
  const pass = parts.map(({ remove }) => remove).join('\n')
  return {
    what: `the Compose project ${project}`,
    run: [{ argv: ['sh', '-c', 'cat >"$0"', overrideFile(stem)], stdin: override, as: 'docker' }],
    undo: [
      { ...sh(`(${onAll(['ps', '--quiet', inProject(project)], 'stop')}) || true`, 'docker'), timeout: LIMIT },
      // Twice, since an `up` that was killed with the run may still have been making containers.
      { ...sh(`for pause in 0.6 0; do\n${pass}\nsleep $pause; done`, 'docker'), timeout: LIMIT },
      removeOverride(stem, 'docker'),
    ],
    gone: sh(
      [...parts.map(({ check }) => check), unlessDue(stem), `[ ! -e ${quote(overrideFile(stem))} ]`].join('\n'),
      'docker',
    ),
  }
}
