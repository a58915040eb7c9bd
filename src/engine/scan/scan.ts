// A scan, from top to bottom: discover → fit the rate → baseline → the trials that `nextTrial` chooses → after.
import { fittedProbes } from '../../config/scan.js'
import { ChaosError, NOTHING_INJECTED } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import { spanOf, type FaultHistory, type History } from '../../model/history.js'
import type { Problem } from '../../model/result.js'
import { happening, triesOf, type Subject } from '../../scan/case.js'
import { crashIn } from '../../scan/crash-reading.js'
import { factsOf } from '../../scan/facts.js'
import { flawedWritesIn, readTrial, type Activity, type Calls, type Reading } from '../../scan/reading.js'
import { nextTrial, timingOf, type Choice } from '../../scan/schedule.js'
import { leastWatch } from '../../scan/selection.js'
import type { TrialType } from '../../scan/trials/trial-type.js'
import { casesOf } from '../../scan/verdict.js'
import type { PlannedFault } from '../plan/plan.js'
import { finish } from '../run/afterwards.js'
import { trialWithReadBack } from '../run/read-back.js'
import type { Runtime } from '../run/runtime.js'
import type { Stage } from '../run/stage.js'
import type { Trial } from '../run/trial.js'
import { sendOneAtATime } from './one-at-a-time.js'
import { fitRate, rateLimited, ROOM_AFTER_BACKLOG, waitOutLimit, wasLimited } from './pace.js'

const WATCH_POLL = 500
const MOST_SLOWDOWNS = 3
// A 429 this long after a fault has gone is no longer the service shedding load because of that fault.
const SHEDDING = 1000
// So many earlier trials are made again to find the one that a late crash belongs to, and each is watched this much longer.
const SUSPECTS = { most: 3, margin: 3000 }

export type Refusal = Pick<Problem, 'message' | 'hint'>
export type PlannedTrial = Pick<Trial, 'faults' | 'duration'>

/** What a trial needs if traffic comes at once, the most that it can take, and how long faults have been on so far. */
export interface Budget {
  needed: number
  longest: number
  spent: number
}

/** The real service, or a simulated one. Dependencies go by their subjects' ids. */
export interface ServiceUnderScan {
  readonly subjects: Subject[]
  readonly canRestart: boolean
  readonly seesLateDependencies: boolean
  /** Each resolves once the service is ready. */
  discover(): Promise<Stage>
  restart(experiment: Experiment): Promise<Stage>
  /** Called once for each stage, before its baseline. */
  settle(stage: Stage): Promise<void>
  /** Takes in the dependencies that have appeared. Some get their relay only with another start. */
  update(stage: Stage): Promise<{ needsRestart: boolean }>
  plan(id: string, trial: TrialType, budget: Budget): Promise<PlannedTrial | Refusal>
  activityOf(id: string): Promise<Activity>
  withoutJobs(history: History): History
  stop(): Promise<void>
}

export class Scan {
  readings: Reading[] = []
  /** Each fault that was applied. */
  readonly faults: { planned: PlannedFault; history: FaultHistory }[] = []
  /** With the after phase and the `after` checks, if the scan got that far. */
  last?: History
  private stage!: Stage
  /** The trial that left the service unfit for the next. */
  private damagedBy?: Choice
  /** The trials whose faults have met the service since it was last started, each with the time at which it ended. */
  private sinceStart: { choice: Choice; ended: number }[] = []
  private longestWatch = 0
  private commands = new Map<string, number>()
  private slowdowns: number[] = []
  private readonly announced = new Set<string>()

  /** The experiment is replaced by one with lower rates if the service needs that. */
  constructor(
    public experiment: Experiment,
    private readonly service: ServiceUnderScan,
    private readonly runtime: Runtime,
  ) {}

  get cases() {
    return casesOf(this.experiment, { subjects: this.service.subjects, readings: this.readings })
  }

  private get leastWatch(): number {
    const { scan } = this.experiment
    const { seesLateDependencies, subjects } = this.service
    return scan && seesLateDependencies ? leastWatch(scan, subjects) : (scan?.watch ?? 0)
  }

  /** Never throws: whatever goes wrong ends the runtime's scope. */
  async run(): Promise<this> {
    const { scope } = this.runtime
    await scope.attempt(() => this.search().catch((error: unknown) => this.explain(error)))
    await this.service.stop().catch(scope.end)
    return this
  }

  private async search(): Promise<void> {
    this.tell('finding what the service connects to')
    this.stage = await this.service.discover()
    this.slowDownTo(await fitRate(this.stage, fittedProbes(this.experiment)), 'which is what the service carries')
    await this.prepare()
    do {
      for (let choice = await this.next(); choice; choice = await this.next()) {
        const suspects = [...this.sinceStart]
        const reading = await this.make(choice)
        if (reading?.strayCrash ?? reading?.crash?.isLate) await this.blame(suspects, { choice, reading })
      }
      if (this.readings.length === 0 || (this.damagedBy && this.experiment.checks.length === 0)) return
      await this.mend()
      this.last = this.service.withoutJobs(await finish(this.stage))
    } while (this.stage.hasEnded && (await this.blame([...this.sinceStart])))
  }

