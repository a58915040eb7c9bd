// What keeps a copy of a Compose project from starting, or would mix it up with something of the user's.
import { ChaosError } from '../../model/errors.js'
import { contains } from '../../model/network.js'
import { formatEndpoint, type Endpoint } from '../../schema/fields.js'
import type { Config } from './config.js'
import { composeLabel, nameOf, namesOf, networksOf, publishesAt, type Inspected } from '../docker.js'

export interface Network {
  Name: string
  IPAM?: { Config?: { Subnet?: string }[] | null }
}

function inTheWay(container: Inspected, what: string): ChaosError {
  const files = composeLabel(container, 'project.config_files')
  return new ChaosError(
    `The container ${nameOf(container)}${files ? `, which was brought up from ${files},` : ''} ${what}.`,
    files
      ? 'Stop it first. Or, to test that project as it runs, name exactly its files as `compose`, and set COMPOSE_PROJECT_NAME if it was given a name.'
      : 'Stop it first.',
  )
}

function assertSubnetsFree({ networks }: Config, existing: Network[]): void {
  const created = Object.values(networks).filter(({ external }) => !external)
  for (const subnet of created.flatMap(({ ipam }) => ipam?.config ?? []).flatMap(({ subnet }) => subnet ?? [])) {
    const holder = existing.find(({ IPAM }) =>
      IPAM?.Config?.some(({ Subnet }) => Subnet && (contains(subnet, Subnet) || contains(Subnet, subnet))),
    )
    if (holder)
      throw new ChaosError(
        `The Compose project has the fixed subnet ${subnet}, and the network ${holder.Name} holds those addresses.`,
        'If that is left from a stopped project, `docker compose down` removes it with the containers, and keeps named volumes. Or bring the project up, and the run uses it.',
      )
  }
}

/**
 * Throws if a running container or a network is in the copy's way. `config` has the services to be started. `reached`
 * are the local addresses that the run probes or breaks, which no container of a same-named project may publish.
 */
export function assertRoomFor(config: Config, running: Inspected[], networks: Network[], reached: Endpoint[]): void {
  assertSubnetsFree(config, networks)
  const services = Object.entries(config.services)
  const published = services
    .flatMap(([, { ports = [] }]) => ports)
    .filter(({ protocol = 'tcp' }) => protocol === 'tcp')
    .map(({ host_ip = 'localhost', published }) => ({ host: host_ip, port: Number(published) }))
  for (const container of running) {
    const isNamesake = composeLabel(container, 'project') === config.name
    const address = [...published, ...(isNamesake ? reached : [])].find((one) => publishesAt(container, one))
    if (address) throw inTheWay(container, `holds ${formatEndpoint(address)}, which the run needs`)
    for (const [service, { container_name, networks: joined = {} }] of services) {
      // A script that says `docker exec NAME` would act on it.
      if (container_name === nameOf(container)) throw inTheWay(container, `has the container_name of ${service}`)
      const outer = Object.keys(joined).flatMap(
        (key) => (config.networks[key]?.external && config.networks[key].name) || [],
      )
      const [shared] = networksOf(container).find(([name]) => outer.includes(name)) ?? []
      if (shared && isNamesake && namesOf(container).includes(service))
        throw inTheWay(container, `would get the traffic for ${service} on the external network ${shared}`)
    }
  }
}

export function assertOwnVolumes({ services }: Config): void {
  for (const [service, { volumes_from = [] }] of Object.entries(services)) {
    const source = volumes_from.find((one) => one.startsWith('container:') && !one.endsWith(':ro'))
    if (source)
      throw new ChaosError(
        `The service ${service} has the volumes of ${source}, and the run would write to them.`,
        'Under `volumes_from`, name a service or add `:ro`. Or list the volumes themselves.',
      )
  }
}
