// The relays of all of a service's dependencies, and the order in which they go in.
import type { Dependency } from '../../model/dependency.js'
import type { Variables } from '../../model/environment.js'
import { ChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { Aim } from '../../model/fault.js'
import type { HostSite } from '../../model/target.js'
import type { Service } from '../../runtime/sockets.js'
import type { Sandbox } from '../../sandbox/sandbox.js'
import type { ComposeProject } from '../../targets/compose/project.js'
import { composeLabel, type Inspected } from '../../targets/docker.js'
import type { Runtime } from '../run/runtime.js'
import { redirectBetweenContainers, type ContainerContext } from './between-containers.js'
import { redirectByVariable } from './by-variable.js'
import type { Redirect } from './redirect.js'
import { SandboxRedirect } from './in-sandbox.js'
import { addressesOf, redirectOnThisMachine } from './on-this-machine.js'
import { authoritiesFor, trustIn } from './trust.js'
import { RelayedDependency } from './relayed-dependency.js'

export class Relays {
  readonly byName = new Map<string, RelayedDependency>()
  /** What putting the relays in did to the service. */
  readonly notes: string[] = []
  project?: ComposeProject
  sandbox?: Sandbox
  /** Without a project: the ids of the containers that a scan took for the service. */
  scanned?: string[]
  /** After this long, the guard takes a relay out by itself. */
  lifetime = 0
  /** The undo of each relay that is in, in the order in which they went in. */
  private readonly undos = new Map<RelayedDependency, () => Promise<void>>()
  private distrust?: () => Promise<void>
  private readonly serving = new Set<string>()

  constructor(
    private readonly experiment: Experiment,
    private readonly local: HostSite,
    private readonly runtime: Runtime,
    private readonly context: { env: Variables; nextTag: () => string },
  ) {}

  get aims(): Aim[] {
    return [...this.byName.values()].map(({ redirect }) => redirect.aim)
  }

  /** Checks what it can, and changes nothing. With `service`, it is for those processes outside any sandbox, and no others. */
  async prepare(dependency: Dependency, service?: Service): Promise<RelayedDependency> {
    const { sandbox, local } = this
    if (dependency.ca !== undefined) authoritiesFor(dependency.ca, this.runtime.execContext)
    if (!sandbox || service || this.isBetweenContainers(dependency))
      return new RelayedDependency(dependency, await this.redirectFor(dependency, service))
    // The service keeps its variable, and a name that does not resolve yet is recognised when it is looked up.
    const hosts = await addressesOf(dependency, local).catch((error: Error) =>
      dependency.variable ? [] : Promise.reject(error),
    )
    const asDialled = { ...dependency, variable: undefined }
    return new RelayedDependency(asDialled, new SandboxRedirect(asDialled, [...hosts], sandbox))
  }

  /** Gives the certificate that clients must trust, if it opens TLS. */
  async connectOne(relayed: RelayedDependency): Promise<string | undefined> {
    const { execContext, scope, warn } = this.runtime
    const applied = await relayed.apply(execContext, this.lifetime, scope.end)
    this.undos.set(relayed, applied.undo)
    if (applied.note) {
      this.notes.push(applied.note)
      warn(applied.note)
    }
    Object.assign(execContext.env, applied.variables)
    execContext.forChecks = { ...execContext.forChecks, ...applied.forChecks }
    return applied.authority
  }

  /** Puts in the relays that are not in yet, the deepest first. */
  async connect(which: (relayed: RelayedDependency) => boolean = () => true): Promise<void> {
    const { runtime, lifetime } = this
    const { execContext, scope } = runtime
    let authority: string | undefined
    for (const relayed of this.inOrder().filter((one) => !this.undos.has(one) && which(one))) {
      scope.signal.throwIfAborted()
      authority = (await this.connectOne(relayed)) ?? authority
    }
    if (!authority) return
    const trust = await trustIn(authority, this.local.host, execContext, { tag: this.context.nextTag(), lifetime })
    this.distrust = trust.remove
    Object.assign(execContext.env, trust.variables)
  }

  /** Takes these out, the last first. An undo that fails ends the scope, and the others are still run. */
  async disconnect(which: (relayed: RelayedDependency) => boolean): Promise<void> {
    for (const [relayed, undo] of [...this.undos].reverse().filter(([one]) => which(one))) {
      this.undos.delete(relayed)
      relayed.running = undefined
      await undo().catch(this.runtime.scope.end)
    }
  }

  async close(): Promise<void> {
    await this.distrust?.().catch(this.runtime.scope.end)
    this.distrust = undefined
    await this.disconnect(() => true)
  }

  /** Throws if a declared dependency does not answer. Those that a scan found are known to be there. */
  readonly findDependencies = async (patience: number): Promise<void> => {
    const declared = [...this.byName.values()].filter(({ dependency }) => !dependency.guessed)
    await Promise.all(declared.map((relayed) => relayed.find(patience, this.runtime.scope.signal)))
  }

  isBetweenContainers({ host, client, variable, inContainer }: Dependency): boolean {
    return !variable && (client !== undefined || inContainer === true || this.project?.services.has(host) === true)
  }

  private async redirectFor(dependency: Dependency, service?: Service): Promise<Redirect> {
    const { name, variable, scheme, readsHttp } = dependency
    const { local } = this
    // With no probe to drive a service, the checks are the traffic.
    const isDriven = this.experiment.probes.some(({ kind }) => kind === 'request')
    if (variable) return redirectByVariable(dependency, variable, isDriven)
    const table = `chaos_${this.context.nextTag().replaceAll('-', '_')}_${name.replace(/\W/g, '_').slice(0, 40)}`
    if (!this.isBetweenContainers(dependency)) return redirectOnThisMachine(dependency, local, table, service)
    if (readsHttp && scheme === 'https') {
      throw new ChaosError(
        `The TLS of ${name} cannot be opened, since a container cannot be made to trust this run's certificate.`,
        `Use its plain-HTTP port, or only faults and criteria that need no HTTP.`,
      )
    }
    await local.host.need(['nft', 'ss', 'nsenter', 'ip'], 'root')
    await local.host.need(['docker'], 'docker')
    const context: ContainerContext = {
      local,
      env: this.context.env,
      serving: this.serving,
      isOfService: (one) => this.isOfService(one),
      restart: (ids) => this.restartOwn(ids),
    }
    return redirectBetweenContainers(dependency, context, table)
  }

  private isOfService(container: Inspected): boolean {
    const { project, scanned } = this
    if (!project) return scanned?.includes(container.Id) ?? true
    return composeLabel(container, 'project') === project.name && !project.isDone(container)
  }

  /** The deepest first: the restart of a client would lose the redirect of any dependency that it is itself. */
  private inOrder(): RelayedDependency[] {
    const byName = [...this.byName.values()]
    const needs = (service: string) => [
      ...(this.project?.services.get(service) ?? []),
      ...byName.filter(({ dependency }) => dependency.client === service).map(({ dependency }) => dependency.host),
    ]
    return byName.sort((a, b) => depthOf(a.dependency.host, needs) - depthOf(b.dependency.host, needs))
  }

  /** A client that we started is started again, to spare it a reset that it may not survive. */
  private async restartOwn(ids: string[]): Promise<string[]> {
    const { project, runtime } = this
    const members = project?.isOurs ? await project.members() : []
    const own = ids.filter((id) => members.some((member) => member.id === id) && !this.serving.has(id))
    if (own.length > 0)
      await project?.restart(own, runtime.execContext, this.experiment.ready_timeout, runtime.scope.signal)
    return ids.filter((id) => !own.includes(id))
  }
}

/** How long the chain of what it needs is. A cycle ends it. */
export const depthOf = (service: string, needs: (service: string) => string[], above: string[] = []): number =>
  above.includes(service)
    ? 0
    : Math.max(0, ...needs(service).map((other) => 1 + depthOf(other, needs, [...above, service])))
