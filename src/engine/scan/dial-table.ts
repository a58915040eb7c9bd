// An nftables table in a container's network that records where the container dials. It changes no packet.
import { chain, OPENING, table } from '../../drivers/nftables.js'
import type { Command, Host } from '../../model/command.js'
import { sh, words } from '../../runtime/shell.js'
import { isThisMachine } from '../../runtime/this-machine.js'
import { formatEndpoint, type Endpoint } from '../../schema/fields.js'

const FAMILIES = [
  { ip: 'ip', type: 'ipv4_addr' },
  { ip: 'ip6', type: 'ipv6_addr' },
]
const SETS = ['dialled', 'answered', 'refused']

const BODY = [
  ...FAMILIES.flatMap(({ ip, type }) =>
    SETS.map((name) => `set ${name}_${ip} { type ${type} . inet_service; flags dynamic; size 65535; }`),
  ),
  // Before any NAT on the way out and after it on the way in, so both see the address as it was dialled.
  ...chain(
    'outgoing',
    'filter hook output priority -150',
    FAMILIES.map(({ ip }) => `${OPENING} add @dialled_${ip} { ${ip} daddr . tcp dport }`),
  ),
  ...chain(
    'incoming',
    'filter hook input priority 150',
    FAMILIES.flatMap(({ ip }) => {
      const server = `${ip} saddr . tcp sport`
      return [
        `tcp flags & (syn|ack) == syn|ack add @answered_${ip} { ${server} }`,
        `tcp flags & rst == rst ${server} @dialled_${ip} add @refused_${ip} { ${server} }`,
      ]
    }),
  ),
]

export const dialTable = (pid: number, name: string) => table({ kind: 'container', pid }, name, BODY)

function elementsOf(listing: string, name: string): Endpoint[] {
  const sets = listing.match(new RegExp(`set ${name}_\\w+ {[^}]*`, 'g')) ?? []
  const elements = sets.join().matchAll(/([\da-f.:]+) \. (\d+)/g)
  return [...elements].map(([, host = '', port]) => ({ host, port: Number(port) }))
}

/** Those that answered, and those on other machines that did not refuse: a firewall may keep them from answering here. */
function destinationsIn(listing: string): Endpoint[] {
  const answered = elementsOf(listing, 'answered')
  const replied = new Set([...answered, ...elementsOf(listing, 'refused')].map(formatEndpoint))
  const silent = elementsOf(listing, 'dialled').filter((one) => !replied.has(formatEndpoint(one)))
  return [...answered, ...silent.filter(({ host }) => !isThisMachine(host))]
}

/** What each table has recorded, or undefined if it is gone. All are read in one step of the guard, which costs less. */
export async function readDialTables(host: Host, tables: { list: Command }[]) {
  if (tables.length === 0) return []
  const script = tables.map(({ list }) => `${words(list.argv)}; echo %`).join('\n')
  const listings = (await host.read(sh(script, 'root'))).split('%')
  return tables.map((_, index) => (listings[index]?.trim() ? destinationsIn(listings[index]) : undefined))
}
