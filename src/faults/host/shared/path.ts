// A path that an experiment names on its target.
import { posix } from 'node:path'
import { ChaosError } from '../../../model/errors.js'
import { SITE_NAMES, type MachineSite, type SiteKind } from '../../../model/target.js'
import { quote, sh, words } from '../../../runtime/shell.js'
import { matching } from '../../../schema/fields.js'
import type { Mistake } from '../../define.js'

export const filePath = matching('a path', /^[^\n]+$/)

/** A relative path is allowed only on this machine: other targets have no working folder to resolve it against. */
export const pathMistakes = (key: string, path: string | undefined, kind: SiteKind): Mistake[] =>
  path !== undefined && kind !== 'local' && !path.startsWith('/')
    ? [[key, `must be an absolute path on the target ${SITE_NAMES[kind]}. Start it with /.`]]
    : []

const rootOf = (pid: number | string) => `/proc/${pid}/root`

/** Translates a path on the target into one that the host's tools can open: for a container, under /proc/PID/root. */
export async function pathFromHost(site: MachineSite, path: string): Promise<string> {
  if (site.kind !== 'container') return posix.resolve(site.cwd ?? '/', path)
  // A link inside the container would be followed on this machine's own file system.
  const parts = posix.normalize(path).split('/').filter(Boolean)
  const root = rootOf(site.pid)
  const links = parts.map((_, index) => `[ -L ${quote(posix.join(root, ...parts.slice(0, index + 1)))} ]`)
  if (links.length > 0 && (await site.host.exec(sh(links.join(' || '), 'root'))).status === 0) {
    throw new ChaosError(
      `${path} in ${site.label} goes through a symbolic link.`,
      'Give the path that the link points to.',
    )
  }
  return posix.join(root, ...parts)
}

/** Quotes a path from `pathFromHost` for sh. The script looks a container's pid up, since a restart changes it. */
export function afterRestarts(site: MachineSite, path: string): string {
  if (site.kind !== 'container') return quote(path)
  const pid = words(site.docker('inspect', '--format={{.State.Pid}}', site.id).argv)
  return rootOf(`"$(${pid} 2>/dev/null || echo ${site.pid})"`) + quote(path.slice(rootOf(site.pid).length))
}
