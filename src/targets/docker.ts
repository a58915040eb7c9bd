// The running containers, as Docker or Podman describes them.
import type { Command, Host } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { familyOf } from '../model/network.js'
import type { Endpoint } from '../schema/fields.js'

export interface Inspected {
  Id: string
  Name: string
  State: { Pid: number; StartedAt: string; Status: string; ExitCode: number; Health?: { Status: string } | null }
  RestartCount: number
  Config: {
    Labels?: Record<string, string> | null
    Env?: string[] | null
    Entrypoint?: string[] | string | null
    Cmd?: string[] | null
    Healthcheck?: { Test?: string[] | null } | null
  }
  HostConfig: { NetworkMode: string; AutoRemove: boolean }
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

/** Where its secrets may be. The commands count as settings, since a password is often a flag. */
export const variablesOf = ({ Config }: Inspected): Variables => ({
  ...Object.fromEntries((Config.Env ?? []).map((pair) => [pair.replace(/=.*/s, ''), pair.replace(/^[^=]*=?/, '')])),
  '(commands)': [Config.Entrypoint, Config.Cmd, Config.Healthcheck?.Test].flat().join(' '),
})

/** Such as api-2. A container's own name will not do, since it holds the project's, which is new for each run. */
function replicaName(container: Inspected): string | undefined {
  const [service, number] = ['service', 'container-number'].map((key) => composeLabel(container, key))
  return service && number && `${service}-${number}`
}

/** A Compose project's containers, each under its service's name unless that has several. */
export const membersOf = (containers: Inspected[]) =>
  containers.map((one) => {
    const service = composeLabel(one, 'service')
    const replicated = containers.some((other) => other !== one && composeLabel(other, 'service') === service)
    const name = (replicated ? replicaName(one) : service) ?? nameOf(one)
    return { id: one.Id, name, variables: variablesOf(one) }
  })

export const networksOf = (container: Inspected) => Object.entries(container.NetworkSettings.Networks ?? {})

/** A runner makes each `services:` key an alias on the job's network. */
export function namesOf(container: Inspected): string[] {
  const service = composeLabel(container, 'service') ?? []
  const aliases = networksOf(container).flatMap(([, network]) => network.Aliases ?? [])
  const names = [nameOf(container), service, replicaName(container) ?? [], aliases].flat()
  return [...new Set(names)].filter((name) => name !== container.Id.slice(0, 12))
}

const bindingsOf = ({ NetworkSettings }: Inspected) =>
  Object.values(NetworkSettings.Ports ?? {}).flatMap((bound) => bound ?? [])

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
  // Spelt out, so that a later sweep talks to the same daemon.
  const daemon = ['DOCKER_HOST', 'DOCKER_CONTEXT'].flatMap((name) => (env[name] ? [`${name}=${env[name]}`] : []))
  return (...args: string[]): Command => ({
    argv: [...(daemon.length > 0 ? ['env', ...daemon] : []), 'docker', ...args],
    as: 'docker',
  })
}

/** `flags` go to `docker ps`. */
export async function listContainers(
  host: Host,
  docker: ReturnType<typeof dockerIn>,
  ...flags: string[]
): Promise<Inspected[]> {
  const ids = (await host.read(docker('ps', '--quiet', '--no-trunc', ...flags))).match(/\S+/g) ?? []
  // Not `read`: another container may have exited since it was listed.
  const inspected = ids.length > 0 ? (await host.exec(docker('inspect', ...ids))).stdout.trim() : ''
  return JSON.parse(inspected || '[]') as Inspected[]
}
