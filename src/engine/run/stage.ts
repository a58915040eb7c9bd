// A started service with its fixtures, probes and baseline. Trials run on it, one after another.
import type { Operation } from '../../drivers/driver.js'
import { awaited, baselineProblem, earlyCrash, notReady, readinessHint } from '../../judge/baseline.js'
import { isMeasured } from '../../judge/gauges.js'
import { phaseLength } from '../../judge/recovery/assess.js'
import { withRedirectsJudged } from '../../judge/redirects.js'
import { firedCondition } from '../../judge/stop-conditions.js'
import { lastSecond } from '../../judge/summary.js'
import { ChaosError, NOTHING_INJECTED } from '../../model/errors.js'
import { checksIn, type Experiment } from '../../model/experiment.js'
import {
  isSettled,
  spanOf,
  type Period,
  type CheckHistory,
  type FaultHistory,
  type History,
  type ProcessHistory,
  type Span,
} from '../../model/history.js'
import type { StopCondition } from '../../model/policy.js'
import type { Probe } from '../../model/probe.js'
import type { Phase } from '../../model/result.js'
import { unlessAborted, type AbortScope } from '../../runtime/abort-scope.js'
import { Clock } from '../../runtime/clock.js'
import { formatDuration } from '../../schema/units.js'
import { startBackground, type Followed, type RunningCommand } from '../../service/background.js'
import { followContainers, type Members } from '../../service/containers.js'
import { Checks } from './checks.js'
import { Observer } from './observer.js'
import { Fixtures } from './fixtures.js'
import type { Runtime } from './runtime.js'
import type { UseCounter } from './use.js'

const TICK = 100
const PROGRESS_TICKS = 5
const START_CHECK = 1000
// How long the containers' logs may take to fetch, and how long when the run has been cut short.
const LOGS = { usual: 15_000, hurried: 500 }

export interface StagePlan {
  experiment: Experiment
  /** The experiment's, the policy's and the targets' own. */
  probes: Probe[]
  stopConditions: StopCondition[]
  /** What goes in before the service starts, and stays for every trial. */
  fixtures: Operation[]
  containers: Members
  /** What putting in the dependencies' relays did to the service. */
  notes?: string[]
  /** Throws if a dependency is not there, given so long to come up. */
  findDependencies?: (patience: number) => Promise<void>
  /** Throws if the background commands show that the probes reach another program. */
  checkCommands?: (commands: History['processes']) => void
  /** Called now and then until the service is ready. Throws if it never will be. */
  checkStart?: (history: History) => Promise<void>
  /** Each probe has one request in flight at most, until the observer's limit is lifted. */
  startsGently?: boolean
  /** Gets the pids of the background commands, as soon as they have been started. */
  onLaunch?: (pids: number[]) => void
  /** After this long, the guard takes the fixtures out by itself. */
  lifetime: number
}

/** What one trial adds to the stage's own history. */
export interface TrialRecord {
  scope: AbortScope
  began: number
  phases: Span[]
  faults: FaultHistory[]
  checks: CheckHistory[]
}

export class Stage {
  /** It reads 0 when the probes start, and what its timers throw ends the stage. */
  readonly clock: Clock
  readonly observer: Observer
  /** The experiment whose trial is on, or is next. */
  experiment: Experiment
  /** The trial that is on, or was last. */
  trial?: TrialRecord
  /** For the faults of a written experiment. A scan finds out by other means what its probes use. */
  use?: UseCounter
  /** While this is set, a crash without a fault does not end the run: whoever set it deals with that. */
  isCrashWatched = false
  commands: RunningCommand[] = []
  /** What ends in this time was meant to, and is in no history. */
  stopped: Period = { start: -Infinity, end: -Infinity }
  private origin: number
  private phases: Span[] = []
  private checks: Checks
  private readonly fixtures: Fixtures
  private readonly followed: Followed[] = []
  /** When the announced phase should end, for the progress display. */
  private due?: number
  private stopTicking?: () => void
  private closing?: Promise<Operation[]>

