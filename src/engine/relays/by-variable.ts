// The service is told another address. This needs no root, and no particular system.
import type { Dependency } from '../../model/dependency.js'
import { isLoopback } from '../../model/network.js'
import { formatEndpoint } from '../../schema/fields.js'
import type { Redirect } from './redirect.js'

/** With `hasWayForChecks`, checks get a way in of their own, so that their traffic is not taken for the service's. */
export function redirectByVariable(
  { name, host, port }: Dependency,
  variable: NonNullable<Dependency['variable']>,
  hasWayForChecks: boolean,
): Redirect {
  // A loopback address is kept, since a certificate may name it.
  const given = isLoopback(host) ? host : '127.0.0.1'
  const upstream = { hosts: [host], port }
  return {
    aim: { ports: [port], addresses: [host] },
    commands: [`# relay ${name} in this process, and point ${variable.name} at it`],
    undo: [`# close the relay of ${name}`],
    async apply(relay) {
      async function wayIn(uncounted: boolean) {
        const own = await relay.listen(
          { host: given === 'localhost' ? '127.0.0.1' : given, port: 0 },
          upstream,
          uncounted,
        )
        // Not every machine has IPv6.
        if (given === 'localhost')
          await relay.listen({ host: '::1', port: own }, upstream, uncounted).catch(() => undefined)
        const address = variable.portOnly ? String(own) : formatEndpoint({ host: given, port: own })
        return { [variable.name]: variable.before + address + variable.after }
      }
      return {
        variables: await wayIn(false),
        forChecks: hasWayForChecks ? await wayIn(true) : undefined,
        idle: `the service never dialled ${name}. It must be started under \`background\`, and take the address from ${variable.name}`,
      }
    },
  }
}
