// Makes trials side by side, on as many copies of the service as there is room for, and on fewer if those are in each
// other's way. What they have not made, or could not settle, is left to be made alone.
import { total } from '../../judge/requests.js'
import { NOTHING_INJECTED, type ChaosError } from '../../model/errors.js'
import { isSettled } from '../../model/history.js'
import { capacityFor, type Capacity, type Needs } from '../../scan/capacity.js'
import { isService } from '../../scan/case.js'
import { AT_A_QUEUE, isSteady, sufferingIn, whyShared } from '../../scan/interference.js'
import { listOf } from '../../scan/reason.js'
import { isSame, lengthOf, openTrials, timingOf, type Choice } from '../../scan/schedule.js'
import { formatDuration } from '../../schema/units.js'
import type { LateCrash } from './blame.js'
import { Copies } from './copies.js'
import type { Copy } from './copy.js'
import { waitOutLimit, wasLimited } from './pace.js'
import { Round, Setback, startableIn, type RoundContext } from './round.js'
import type { ServiceUnderScan } from './service.js'
import type { TrialLog } from './trial-log.js'

// How long the first start has to be well after the copies have gone, and how often that is tried.
const CALMING = { length: 1000, tries: 5 }

/** What to go on with, after so many of the copies had started. */
function capacityAfter(setback: ChaosError, started: number, count: number): Capacity {
  const half = Math.max(1, Math.floor(started / 2))
  if (setback instanceof Setback) return { count: setback.isCrowded ? half : 1, why: setback.message }
  const said = setback.message.replace(NOTHING_INJECTED, '').trim()
  const why = `a copy could not ${started < count ? 'start' : 'run'} beside the others: ${said}`
  return { count: started < count ? half : 1, why }
}

export class SideBySide implements RoundContext {
  /** How many copies there are now, and the most that have made trials which count. */
  count = 0
  most = 1
  /** For the report, each a sentence. */
  readonly whyFewer = new Set<string>()
  /** The dependencies with steady traffic that is each copy's own, and those with only a connection that is. */
  private suitable: string[] = []
  private connected: string[] = []
  readonly leftAlone: Choice[] = []
  readonly lateCrashes: LateCrash[] = []

  constructor(
    readonly first: Copy,
    readonly service: ServiceUnderScan,
    readonly log: TrialLog,
    readonly watchLeft: () => number,
  ) {}

  /** Whether it is one that the copies are to make. */
  takes(choice: Choice): boolean {
    return this.count > 1 && this.suits(choice)
  }

  readonly suits = (choice: Choice): boolean => {
    const { dependency: id, trial } = choice
    const isSuitable =
      isService({ id }) || this.suitable.includes(id) || (trial.needsNoTraffic && this.connected.includes(id))
    return isSuitable === true && !this.leftAlone.some((one) => isSame(one, choice))
  }

  async run(needs: Needs): Promise<void> {
    this.suitable = [...this.first.usual].flatMap(([id, { messages }]) => (isSteady(messages) ? id : []))
    this.connected = [...this.first.usual].flatMap(([id, { messages, hasLasted }]) =>
      hasLasted && !isSteady(messages) ? id : [],
    )
    let lastLimit = ''
    for (let capacity: Capacity | undefined = this.capacity(needs); capacity;) {
      const { count, why }: Capacity = capacity
      const trials = this.log.readings.length > 0 ? 'other trials' : 'trials'
      if (why && count > 1) {
        this.whyFewer.delete(lastLimit)
        lastLimit = this.explain(`There were no more than ${count} copies, since ${why}`)
      } else if (why) {
        if (this.most === 1) this.whyFewer.clear()
        this.explain(`The ${trials} were made alone, since ${why}`)
      }
      capacity = count > 1 && startableIn(this).length > 0 ? await this.withCopies(count, needs) : undefined
    }
  }