  /** A service that is unfit after a trial needs other advice than one that was never fit. */
  private explain(error: unknown): never {
    const last = this.readings.findLast(({ state }) => state !== 'refused')
    if (!last || !(error instanceof ChaosError) || !error.message.includes(NOTHING_INJECTED)) throw error
    throw new ChaosError(
      `The scan could not go on after "${this.describe(last)}". ${error.message.replace(NOTHING_INJECTED, '').trim()}`,
      'It was healthy at first. If the login of a --header has ended, let a flow log in: `chaos-action template --type scan` shows how. Otherwise see its log.',
      { verdict: 'inconclusive' },
    )
  }

  /** The next trial, on a service that is fit for it. With none left, it waits for a dependency that may yet appear. */
  private async next(): Promise<Choice | undefined> {
    for (;;) {
      // Also after damage: what was dialled in the last trial is a dependency too.
      if (!this.damagedBy || this.service.canRestart) await this.update()
      const choice = nextTrial(this.cases)
      const isWatched = this.longestWatch >= this.leastWatch
      if (!choice && (isWatched || (this.stage.hasEnded && !this.damagedBy))) return undefined
      if (this.damagedBy) await this.mend()
      else if (choice?.wantsNewStart && this.service.canRestart && this.sinceStart.length > 0) await this.restart()
      else if (choice) return choice
      else await this.stage.wait(WATCH_POLL)
    }
  }

  private async update(): Promise<void> {
    if ((await this.service.update(this.stage)).needsRestart) return this.restart()
    this.longestWatch = Math.max(this.longestWatch, this.stage.clock.now())
    for (const { id, name, address } of this.service.subjects) {
      if (!this.announced.has(id)) this.tell(`found ${name} at ${address}`)
      this.announced.add(id)
    }
  }

  /** A trial starts on a sound service, so that damage is blamed on the trial that did it. */
  private async mend(): Promise<void> {
    const { damagedBy, service } = this
    if (!damagedBy) return
    if (service.canRestart) return this.restart()
    const { crash, unrecovered } = this.readings.at(-1) ?? {}
    if (crash ?? unrecovered ?? this.stage.hasEnded) throw leftBroken(this.describe(damagedBy))
    this.damagedBy = undefined
    await this.measureBaseline()
  }

  private async restart(): Promise<void> {
    this.tell(
      this.service.canRestart ? 'starting the service again' : 'putting in a relay for what it has dialled since',
    )
    this.stage = await this.service.restart(this.experiment)
    this.damagedBy = undefined
    this.sinceStart = []
    this.slowdowns = this.slowdowns.map(() => 0)
    if (this.readings.at(-1)?.unrecovered?.isClear === false) {
      const slower = await fitRate(this.stage, fittedProbes(this.experiment), ROOM_AFTER_BACKLOG)
      this.slowDownTo(slower, 'since it may only have been working off a backlog')
    }
    await this.prepare()
  }

  private async prepare(): Promise<void> {
    const { stage } = this
    stage.changeRates(this.experiment)
    stage.observer.limitInFlight(Infinity)
    await this.service.settle(stage)
    await this.update()
    // The update may have started the service again, and has then measured that one.
    if (stage === this.stage) await this.measureBaseline()
  }

  private async measureBaseline(): Promise<void> {
    const { stage } = this
    const start = stage.clock.now()
    const isLimited = () => wasLimited(stage.history(), { start, end: Infinity })
    const ids = this.service.subjects.filter(({ obstacle }) => !obstacle).map(({ id }) => id)
    const count = () => Promise.all(ids.map(async (id) => (await this.service.activityOf(id)).exchanges))
    const before = await count()
    stage.forgetBaseline()
    await stage.measureBaseline().catch((error: unknown) => {
      if (this.runtime.scope.signal.aborted || !isLimited()) throw error
    })
    const after = await count()
    const rateAt = (index: number) =>
      (1000 * (Number(after[index]) - Number(before[index]))) / (stage.clock.now() - start)
    this.commands = new Map(ids.map((id, index) => [id, rateAt(index)]))
    if (isLimited()) return this.slowDownForLimit()
    // Earlier writes met a cold service.
    const verifications = await stage.observer.readBack(this.runtime.scope.signal, start)
    const [flaws, example] = flawedWritesIn({ verifications }) ?? []
    if (flaws === undefined) return
    throw new ChaosError(
      `Without any fault, ${flaws} (${example}).`,
      'Make one write by hand and read it back: either the service gets it wrong, or the `url` or `expect` of `verify` does.',
      { verdict: 'inconclusive' },
    )
  }