  constructor(
    private plan: StagePlan,
    readonly runtime: Runtime,
  ) {
    const { clock, scope, execContext } = runtime
    const guarded = (act: () => void) => () => {
      try {
        act()
      } catch (error) {
        scope.end(error)
      }
    }
    this.origin = clock.now()
    this.clock = new Clock({ now: () => clock.now() - this.origin, after: (ms, act) => clock.after(ms, guarded(act)) })
    this.observer = new Observer(this.clock, scope.end)
    this.checks = new Checks(this.clock, execContext, scope.signal)
    this.fixtures = new Fixtures(runtime)
    this.experiment = plan.experiment
  }

  /** Everything that it follows, by the ids that a kill knows them by. */
  get processes(): { id: string; name: string }[] {
    return [...this.followed.flatMap(({ processes }) => processes), ...this.plan.containers.members]
  }

  /** Whether any followed process has ended since the baseline began. */
  get hasEnded(): boolean {
    const since = this.phases.find(({ name }) => name === 'baseline')?.start ?? Infinity
    return this.followed.some((some) => some.hasEnded(Math.max(since, this.stopped.end)))
  }

  /** The pids of all that the background commands have started. */
  programs(): number[] {
    return this.followed.flatMap((some) => some.programs?.() ?? [])
  }

  /** The same experiment with other rates. */
  changeRates(experiment: Experiment): void {
    this.experiment = experiment
    this.observer.setRates(experiment.probes.filter((probe) => probe.kind === 'request'))
  }

  /** So that it can be measured again. */
  forgetBaseline(): void {
    this.trial = undefined
    this.phases = this.phases.filter(({ name }) => name !== 'baseline')
  }

  /** For processes that are found only once the service is up. */
  follow(some: Followed): void {
    this.followed.push(some)
  }

  /** For gauges that can be named only once the service is up. */
  async measure(gauges: Probe[]): Promise<void> {
    await this.observer.open(gauges, this.runtime.execContext)
    this.startProbes()
  }

  /** Puts the fixtures in and starts the service. Resolves when that answers and is warm. */
  async start(): Promise<void> {
    const { plan, experiment, observer, clock } = this
    const { scope, execContext } = this.runtime
    const readsAnswers = experiment.scan !== undefined
    await unlessAborted(observer.open(plan.probes, { ...execContext, readsAnswers }), scope.signal)
    await Promise.all(plan.fixtures.map((operation) => this.fixtures.apply(operation, plan.lifetime)))
    scope.signal.throwIfAborted()

    this.origin = this.runtime.clock.now()
    const containers = followContainers(plan.containers, execContext, clock)
    const background = startBackground(experiment.background, execContext, clock)
    this.followed.push(background, containers)
    this.commands = background.commands
    this.runtime.commands = background.commands
    this.tellOfLaunch()
    const ready = this.enter('ready')
    if (plan.startsGently) observer.limitInFlight(1)
    this.startProbes()
    let ticks = 0
    this.stopTicking = clock.repeat(TICK, () => {
      const isDue = ++ticks % PROGRESS_TICKS === 0
      this.tick(isDue)
      if (isDue && plan.checkCommands) background.collect(0).then(plan.checkCommands).catch(scope.end)
    })
    // A dependency that is not there is the cause of whatever else went wrong, so it is told first.
    await this.untilReady().catch(async (error: unknown) => {
      await plan.findDependencies?.(0)
      throw error
    })
    await plan.findDependencies?.(experiment.background.length > 0 ? experiment.ready_timeout : 0)
    ready.end = observer.mark()

    const warmup = this.enter('warmup', experiment.warmup)
    await this.wait(experiment.warmup)
    warmup.end = observer.markWarm()
  }

