// Measures whether the probes' requests use what each fault breaks. Its traffic is counted during the baseline and, if
// that is not conclusive, again with the probes paused, to see whether the traffic stops.
import { isHardlyAny, isInDoubt, isUneven, probeRate, rateOf, trafficToExplain } from '../../judge/use.js'
import { messageOf } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import { spanOf, type History, type Traffic, type Use } from '../../model/history.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import type { Clock } from '../../runtime/clock.js'
import type { PlannedFault } from '../plan/plan.js'
import type { Observer } from './observer.js'
import type { Runtime } from './runtime.js'

// The probes are paused for as long as ENOUGH messages took in the baseline, within the bounds of PAUSE.
const ENOUGH = 20
const PAUSE = { least: 1000, most: 10_000 }
// Other programs' traffic varies, so short pauses of the probes are repeated until they add up to this many ms.
const REPEAT_PAUSES_FOR = 3000
// The baseline's traffic is also counted in this many parts, to see whether it is steady or comes in bursts.
const PARTS = 5
const SHORTEST_PART = 400
// From this many messages a second, even the shortest pause of the probes shows a drop in traffic.
const MIN_CLEAR_RATE = 5
// Time for the service to finish its open requests after the probes pause.
const SETTLING = 250

/** The parts of a stage that UseCounter needs. */
interface CountedStage {
  clock: Clock
  observer: Observer
  runtime: Runtime
  experiment: Experiment
  history(): History
  wait(ms: number): Promise<void>
}

type Counter = () => Promise<number>
/** Indexed like the experiment's faults. */
type Counted = (Use['probed'] | undefined)[]

function counterOf({ fault, sitePlans }: PlannedFault): Counter | undefined {
  const counters = sitePlans.flatMap(({ operations }) => operations.flatMap(({ operation }) => operation.traffic ?? []))
  if (fault.indirect || counters.length === 0) return undefined
  return async () => (await Promise.all(counters.map((count) => count()))).reduce((sum, one) => sum + one, 0)
}

export class UseCounter {
  private readonly counters: (Counter | undefined)[]
  /** True if a fault kills something. That may never come back, so the probes must be paused before the fault. */
  private readonly hasKillFault: boolean
  /**
   * True if any fault is not a delay. It may open a circuit breaker or end another client, and afterwards we could not
   * tell which had stopped the traffic.
   */
  private readonly hasNonDelayFault: boolean
  /** Indexed like the experiment's faults. */
  private uses: (Use | undefined)[] = []
  private sinceBaseline?: () => Promise<Counted>
  private hasExplained = false

  constructor(
    private readonly stage: CountedStage,
    faults: PlannedFault[],
  ) {
    this.counters = faults.map(counterOf)
    this.hasKillFault = faults.some(({ sitePlans }) => sitePlans.some(({ plan }) => plan.victims))
    this.hasNonDelayFault = faults.some(({ fault }) => !fault.demand.latency)
  }

  /**
   * Counts traffic while `measure` runs. A baseline inherited from the last experiment takes no time, so the count then
   * lasts for the shortest pause.
   */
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
      const faultParts = parts.flatMap((counted) => counted[index] ?? []).filter((one) => 'count' in one)
      return { probed: { ...probed, isUneven: isUneven(probed, faultParts) }, paused: [] }
    })
    if (this.rate === Infinity) this.sinceBaseline = await this.begin()
    if (this.hasNonDelayFault) await this.pauseBriefly()
    if (this.hasKillFault && (await this.explain(this.uses))) await this.stage.wait(SETTLING)
  }

  /** Adds the traffic counts to a finished trial's history, counting more for a fault that the probes did not feel. */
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

  /**
   * Pauses the probes for the shortest time, if that can be conclusive. It runs before the fault, which may itself
   * prove that the probes use its target, so a longer pause could be wasted.
   */
  private async pauseBriefly(): Promise<void> {
    const isClear = (use?: Use) => {
      const traffic = use && trafficToExplain(use, this.rate)
      return traffic !== undefined && !traffic.isUneven && rateOf(traffic) >= MIN_CLEAR_RATE
    }
    if (!this.uses.some(isClear)) return
    const paused = await this.withoutProbes(() => this.count(PAUSE.least))
    const resumed = await this.count(SETTLING)
    // A drop counts only if the traffic comes back when the probes resume: otherwise it may have ended by itself.
    const conclusive = paused.map((one, index) => {
      const back = resumed[index]
      return isClear(this.uses[index]) && back && 'count' in back && back.count > 0 ? one : undefined
    })
    this.note(conclusive, (use, traffic) => use.paused.push(traffic))
  }

  /**
   * Pauses the probes, at most once per experiment, if it is still unclear that they cause this traffic. True if it
   * did. After a fault it first waits until `backBy` for the traffic to resume, as a circuit breaker may be open.
   */
  private async explain(uses: (Use | undefined)[], backBy = 0): Promise<boolean> {
    const { clock, experiment } = this.stage
    const { rate } = this
    const open = () => uses.flatMap((use) => (use && trafficToExplain(use, rate)) ?? [])
    if (this.hasExplained || open().length === 0) return false
    this.hasExplained = true

    const wanted = (1000 * ENOUGH) / Math.min(...open().map(rateOf))
    const usual = Math.max(PAUSE.least, Math.min(wanted, PAUSE.most, experiment.baseline))
    // Bursty traffic gets the longest pause, since a short one may fall between two bursts of another program. Nor do
    // we wait for it to resume: any such burst would end the wait.
    const isBursty = open().some((one) => one.isUneven)
    const length = isBursty ? PAUSE.most : usual
    const isAway = (use?: Use) => use?.lately && trafficToExplain(use, rate) && isHardlyAny(use.lately, rate)
    do this.note(await this.count(length), (use, lately) => Object.assign(use, { lately, paused: [] }))
    while (!isBursty && uses.some(isAway) && clock.now() < backBy)
    await this.withoutProbes(async () => {
      for (let spent = 0; spent < REPEAT_PAUSES_FOR && open().length > 0; spent += length)
        this.note(await this.count(length), (use, traffic) => use.paused.push(traffic))
    })
    return true
  }

  private async withoutProbes<T>(work: () => Promise<T>): Promise<T> {
    const { observer } = this.stage
    observer.hold(true)
    try {
      await this.stage.wait(SETTLING)
      return await work()
    } finally {
      observer.hold(false)
    }
  }

  /** Passes each count to `keep`, or records its error, for the faults whose traffic is still unexplained. */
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

  /** Starts a count. Returns a function that gives each fault's traffic since this call. */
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
