// Takes down a Compose project that a run brought up. It goes by label and name, so that a sweep needs neither the
// file nor its variables.
import type { Change } from '../model/command.js'
import { sh, words } from '../runtime/shell.js'
import { inProject, type dockerIn } from './docker.js'

const LIMIT = 120_000

/** In the order in which to hold them. */
export function removalsOf(project: string, docker: ReturnType<typeof dockerIn>): Change[] {
  const part = (kind: string, listFlags: string[], removeFlags: string[] = []) => {
    const list = words(docker(kind, 'ls', ...listFlags).argv)
    return {
      remove: `names=$(${list}) || exit; [ -z "$names" ] || ${words(docker(kind, 'rm', ...removeFlags).argv)} $names`,
      check: `names=$(${list}) || exit; [ -z "$names" ] || { echo Docker keeps the ${kind} $names. Another container may be using it.; exit 1; }`,
    }
  }
  const byLabel = [inProject(project), '--format={{.Name}}']
  const parts = [
    part('container', ['--all', inProject(project), '--format={{.Names}}'], ['--force', '--volumes']),
    part('network', byLabel),
    part('volume', [...byLabel, `--filter=name=${project}_`]),
    // By tag: not every builder labels an image, and its id may have a tag of the user's too.
    part('image', [`--filter=reference=${project}-*`, '--format={{.Repository}}:{{.Tag}}']),
  ]
  const pass = parts.map(({ remove }) => remove).join('\n')
  const run: Change['run'] = [{ argv: ['true'], as: 'docker' }]
  return [
    {
      what: `any volume with a fixed name that the Compose project ${project} made`,
      run,
      undo: [{ ...sh(part('volume', byLabel).remove, 'docker'), timeout: LIMIT }],
      // The user's own project shares these, and may have put data in them by the time of a sweep. So that skips them.
      gone: { argv: ['true'], as: 'docker' },
    },
    {
      what: `the Compose project ${project}`,
      run,
      // Twice, since an `up` that was killed with the run may still have been making containers.
      undo: [{ ...sh(`for pause in 0.6 0; do\n${pass}\nsleep $pause; done`, 'docker'), timeout: LIMIT }],
      gone: sh(parts.map(({ check }) => check).join('\n'), 'docker'),
    },
  ]
}
