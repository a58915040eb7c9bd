// What the service needs before it starts, in this order: `compose`, `setup`, a scan's sandbox, and the relays.
// They go in the reverse order, with `teardown` in the place of `setup`.
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import { destinationsOf } from '../model/probe.js'
import { unlessAborted } from '../runtime/abort-scope.js'
import { lastLinesOf, lastWords } from '../runtime/output.js'
import { shellLine } from '../runtime/shell.js'
import { listenedAt } from '../runtime/sockets.js'
import { isThisMachine } from '../runtime/this-machine.js'
import { Sandbox } from '../sandbox/sandbox.js'
import { formatEndpoint, suggest, type Endpoint } from '../schema/fields.js'
import { formatDuration } from '../schema/units.js'
import type { Members } from '../service/containers.js'
import { watchEarlierServer } from '../service/earlier-server.js'
import { smallFile } from '../service/secret-files.js'
import { ComposeProject } from '../targets/compose/project.js'
import { dockerIn } from '../targets/docker.js'
import { journalFolder } from '../targets/journal.js'
import type { Sites } from '../targets/sites.js'
import type { Runtime } from './run/runtime.js'
import { chooseSandbox } from './scan/sandbox-choice.js'
import { teardownOf } from './teardown.js'
import { Relays } from './relays/relays.js'

/** For each command of `setup`, and for the builds and pulls of `compose`. */
const SETUP_LIMIT = 1_800_000

export class Provision {
  readonly relays: Relays
  /** The containers of `compose`. */
  members: Members['members'] = []
  project?: ComposeProject
  /** Set if a probe's address was taken before the start commands ran. It throws if one was meant to serve there. */
  checkCommands?: Awaited<ReturnType<typeof watchEarlierServer>>
  /** Why a scan's start commands have no sandbox. If this is set before `prepare`, none is tried. */
  withoutSandbox?: string
  /** If this is set before `prepare`, the service is a copy of that one's. */
  original?: Provision
  private tag?: string
  private isStarted = false
  private readonly undos: (() => Promise<void>)[] = []

  /** `env` is that of the guards and of Docker. The service's commands have their own, in the runtime. */
  constructor(
    private readonly experiment: Experiment,
    private readonly sites: Sites,
    private readonly runtime: Runtime,
    private readonly context: { env: Variables; nextTag: () => string },
  ) {
    this.relays = new Relays(experiment, sites.local, runtime, context)
  }

  /** Two runs of one Compose project would break each other's containers, or want the same ports. */
  get locks(): string[] {
    return this.project ? [`the Compose project ${this.project.title}`] : (this.original?.locks ?? [])
  }

  /** Where a scan's start commands run. */
  get sandbox(): Sandbox | undefined {
    return this.relays.sandbox
  }

  /** Where the probes reach the service. */
  get entrances(): Endpoint[] {
    return this.experiment.probes.flatMap((probe) => (probe.kind === 'request' ? destinationsOf(probe) : []))
  }

  /** What a plan shows of it. */
  get listing(): { commands: string[]; undo: string[] } | undefined {
    const { setup, background, teardown } = this.experiment
    const commands = [...(this.project?.commands ?? []), ...setup, ...background.map(({ run }) => run)]
    const undo = [...teardown, ...(this.project?.change?.undo.map(shellLine) ?? [])]
    return commands.length + undo.length > 0 ? { commands, undo } : undefined
  }

  /** Checks all that can be known beforehand, and changes nothing. */
  async prepare(): Promise<void> {
    if (this.isStarted) return
    const { compose, teardown, dependencies, faults } = this.experiment
    const { local } = this.sites
    if (compose !== undefined) {
      const { env } = this.context
      this.tag = this.context.nextTag()
      const dialled = dependencies.filter(({ client }) => client === undefined)
      this.project = await ComposeProject.open(compose, this.runtime.execContext.cwd, {
        host: local.host,
        docker: dockerIn(env),
        tag: this.tag,
        folder: journalFolder(env),
        reached: [...this.entrances, ...dialled].filter(({ host }) => isThisMachine(host)),
      })
      this.relays.project = this.project
      for (const { file, environment = '' } of this.project.secrets)
        this.runtime.execContext.keepSecret((file ? smallFile(file) : this.context.env[environment]) ?? '')
      if (this.project.absent.length > 0) await this.tellOfAbsent(this.project)
      for (const env of [this.context.env, this.runtime.execContext.env]) Object.assign(env, this.project.variables)
    }
    if (teardown.length > 0) await local.host.need(['sh'], 'script')
    if (this.withoutSandbox === undefined) await this.chooseSandbox()
    for (const dependency of dependencies)
      this.relays.byName.set(dependency.name, await this.relays.prepare(dependency))
    const services = [...(this.project?.services.keys() ?? [])]
    for (const { target } of faults) {
      if (target.container === undefined || services.includes(target.container)) continue
      const near = suggest(target.container, services)
      if (near) this.runtime.warn(`The Compose file has no service "${target.container}".${near}`)
    }
  }

