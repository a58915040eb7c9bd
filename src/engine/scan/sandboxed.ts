// What a service in a sandbox depends on. Each destination gets its relay when it is first dialled, so nothing is guessed.
import type { Dependency } from '../../model/dependency.js'
import { ChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { History } from '../../model/history.js'
import { isStoreProgram } from '../../model/stores.js'
import { isJobService, isThisMachine } from '../../runtime/this-machine.js'
import type { Dial } from '../../sandbox/gateway.js'
import { DNS_PORT } from '../../sandbox/host-names.js'
import type { InnerServer } from '../../sandbox/keeper/keeper.js'
import { FIRST_EPHEMERAL } from '../../sandbox/keeper/published.js'
import { SandboxUnfit, type Sandbox } from '../../sandbox/sandbox.js'
import { formatEndpoint, isUnixSocket } from '../../schema/fields.js'
import { portTaken } from '../../service/earlier-server.js'
import type { Provision } from '../provision.js'
import { SandboxRedirect } from '../relays/in-sandbox.js'
import { RelayedDependency } from '../relays/relayed-dependency.js'
import type { Runtime } from '../run/runtime.js'
import type { Containers } from './containers.js'
import { ELSEWHERE, isSameServer, type Entry, type Inventory } from './inventory.js'

// A service that only answers with errors gets this long before we blame a socket that the sandbox does not carry.
const SUSPICION = 10_000

const DIRECT = {
  message: 'No relay can come between the service and its Unix socket.',
  hint: 'Have the service use its TCP port, or list it under `scan.ignore`.',
}

export class SandboxedService {
  /** False if the probes reach it through something outside. */
  servesProbes = false
  servesEveryProbe = false
  /** By entry: the work of putting its relay in. */
  private readonly connecting = new Map<Entry, Promise<unknown>>()
  /** The addresses for which the service has been started again, which is done once for each. */
  private readonly retried = new Set<string>()

  constructor(
    private readonly sandbox: Sandbox,
    private readonly experiment: Experiment,
    private readonly inventory: Inventory,
    private readonly context: { provision: Provision; containers: Containers; runtime: Runtime },
  ) {
    sandbox.onDial = (dial) => this.route(dial)
  }

  /** Throws if the service could run outside and cannot here, or if its port is another program's. `waited` is how long it has not been ready. */
  async check(waited = 0): Promise<void> {
    const { unpublished, uncarried } = await this.sandbox.gateway.obstacles()
    const [denied] = unpublished.filter(({ failure }) => failure === 'EACCES')
    if (denied) throw new SandboxUnfit(`only root may open its port ${denied.port} outside`)
    const taken = unpublished.filter(({ protocol, failure }) => protocol === 'tcp' && failure === 'EADDRINUSE')
    const entrance = taken.find(({ port }) => this.isEntrance(port))
    if (entrance) throw await portTaken(entrance, this.experiment.background)
    // Outside, that server would not have started. A port of the kernel's choice would have been another.
    const fixed = taken.find(({ port }) => port < FIRST_EPHEMERAL)
    if (fixed) throw new SandboxUnfit(`the service opens port ${fixed.port}, which another program has`)
    const { env } = this.context.runtime.execContext
    const texts = [...this.experiment.background.map(({ run }) => run), ...Object.values(env)]
    const isNamed = (socket: string) => texts.some((text) => text?.replace(/abstract[:=]/g, '@').includes(socket))
    const suspect =
      waited > SUSPICION && uncarried.length > 0 && (await this.listens()) ? uncarried[0] : uncarried.find(isNamed)
    if (suspect) throw unfitFor(suspect)
  }

  /** For a service that did not start: throws if the sandbox may be the cause. */
  async explainFailure({ processes }: History): Promise<void> {
    const isRootless = this.sandbox.privileges.name === 'user_namespace'
    if (isRootless && processes.some(({ output }) => /^sudo: /m.test(output)))
      throw new SandboxUnfit('a start command uses sudo, which does not work in a user namespace')
    const [socket] = (await this.sandbox.gateway.obstacles()).uncarried
    if (socket) throw unfitFor(socket)
  }

  /** Once the service is ready. */
  async checkServed(): Promise<void> {
    const { servers } = await this.sandbox.gateway.survey()
    const { entrances } = this.context.provision
    const served = entrances.filter(({ port }) => servers.some((one) => one.protocol === 'tcp' && one.port === port))
    this.servesProbes = served.length > 0
    this.servesEveryProbe = served.length === entrances.length
    if (servers.every(({ protocol }) => protocol === 'udp') && !this.context.provision.project)
      throw new SandboxUnfit('the URL is served by something that the start commands did not start themselves')
    for (const socket of (await this.sandbox.gateway.obstacles()).uncarried)
      this.context.runtime.warn(
        `The abstract socket ${socket} cannot be reached from the sandbox. If the service uses it, scan with --no-sandbox.`,
      )
  }

  /** True if the service has a connection that went round the relays, and must be started again to lose it. */
  async hasBypassed(): Promise<boolean> {
    const { gateway } = this.sandbox
    const { servers, uncovered } = await gateway.survey()
    const direct = servers.filter(({ directClient }) => directClient)
    const sockets = direct.filter(({ protocol, owner }) => protocol === 'unix' && isStoreProgram(owner?.name))
    // A port of the kernel's choice is another after the next start.
    const ports = direct.filter(
      ({ protocol, port }) => protocol === 'tcp' && port < FIRST_EPHEMERAL && !this.isEntrance(port),
    )
    const paths = [...sockets.map(({ host }) => host), ...uncovered]
    for (const host of paths.filter((path) => this.retried.has(path)))
      (await this.entryOf({ protocol: 'unix', host, port: 0 })).obstacle = DIRECT
    const again = [...paths, ...ports.map(formatEndpoint)].filter((address) => !this.retried.has(address))
    for (const server of ports) await this.makeExclusive(await this.entryOf(dialTo(server)))
    await gateway.coverUnlisted(uncovered)
    for (const address of again) this.retried.add(address)
    return again.length > 0
  }

  /** Before the next start: a server of the service's own that is a dependency is then refused until its relay is ready. */
  async prepareStart(): Promise<void> {
    const inner = this.inventory.found.filter(({ server }) => server)
    await Promise.all(inner.map((entry) => this.makeExclusive(entry)))
    await this.sandbox.gateway.setPace('starting')
  }

  private isEntrance(port: number): boolean {
    return this.context.provision.entrances.some((entrance) => entrance.port === port)
  }

  private async listens(): Promise<boolean> {
    return (await this.sandbox.gateway.survey()).servers.some(({ port }) => this.isEntrance(port))
  }

  private async makeExclusive({ relayed }: Entry): Promise<void> {
    if (relayed?.redirect instanceof SandboxRedirect) await relayed.redirect.change({ isExclusive: true })
  }

  private async route(dial: Dial): Promise<void> {
    const { relayed } = await this.entryOf(dial)
    if (relayed?.redirect instanceof SandboxRedirect) await relayed.redirect.add(dial.host)
  }

  /** Resolves once its relay is in. */
  private async entryOf(dial: Dial): Promise<Entry> {
    const isSandboxed = ({ relayed }: Entry) => relayed?.redirect instanceof SandboxRedirect
    const entry = this.inventory.at(dial).find(isSandboxed) ?? this.add(dial)
    await this.connecting.get(entry)
    return entry
  }

  private add({ host, port, hostName, dialler, server }: Dial): Entry {
    const { provision, containers, runtime } = this.context
    const dependency: Dependency = { name: '', host, port, readsHttp: false, guessed: true }
    const container = isUnixSocket(dependency) ? undefined : containers.at(dependency)
    const isHere = isUnixSocket(dependency) || isThisMachine(host) || isJobService(host, runtime.execContext.env)
    const relayed = new RelayedDependency(dependency, new SandboxRedirect(dependency, [host], this.sandbox))
    const entry = this.inventory.enter({
      dependency,
      relayed,
      hostName,
      process: dialler,
      server,
      container: container && containers.lastingName(container),
      isSandboxed: true,
      dropped: port === DNS_PORT || provision.entrances.some((entrance) => isSameServer(entrance, dependency)),
      ...(!isHere && !container && { isRemote: true, obstacle: ELSEWHERE }),
    })
    this.connecting.set(entry, provision.relays.connectOne(relayed))
    return entry
  }
}

const unfitFor = (socket: string): ChaosError =>
  new SandboxUnfit(`the service may use the abstract socket ${socket}, which the sandbox cannot carry`)

const dialTo = ({ protocol, host, port, owner, directClient }: InnerServer): Dial => ({
  protocol,
  host: directClient?.host ?? host,
  port,
  server: owner,
  dialler: directClient?.owner,
})
