// Keeps the kernel's rules in step with the routes and the listeners, and reads what the kernel has noted.
import { inBatches } from '../../runtime/memoize.js'
import { keyOf, type Address } from '../listeners.js'
import { runTool } from '../tools.js'
import { counterOf, rulesFor, TABLE, tableOf, type CatchAll, type Route } from './rules.js'

const TCP = 6

type Flow = [protocol: number, clientHost: string, clientPort: number, host: string, port: number]

interface Listed {
  set?: { elem?: { elem: { val: { concat: Flow }; expires: number } }[] }
  counter?: { name: string; packets: number }
}

const listTable = async () =>
  (JSON.parse(await runTool(['nft', '--json', '--numeric', `list table ${TABLE}`])) as { nftables: Listed[] }).nftables

export class Router {
  readonly routes = new Map<string, Route>()
  private table: string
  private applied?: string

  /** `relayed` gives the listeners on this machine's addresses that are reached through a relay. */
  constructor(
    catchAll: CatchAll,
    private readonly own: string[],
    private readonly relayed: () => Address[],
  ) {
    this.table = tableOf(catchAll)
  }

  readonly apply = inBatches(async () => {
    const rules = rulesFor({ own: this.own, relayed: this.relayed(), routes: [...this.routes.values()] })
    if (rules !== this.applied) await runTool(['nft', '-f', '-'], `${this.table}\n${rules}\n`)
    this.table = ''
    this.applied = rules
  })

  /** By client: where each that has lately reached a catch-all port was going. A port that was used twice gives its later use. */
  async destinations(): Promise<Record<string, Address>> {
    const flows = (await listTable()).flatMap(({ set }) => set?.elem ?? []).map(({ elem }) => elem)
    return Object.fromEntries(
      flows
        .sort((a, b) => a.expires - b.expires)
        .map(({ val }) => val.concat)
        .map(([number, clientHost, clientPort, host, port]) => {
          const protocol = number === TCP ? 'tcp' : 'udp'
          return [keyOf({ protocol, host: clientHost, port: clientPort }), { protocol, host, port }]
        }),
    )
  }

  /** A client that is refused at `localhost` tries both of its addresses, which is still one attempt. */
  async refusedAt(addresses: Address[]): Promise<number> {
    const names = addresses.flatMap((address) => this.routes.get(keyOf(address)) ?? []).map(counterOf)
    const counters = (await listTable()).flatMap(({ counter }) => counter ?? [])
    return Math.max(0, ...counters.filter(({ name }) => names.includes(name)).map(({ packets }) => packets))
  }
}
