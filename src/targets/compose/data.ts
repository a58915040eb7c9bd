// Makes the volumes that stand in for the user's data. The daemon does all the reading and writing, through containers
// that are never started, so this needs neither root nor an image with a shell.
import { words } from '../../runtime/shell.js'
import type { StandIn } from './mounts.js'
import type { Docker } from '../docker.js'

const EMPTY_ARCHIVE = 'head -c 1024 /dev/zero'

const csv = (...fields: string[]) => fields.map((field) => `"${field.replaceAll('"', '""')}"`).join(',')

/** A script for `sh -e`. What it creates is removed with the project. `root` is Docker's data folder. */
export function scriptToMake(standIns: StandIn[], project: string, root: string, docker: Docker): string {
  const run = (...args: string[]) => words(docker(...args).argv)
  const label = `com.docker.compose.project=${project}`
  const image = `${project}-0-empty`
  const create = (name: string, ...mounts: string[]) =>
    run('create', `--name=${name}`, `--label=${label}`, ...mounts.map((mount) => `--mount=${mount}`), image, 'none')
  const volumeMount = (volume: string, target = '/data') =>
    csv(`source=${volume}`, `target=${target}`, 'volume-nocopy', `volume-label=${label}`)

  function stepsFor({ name, type, source, holds, lower, missing }: StandIn): string[] {
    const [from, to, top] = [`${name}-from`, `${name}-to`, `${name}-top`]
    const remove = (...containers: string[]) => run('rm', '--force', '--volumes', ...containers)
    const points = missing.map((path) => csv('type=volume', `target=/data/${path}`, `volume-label=${label}`))
    // To copy into a container, Docker mounts its volumes and makes their mount points.
    const mount = [create(to, volumeMount(name), ...points), `${EMPTY_ARCHIVE} | ${run('cp', '-', `${to}:/data`)}`]
    if (holds === 'nothing') return [...mount, remove(to)]

    const target = holds === 'file' ? '/data/file' : '/data'
    const original = csv(`type=${type}`, `source=${source}`, `target=${target}`, 'readonly')
    const open = create(from, type === 'volume' ? `${original},volume-nocopy` : original)
    const read = run('cp', `${from}:/data`, '-')
    // A pipe hides its first command's status, so a failed read corrupts the archive to make the second one fail.
    const copy = [...mount, `{ ${read} || echo failed; } | ${run('cp', '-', `${to}:/`)}`]
    if (lower === undefined) return [open, ...copy, remove(from, to)]

    const [upper, work] = [`${name}-upper`, `${name}-work`]
    const folders = {
      lowerdir: lower,
      upperdir: `${root}/volumes/${upper}/_data`,
      workdir: `${root}/volumes/${work}/_data`,
    }
    const options = Object.entries(folders).map(([key, path]) => `${key}=${path.replace(/[\\,:]/g, '\\$&')}`)
    const settings = ['type=overlay', 'device=overlay', `o=${options.join(',')},index=off,redirect_dir=on`]
    const overlay = [
      // An overlay takes its upper folder's owner and mode, so copy the original's: they are in the first tar block.
      `${read} | head -c 512 | ${run('cp', '-', `${top}:/`)}`,
      run('volume', 'create', `--label=${label}`, ...settings.map((setting) => `--opt=${setting}`), name),
      ...mount,
    ]
    return [
      open,
      create(top, volumeMount(upper), volumeMount(work, '/work')),
      // Rootless Docker, Docker Desktop and some file systems cannot mount the overlay.
      `if ! { ${overlay.join(' &&\n')}; } 2>/dev/null; then`,
      `${remove(to)} 2>/dev/null || true`,
      run('volume', 'rm', '--force', name),
      ...copy,
      'fi',
      remove(from, to, top),
    ]
  }

  const jobs = standIns.map((one) => `(\n${stepsFor(one).join('\n')}\n) & jobs="$jobs $!"`)
  const start = ['exec >/dev/null', `${EMPTY_ARCHIVE} | ${run('import', '-', image)}`, 'jobs=']
  return [...start, ...jobs, 'for job in $jobs; do wait "$job"; done'].join('\n')
}
