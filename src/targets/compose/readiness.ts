// Decides when the containers of a Compose project are ready, and which of them are one-off jobs.
import { readFile } from 'node:fs/promises'
import type { Host } from '../../model/command.js'
import { isLoopback } from '../../model/network.js'
import { eventually, pause } from '../../runtime/clock.js'
import { socketsBeside } from '../../runtime/sockets.js'
import { formatDuration } from '../../schema/units.js'
import { bindingsOf, hasFinished, isRestarted, mayBeJob, type Docker, type Inspected } from '../docker.js'

const POLL = 200
const NANOSECONDS = 1e6
const CHECK_TIMEOUT = 30_000
// A container that crashes until its dependency is up runs briefly each time, so it is ready only after this long.
const STEADY = { atFirst: 1000, afterCrash: 3000 }

// A connection that stays open this long is taken to be pooled, and would bypass a relay that is added later.
const LASTING = 1000

export interface Waiting {
  patience: number
  signal: AbortSignal
}

const ageOf = ({ State }: Inspected) => Date.now() - Date.parse(State.StartedAt)

const hasFailed = ({ State }: Inspected) => State.Status === 'exited' && State.ExitCode !== 0

export function problemWith(container: Inspected): string | undefined {
  const { State, RestartCount } = container
  if (hasFailed(container)) return `exited with status ${State.ExitCode}`
  if (State.Status === 'restarting') return `keeps restarting, with status ${State.ExitCode}`
  if (State.Health?.Status === 'unhealthy' && State.Status === 'running') return 'is unhealthy'
  return RestartCount > 2 ? 'keeps restarting' : undefined
}

/** The ports on which others can reach it. Undefined if its processes cannot be seen from here. */
async function portsOf({ Id, State }: Inspected): Promise<number[] | undefined> {
  if (!(await readFile(`/proc/${State.Pid}/cgroup`, 'latin1').catch(() => '')).includes(Id)) return undefined
  const sockets = await socketsBeside(State.Pid)
  return sockets.filter(({ listens, local }) => listens && !isLoopback(local.host)).map(({ local }) => local.port)
}

async function keepsConnections({ State }: Inspected, signal: AbortSignal): Promise<boolean> {
  const open = async () => (await socketsBeside(State.Pid)).flatMap(({ listens, inode }) => (!listens && inode) || [])
  const first = await open()
  await pause(LASTING, signal)
  return (await open()).some((inode) => first.includes(inode))
}

export class Readiness {
  /** The id and start time of each container whose healthcheck passed when we ran it ourselves. */
  private readonly healthy = new Set<string>()
  /** The ids of containers that looked like one-off jobs, but turned out to be long-running and safe to restart. */
  readonly workers = new Set<string>()

  constructor(
    private readonly host: Host,
    private readonly docker: Docker,
    private readonly list: () => Promise<Inspected[]>,
  ) {}

  /**
   * Waits for the containers, and returns one that is not ready in time, if any, and why. Without `ids` it waits for
   * the whole project, as after `up`.
   */
  async findUnready({ patience, signal }: Waiting, ids?: string[]) {
    const began = Date.now()
    const allowed = ({ Config }: Inspected) => patience + (Config.Healthcheck?.StartPeriod ?? 0) / NANOSECONDS
    let waiting: Inspected[] = []
    let late: Inspected | undefined
    const isDecided = async () => {
      const awaited = (await this.list()).filter(({ Id }) => ids?.includes(Id) ?? true)
      waiting = []
      for (const one of awaited) if (!(await this.isReady(one, ids === undefined))) waiting.push(one)
      const overdue = waiting.filter((one) => Date.now() - began > allowed(one))
      late = waiting.find(hasFailed) ?? overdue.find(problemWith) ?? overdue[0]
      return waiting.length === 0 || late !== undefined
    }
    await eventually(isDecided, { within: Infinity, every: POLL, signal })
    signal.throwIfAborted()
    if (!late) return undefined
    // With no healthcheck, only a restart can have kept it from being ready.
    const isUnsteady = late.RestartCount > 0 && !late.State.Health?.Status
    const unhealthy = `was not healthy within the ready_timeout of ${formatDuration(patience)}`
    return { container: late, problem: problemWith(late) ?? (isUnsteady ? 'keeps restarting' : unhealthy) }
  }

