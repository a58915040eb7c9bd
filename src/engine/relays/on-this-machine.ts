// What this machine sends to the address is redirected to the relay, wherever the address is.
import { describeRedirect, redirectHere, LOOPBACKS } from '../../drivers/redirect-table.js'
import type { Dependency } from '../../model/dependency.js'
import { asChaosError, ChaosError } from '../../model/errors.js'
import { familyOf } from '../../model/network.js'
import type { HostSite } from '../../model/target.js'
import { ownAt, strangersAt, type Service } from '../../runtime/sockets.js'
import { formatEndpoint } from '../../schema/fields.js'
import type { Redirect } from './redirect.js'

export async function addressesOf({ name, host }: Dependency, site: HostSite): Promise<string[]> {
  if ([...LOOPBACKS, 'localhost', '0.0.0.0', '::'].includes(host))
    return host === '::1' ? LOOPBACKS.toReversed() : LOOPBACKS
  if (familyOf(host)) return [host]
  const { stdout } = await site.host.exec({ argv: ['getent', 'ahosts', host] })
  const addresses = [...new Set(stdout.match(/^\S+/gm))].filter(familyOf)
  if (addresses.length > 0) return addresses
  throw new ChaosError(
    `The address of ${name}, ${host}, does not resolve on this machine.`,
    'Correct it. If that is how a container knows it, name that container as `client`.',
  )
}

/** Says what to do without root, whatever else the cause is. */
function withWayOut(cause: unknown): never {
  const { message, hint, kind } = asChaosError(cause)
  throw new ChaosError(
    message,
    `${hint} A dependency with \`env\` in place of \`address\` needs no root and no tools.`,
    { kind },
  )
}

/** With `service`, only its connections get the faults. */
export async function redirectOnThisMachine(
  dependency: Dependency,
  site: HostSite,
  table: string,
  service?: Service,
): Promise<Redirect> {
  const { name, port } = dependency
  const addresses = await addressesOf(dependency, site)
  const destinations = addresses.map((host) => ({ host, port }))
  const { trial, ...shown } = describeRedirect(site, table, destinations)
  await site.host.need(['nft', 'ss'], 'root').catch(withWayOut)
  for (const command of trial) await site.host.read(command).catch(withWayOut)
  const idle = `the service never dialled ${name} at ${formatEndpoint(dependency)}. Check the address, and that the probes make the service use it`
  return {
    ...shown,
    aim: { ports: [port], addresses },
    async apply(relay, lifetime) {
      if (service) await relay.serveOnly({ service, port })
      const spared = service ? await strangersAt(port, service) : []
      const ownPorts = service && (() => ownAt(port, service))
      const installed = await redirectHere(site, table, destinations, relay, { lifetime, what: name, spared, ownPorts })
      return { ...installed, idle, isShared: spared.length > 0 }
    },
  }
}
