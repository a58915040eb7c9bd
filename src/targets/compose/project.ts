// The Compose project of an experiment: the user's own if that very project is up, and otherwise a copy of it.
import { resolve } from 'node:path'
import type { Change } from '../../model/command.js'
import type { Variables } from '../../model/environment.js'
import { ChaosError } from '../../model/errors.js'
import type { ExecContext } from '../../model/probe.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import { lastLinesOf } from '../../runtime/output.js'
import { lastLines, sh, words } from '../../runtime/shell.js'
import { Compose, filesOf, type Config } from './config.js'
import { planCopy, type Copy, type CopyContext } from './copy.js'
import { realPath } from './mounts.js'
import { problemWith, Readiness, type Waiting } from './readiness.js'
import {
  composeLabel,
  hasFinished,
  inProject,
  listContainers,
  mayBeJob,
  membersOf,
  nameOf,
  networkOwnerOf,
  variablesOf,
  type Inspected,
} from '../docker.js'

const PROGRESS = /^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm

// How long Docker gets to stop or start some containers.
const SWITCHING = 60_000

const containersOf = (project: string, { host, docker }: CopyContext) =>
  listContainers(host, docker, '--all', inProject(project), '--filter=label=com.docker.compose.oneoff=False')

/** True if the container was started from exactly these files. The project's name alone could be any folder's. */
function isFrom(files: string[], container: Inspected): boolean {
  const folder = composeLabel(container, 'project.working_dir') ?? '/'
  const listed = composeLabel(container, 'project.config_files') ?? ''
  const real = listed.split(',').map((file) => realPath(resolve(folder, file)))
  return listed === files.join() || real.join() === files.map(realPath).join()
}

export class ComposeProject {
  /** The project name in Docker: the copy's, if this is a copy. */
  readonly name: string
  /** The project name in the user's file. */
  readonly title: string
  /** Each service, with those that it depends on. */
  readonly services: Map<string, string[]>
  /** Where each of its `secrets` comes from. */
  readonly secrets: Config['secrets'][string][]
  private readonly readiness: Readiness
  /** The containers that the run has stopped, in order to start them again. */
  private readonly cycled = new Set<string>()

  private constructor(
    config: Config,
    private readonly files: string[],
    private readonly context: CopyContext,
    /** If the user's project was already up: its services that are neither running nor finished. */
    readonly absent: string[],
    private readonly copy?: Copy,
  ) {
    const services = Object.entries(config.services)
    this.name = copy?.name ?? config.name
    this.title = config.name
    this.services = new Map(services.map(([service, { depends_on = {} }]) => [service, Object.keys(depends_on)]))
    this.secrets = Object.values(config.secrets)
    this.readiness = new Readiness(context.host, context.docker, () => this.containers())
  }

  /** Changes nothing. */
  static async open(given: string | string[], cwd: string, context: CopyContext): Promise<ComposeProject> {
    await context.host.need(['docker'], 'docker')
    const compose = await Compose.find(context.host, context.docker, filesOf(given, cwd))
    const config = await compose.config()
    const existing = await containersOf(config.name, context)
    const running = existing.filter(({ State }) => State.Running)
    if (running.length === 0 || !running.every((one) => isFrom(compose.files, one))) {
      const copy = await planCopy(compose, config, context)
      return new ComposeProject(config, copy.compose.files, context, [], copy)
    }
    const present = existing
      .filter((one) => one.State.Status === 'running' || hasFinished(one))
      .map((one) => composeLabel(one, 'service'))
    const absent = Object.keys(config.services).filter((service) => !present.includes(service))
    return new ComposeProject(config, compose.files, context, absent)
  }

  /** True if this is a copy, which the run starts and takes down. */
  get isOurs(): boolean {
    return this.copy !== undefined
  }

  /** With these, `docker compose` in a user's script means this project. */
  get variables(): Variables {
    const separator = [':', ';', '|'].find((sign) => !this.files.join().includes(sign)) ?? '\n'
    return {
      COMPOSE_PROJECT_NAME: this.name,
      COMPOSE_FILE: this.files.join(separator),
      COMPOSE_PATH_SEPARATOR: separator,
    }
  }

  /** The change to hold before `up`, so that its undo takes the copy down. Undefined for the user's own project. */
  get change(): Change | undefined {
    return this.copy?.change
  }

  /** What a plan shows of `up`. */
  get commands(): string[] {
    const { data, upCommand } = this.copy ?? {}
    const copying = data?.sources.map((source) => `# give the project its own copy of ${source}`) ?? []
    return upCommand ? [...copying, upCommand] : []
  }

  async members() {
    return membersOf(await this.containers())
  }

