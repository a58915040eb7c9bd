// ready → warmup → baseline → during → recovery → after
import { setMaxListeners } from 'node:events'
import { describeCheck } from '../judge/criteria.js'
import { isMeasured } from '../judge/gauges.js'
import { faultyBaseline } from '../judge/verdict.js'
import { READY_PODS, type Criterion } from '../schema/criterion.js'
import { ChaosError } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import type { Experiment } from '../model/experiment.js'
import type { Surroundings } from '../model/probe.js'
import { PENDING } from '../model/histogram.js'
import type { ExperimentResult, Phase } from '../model/result.js'
import { formatDuration } from '../schema/units.js'
import { eventually, pause, unlessAborted } from '../model/wait.js'
import { runCheck } from './checks.js'
import type { Ending } from './ending.js'
import type { Injector } from './injector.js'
import type { Observer } from './observer.js'
import type { PlannedFault } from './plan.js'
import { Recovery } from './recovery.js'
import { unsteady, type Watch } from './watch.js'

export interface Stage {
  experiment: Experiment
  planned: PlannedFault[]
  observer: Observer
  injector: Injector
  watch: Watch
  ending: Ending
  surroundings: Surroundings
  emit: (event: RunEvent) => void
  warn: (message: string) => void
}

const TICK = 100
const PROGRESS_TICKS = 5

/** A signal that aborts with its parent, or when told to. */
function within(parent: AbortSignal): AbortController {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  if (parent.aborted) controller.abort()
  parent.addEventListener('abort', () => controller.abort(), { once: true })
  return controller
}

export class Phases {
  readonly checks: ExperimentResult['checks']
  /** As the judge takes it. */
  recoveryTimes = new Map<string | undefined, number>()
  finished = false
  private recovery?: Recovery
  private readyPods?: number
  private due?: number
  private checking: Promise<unknown> = Promise.resolve()
  private readonly criteria: Criterion[]
  /** With nothing but checks to measure, no phase waits for the clock. */
  private readonly timed: boolean

  constructor(private readonly stage: Stage) {
    const { experiment, observer } = stage
    this.checks = experiment.checks.map(({ name }) => ({ name }))
    this.criteria = experiment.success_criteria.filter((criterion) => criterion.subject !== undefined)
    this.timed =
      this.checks.length === 0 || experiment.probes.length + observer.requests.length + this.criteria.length > 0
  }

  /** `whenReady` runs once the service is up and warm. Whatever goes wrong goes to the ending. */
  async run(whenReady: () => Promise<void>): Promise<void> {
    const { observer, experiment, ending } = this.stage
    observer.start()
    let ticks = 0
    const ticker = setInterval(() => this.tick(++ticks % PROGRESS_TICKS === 0), TICK)
    try {
      await this.ready()
      this.enter('warmup', experiment.warmup)
      await this.wait(experiment.warmup)
      await unlessAborted(whenReady(), ending.signal)
      await this.baseline()
      await this.during()
      await this.recover()
      this.finished = true
    } catch (error) {
      ending.end(error)
    } finally {
      clearInterval(ticker)
    }
    await this.checking
  }

  private tick(report: boolean): void {
    const { observer, injector, watch, ending, experiment, emit } = this.stage
    const phase = observer.phase?.name
    const origin = injector.harmEndedAt
    if (origin !== undefined) this.recovery ??= new Recovery(origin, observer, experiment.noise_floor, this.readyPods)
    if (!observer.span('after')) this.recovery?.advance()
    if (phase === 'recovery') observer.undecidedFrom = Math.max(this.recovery?.start ?? 0, observer.phase?.start ?? 0)
    observer.fold()
    // Also between the two, while the faults are being applied.
    const watching = observer.span('baseline') && (observer.span('during')?.end ?? Infinity) === Infinity
    const stop = watching && !ending.signal.aborted && watch.check()
    if (stop) ending.end(stop)
    const left = this.due === undefined ? undefined : Math.max(0, this.due - observer.now())
    if (report && phase) emit({ type: 'progress', phase, left, ...observer.lastSecond() })
  }

  private announce(phase: Phase, length?: number): void {
    this.due = length === undefined ? undefined : this.stage.observer.now() + length
    this.stage.emit({ type: 'phase', phase, length })
  }

  private enter(phase: Phase, length?: number): void {
    this.stage.observer.enter(phase)
    this.announce(phase, length)
  }

  private async wait(ms: number): Promise<void> {
    await pause(ms, this.stage.ending.signal)
    this.stage.ending.signal.throwIfAborted()
  }

  private async until(condition: () => boolean, limit = Infinity): Promise<boolean> {
    const { signal } = this.stage.ending
    const met = await eventually(condition, { within: limit, every: 10, signal })
    signal.throwIfAborted()
    return met
  }

  private async ready(): Promise<void> {
    const { observer, experiment } = this.stage
    this.announce('ready')
    const waiting = new Set(observer.requests)
    const answered = () => {
      for (const entry of waiting) {
        if (entry.recorder.recent.some(({ latency, error }) => latency !== PENDING && error === undefined))
          waiting.delete(entry)
      }
      return waiting.size === 0
    }
    if (await this.until(answered, experiment.ready_timeout)) return
    const causes = [...waiting].map(
      ({ probe, recorder }) => `${probe.name}: ${recorder.recent.findLast(({ error }) => error)?.error ?? 'no answer'}`,
    )
    const message = `The service was not ready within ${formatDuration(experiment.ready_timeout)} (${causes.join('; ')}). Nothing was injected.`
    throw new ChaosError(
      message,
      "Start it before the experiment or under `background`, and check the probe's address.",
      { verdict: 'inconclusive' },
    )
  }

