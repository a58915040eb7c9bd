// The copy of a Compose project that a run brings up for itself.
import { join } from 'node:path'
import type { Change, Host } from '../../model/command.js'
import { ChaosError } from '../../model/errors.js'
import { words } from '../../runtime/shell.js'
import type { Endpoint } from '../../schema/fields.js'
import type { Compose, Config } from './config.js'
import { scriptToMake } from './data.js'
import { pathsInUse, planMounts, type Volume } from './mounts.js'
import { assertOwnVolumes, assertRoomFor, type Network } from './obstacles.js'
import { builderOf, overrideOf } from './override.js'
import { overrideFile, removalOf } from './removal.js'
import { copyName, listContainers, nameOf, type Docker } from '../docker.js'

export interface CopyContext {
  host: Host
  docker: Docker
  /** Unique to the run. */
  tag: string
  /** Where the copy's override file goes. */
  folder: string
  /** The addresses on this machine that the run probes or breaks. */
  reached: Endpoint[]
}

export interface Copy {
  name: string
  compose: Compose
  /** Writes the override file. Its undo takes down all of the copy. */
  change: Change
  /** The user's paths and volumes that must be copied, and the script that copies them. */
  data?: { sources: string[]; script: string }
  upCommand: string
  /** Throws if Compose ignored the override file's mounts, as old versions do, and would write to the user's data. */
  verify(): Promise<void>
}

async function describeAll<T>(
  kind: 'volume' | 'network',
  { host, docker }: CopyContext,
  wanted?: string[],
): Promise<T[]> {
  const all = (await host.read(docker(kind, 'ls', '--quiet'))).match(/\S+/g) ?? []
  const names = all.filter((name) => wanted?.includes(name) ?? true)
  // `exec`, not `read`, which would throw if one of them has been removed since it was listed.
  return JSON.parse((names.length > 0 && (await host.exec(docker(kind, 'inspect', ...names))).stdout) || '[]') as T[]
}

/** Changes nothing. `active` has the services that `up` starts. */
export async function planCopy(original: Compose, active: Config, context: CopyContext): Promise<Copy> {
  const { host, docker, tag, folder, reached } = context
  const name = copyName(active.name, tag)
  const asCopy = `--project-name=${name}`
  const config = await original.wholeConfig(asCopy)
  const containers = await listContainers(host, docker, '--all')
  const networks = await describeAll<Network>('network', context)
  const running = containers.filter(({ State }) => State.Running)
  assertRoomFor(active, running, networks, reached)
  assertOwnVolumes(config)

  const declared = Object.values(config.volumes).map((volume) => volume.name)
  const volumes = await describeAll<Volume>('volume', context, declared)
  const root = (await host.read(docker('info', '--format={{.DockerRootDir}}'))).trim()
  const { standIns, mounts } = planMounts(config, { volumes, root, ...pathsInUse() })
  const taken = { containers: containers.map(nameOf), networks: networks.map(({ Name }) => Name) }
  const copying = { title: active.name, config, mounts, taken }
  const stem = join(folder, tag)
  const compose = original.with(overrideFile(stem))
  // `up` does not build a service whose profile is off, though another may need its image.
  const builders = Object.values(active.services)
    .flatMap(({ build, image }) => (!build && image && builderOf(image, copying)) || [])
    .filter((builder) => !(builder in active.services))
  const commands = [...(builders.length > 0 ? [['build', ...builders]] : []), ['up', '--detach']]
  const sources = standIns.map(({ source }) => source)
  return {
    name,
    compose,
    change: removalOf(name, docker, stem, overrideOf(copying)),
    data: sources.length > 0 ? { sources, script: scriptToMake(standIns, name, root, docker) } : undefined,
    upCommand: commands.map((args) => words(compose.command(asCopy, ...args).argv)).join(' && '),
    async verify() {
      for (const [service, { volumes = [] }] of Object.entries((await compose.wholeConfig(asCopy)).services)) {
        const planned = mounts.get(service)?.map(({ source }) => source)
        const kept = volumes.find(({ source }) => planned?.includes(source) === false)
        if (kept)
          throw new ChaosError(
            `This Compose cannot replace the mount of ${kept.source} in ${service}, so the run would write to it.`,
            'Install Docker Compose 2.24.4 or later.',
          )
      }
    },
  }
}