  /** `served` are the published ports that should have a server behind them by the end. */
  async up(execContext: ExecContext, patience: number, signal: AbortSignal, served: number[]): Promise<void> {
    if (!this.copy) return
    const run = async (command: string) => {
      const script = execContext.launch(command)
      const status = await unlessAborted(script.exited, signal).finally(() => script.stop(0))
      return status === 0 ? undefined : lastLines(script.output().replace(PROGRESS, ''))
    }
    const { data, upCommand } = this.copy
    await this.copy.verify()
    const uncopied = data && (await run(data.script))
    if (uncopied !== undefined)
      throw new ChaosError(
        `The Compose project could not get its own copy of its data: ${uncopied}`,
        `Docker must be able to read ${data?.sources.join(', ')}, and have room for it. A mount with \`:ro\` needs no copy.`,
      )
    const said = await run(upCommand)
    if (said === undefined) {
      await this.readiness.untilListening(served, { patience, signal })
      return this.untilReady(execContext, { patience, signal })
    }
    const failed = (await this.containers()).find(problemWith)
    if (failed) throw await this.blame(failed, problemWith(failed), execContext)
    throw new ChaosError(
      `The Compose project did not come up: ${said}`,
      /additional contexts/.test(said)
        ? "Install Docker's buildx plugin. One image starts from another service's, and only buildx can give it the copy's own build of that."
        : 'Run `docker compose up` by hand to see all that it says.',
    )
  }

  /** Restarts containers so that they connect again. Others that were already stopped are not waited for. */
  async restart(ids: string[], execContext: ExecContext, patience: number, signal: AbortSignal): Promise<void> {
    const owners = await this.readiness.withoutJobs(ids, { patience, signal })
    const up = (await this.containers()).filter(({ State }) => State.Status !== 'exited')
    // A container that shares another's network namespace keeps the old one when that restarts, so restart it after.
    const networkSharers = up.filter(
      (one) => networkOwnerOf(one, up) !== one && owners.includes(networkOwnerOf(one, up).Id),
    )
    const later = networkSharers.map(({ Id }) => Id)
    for (const id of [...owners, ...later]) this.cycled.add(id)
    for (const some of [owners.filter((id) => !later.includes(id)), later])
      if (some.length > 0) await this.runDocker('restart', '-t', '1', ...some)
    await this.untilReady(execContext, { patience, signal }, [...up.map(({ Id }) => Id), ...owners])
  }

  /** Waits for any one-off jobs among these containers to end, and returns the ids of the rest. */
  withoutJobs(ids: string[], waiting: Waiting): Promise<string[]> {
    return this.readiness.withoutJobs(ids, waiting)
  }

  /** True if the container may be a one-off job, which exits when done, and has not been found to be a worker. */
  mayFinish(container: Inspected): boolean {
    return mayBeJob(container) && !this.readiness.workers.has(container.Id)
  }

  /** True if the container is a one-off job that has ended, and so will open no more connections. */
  isDone(container: Inspected): boolean {
    return hasFinished(container) && mayBeJob(container) && !this.cycled.has(container.Id)
  }

  async stop(ids: string[]): Promise<void> {
    for (const id of ids) this.cycled.add(id)
    await this.runDocker('stop', '-t', '1', ...ids)
    // Until Docker has noted the exit, `start` would do nothing.
    await this.runDocker('wait', ...ids)
  }

  /** Sends each the signal with which Docker stops it. */
  async terminate(containers: Inspected[]): Promise<void> {
    for (const { Id } of containers) this.cycled.add(Id)
    // One may have ended by itself, when another did.
    const kill = ({ Id, Config }: Inspected) =>
      this.context.host.exec(this.context.docker('kill', `--signal=${Config.StopSignal || 'SIGTERM'}`, Id))
    await Promise.all(containers.map(kill))
  }

  async launch(ids: string[]): Promise<void> {
    await this.runDocker('start', ...ids)
  }

  /** Waits for these alone, since others may still be stopped. */
  async start(ids: string[], execContext: ExecContext, patience: number, signal: AbortSignal): Promise<void> {
    await this.launch(ids)
    await this.untilReady(execContext, { patience, signal }, ids)
  }

  containers(): Promise<Inspected[]> {
    return containersOf(this.name, this.context)
  }

  private runDocker(...args: string[]): Promise<string> {
    return this.context.host.read({ ...this.context.docker(...args), timeout: SWITCHING })
  }

  private async untilReady(execContext: ExecContext, waiting: Waiting, ids?: string[]): Promise<void> {
    const late = await this.readiness.findUnready(waiting, ids)
    if (late) throw await this.blame(late.container, late.problem, execContext)
  }

  private async blame(
    container: Inspected,
    problem: string | undefined,
    execContext: ExecContext,
  ): Promise<ChaosError> {
    const { host, docker } = this.context
    const { stdout } = await host.exec(sh(`${words(docker('logs', '--tail=200', container.Id).argv)} 2>&1`, 'docker'))
    const name = composeLabel(container, 'service') ?? nameOf(container)
    execContext.keepSecretsOf({ name, variables: variablesOf(container) })
    const log = lastLinesOf(execContext.mask(stdout))
    return new ChaosError(
      `The Compose project did not come up: ${name} ${problem}.`,
      log ? `Its log ends:\n${log}` : 'It printed nothing.',
    )
  }
}