  private async slowDownForLimit(): Promise<void> {
    const { stage, slowdowns } = this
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
    this.stage.changeRates(experiment)
    const rates = experiment.probes.flatMap((probe) => (probe.kind === 'request' ? probe.rate : []))
    this.tell(`sending ${Math.min(...rates)} requests a second, ${why}`)
  }

  /**
   * A crash that came well into a trial, or after it, may be the late effect of an earlier one. So the trial is made again
   * on the new start, and if that goes well, so are those before it. True if the crash turned out to be one of theirs.
   */
  private async blame(suspects: Scan['sinceStart'], crashed?: { choice: Choice; reading?: Reading }): Promise<boolean> {
    const time = crashIn(this.service.withoutJobs(await this.stage.snapshot()))?.time
    if (time === undefined || suspects.length === 0 || !this.service.canRestart) return false
    this.damagedBy ??= suspects.at(-1)?.choice
    const crashes = async (choice: Choice, watchFor?: number) => {
      await this.mend()
      return (await this.make(choice, watchFor))?.crash !== undefined
    }
    if (crashed?.reading?.crash && (await crashes(crashed.choice))) return false
    for (const { choice, ended } of suspects.toReversed().slice(0, SUSPECTS.most)) {
      if (!(await crashes(choice, time - ended + SUSPECTS.margin))) continue
      this.readings = this.readings.filter((reading) => reading !== crashed?.reading)
      if (!crashed) this.last = undefined
      return true
    }
    return false
  }

  /** `watchFor` is how long after the fault a crash still counts. Gives nothing if the trial has to be made again. */
  private async make(choice: Choice, watchFor = 0): Promise<Reading | undefined> {
    const { experiment, service, stage } = this
    const { signal } = this.runtime.scope
    const count = () => service.activityOf(choice.dependency)
    const earlier = this.readings.filter(({ dependency }) => dependency === choice.dependency)
    const timing = timingOf(experiment, choice, earlier, (await count()).idleFor)
    const plan = await service.plan(choice.dependency, choice.trial, { ...timing, spent: this.spent })
    if (!('faults' in plan)) return this.note({ ...choice, state: 'refused', why: plan, probes: [] })

    const calls: Record<string, Calls> = {}
    const pace: Partial<Trial> = choice.isOneAtATime
      ? { send: (over) => sendOneAtATime(stage, timing, count, calls, over) }
      : { isDecided: timing.isDecided }
    // A fault that could not be applied or removed ends the scan. So does a stop condition, unless a crash set it off.
    const endsScan = ({ verdict }: ChaosError) => verdict === 'error' || !stage.hasEnded
    let { history } = await trialWithReadBack(stage, { ...plan, ...pace, brief: true, endsAtCrash: true }, endsScan)
    for (const [index, planned] of plan.faults.entries())
      if (history.faults[index]?.window) this.faults.push({ planned, history: history.faults[index] })
    const ended = history.faults[0]?.window?.end ?? history.now
    await stage.clock.eventually(() => stage.hasEnded, { within: ended + watchFor - stage.clock.now(), signal })
    if (stage.hasEnded) history = { ...history, processes: (await stage.snapshot()).processes }
    else if (!signal.aborted && wasLimited(history, { start: ended + SHEDDING, end: Infinity }))
      return this.slowDownForLimit().then(() => undefined)

    const isShortened = plan.duration < timing.forTraffic
    const reading = this.note({
      ...readTrial(experiment, service.withoutJobs(history), choice),
      calls,
      isShortened,
      usualCommands: this.commands.get(choice.dependency),
      watchFor: watchFor || undefined,
    })
    signal.throwIfAborted()
    if (reading.state !== 'idle') this.sinceStart.push({ choice, ended })
    if (stage.hasEnded || (reading.unrecovered ?? reading.writes)) this.damagedBy = choice
    return reading
  }

  private note(reading: Reading): Reading {
    const own = () => this.cases.find(({ subject }) => subject.id === reading.dependency)
    const again = triesOf(own()?.readings ?? [], reading.trial).length > 0 ? ', again' : ''
    this.readings.push(reading)
    const dependency = own()
    const result = dependency && factsOf(dependency).trials.find(({ trial }) => trial === reading.trial.id)
    this.tell(`${this.describe(reading)}${again}: ${result?.outcome}`)
    return reading
  }

  private describe({ dependency, trial }: Pick<Reading, 'dependency' | 'trial'>): string {
    return happening(this.service.subjects.find(({ id }) => id === dependency)?.name ?? dependency, trial)
  }

  /** How long faults have been on in all, which is what the policy limits. */
  private get spent(): number {
    return this.faults.reduce((sum, { history: { window } }) => sum + (window ? window.end - window.start : 0), 0)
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
