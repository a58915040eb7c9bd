// Counts the traffic to what each fault breaks: in the baseline, and if that leaves a doubt, while the probes pause.
import { isUneven, rateOf, trafficToExplain } from '../../judge/use.js'
import { messageOf } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { History, Traffic, Use } from '../../model/history.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import type { Clock } from '../../runtime/clock.js'
import type { PlannedFault } from '../plan/plan.js'
import { NOBODY, type Observer } from './observer.js'
import type { Setting } from './setting.js'

// A pause lasts as long as this many messages took in the baseline, within these bounds.
const ENOUGH = 20
const PAUSE = { least: 1000, most: 10_000 }
// Another program's traffic varies, so short pauses are repeated until they add up to this.
const PATIENCE = 3000
// The baseline is counted in so many parts, to see whether its traffic is even.
const PARTS = 5
const SHORTEST_PART = 400
// For the service to finish the requests that it had when the probes paused.
const SETTLING = 250

/** What it needs of a stage. */
interface CountedStage {
  clock: Clock
  observer: Observer
  setting: Setting
  experiment: Experiment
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
  /** By the place of the fault in the experiment. */
  private uses: (Use | undefined)[] = []

  constructor(
    private readonly stage: CountedStage,
    faults: PlannedFault[],
  ) {
    this.counters = faults.map(counterOf)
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
  }

  /** The history of a trial that is over, with what is known of its faults' use. */
  async addTo(history: History): Promise<History> {
    const { experiment, observer, setting } = this.stage
    const faults = history.faults.map((fault, index) => ({ ...fault, use: this.uses[index] }))
    const withUse = { ...history, faults }
    const open = () => faults.flatMap((fault) => trafficToExplain(fault, experiment, withUse) ?? [])
    const wasCutShort = history.interruptions.length > 0 || faults.some(({ window }) => !window)
    const wasPaused = this.uses.some((use) => use?.paused.length)
    if (wasCutShort || wasPaused || open().length === 0) return withUse

    const wanted = (1000 * ENOUGH) / Math.min(...open().map(rateOf))
    const usual = Math.max(PAUSE.least, Math.min(wanted, PAUSE.most, experiment.baseline))
    // A short pause may fall between two bursts of another program.
    const length = open().some((one) => one.isUneven) ? PAUSE.most : usual
    observer.sendOnly(NOBODY)
    await setting.scope.attempt(async () => {
      await this.stage.wait(SETTLING)
      for (let spent = 0; spent < PATIENCE && open().length > 0; spent += length) {
        const counted = await this.over(() => this.stage.wait(length))
        // What can no longer be counted is gone, as after a kill, and gets no traffic.
        for (const [index, one] of counted.entries())
          if (one) this.uses[index]?.paused.push('error' in one ? { count: 0, length } : one)
      }
    })
    observer.sendOnly(undefined)
    return withUse
  }

  private async over(work: () => Promise<unknown>): Promise<Counted> {
    const { clock, setting } = this.stage
    const read = () => {
      const totals = this.counters.map(async (count) => count?.().catch((error: unknown) => messageOf(error)))
      return unlessAborted(Promise.all(totals), setting.scope.signal)
    }
    const before = await read()
    const began = clock.now()
    await work()
    const after = await read()
    return after.map((total, index): Traffic | { error: string } | undefined => {
      const earlier = before[index]
      if (typeof total === 'number' && typeof earlier === 'number')
        return { count: total - earlier, length: clock.now() - began }
      const error = [earlier, total].find((one) => typeof one === 'string')
      return error === undefined ? undefined : { error: error.replace(/\.$/, '') }
    })
  }
}