  async startAgain(commands = this.commands): Promise<void> {
    await Promise.all(commands.map((command) => command.startAgain()))
    this.tellOfLaunch()
  }

  /** Gives the running service to the next experiment. The last after phase, if there was one, is its baseline. */
  handOver({ experiment, stopConditions }: StagePlan, after: Period | undefined): void {
    this.plan = { ...this.plan, experiment, stopConditions }
    this.experiment = experiment
    this.trial = undefined
    this.phases = after ? [{ ...after, name: 'baseline' }] : []
    this.checks = new Checks(this.clock, this.runtime.execContext, this.runtime.scope.signal)
    this.observer.hold(false)
    this.runtime.emit({ type: 'step', text: 'the service is still running, and the last after phase is the baseline' })
  }

  /** Throws if the service is not fit to get a fault. */
  async measureBaseline(): Promise<void> {
    const { experiment, observer } = this
    const inherited = spanOf({ phases: this.phases }, 'baseline')
    if (!inherited) for (const some of this.followed) some.onBaseline?.('start')
    observer.learnAnswers(!inherited)
    const length = inherited ? 0 : phaseLength(experiment, this.history())
    const baseline = inherited ?? this.enter('baseline', length || undefined)
    const checks = checksIn(experiment, 'baseline')
    const checking = Promise.all(checks.map((check) => this.checks.inBaseline(check, experiment.duration)))
    await Promise.all([checking, this.clock.pause(length, this.runtime.scope.signal)])
    if (!inherited) {
      baseline.end = observer.mark()
      observer.learnAnswers(false)
      for (const some of this.followed) some.onBaseline?.('end')
    }
    await this.until(
      () => isSettled(observer, baseline.end) && observer.gauges.every(({ samples }) => samples.length > 0),
    )

    const history = this.history()
    const stop = earlyCrash(history) ?? firedCondition(this.plan.stopConditions, experiment, history, true)
    if (stop) throw stop
    for (const { gauge, samples } of observer.gauges) {
      if (samples.some(isMeasured) || !experiment.probes.some(({ name }) => name === gauge.name)) continue
      this.runtime.warn(`The probe ${gauge.name} has no data so far: ${samples.at(-1)?.error}.`)
    }
    const problem = baselineProblem(experiment, history)
    if (problem) throw problem
  }

  /** The after phase, for a stage whose trials were brief. What has been measured `since` then may be a part of it. */
  async measureAfter(since = Infinity): Promise<void> {
    const { experiment, observer } = this
    if (this.trial) this.trial.phases = []
    const after = this.enter('after', experiment.baseline)
    after.start = Math.min(after.start, Math.max(since, after.start - experiment.baseline))
    await this.wait(after.start + experiment.baseline - this.clock.now())
    after.end = observer.mark()
    await this.until(() => isSettled(observer, after.end))
  }

  /**
   * The baseline and the present trial so far, with unusual redirects counted as errors. It shares its parts with the
   * running probes, so use `snapshot` for one to keep.
   */
  history(): History {
    const { trial, observer } = this
    return withRedirectsJudged({
      now: this.clock.now(),
      began: trial?.began ?? 0,
      phases: [...this.phases, ...(trial?.phases ?? [])],
      faults: trial?.faults ?? [],
      requests: observer.requests,
      gauges: observer.gauges,
      checks: [...this.checks.runs, ...(trial?.checks ?? [])],
      processes: this.withoutStops(this.followed.flatMap(({ processes }) => processes)),
      interruptions: (trial ?? this.runtime).scope.errors.map((error) => error.interruption),
    })
  }

  /** A copy of the history that no longer changes, with the processes' output. */
  async snapshot(): Promise<History> {
    const history = structuredClone(this.history())
    for (const span of history.phases) span.end = Math.min(span.end, history.now)
    const patience = this.runtime.scope.signal.aborted ? LOGS.hurried : LOGS.usual
    const followed = this.followed.map((some) => some.collect(patience))
    return { ...history, processes: this.withoutStops((await Promise.all(followed)).flat()) }
  }

