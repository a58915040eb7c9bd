// Finds out on the target what a network fault's names mean, and what its kernel can do.
import type { Host } from '../../../model/command.js'
import { ChaosError } from '../../../model/errors.js'
import { familyOf, isVast, type Scope } from '../../../model/network.js'
import { inNetwork, type MachineSite } from '../../../model/target.js'
import { memoize } from '../../../runtime/memoize.js'
import { sh, words } from '../../../runtime/shell.js'
import { suggest } from '../../../schema/fields.js'

const NET_ADMIN = 1n << 12n

async function resolve(site: MachineSite, name: string): Promise<string[]> {
  if (familyOf(name)) return [name]
  const neighbour = site.kind === 'container' ? site.neighbours.get(name) : undefined
  if (neighbour?.length) return neighbour
  const { stdout } = await site.host.exec({ argv: ['getent', 'ahosts', name] })
  const addresses = stdout.match(/^\S+/gm)?.filter(familyOf)
  if (addresses?.length) return addresses
  throw new ChaosError(
    `The name ${name} does not resolve on ${site.label}.`,
    'Correct it in external_targets, or give its address.',
  )
}

async function assertNetAdmin(site: MachineSite): Promise<void> {
  if (site.kind === 'container' && site.hostNetwork) {
    const hint = 'Leave out `container`, and scope the fault with `ports`.'
    throw new ChaosError(
      `${site.label} uses this machine's network, so a network fault would not stay inside it.`,
      hint,
    )
  }
  await site.host.need(site.kind === 'container' ? ['ip', 'nsenter'] : ['ip'], 'root')
  const status = await site.host.read({ argv: ['grep', '^CapEff', '/proc/self/status'], as: 'root' })
  if (BigInt(`0x${status.split(/\s+/)[1]}`) & NET_ADMIN) return
  throw new ChaosError(
    `Root on ${site.host.label} lacks the NET_ADMIN capability, which tc and nftables need.`,
    'Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.',
  )
}

const devicesIn = (routes: string) => [...routes.matchAll(/ dev (\S+)/g)].map(([, name = '']) => name)

const routes = async (site: MachineSite, ...args: string[]) =>
  devicesIn((await site.host.exec(inNetwork(site, { argv: ['ip', '-o', ...args] }))).stdout)

// Memoized, since each command is a round trip to the target, and all of an experiment's faults need the answer.
const linksOf = memoize(async (site: MachineSite) => {
  await assertNetAdmin(site)
  const listing = await site.host.read(inNetwork(site, { argv: ['ip', '-o', 'link'] }))
  const links = [...listing.matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)]
  return {
    names: links.map(([, name = '']) => name),
    up: links.filter(([, , flags]) => flags?.split(',').includes('UP')).map(([, name = '']) => name),
    uplinks: [
      ...(await routes(site, 'route', 'show', 'default')),
      ...(await routes(site, '-6', 'route', 'show', 'default')),
    ],
  }
})

/** The scope with its names resolved and its interfaces chosen, and the interfaces of the default routes. */
export async function resolveScope(site: MachineSite, asked: Scope): Promise<{ scope: Scope; uplinks: string[] }> {
  const { names, up, uplinks } = await linksOf(site)
  const absent = asked.interfaces.find((name) => !names.includes(name))
  if (absent)
    throw new ChaosError(
      `${site.label} has no interface ${absent}.`,
      `It has ${names.join(', ')}.${suggest(absent, names)}`,
    )

  // Use all of a container's links, but only a host's uplinks: its bridges and tunnels may serve somebody else.
  const links = site.kind === 'container' || uplinks.length === 0 ? up : uplinks
  const everywhere = ['lo', ...links]
  const addresses = [...new Set((await Promise.all(asked.addresses.map((name) => resolve(site, name)))).flat())]
  const routeTo = async (address: string) =>
    isVast(address) ? everywhere : routes(site, 'route', 'get', address.replace(/\/.*/, ''))
  const routed = addresses.length > 0 ? (await Promise.all(addresses.map(routeTo))).flat() : everywhere
  const interfaces = [...new Set(asked.interfaces.length > 0 ? asked.interfaces : routed)]
  if (interfaces.length === 0) {
    throw new ChaosError(`${site.label} has no route to ${asked.addresses.join(', ')}.`, 'Correct external_targets.')
  }
  return { scope: { interfaces, ports: asked.ports, addresses }, uplinks }
}

export const hasNetem = memoize(async (host: Host) => {
  // Try netem in a throwaway network namespace. If we cannot make one, look for the kernel module instead.
  const trial = words(['unshare', '-n', 'tc', 'qdisc', 'add', 'dev', 'lo', 'root', 'netem'])
  const signs =
    '[ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y'
  return (await host.exec(sh(`if unshare -n true; then ${trial}; else ${signs}; fi`, 'root'))).status === 0
})