  /**
   * Waits until each container with a restart policy listens behind these published ports. Until then it may crash for
   * want of its database, and lose what we put into it. If it never listens, the probes will report that.
   */
  async untilListening(ports: number[], { patience, signal }: Waiting): Promise<void> {
    const isListening = async (container: Inspected) => {
      if (container.State.Status === 'restarting') return false
      const wanted = bindingsOf(container).filter(({ HostPort }) => ports.includes(Number(HostPort)))
      const open = wanted.length > 0 ? await portsOf(container) : undefined
      return wanted.every(({ inner }) => open?.includes(inner) ?? true)
    }
    const isDecided = async () => {
      const all = await this.list()
      return all.some(hasFailed) || (await Promise.all(all.filter(isRestarted).map(isListening))).every(Boolean)
    }
    if (ports.length > 0) await eventually(isDecided, { within: patience, every: POLL, signal })
  }

  /**
   * The containers that may be restarted. A one-off job must not be cut short or run twice, but looks like a worker
   * until it exits. So a container that serves no port gets `patience` from its start to exit; if it is still running
   * then, it is restarted only if it keeps a connection open.
   */
  async withoutJobs(ids: string[], { patience, signal }: Waiting): Promise<string[]> {
    let candidates: Inspected[] = []
    const isUnknown = async (one: Inspected) =>
      one.State.Status === 'running' && !this.workers.has(one.Id) && (await portsOf(one))?.length === 0
    const isUndecided = async (one: Inspected) => ageOf(one) < patience && (await isUnknown(one))
    const isDecided = async () => {
      candidates = (await this.list()).filter((one) => ids.includes(one.Id) && mayBeJob(one))
      return !(await Promise.all(candidates.map(isUndecided))).includes(true)
    }
    await eventually(isDecided, { within: patience, every: POLL, signal })
    signal.throwIfAborted()
    for (const one of candidates) {
      const isLeft = hasFinished(one) || ((await isUnknown(one)) && !(await keepsConnections(one, signal)))
      if (!isLeft) this.workers.add(one.Id)
    }
    const left = candidates.filter((one) => hasFinished(one) || !this.workers.has(one.Id))
    return ids.filter((id) => !left.some(({ Id }) => Id === id))
  }

  private async isReady(container: Inspected, mustBeSteady: boolean): Promise<boolean> {
    const { Id, State, RestartCount } = container
    if (State.Status !== 'running') return hasFinished(container)
    if (!State.Health?.Status) {
      if (RestartCount > 0) return ageOf(container) > STEADY.afterCrash
      return !mustBeSteady || !isRestarted(container) || ageOf(container) > STEADY.atFirst
    }
    const start = `${Id} ${State.StartedAt}`
    if (State.Health.Status === 'healthy' || this.healthy.has(start)) return true
    if (await this.passesCheck(container)) this.healthy.add(start)
    return this.healthy.has(start)
  }

  /** Docker first runs a healthcheck after its interval, 30 s by default, so we run it ourselves until then. */
  private async passesCheck({ Id, Config }: Inspected): Promise<boolean> {
    const { Test: [form, ...words] = [], Timeout = 0 } = Config.Healthcheck ?? {}
    const argv = form === 'CMD-SHELL' ? [...(Config.Shell ?? ['/bin/sh', '-c']), ...words] : words
    const timeout = Timeout / NANOSECONDS || CHECK_TIMEOUT
    return (await this.host.exec({ ...this.docker('exec', Id, ...argv), timeout })).status === 0
  }
}