  /** Begins a phase of the trial that is on, or else of the stage. */
  enter(name: Phase, length?: number): Span {
    const span = this.open(name)
    this.announce(name, length)
    return span
  }

  /** Begins a phase that is announced later. */
  open(name: Phase): Span {
    const span = { name, start: this.observer.mark(), end: Infinity }
    const phases = this.trial?.phases ?? this.phases
    phases.push(span)
    return span
  }

  announce(phase: Phase, length?: number): void {
    this.due = length === undefined ? undefined : this.clock.now() + length
    this.runtime.emit({ type: 'phase', phase, length })
  }

  /** Stops the probes and the service, and takes the fixtures out, once. Returns the fixtures that would not go. */
  close(): Promise<Operation[]> {
    this.closing ??= this.stopAll()
    return this.closing
  }

  /** Throws if the run ends meanwhile. */
  async wait(ms: number): Promise<void> {
    const { signal } = this.runtime.scope
    await this.clock.pause(ms, signal)
    signal.throwIfAborted()
  }

  private tellOfLaunch(): void {
    this.plan.onLaunch?.(this.commands.map(({ process }) => Number(process.id)))
  }

  private withoutStops(processes: ProcessHistory[]): ProcessHistory[] {
    const { start, end } = this.stopped
    return processes.map((one) => ({ ...one, exits: one.exits.filter(({ time }) => time < start || time > end) }))
  }

  private async stopAll(): Promise<Operation[]> {
    const { scope } = this.runtime
    this.stopTicking?.()
    this.observer.stop()
    const stopping = this.followed.map((some) => some.stop().catch(scope.end))
    await Promise.all([this.fixtures.undoAll(), ...stopping])
    return this.fixtures.stuck
  }

  private startProbes(): void {
    this.observer.start(() => this.trial?.phases.findLast(({ name }) => name !== 'after')?.start)
  }

  private tick(report: boolean): void {
    const history = this.history()
    const { scope } = this.trial ?? this.runtime
    if (!scope.signal.aborted) {
      const crash = this.isCrashWatched ? undefined : earlyCrash(history)
      const stop = crash ?? firedCondition(this.plan.stopConditions, this.experiment, history)
      if (stop) scope.end(stop)
    }
    const phase = history.phases.findLast(({ end }) => end > history.now)?.name
    const left = this.due === undefined ? undefined : Math.max(0, this.due - history.now)
    if (!report || !phase) return
    const figures = phase === 'ready' ? { waitingFor: awaited(this.experiment, history) } : lastSecond(history)
    this.runtime.emit({ type: 'progress', phase, left, ...figures })
  }

  private async until(condition: () => boolean, within = Infinity): Promise<boolean> {
    const { signal } = this.runtime.scope
    const met = await this.clock.eventually(condition, { within, every: 10, signal })
    signal.throwIfAborted()
    return met
  }

  private async untilReady(): Promise<void> {
    const { ready_timeout } = this.experiment
    const isReady = () => notReady(this.history()).length === 0
    const deadline = this.clock.now() + ready_timeout
    do {
      if (await this.until(isReady, Math.min(START_CHECK, deadline - this.clock.now()))) return
      await this.plan.checkStart?.(this.history())
    } while (this.clock.now() < deadline)
    const notes = [...(this.plan.notes ?? []), ...this.fixtures.notes]
    throw new ChaosError(
      `The service was not ready within ${formatDuration(ready_timeout)} (${notReady(this.history()).join('; ')}). ${notes[0] ?? NOTHING_INJECTED}`,
      notes.length > 0
        ? 'The reset may have ended the service. Let the run start it, with `background` or `compose`, and none is needed.'
        : readinessHint(this.experiment, this.history()),
      { verdict: 'inconclusive' },
    )
  }
}
