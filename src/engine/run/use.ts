// Counts the traffic to what each fault breaks: in the baseline, and if that leaves a doubt, with and without the probes.
import { isHardlyAny, isInDoubt, isUneven, probeRate, rateOf, trafficToExplain } from '../../judge/use.js'
import { messageOf } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import { spanOf, type History, type Traffic, type Use } from '../../model/history.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import type { Clock } from '../../runtime/clock.js'
import type { PlannedFault } from '../plan/plan.js'
import { NOBODY, type Observer } from './observer.js'
import type { Runtime } from './runtime.js'

// A pause lasts as long as this many messages took in the baseline, within these bounds.
const ENOUGH = 20
const PAUSE = { least: 1000, most: 10_000 }
// Another program's traffic varies, so short pauses are repeated until they add up to this.
const PATIENCE = 3000
// The baseline is counted in so many parts, to see whether its traffic is even.
const PARTS = 5
const SHORTEST_PART = 400
// With this many messages a second, the shortest pause shows a difference.
const BRISK = 5
// For the service to finish the requests that it had when the probes paused.
const SETTLING = 250

/** What it needs of a stage. */
interface CountedStage {
  clock: Clock
  observer: Observer
  runtime: Runtime
  experiment: Experiment
  history(): History
  wait(ms: number): Promise<void>
}

type Counter = () => Promise<number>
/** By the place of the fault in the experiment. */
type Counted = (Use['probed'] | undefined)[]

function counterOf({ fault, sitePlans }: PlannedFault): Counter | undefined {
  const counters = sitePlans.flatMap(({ operations }) => operations.flatMap(({ operation }) => operation.traffic ?? []))
  if (fault.indirect || counters.length === 0) return undefined
  return async () => (await Promise.all(counters.map((count) => count()))).reduce((sum, one) => sum + one, 0)
}

export class UseCounter {
  private readonly counters: (Counter | undefined)[]
  /** What a kill ends may stay away, so its traffic cannot be explained afterwards. */
  private readonly kills: boolean
  /** Any fault but a delay may open a circuit breaker or end another client, and afterwards those look alike. */
  private readonly cuts: boolean
  /** By the place of the fault in the experiment. */
  private uses: (Use | undefined)[] = []
  private sinceBaseline?: () => Promise<Counted>
  private hasExplained = false

  constructor(
    private readonly stage: CountedStage,
    faults: PlannedFault[],
  ) {
    this.counters = faults.map(counterOf)
    this.kills = faults.some(({ sitePlans }) => sitePlans.some(({ plan }) => plan.victims))
    this.cuts = faults.some(({ fault }) => !fault.demand.latency)
  }

  /** A baseline that is taken over from the last experiment takes no time, so the count goes on for a moment. */
  async overBaseline(measure: () => Promise<void>, isInherited: boolean): Promise<void> {
    const isCounted = this.counters.some(Boolean)
    const { clock, experiment } = this.stage
    const measured = new AbortController()
    const parts: Counted[] = []
    const part = Math.max(SHORTEST_PART, experiment.baseline / PARTS)
    const countParts = async () => {
      while (isCounted && !measured.signal.aborted) {
        const counted = await this.over(() => clock.pause(part, measured.signal))
        if (!measured.signal.aborted) parts.push(counted)
      }
    }
    const whole = await this.over(async () => {
      const waited = Promise.all([measure(), isInherited && isCounted && this.stage.wait(PAUSE.least)])
      await Promise.all([waited.finally(() => measured.abort()), countParts()])
    })
    this.uses = whole.map((probed, index) => {
      if (!probed || 'error' in probed) return probed && { probed, paused: [] }
      const own = parts.flatMap((counted) => counted[index] ?? []).filter((one) => 'count' in one)
      return { probed: { ...probed, isUneven: isUneven(probed, own) }, paused: [] }
    })
    if (this.rate === Infinity) this.sinceBaseline = await this.begin()
    if (this.cuts) await this.pauseBriefly()
    if (this.kills && (await this.explain(this.uses))) await this.stage.wait(SETTLING)
  }

  /** The history of a trial that is over, with what is known of its faults' use. */
  async addTo(history: History): Promise<History> {
    const { experiment, runtime } = this.stage
    const faults = history.faults.map((fault, index) => ({ ...fault, use: this.uses[index] }))
    const withUse = { ...history, faults }
    if (history.interruptions.length > 0 || faults.some(({ window }) => !window)) return withUse

    const inDoubt = faults.filter((fault) => isInDoubt(fault, experiment, withUse)).map(({ use }) => use)
    const backBy = (spanOf(history, 'during')?.end ?? 0) + experiment.recovery_timeout
    await runtime.scope.attempt(async () => {
      if (!this.sinceBaseline) return void (await this.explain(inDoubt, backBy))
      for (const [index, one] of (await this.sinceBaseline()).entries()) {
        const use = this.uses[index]
        if (use && one && 'count' in one) use.lately = one
      }
    })
    return withUse
  }