  private runChecks(phase: 'baseline' | 'during', over: AbortSignal): Promise<unknown> {
    const { experiment, surroundings, ending } = this.stage
    const runs = experiment.checks.map(async (check, index) => {
      if (phase === 'baseline' && !check.baseline) return
      Object.assign(this.checks[index] ?? {}, { [phase]: await runCheck(check, surroundings, over, ending.signal) })
    })
    return (this.checking = Promise.all(runs))
  }

  private async baseline(): Promise<void> {
    const { observer, experiment, planned, watch, ending } = this.stage
    this.enter('baseline', this.timed ? experiment.baseline : undefined)
    const over = within(ending.signal)
    void pause(experiment.duration, over.signal).then(() => over.abort())
    await Promise.all([this.runChecks('baseline', over.signal), this.wait(this.timed ? experiment.baseline : 0)])
    over.abort()
    observer.leave()
    const end = observer.now()
    await this.until(() => observer.settled(end) && observer.gauges.every(({ samples }) => samples.length > 0))
    observer.fold()

    const stop = watch.check(true)
    if (stop) throw stop
    for (const { gauge, samples } of observer.gauges) {
      if (samples.some(isMeasured) || !experiment.probes.some(({ name }) => name === gauge.name)) continue
      this.stage.warn(`The probe ${gauge.name} has no data so far: ${samples.at(-1)?.error}.`)
    }
    const failed = this.checks.find(({ baseline }) => baseline && baseline.status !== 'passed')
    if (failed?.baseline)
      throw unsteady(`Without any fault, the check "${failed.name}" ${describeCheck(failed.baseline)}.`)
    const requests = observer.recording.requests.filter(({ probe }) =>
      experiment.probes.some(({ name }) => name === probe.name),
    )
    const seen = { ...observer.recording, requests, noiseFloor: experiment.noise_floor, recovery: this.recoveryTimes }
    const faulty = faultyBaseline(
      this.criteria.filter(({ subject }) => subject.kind !== 'request' || subject.metric !== 'recovery_time'),
      seen,
    )
    if (faulty) throw unsteady(faulty)
    if (!planned.some(({ placed }) => placed.some(({ plan }) => plan.takesPods))) return
    this.readyPods = observer.gauges.find(({ gauge }) => gauge.name === READY_PODS)?.samples.findLast(isMeasured)?.sum
    if (!this.readyPods) throw unsteady('No pod of the target is Ready.')
  }

  private async during(): Promise<void> {
    const { observer, injector, experiment, planned, ending } = this.stage
    // The phase begins with the first fault, so that nothing from before it can meet a criterion.
    const first = Math.min(...planned.map(({ fault }) => fault.start_after))
    if (first > 0) await this.wait(first)
    const length = experiment.duration - first
    const over = within(ending.signal)
    const windows = new Map(planned.map((fault) => [fault, within(over.signal)]))
    const inject = (entry: PlannedFault) => injector.inject(entry, windows.get(entry)?.signal ?? over.signal)
    const opening = planned.filter(({ fault }) => fault.start_after === first)
    const abrupt = opening.some(({ placed }) => placed.some(({ plan }) => plan.abrupt))
    if (abrupt) observer.enter('during')
    await unlessAborted(Promise.all(opening.map(inject)), ending.signal)
    if (!abrupt) observer.enter('during')
    this.announce('during', length)

    const at = (time: number, act: () => unknown) =>
      void pause(time - first, over.signal).then(() => over.signal.aborted || act())
    for (const [entry, window] of windows) {
      const { start_after, duration } = entry.fault
      if (start_after > first) at(start_after, () => inject(entry))
      if (start_after + duration < experiment.duration) at(start_after + duration, () => window.abort())
    }
    if (this.checks.length > 0)
      void this.runChecks('during', over.signal).then(() => experiment.probes.length === 0 && over.abort())
    await pause(length, over.signal)
    observer.leave()
    over.abort()
    await injector.settle()
    ending.signal.throwIfAborted()
  }

  private async recover(): Promise<void> {
    const { observer, experiment, injector } = this.stage
    this.enter('recovery')
    const began = observer.now()
    observer.undecidedFrom = began
    const recovery = (this.recovery ??= new Recovery(
      injector.harmEndedAt ?? began,
      observer,
      experiment.noise_floor,
      this.readyPods,
    ))
    const overdue = () => recovery.start - began > experiment.recovery_timeout
    await this.until(() => recovery.lagging.length === 0 || overdue())
    this.recoveryTimes = recovery.times()
    if (overdue()) {
      const message = `The service did not recover within ${formatDuration(experiment.recovery_timeout)}: ${recovery.lagging.join('; ') || 'it came back later'}.`
      throw new ChaosError(message, 'Look for what stays broken once the fault is gone, or raise recovery_timeout.', {
        verdict: 'failed',
      })
    }
    if (!this.timed) return
    // It starts at recovery, so the windows that proved the recovery are part of it.
    const start = Math.max(began, recovery.start)
    const end = start + experiment.baseline
    observer.enter('after', start, end)
    observer.undecidedFrom = Infinity
    this.announce('after', Math.max(0, end - observer.now()))
    await this.wait(end - observer.now())
    await this.until(() => observer.settled(end))
  }
}
