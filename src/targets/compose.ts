// The Compose project of an experiment. `docker compose` reads its file; we do not.
import type { Change, Command, Host } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import type { Surroundings } from '../model/probe.js'
import { unlessAborted } from '../runtime/abort-scope.js'
import { eventually } from '../runtime/clock.js'
import { lastLinesOf } from '../runtime/output.js'
import { lastLines, sh, words } from '../runtime/shell.js'
import { formatDuration } from '../schema/units.js'
import { removalsOf } from './compose-removal.js'
import {
  composeLabel,
  dockerIn,
  inProject,
  listContainers,
  membersOf,
  nameOf,
  variablesOf,
  type Inspected,
} from './docker.js'

interface Service {
  depends_on?: Record<string, unknown>
  container_name?: string
  image?: string
  build?: unknown
  pull_policy?: string
}

interface Config {
  name: string
  services?: Record<string, Service>
  secrets?: Record<string, { file?: string; environment?: string }>
}

const PROGRESS = /^ *(Container|Network|Volume) \S+ +(Creat|Start|Wait|Health)\w+ *$\n?/gm

// How long Docker gets to stop or start some containers.
const SWITCHING = 60_000

const flagsFor = (files: string[]) => files.map((file) => `--file=${file}`)

const isReady = ({ State }: Inspected) =>
  State.Status === 'running'
    ? [undefined, '', 'healthy'].includes(State.Health?.Status)
    : State.Status === 'exited' && State.ExitCode === 0

function problemWith({ State, RestartCount }: Inspected): string | undefined {
  if (State.Health?.Status === 'unhealthy' && State.Status === 'running') return 'is unhealthy'
  if (State.Status === 'exited' && State.ExitCode !== 0) return `exited with status ${State.ExitCode}`
  return State.Status === 'restarting' && RestartCount > 2
    ? `keeps restarting, with status ${State.ExitCode}`
    : undefined
}

/** `docker compose`, or else the older `docker-compose`. */
async function findCompose(host: Host, docker: ReturnType<typeof dockerIn>): Promise<Command> {
  const plugin = docker('compose')
  const standalone = { ...plugin, argv: [...plugin.argv.slice(0, -2), 'docker-compose'] }
  for (const program of [plugin, standalone]) {
    const { status } = await host.exec({ ...program, argv: [...program.argv, 'version'] })
    if (status === 0) return program
  }
  throw new ChaosError('Docker Compose is not installed on this machine.', 'Install the `docker compose` plugin.')
}

export class ComposeProject {
  private constructor(
    /** What Docker knows it by. */
    readonly name: string,
    /** The name that its file gives it. */
    readonly title: string,
    /** Each service, with those that it depends on. */
    readonly services: Map<string, string[]>,
    /** It was not up, so this run starts it and takes it down. */
    readonly isOurs: boolean,
    /** Of a project that was up: the services that are neither running nor done. */
    readonly absent: string[],
    /** Where each of its `secrets` comes from. */
    readonly secrets: NonNullable<Config['secrets']>[string][],
    private readonly own: {
      files: string[]
      program: Command
      host: Host
      docker: ReturnType<typeof dockerIn>
      built: string[]
    },
  ) {}

  /** Changes nothing. `tag` is unique to the run. */
  static async open(given: string | string[], host: Host, env: Variables, tag: string): Promise<ComposeProject> {
    const docker = dockerIn(env)
    await host.need(['docker'], 'docker')
    const program = await findCompose(host, docker)
    const files = [given].flat()
    const read = await host.exec({ ...program, argv: [...program.argv, ...flagsFor(files), 'config', '--format=json'] })
    if (read.status !== 0)
      throw new ChaosError(
        `Compose cannot read ${files.join(', ')}: ${lastLines(read.stderr)}`,
        'Correct it, and check it with `docker compose config`.',
      )
    const { name, services = {}, secrets = {} } = JSON.parse(read.stdout) as Config

    const existing = await listContainers(host, docker, '--all', inProject(name))
    const isUp = existing.some(({ State }) => ['running', 'paused', 'restarting'].includes(State.Status))
    const present = existing
      .filter((one) => one.State.Status === 'running' || isReady(one))
      .map((one) => composeLabel(one, 'service'))
    const absent = isUp ? Object.keys(services).filter((service) => !present.includes(service)) : []
    const taken = existing.find((one) => Object.values(services).some((own) => own.container_name === nameOf(one)))
    if (taken && !isUp) {
      throw new ChaosError(
        `The Compose project ${name} is stopped, and a copy of it cannot start while its container_name ${nameOf(taken)} is taken.`,
        'Start it with `docker compose up --detach`: the run then uses it, and leaves it up. Or remove `container_name` from the file.',
      )
    }
    const needs = new Map(
      Object.entries(services).map(([service, { depends_on = {} }]) => [service, Object.keys(depends_on)]),
    )
    // What has the file's own name is somebody's data: left from before, or made between a killed run and its sweep.
    const used = isUp ? name : `${name}-chaos-${tag}`
    const built = Object.values(services).flatMap(({ build, image, pull_policy }) =>
      build && image && pull_policy !== 'build' ? image : [],
    )
    return new ComposeProject(used, name, needs, !isUp, absent, Object.values(secrets), {
      files,
      program,
      host,
      docker,
      built,
    })
  }