  private capacity(needs: Needs): Capacity {
    const { experiment } = this.first
    const { whyAlone, mostFaultTime } = this.service
    const open = openTrials(this.log.cases)
    if (experiment.scan?.copies === 1 || open.length < 2) return { count: 1 }
    if (whyAlone !== undefined) return { count: 1, why: whyAlone }
    const limit = `the policy's max_duration of ${formatDuration(mostFaultTime)} leaves no time to make any twice`
    if (2 * total(open, (choice) => timingOf(experiment, choice, [], 0).needed) > mostFaultTime)
      return { count: 1, why: limit }
    const steady = open.filter(this.suits)
    const lengths = steady.map(({ trial }) => lengthOf(experiment, trial))
    const capacity = capacityFor(needs, lengths, experiment.scan?.copies)
    const rare = open.flatMap((choice) => (steady.includes(choice) ? [] : choice.dependency))
    if (capacity.count > 1 || capacity.why === undefined)
      this.keepAlone(rare, 'another copy could take the little traffic that there is')
    return capacity
  }

  /** Gives what to go on with, if the copies had to go. */
  private async withCopies(count: number, needs: Needs): Promise<Capacity | undefined> {
    const { first, service, log } = this
    const copies = new Copies(first, service, log)
    const round = new Round(this, copies)
    const readBefore = log.readings.length
    first.runtime.emit({ type: 'step', text: `starting ${count} copies of the service, for trials side by side` })
    first.stage.isCrashWatched = true
    this.count = count
    await copies.scope.attempt(async () => {
      await copies.start(count, needs)
      round.beginWatch()
      const trafficOf = await copies.compare()
      // Traffic that was counted while the service suffered shows nothing.
      await round.check()
      const reasons = this.suitable.map((id) => ({ id, why: whyShared(trafficOf(id)) }))
      for (const why of new Set(reasons.flatMap((one) => one.why ?? []))) {
        const ids = reasons.flatMap((one) => (one.why === why ? one.id : []))
        if (why === AT_A_QUEUE) this.connected.push(...ids)
        this.keepAlone(ids, why)
      }
      await round.run()
    })
    copies.scope.close()
    await round.ended()
    await copies.close()
    this.count = 0
    if (log.readings.length > readBefore) this.most = Math.max(this.most, count)
    first.runtime.scope.signal.throwIfAborted()

    const [setback] = copies.scope.errors
    const hasMetLimit = (setback ?? first.stage.hasEnded) && (await this.calmFirst())
    first.stage.isCrashWatched = false
    if (hasMetLimit) return { count: 1, why: "the copies together met the service's rate limit" }
    return setback && capacityAfter(setback, copies.ready.length, count)
  }

  private keepAlone(ids: string[], why: string): void {
    if (ids.length === 0) return
    this.suitable = this.suitable.filter((id) => !ids.includes(id))
    const names = [...new Set(ids)].map((id) => ({ name: this.log.nameOf(id) }))
    this.explain(
      `${ids.some((id) => this.connected.includes(id)) ? 'Some' : 'The'} trials on ${listOf(names)} were made alone, since ${why}`,
    )
  }

  private explain(text: string): string {
    const sentence = text.replace(/\.?$/, '.')
    if (!this.whyFewer.has(sentence)) this.first.runtime.emit({ type: 'step', text: sentence })
    this.whyFewer.add(sentence)
    return sentence
  }

  /** The first start may need a moment after the copies have gone, or another start. True if it had to wait out a rate limit. */
  private async calmFirst(): Promise<boolean> {
    const { first, service } = this
    const { stage, runtime } = first
    let hasMetLimit = false
    for (let tries = 0; tries < CALMING.tries && !stage.hasEnded; tries++) {
      const start = stage.clock.now()
      await stage.wait(CALMING.length)
      const end = stage.clock.now()
      const suffers = () => sufferingIn(service.withoutJobs(stage.history()), start) !== undefined
      await stage.clock.eventually(() => isSettled(stage.observer, end) || suffers(), {
        within: Infinity,
        signal: runtime.scope.signal,
      })
      first.quietSince = start
      if (!suffers()) return hasMetLimit
      if (!wasLimited(stage.history(), { start, end: Infinity })) continue
      // Its rate was within the limit while it was alone, and stays as it is.
      hasMetLimit = true
      await waitOutLimit(stage, start)
    }
    service.excuseExits()
    await first.restart()
    return hasMetLimit
  }
}