  private get rate(): number {
    return probeRate(this.stage.experiment, this.stage.history())
  }

  /** Before a fault, which the probes may well feel, only the shortest pause is worth its time. */
  private async pauseBriefly(): Promise<void> {
    const isClear = (use?: Use) => {
      const traffic = use && trafficToExplain(use, this.rate)
      return traffic !== undefined && !traffic.isUneven && rateOf(traffic) >= BRISK
    }
    if (!this.uses.some(isClear)) return
    const paused = await this.withoutProbes(() => this.count(PAUSE.least))
    const resumed = await this.count(SETTLING)
    // Traffic that does not come back with the probes may have ended by itself.
    const telling = paused.map((one, index) => {
      const back = resumed[index]
      return isClear(this.uses[index]) && back && 'count' in back && back.count > 0 ? one : undefined
    })
    this.note(telling, (use, traffic) => use.paused.push(traffic))
  }

  /**
   * Pauses the probes, once in an experiment, if some of that traffic may not be theirs. True if it did.
   * After a fault the traffic has until `backBy` to come back, since a circuit breaker stays open for a while.
   */
  private async explain(uses: (Use | undefined)[], backBy = 0): Promise<boolean> {
    const { clock, experiment } = this.stage
    const { rate } = this
    const open = () => uses.flatMap((use) => (use && trafficToExplain(use, rate)) ?? [])
    if (this.hasExplained || open().length === 0) return false
    this.hasExplained = true

    const wanted = (1000 * ENOUGH) / Math.min(...open().map(rateOf))
    const usual = Math.max(PAUSE.least, Math.min(wanted, PAUSE.most, experiment.baseline))
    // A short pause may fall between two bursts of another program, and a long wait would end at one.
    const isBursty = open().some((one) => one.isUneven)
    const length = isBursty ? PAUSE.most : usual
    const isAway = (use?: Use) => use?.lately && trafficToExplain(use, rate) && isHardlyAny(use.lately, rate)
    do this.note(await this.count(length), (use, lately) => Object.assign(use, { lately, paused: [] }))
    while (!isBursty && uses.some(isAway) && clock.now() < backBy)
    await this.withoutProbes(async () => {
      for (let spent = 0; spent < PATIENCE && open().length > 0; spent += length)
        this.note(await this.count(length), (use, traffic) => use.paused.push(traffic))
    })
    return true
  }

  private async withoutProbes<T>(work: () => Promise<T>): Promise<T> {
    const { observer } = this.stage
    observer.sendOnly(NOBODY)
    try {
      await this.stage.wait(SETTLING)
      return await work()
    } finally {
      observer.sendOnly(undefined)
    }
  }

  /** For each fault whose traffic is still unexplained. */
  private note(counted: Counted, keep: (use: Use, traffic: Traffic) => void): void {
    for (const [index, one] of counted.entries()) {
      const use = this.uses[index]
      if (!use || !one || !trafficToExplain(use, this.rate)) continue
      if ('count' in one) keep(use, one)
      else use.uncounted = one.error
    }
  }

  private count(length: number): Promise<Counted> {
    return this.over(() => this.stage.wait(length))
  }

  private async over(work: () => Promise<unknown>): Promise<Counted> {
    const end = await this.begin()
    await work()
    return end()
  }

  /** Gives a function that tells the traffic since now. */
  private async begin(): Promise<() => Promise<Counted>> {
    const { clock, runtime } = this.stage
    const read = () => {
      const totals = this.counters.map(async (count) => count?.().catch((error: unknown) => messageOf(error)))
      return unlessAborted(Promise.all(totals), runtime.scope.signal)
    }
    const before = await read()
    const began = clock.now()
    return async () =>
      (await read()).map((total, index): Traffic | { error: string } | undefined => {
        const earlier = before[index]
        if (typeof total === 'number' && typeof earlier === 'number')
          return { count: total - earlier, length: clock.now() - began }
        const error = [earlier, total].find((one) => typeof one === 'string')
        return error === undefined ? undefined : { error: error.replace(/\.$/, '') }
      })
  }
}