  /** With these, `docker compose` in a user's script means this project. */
  get variables(): Variables {
    return { COMPOSE_PROJECT_NAME: this.name, COMPOSE_FILE: this.own.files.join(':') }
  }

  /** What takes down a project that is ours, in the order in which to hold it. */
  get removals(): Change[] {
    return removalsOf(this.name, this.own.docker)
  }

  /** The images that `up` would build if they were missing, and that are there: they may be older than the code. */
  async builtEarlier(): Promise<string[]> {
    const { host, docker, built } = this.own
    const found = await Promise.all(built.map((image) => host.exec(docker('image', 'inspect', image))))
    return built.filter((_, index) => found[index]?.status === 0)
  }

  get upCommand(): string {
    return words([
      ...this.own.program.argv,
      ...flagsFor(this.own.files),
      `--project-name=${this.name}`,
      'up',
      '--detach',
    ])
  }

  async members() {
    return membersOf(await this.containers())
  }

  async up(surroundings: Surroundings, patience: number, signal: AbortSignal): Promise<void> {
    const script = surroundings.launch(this.upCommand)
    const status = await unlessAborted(script.exited, signal).finally(() => script.stop(0))
    if (status === 0) return this.untilReady(surroundings, patience, signal)
    const failed = (await this.containers()).find(problemWith)
    if (failed) throw await this.blame(failed, problemWith(failed), surroundings)
    const said = script.output().replace(PROGRESS, '')
    throw new ChaosError(
      `The Compose project did not come up: ${lastLines(said)}`,
      'Run `docker compose up` by hand to see all that it says.',
    )
  }

  /** Restarts containers so that they connect again. Others that were already stopped are not waited for. */
  async restart(ids: string[], surroundings: Surroundings, patience: number, signal: AbortSignal): Promise<void> {
    const up = (await this.containers()).filter(({ State }) => State.Status !== 'exited').map(({ Id }) => Id)
    await this.runDocker('restart', '-t', '1', ...ids)
    await this.untilReady(surroundings, patience, signal, [...up, ...ids])
  }

  async stop(ids: string[]): Promise<void> {
    await this.runDocker('stop', '-t', '1', ...ids)
    // Until Docker has noted the exit, `start` would do nothing.
    await this.runDocker('wait', ...ids)
  }

  /** Waits for these alone, since others may still be stopped. */
  async start(ids: string[], surroundings: Surroundings, patience: number, signal: AbortSignal): Promise<void> {
    await this.runDocker('start', ...ids)
    await this.untilReady(surroundings, patience, signal, ids)
  }

  containers(): Promise<Inspected[]> {
    const { host, docker } = this.own
    return listContainers(host, docker, '--all', inProject(this.name), '--filter=label=com.docker.compose.oneoff=False')
  }

  private runDocker(...args: string[]): Promise<string> {
    return this.own.host.read({ ...this.own.docker(...args), timeout: SWITCHING })
  }

  private async untilReady(
    surroundings: Surroundings,
    patience: number,
    signal: AbortSignal,
    ids?: string[],
  ): Promise<void> {
    let waiting: Inspected[] = []
    const isDecided = async () => {
      waiting = (await this.containers()).filter((one) => !isReady(one) && (ids?.includes(one.Id) ?? true))
      return waiting.length === 0 || waiting.some(problemWith)
    }
    await eventually(isDecided, { within: patience, every: 200, signal })
    signal.throwIfAborted()
    const late = waiting.find(problemWith) ?? waiting[0]
    if (!late) return
    const problem = problemWith(late) ?? `was not healthy within the ready_timeout of ${formatDuration(patience)}`
    throw await this.blame(late, problem, surroundings)
  }

  private async blame(
    container: Inspected,
    problem: string | undefined,
    surroundings: Surroundings,
  ): Promise<ChaosError> {
    const { host, docker } = this.own
    const { stdout } = await host.exec(sh(`${words(docker('logs', '--tail=200', container.Id).argv)} 2>&1`, 'docker'))
    const name = composeLabel(container, 'service') ?? nameOf(container)
    surroundings.keepSecretsOf({ name, variables: variablesOf(container) })
    const log = lastLinesOf(surroundings.mask(stdout))
    return new ChaosError(
      `The Compose project did not come up: ${name} ${problem}.`,
      log ? `Its log ends:\n${log}` : 'It printed nothing.',
    )
  }
}