  /** `stay` is how long the stage may last. */
  async start(stay: number): Promise<void> {
    if (this.isStarted) return
    this.isStarted = true
    const { experiment, project, runtime } = this
    const { host } = this.sites.local
    const lifetime = stay + SETUP_LIMIT * (experiment.setup.length + 1)
    const here = this.localEntrances
    if (project?.isOurs || experiment.setup.length > 0) runtime.emit({ type: 'phase', phase: 'setup' })
    if (project?.change) {
      this.undos.push(await host.hold(project.change, lifetime))
      // A server may need `setup` or a start command before it listens.
      const served = experiment.setup.length + experiment.background.length > 0 ? [] : here.map(({ port }) => port)
      await this.limited('Bringing the Compose project up', (over) =>
        project.up(runtime.execContext, experiment.ready_timeout, over, served),
      )
    }
    if (experiment.teardown.length > 0) {
      const teardown = teardownOf(
        experiment.teardown,
        this.context.env,
        this.tag ?? this.context.nextTag(),
        project?.variables,
      )
      this.undos.push(await host.hold(teardown, lifetime))
    }
    for (const command of experiment.setup)
      await this.limited('A command of `setup`', (over) => this.runSetup(command, over))
    if (experiment.background.length > 0 && !this.original) await this.lookForEarlierServer(here)
    this.relays.lifetime = lifetime
    this.undos.push(() => this.relays.close())
    if (this.sandbox) await this.open(this.sandbox)
    await this.relays.connect()
    this.members = (await project?.members()) ?? []
  }

  /** An undo that fails ends the scope, and the others are still run. */
  async close(): Promise<void> {
    for (const undo of this.undos.splice(0).reverse()) await undo().catch(this.runtime.scope.end)
  }

  private get localEntrances(): Endpoint[] {
    return this.entrances.filter(({ host }) => isThisMachine(host))
  }

  private async chooseSandbox(): Promise<void> {
    const first = this.original?.sandbox
    const chosen = first
      ? new Sandbox(first.privileges, first)
      : await chooseSandbox(this.experiment, this.sites.local.host, this.context.env)
    if (chosen && 'why' in chosen) this.withoutSandbox = chosen.why
    else this.relays.sandbox = chosen
  }

  private async open(sandbox: Sandbox): Promise<void> {
    const { execContext, scope } = this.runtime
    this.undos.push(() => sandbox.close())
    const ports = this.entrances.map(({ port }) => port)
    Object.assign(execContext, await sandbox.open(ports, { ...execContext, env: this.context.env }, scope.end))
  }

  /** It is no use to wait for a service that nothing is going to start. */
  private async tellOfAbsent({ name, absent }: ComposeProject): Promise<void> {
    const message = `The Compose project ${name} is up already and is used as it is, without ${absent.join(', ')}.`
    const remedy = '`docker compose up --detach` starts the rest.'
    const { setup, background } = this.experiment
    const here = this.localEntrances
    if (setup.length + background.length > 0 || (await listenedAt(here)).length === here.length)
      return this.runtime.warn(`${message} ${remedy}`)
    throw new ChaosError(
      `${message} Nothing listens where the probes go.`,
      `${remedy} Or stop the project, and the run brings up a copy of all of it.`,
    )
  }

  private async lookForEarlierServer(addresses: Endpoint[]): Promise<void> {
    const taken = await listenedAt(addresses)
    if (!taken[0]) return
    this.checkCommands = await watchEarlierServer(taken, this.experiment.background, this.runtime.execContext)
    if (this.project || this.experiment.setup.length > 0) return
    this.runtime.warn(
      `Something was listening at ${formatEndpoint(taken[0])} before the start command ran, and the probes measure that. If the command is meant to serve there, stop the other program.`,
    )
  }

  private async limited(what: string, work: (over: AbortSignal) => Promise<void>): Promise<void> {
    const { clock, scope } = this.runtime
    scope.signal.throwIfAborted()
    const late = new ChaosError(`${what} took over ${formatDuration(SETUP_LIMIT)}.`, 'Do that in an earlier step.')
    const cancel = clock.after(SETUP_LIMIT, () => scope.end(late))
    await work(scope.signal).finally(cancel)
  }

  /** What it leaves running stays until `teardown`, so that it can start a server. */
  private async runSetup(command: string, over: AbortSignal): Promise<void> {
    const script = this.runtime.execContext.launch(command)
    this.undos.unshift(() => script.stop(1000))
    const status = await unlessAborted(script.exited, over).catch(async (error: unknown) => {
      await script.stop(1000)
      throw error
    })
    if (status === 0) return
    const { error } = lastWords(script.output())
    const output = lastLinesOf(script.output())
    throw new ChaosError(
      `A command of \`setup\` exited with status ${status}${error ? `: ${error}` : '.'}`,
      `It was: ${command}${output && `\nIts output ends:\n${output}`}`,
    )
  }
}
