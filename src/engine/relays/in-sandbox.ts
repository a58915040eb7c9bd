// What the service sends to the address goes to the relay by the sandbox's own rules. The machine's network is not touched.
import type { RemoteRelay } from '../../drivers/relay/remote.js'
import type { Dependency, PortPair } from '../../model/dependency.js'
import type { Aim } from '../../model/fault.js'
import type { Address } from '../../sandbox/listeners.js'
import type { Sandbox } from '../../sandbox/sandbox.js'
import { formatEndpoint, isUnixSocket } from '../../schema/fields.js'
import type { AppliedRedirect, Redirect } from './redirect.js'

export class SandboxRedirect implements Redirect {
  readonly commands: string[]
  readonly undo: string[]
  private relay?: RemoteRelay
  private readonly flags: { isDown: boolean; isExclusive: boolean; silenced?: PortPair[] }

  constructor(
    private readonly dependency: Dependency,
    private readonly hosts: string[],
    private readonly sandbox: Sandbox,
  ) {
    this.commands = [`# relay ${formatEndpoint(dependency)} where it leaves the sandbox`]
    this.undo = [`# close the relay of ${formatEndpoint(dependency)}`]
    this.flags = { isDown: false, isExclusive: !dependency.guessed }
  }

  get aim(): Aim {
    const { dependency, hosts } = this
    return isUnixSocket(dependency) ? { sockets: hosts } : { ports: [dependency.port], addresses: hosts }
  }

  async apply(relay: RemoteRelay): Promise<AppliedRedirect> {
    const { dependency, flags } = this
    const { gateway } = this.sandbox
    this.relay = relay
    await gateway.route(relay.id, this.addressesOf(this.hosts), flags)
    let refused = 0
    const count = async () => (refused = await gateway.refusedAt(this.addressesOf(this.hosts)))
    return {
      idle: `the service never dialled ${dependency.name} at ${formatEndpoint(dependency)}. Check the address, and that the probes make the service use it`,
      // A Unix socket has no rule in the kernel, so its relay closes each new connection itself.
      ...(!isUnixSocket(dependency) && {
        refuse: (isDown) => this.change({ isDown }),
        dropPackets: (silenced) => this.change({ silenced }),
        packetCounts: async () => ({ refused: flags.isDown ? await count() : refused, bypassed: 0 }),
        refused: async () => (flags.isDown ? count() : refused),
      }),
    }
  }

  /** For another address of the same server. */
  async add(host: string): Promise<void> {
    if (!this.relay || this.hosts.includes(host)) return
    this.hosts.push(host)
    await this.sandbox.gateway.route(this.relay.id, this.addressesOf([host]), this.flags)
  }

  async change(flags: Partial<SandboxRedirect['flags']>): Promise<void> {
    await this.sandbox.gateway.change(this.addressesOf(this.hosts), Object.assign(this.flags, flags))
  }

  private addressesOf(hosts: string[]): Address[] {
    const { port } = this.dependency
    return hosts.map((host) => ({ protocol: isUnixSocket({ host, port }) ? 'unix' : 'tcp', host, port }))
  }
}
