// The running containers, as Docker or Podman describes them.
import type { Command, Host } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { familyOf } from '../model/network.js'
import type { Endpoint } from '../schema/fields.js'

export interface Inspected {
  Id: string
  Name: string
  State: {
    Running: boolean
    Pid: number
    StartedAt: string
    Status: string
    ExitCode: number
    Health?: { Status: string } | null
  }
  RestartCount: number
  Config: {
    Labels?: Record<string, string> | null
    Env?: string[] | null
    Entrypoint?: string[] | string | null
    Cmd?: string[] | null
    /** Its times are in nanoseconds. */
    Healthcheck?: { Test?: string[]; Timeout?: number; StartPeriod?: number } | null
    Shell?: string[] | null
    StopSignal?: string
  }
  HostConfig: {
    NetworkMode: string
    AutoRemove: boolean
    RestartPolicy?: { Name: string }
    PortBindings?: Record<string, { HostPort: string }[] | null> | null
  }
  NetworkSettings: {
    Networks?: Record<
      string,
      {
        Aliases?: string[] | null
        IPAddress: string
        IPPrefixLen: number
        Gateway: string
        GlobalIPv6Address: string
        GlobalIPv6PrefixLen: number
        IPv6Gateway: string
      }
    > | null
    Ports?: Record<string, { HostIp?: string; HostPort: string }[] | null> | null
  }
}

/** Docker starts a name with a slash, and Podman does not. */
export const nameOf = ({ Name }: Inspected) => Name.replace(/^\//, '')

export const composeLabel = (container: Inspected, key: string) =>
  container.Config.Labels?.[`com.docker.compose.${key}`]

export const inProject = (name: string) => `--filter=label=com.docker.compose.project=${name}`

/** What a run calls its copy of a Compose project. */
export const copyName = (project: string, tag: string) => `${project}-chaos-${tag}`

/** Whether `copy` is a run's copy of the container's project. */
export function isOriginalOf(copy: string, container: Inspected): boolean {
  const project = composeLabel(container, 'project')
  return project !== undefined && copy.startsWith(copyName(project, ''))
}

/** The label that records a container's original `container_name`, if a copy renamed it because that was taken. */
export const GIVEN_NAME = 'chaos-action.container-name'

export const isRestarted = ({ HostConfig }: Inspected) => !['', 'no'].includes(HostConfig.RestartPolicy?.Name ?? '')

/** It publishes no port and Docker lets it end, so it may be a job that runs once. */
export const mayBeJob = ({ HostConfig: { RestartPolicy, PortBindings } }: Inspected) =>
  !['always', 'unless-stopped'].includes(RestartPolicy?.Name ?? '') && Object.keys(PortBindings ?? {}).length === 0

export const hasFinished = ({ State }: Inspected) => State.Status === 'exited' && State.ExitCode === 0

/** The container whose network it has: itself, or the one that its `network_mode` names. */
export const networkOwnerOf = (container: Inspected, all: Inspected[]) =>
  all.find((one) => [one.Id, nameOf(one)].some((id) => container.HostConfig.NetworkMode === `container:${id}`)) ??
  container

/** A container's variables, to be searched for secrets. Its commands are included, since a password is often a flag. */
export const variablesOf = ({ Config }: Inspected): Variables => ({
  ...Object.fromEntries((Config.Env ?? []).map((pair) => [pair.replace(/=.*/s, ''), pair.replace(/^[^=]*=?/, '')])),
  '(commands)': [Config.Entrypoint, Config.Cmd, Config.Healthcheck?.Test].flat().join(' '),
})

/** A stable name such as api-2. The container's own name includes the project's, which differs from run to run. */
export function replicaName(container: Inspected): string | undefined {
  const [service, number] = ['service', 'container-number'].map((key) => composeLabel(container, key))
  return service && number && `${service}-${number}`
}

/** A Compose project's containers, each named after its service, or like api-2 if the service has replicas. */
export const membersOf = (containers: Inspected[]) =>
  containers.map((one) => {
    const service = composeLabel(one, 'service')
    const replicated = containers.some((other) => other !== one && composeLabel(other, 'service') === service)
    const name = (replicated ? replicaName(one) : service) ?? nameOf(one)
    return { id: one.Id, name, variables: variablesOf(one) }
  })

export const networksOf = (container: Inspected) => Object.entries(container.NetworkSettings.Networks ?? {})

/** Every name of a container. Aliases count, since a GitHub runner makes each `services:` key a network alias. */
export function namesOf(container: Inspected): string[] {
  const given = container.Config.Labels?.[GIVEN_NAME] ?? []
  const service = composeLabel(container, 'service') ?? []
  const aliases = networksOf(container).flatMap(([, network]) => network.Aliases ?? [])
  const names = [nameOf(container), service, given, replicaName(container) ?? [], aliases].flat()
  return [...new Set(names)].filter((name) => name !== container.Id.slice(0, 12))
}

export const bindingsOf = ({ NetworkSettings }: Inspected) =>
  Object.entries(NetworkSettings.Ports ?? {}).flatMap(([inner, bound]) =>
    (bound ?? []).map((binding) => ({ ...binding, inner: parseInt(inner) })),
  )

/** The published ports that Docker chose for it, and will choose anew when it starts again. */
export function randomPortsOf(container: Inspected): number[] {
  const fixed = Object.values(container.HostConfig.PortBindings ?? {}).flatMap((bound) => bound ?? [])
  const ports = bindingsOf(container).filter((one) => !fixed.some(({ HostPort }) => HostPort === one.HostPort))
  return [...new Set(ports.map(({ HostPort }) => Number(HostPort)))]
}

/** Whether it publishes one of the ports, or with none given, any. */
export const publishes = (container: Inspected, ports: number[]) =>
  bindingsOf(container).some(({ HostPort }) => ports.length === 0 || ports.includes(Number(HostPort)))

/** Whether it publishes that port on that address of its daemon's machine. */
export function publishesAt(container: Inspected, { host, port }: Endpoint): boolean {
  const addresses = ['', '0.0.0.0', '::', ...(familyOf(host) ? [host] : ['127.0.0.1', '::1'])]
  return bindingsOf(container).some(
    ({ HostIp = '', HostPort }) => Number(HostPort) === port && addresses.includes(HostIp),
  )
}

export function dockerIn(env: Variables) {
  // These variables go into the command itself, so that a later sweep talks to the same daemon.
  const daemon = ['DOCKER_HOST', 'DOCKER_CONTEXT'].flatMap((name) => (env[name] ? [`${name}=${env[name]}`] : []))
  return (...args: string[]): Command => ({
    argv: [...(daemon.length > 0 ? ['env', ...daemon] : []), 'docker', ...args],
    as: 'docker',
  })
}

export type Docker = ReturnType<typeof dockerIn>

/** `flags` go to `docker ps`. */
export async function listContainers(host: Host, docker: Docker, ...flags: string[]): Promise<Inspected[]> {
  const ids = (await host.read(docker('ps', '--quiet', '--no-trunc', ...flags))).match(/\S+/g) ?? []
  // `exec`, not `read`, which would throw if a container has been removed since it was listed.
  const inspected = ids.length > 0 ? (await host.exec(docker('inspect', ...ids))).stdout.trim() : ''
  return JSON.parse(inspected || '[]') as Inspected[]
}
