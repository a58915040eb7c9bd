// One running copy of the service, from a start to its baseline, through trials, and to another start if one damages it.
// The first start is one too.
import { fittedProbes } from '../../config/scan.js'
import { ChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import { spanOf, type Period } from '../../model/history.js'
import { hasTrait, isService, type Subject } from '../../scan/case.js'
import { crashIn } from '../../scan/crash-reading.js'
import { HEALTH, HEALTH_RATE } from '../../scan/health.js'
import { hasSlowed } from '../../scan/probe-reading.js'
import { flawedWritesIn, readTrial, type Reading } from '../../scan/reading.js'
import { timingOf, type Choice } from '../../scan/schedule.js'
import { matches } from '../../scan/selection.js'
import { hang } from '../../scan/trials/hang.js'
import { recoveryLimitFor, stalledWorkOf } from '../../scan/waits.js'
import type { Runtime } from '../run/runtime.js'
import type { Stage } from '../run/stage.js'
import { steadyWorkOf, type SteadyWork } from './await-work.js'
import { countTraffic, type Rates } from './measuring.js'
import { fitRate, rateLimited, ROOM_AFTER_BACKLOG, waitOutLimit, wasLimited } from './pace.js'
import type { Budget, PlannedTrial, Refusal, ServiceCopy } from './service.js'
import { startUnderFault } from './start-under-fault.js'
import { stopWithRequest } from './stop-with-request.js'
import type { TrialLog } from './trial-log.js'
import { makeUnderFault } from './under-fault.js'
import { compareMemory, sampleMemory } from './watch-memory.js'

const MOST_SLOWDOWNS = 3
// A 429 this long after a fault has gone is no longer the service shedding load because of that fault.
const SHEDDING = 2000

/** A trial whose fault has met the service, with the time at which that ended. */
export interface Suspect {
  choice: Choice
  ended: number
}

function procedureOf({ trial }: Choice) {
  if (hasTrait(trial, 'start')) return startUnderFault
  return hasTrait(trial, 'stop') ? stopWithRequest : makeUnderFault
}

export class Copy {
  stage!: Stage
  /** What the trial showed that left it unfit for the next. */
  damage?: Reading
  /** Since it was last started. */
  suspects: Suspect[] = []
  /** Its traffic in the baseline. */
  usual: Rates = new Map()
  steadyWork: SteadyWork = new Map()
  /** When its last trial or baseline was over. */
  quietSince = 0
  private slowdowns: number[] = []

  /** The first start's experiment is replaced by one with lower rates if the service needs that. The others follow it. */
  constructor(
    public experiment: Experiment,
    readonly service: ServiceCopy,
    readonly runtime: Runtime,
    private readonly log: TrialLog,
    readonly isFirst: boolean,
  ) {}

  async start(): Promise<void> {
    this.stage = await this.service.discover()
  }

  async fitRate(): Promise<void> {
    this.slowDownTo(await fitRate(this.stage, fittedProbes(this.experiment)), 'which is what the service carries')
  }

  /** After a start. False if it took another, whose baseline has then been measured. */
  async settle(): Promise<boolean> {
    const { stage } = this
    this.applyRates()
    stage.observer.limitInFlight(Infinity)
    await this.service.settle(stage)
    await this.update()
    return stage === this.stage
  }

  async update(): Promise<void> {
    if ((await this.service.update(this.stage)).needsRestart) await this.restart()
  }

  /** A trial starts on a sound service, so that damage is blamed on the trial that did it. */
  async mend(): Promise<void> {
    const { damage } = this
    if (!damage) return
    if (this.service.canRestart) return this.restart()
    // What a lasting fault did has been taken back since.
    const isStuck = damage.unrecovered && !hasTrait(damage.trial, 'lasting')
    if (damage.crash ?? (isStuck || this.stage.hasEnded)) throw leftBroken(this.log.describe(damage))
    this.damage = undefined
    await this.measureBaseline()
  }

  async restart(): Promise<void> {
    this.tell(
      this.service.canRestart ? 'starting the service again' : 'putting in a relay for what it has dialled since',
    )
    const blamed = this.isFirst && this.damage?.unrecovered ? this.damage : undefined
    const before = this.stage.history()
    this.stage = await this.service.restart(this.experiment)
    this.damage = undefined
    this.suspects = []
    this.slowdowns = this.slowdowns.map(() => 0)
    if (blamed?.unrecovered?.isClear === false) {
      const slower = await fitRate(this.stage, fittedProbes(this.experiment), ROOM_AFTER_BACKLOG)
      this.slowDownTo(slower, 'since it may only have been working off a backlog')
    } else if (this.isFirst) await this.fitRate()
    if (await this.settle()) await this.measureBaseline()
    // A service that fell behind on a machine which has become busier has not failed to recover.
    if (!blamed || !hasSlowed(before, this.stage.history())) return
    this.tell(`the new start is slower than the last was, so "${this.log.describe(blamed)}" is made again`)
    this.log.forget((reading) => reading === blamed)
  }

  async measureBaseline(): Promise<void> {
    const { stage } = this
    const { signal } = this.runtime.scope
    const start = stage.clock.now()
    const isLimited = () => wasLimited(stage.history(), { start, end: Infinity })
    const traffic = await countTraffic(this.service, stage.clock)
    stage.forgetBaseline()
    await stage.measureBaseline().catch((error: unknown) => {
      if (signal.aborted || !isLimited()) throw error
    })
    if (isLimited()) return this.slowDownForLimit()
    this.usual = await traffic()
    this.steadyWork = await steadyWorkOf(stage, this.service)
    // Earlier writes met a cold service.
    const verifications = await stage.observer.readBack(signal, start)
    this.quietSince = stage.clock.now()
    const [flaws, example] = flawedWritesIn({ verifications }) ?? []
    if (flaws === undefined) return
    throw new ChaosError(
      `Without any fault, ${flaws} (${example}).`,
      'Make one write by hand and read it back: either the service gets it wrong, or the `url` or `expect` of `verify` does.',
      { verdict: 'inconclusive' },
    )
  }

  /** When a process of the service ended, if one has. */
  async crashTime(): Promise<number | undefined> {
    return crashIn(this.service.withoutJobs(await this.stage.snapshot()))?.time
  }

  /** Gives what it showed, and when its fault was on. Gives nothing if the trial has to be made again. */
  async make(choice: Choice): Promise<{ reading: Reading; period?: Period } | undefined> {
    if (choice.baseline && !this.stage.hasEnded) {
      this.stage.experiment = { ...this.experiment, baseline: Math.max(this.experiment.baseline, choice.baseline) }
      await this.measureBaseline()
    }
    const work = await this.log.work.awaitIn(this, choice)
    if (work === 'lacking') return undefined
    const { experiment, service, stage, log } = this
    const { signal } = this.runtime.scope
    const own = log.cases.find(({ subject }) => subject.id === choice.dependency)
    if (!own) throw new Error(`no dependency ${choice.dependency}`)
    const endsService = hasTrait(choice.trial, 'start', 'stop')
    // After a crash that is no trial's, the search for its cause comes first.
    if (endsService && stage.hasEnded) {
      const history = service.withoutJobs({ ...(await stage.snapshot()), faults: [] })
      this.damage = readTrial(experiment, history, choice)
      return { reading: this.damage }
    }
    const startTime = spanOf(stage.history(), 'ready')?.end ?? 0
    // Work that ends by itself ends later on a slower start.
    const leastAge = choice.leastAge ? choice.leastAge + startTime : 0
    await stage.clock.eventually(() => stage.hasEnded, { within: leastAge - stage.clock.now(), signal })
    const { idleFor } = isService(own.subject) ? { idleFor: 0 } : await service.activityOf(choice.dependency)
    const timing = timingOf(experiment, choice, own.readings, idleFor, startTime)
    const { spent } = log
    const running = { began: this.runtime.clock.now(), longest: timing.longest }
    log.running.set(choice, running)
    try {
      const plan = await this.plan(own.subject, choice, { ...timing, spent })
      if (!('faults' in plan)) return { reading: { ...choice, state: 'refused', why: plan, probes: [] } }

      const age = (endsService ? 0 : stage.clock.now() - startTime) + timing.least
      stage.experiment = { ...experiment, recovery_timeout: recoveryLimitFor(own, choice.trial, age) }
      const watchesMemory = hasTrait(choice.trial, 'long') && experiment.scan?.levels.memory_growth !== 'off'
      const samplesOf = watchesMemory ? sampleMemory(this) : () => []
      const attempt = { choice, timing, plan, knownToStall: stalledWorkOf(own) }
      const { history, reading: seen } = await procedureOf(choice)(this, attempt)
      running.longest = 0
      for (const [index, planned] of plan.faults.entries())
        if (history.faults[index]?.window) log.faults.push({ planned, history: history.faults[index] })
      const period = history.faults[0]?.window
      const ended = period?.end ?? history.now
      const samples = samplesOf(period)
      const isLimited = wasLimited(history, { start: ended + SHEDDING, end: Infinity })
      if (isLimited && !endsService && !stage.hasEnded && !signal.aborted)
        return await this.slowDownForLimit().then(() => undefined)

      const reading: Reading = {
        ...seen,
        work,
        isShortened: plan.duration < timing.forTraffic,
        isSideBySide: !this.isFirst,
        idleBefore: idleFor,
        usualCommands: this.usual.get(choice.dependency)?.exchanges,
      }
      if (reading.state !== 'idle' && !endsService) this.suspects.push({ choice, ended })
      if (endsService || stage.hasEnded || (reading.unrecovered ?? reading.writes ?? reading.stall))
        this.damage = reading
      this.quietSince = stage.clock.now()
      if (reading.state === 'tested' && !this.damage) reading.memory = await compareMemory(this, samples)
      return { reading, period }
    } finally {
      log.running.delete(choice)
    }
  }

  /** Makes the trial with no other beside it, and notes what it showed. */
  async makeAlone(choice: Choice): Promise<Reading | undefined> {
    const made = await this.make(choice)
    if (made) this.log.note(made.reading)
    this.runtime.scope.signal.throwIfAborted()
    return made?.reading
  }

  /** The service's own trial holds a request at each dependency that gets them, if the policy and the user allow that. */
  private async plan(subject: Subject, { trial }: Choice, budget: Budget): Promise<PlannedTrial | Refusal> {
    const { service, experiment } = this
    if (!isService(subject)) return service.plan(subject, trial, budget)
    const refusal = await service.refusalOfStop()
    if (refusal) return refusal
    const isSpared = (one: Subject) => experiment.scan?.skip.some((pattern) => matches(pattern, one, hang))
    const faults: PlannedTrial['faults'] = []
    for (const one of service.subjects) {
      if (!this.usual.get(one.id)?.messages || isSpared(one)) continue
      const plan = await service.plan(one, { ...trial, phrase: 'holds a request back' }, budget)
      if ('faults' in plan) faults.push(...plan.faults)
    }
    return { faults, duration: budget.needed }
  }

  private applyRates(): void {
    const { stage, experiment } = this
    const rates = experiment.probes.flatMap((probe) => (probe.kind === 'request' ? probe.rate : []))
    stage.changeRates(experiment)
    stage.observer.setRates(Object.values(HEALTH).map((name) => ({ name, rate: Math.min(HEALTH_RATE, ...rates) })))
  }

  private async slowDownForLimit(): Promise<void> {
    const { stage, slowdowns } = this
    if (!this.isFirst) throw new ChaosError('The service answered 429.', '')
    if (slowdowns.length === MOST_SLOWDOWNS) throw rateLimited()
    this.tell('the service answers 429: waiting until it takes requests again')
    const since = slowdowns.at(-1) || (spanOf(stage.history(), 'warmup')?.start ?? 0)
    this.slowDownTo(await waitOutLimit(stage, since), "to stay within the service's rate limit")
    slowdowns.push(stage.clock.now())
    await this.measureBaseline()
  }

  private slowDownTo(experiment: Experiment, why: string): void {
    if (experiment === this.experiment) return
    this.experiment = experiment
    this.applyRates()
    const rates = experiment.probes.flatMap((probe) => (probe.kind === 'request' ? probe.rate : []))
    this.tell(`sending ${Math.min(...rates)} requests a second, ${why}`)
  }

  private tell(text: string): void {
    this.runtime.emit({ type: 'step', text })
  }
}

const leftBroken = (trial: string) =>
  new ChaosError(
    `The service did not get over "${trial}", and the scan did not start it, so the other trials were not made.`,
    'Start it again. Give the scan its start command or Compose file, so that it can go on by itself.',
    { verdict: 'inconclusive' },
  )
