// Which of the user's data the copy of a Compose project could change, and what it mounts in place of that.
import { readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { ChaosError, codeOf } from '../../model/errors.js'
import type { Config, Mount } from './config.js'

/** A volume that exists, as Docker describes it. */
export interface Volume {
  Name: string
  Driver: string
  Mountpoint: string
  Options?: Record<string, string> | null
}

/** A path on this machine, or a volume's name. */
interface Origin {
  type: 'bind' | 'volume'
  source: string
}

/** A volume that the project's copy mounts in place of the user's data, and that starts with the same contents. */
export interface StandIn extends Origin {
  name: string
  holds: 'folder' | 'file' | 'nothing'
  /** The original's folder on this machine, if it can be the lower layer of an overlay instead of being copied. */
  lower?: string
  /** Folders in it that do not exist yet, and that other stand-ins are mounted on. */
  missing: string[]
}

export interface Machine {
  volumes: Volume[]
  /** Docker's own folder. */
  root: string
  mountPoints: string[]
  /** The Unix sockets that a program is bound to. */
  sockets: string[]
}

const KERNEL = /^\/(run$|(dev|proc|sys)(\/|$))/

const isBelow = (path: string, folder: string) => path !== folder && path.startsWith(join(folder, '/'))

/** Without symbolic links, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync(path)
  } catch {
    return join(realPath(dirname(path)), basename(path))
  }
}

function kindOf(path: string): StandIn['holds'] | 'special' {
  if (KERNEL.test(path)) return 'special'
  try {
    const stats = statSync(path)
    if (stats.isDirectory()) return 'folder'
    return stats.isFile() ? 'file' : 'special'
  } catch (error) {
    // A path that we may not stat is assumed to be a folder: the Docker daemon can still read it.
    return codeOf(error) === 'EACCES' ? 'folder' : 'nothing'
  }
}

export function pathsInUse(): Pick<Machine, 'mountPoints' | 'sockets'> {
  const column = (file: string, pattern: RegExp) => {
    const table = process.platform === 'linux' ? readFileSync(file, 'utf8') : ''
    return [...new Set([...table.matchAll(pattern)].flatMap(([, path]) => path ?? []))]
  }
  const decoded = (path: string) =>
    path.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
  return {
    mountPoints: column('/proc/self/mounts', /^\S+ (\S+)/gm).map(decoded),
    sockets: [...new Set(column('/proc/self/net/unix', / \d+ (\/.*)$/gm).map(realPath))],
  }
}

/** The user's data behind a mount. Undefined if there is none: a tmpfs, an anonymous volume or the copy's own. */
function originOf(mount: Mount, config: Config, { volumes }: Machine): Origin | undefined {
  const { type, source, read_only } = mount
  if (type === 'bind' && source) return { type, source: realPath(source) }
  const declared = type === 'volume' && source ? config.volumes[source] : undefined
  if (!declared) return undefined
  const existing = volumes.find(({ Name }) => Name === declared.name)
  const { device, o = '', type: system } = (existing ? existing.Options : declared.driver_opts) ?? {}
  if (device && /(^|,)r?bind(,|$)/.test(o))
    return { type: 'bind', source: realPath(join(device, mount.volume?.subpath ?? '')) }
  if (existing) return { type: 'volume', source: declared.name }
  if (!device || system === 'tmpfs')
    return declared.name.includes(config.name) ? undefined : { type: 'volume', source: declared.name }
  if (read_only) return undefined
  throw new ChaosError(
    `The volume ${source} is on a device or a server (${system}), and the run would write to what is there.`,
    'Mount it with `:ro`, or list a further Compose file that mounts a plain volume in its place.',
  )
}

function standInsFor(used: (Origin & Pick<Mount, 'read_only'>)[], project: string, machine: Machine): StandIn[] {
  const binds = used.filter(({ type, source }) => type === 'bind' && kindOf(source) !== 'special')
  const written = binds.filter(({ read_only }) => !read_only).map(({ source }) => source)
  const holdsDocker = (path: string) => `${machine.root}/volumes/`.startsWith(join(path, '/'))
  const wide = written.find(holdsDocker)
  if (wide)
    throw new ChaosError(
      `The Compose project may write to ${wide}, of which the run can make no copy: it holds Docker's own data.`,
      'Mount it with `:ro`, or mount only the folders that are needed.',
    )
  const isWritten = (path: string) => written.some((other) => other === path || isBelow(path, other))
  const absent = [...new Set(binds.map(({ source }) => source))].filter((path) => kindOf(path) === 'nothing')
  // Docker would make a missing folder, even for a read-only mount.
  const isMade = (path: string) => absent.some((other) => other === path || isBelow(other, path))
  const paths = new Set([
    ...binds.map(({ source }) => source).filter((path) => isWritten(path) || (isMade(path) && !holdsDocker(path))),
    // An overlay does not show the file systems that are mounted below its folder.
    ...machine.mountPoints.filter(isWritten),
  ])
  const ofPaths = [...paths].flatMap((source): Omit<StandIn, 'name'>[] => {
    const holds = kindOf(source)
    const missing = absent.filter((path) => isBelow(path, source)).map((path) => relative(source, path))
    const lower = holds === 'folder' ? source : undefined
    return holds === 'special' ? [] : [{ type: 'bind', source, holds, lower, missing }]
  })
  const named = used.filter(({ type }) => type === 'volume')
  const ofVolumes = [...new Set(named.map(({ source }) => source))].flatMap((source): Omit<StandIn, 'name'>[] => {
    const existing = machine.volumes.find(({ Name }) => Name === source)
    if (existing && named.every((one) => one.source !== source || one.read_only)) return []
    const lower = existing?.Driver === 'local' && !existing.Options?.device ? existing.Mountpoint : undefined
    return [{ type: 'volume', source, holds: existing ? 'folder' : 'nothing', lower, missing: [] }]
  })
  return [...ofPaths, ...ofVolumes].map((one, index) => ({ ...one, name: `${project}_copy-${index + 1}` }))
}

function mountOf({ name, holds }: StandIn, { target, read_only, volume }: Mount, { root }: Machine): Mount {
  // A volume cannot be mounted on a file, so the file in it is bound.
  if (holds === 'file') return { type: 'bind', source: `${root}/volumes/${name}/_data/file`, target, read_only }
  return { type: 'volume', source: name, target, read_only, volume }
}

/** The stand-in volumes, and the full new mount list of each service that changes. `config` has the copy's name. */
export function planMounts(config: Config, machine: Machine) {
  const all = Object.values(config.services).flatMap(({ volumes = [] }) => volumes)
  const used = all.flatMap((mount) => {
    const origin = originOf(mount, config, machine)
    return origin ? [{ ...origin, read_only: mount.read_only }] : []
  })
  const standIns = standInsFor(used, config.name, machine)

  function replace(mount: Mount, siblings: Mount[]): Mount[] {
    const origin = originOf(mount, config, machine)
    if (!origin) return [mount]
    const { target, read_only } = mount
    const standIn = standIns.find(({ type, source }) => type === origin.type && source === origin.source)
    if (origin.type === 'volume')
      return [
        {
          ...mount,
          source: standIn?.name ?? `external.${origin.source}`,
          volume: { nocopy: !standIn, ...mount.volume },
        },
      ]
    const nocopy = mount.type === 'bind' || mount.volume?.nocopy
    const passed = mount.type === 'bind' ? mount : { ...origin, target, read_only }
    // Stand-ins for paths inside this folder are mounted here too, so that services which share them see the same data.
    const at = (path: string) => join(target, relative(origin.source, path))
    const isCovered = (path: string) =>
      siblings.some((other) => isBelow(other.target, target) && `${at(path)}/`.startsWith(join(other.target, '/')))
    const isInside = (path: string) => isBelow(path, origin.source) && !isCovered(path)
    const inner = standIns.filter(({ type, source, holds }) => {
      return type === 'bind' && isInside(source) && (standIn !== undefined || holds !== 'nothing')
    })
    const sockets = standIn ? machine.sockets.filter((path) => isInside(path) && kindOf(path) === 'special') : []
    return [
      standIn ? mountOf(standIn, { ...passed, volume: { nocopy } }, machine) : passed,
      ...inner.map((one) => mountOf(one, { ...passed, target: at(one.source), volume: { nocopy: true } }, machine)),
      ...sockets.map((source) => ({ type: 'bind', source, target: at(source) })),
    ]
  }

  const mounts = new Map<string, Mount[]>()
  for (const [service, { volumes = [] }] of Object.entries(config.services)) {
    const replaced = volumes.flatMap((mount) => replace(mount, volumes))
    if (replaced.some((mount) => !volumes.includes(mount))) mounts.set(service, replaced)
  }
  return { standIns, mounts }
}
