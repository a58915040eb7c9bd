// Makes trials side by side, each on a copy of the service. The first start gets no fault: if it suffers, the copies are in
// each other's way, and go. What they have not made, or could not settle, is left to be made alone.
import { total } from '../../judge/requests.js'
import { ChaosError, NOTHING_INJECTED } from '../../model/errors.js'
import { isSettled } from '../../model/history.js'
import { capacityFor, type Capacity, type Needs } from '../../scan/capacity.js'
import { isSteady, standsAsItIs, sufferingIn, whyShared } from '../../scan/interference.js'
import { listOf } from '../../scan/reason.js'
import { isSame, lengthOf, openTrials, startableTrials, timingOf, type Choice } from '../../scan/schedule.js'
import { formatDuration } from '../../schema/units.js'
import { isLate, type LateCrash } from './blame.js'
import { Copies } from './copies.js'
import type { Copy } from './copy.js'
import { wasLimited } from './pace.js'
import type { ServiceUnderScan } from './service.js'
import type { TrialLog } from './trial-log.js'

const POLL = 100
const POLLS_FOR_COUNTS = 5
// The first start is watched over this much of the past.
const LATELY = 5000
// With less than this share of its cores idle, the machine is why the first start suffers.
const BUSY = 0.2
// How long the first start has to be well after the copies have gone, and how often that is tried.
const CALMING = { length: 1000, tries: 5 }

/** Why the copies have to go. With `isCrowded`, fewer of them may do. */
class Setback extends ChaosError {
  constructor(
    why: string,
    readonly isCrowded = false,
  ) {
    super(why, '')
  }
}

export class SideBySide {
  /** How many copies there are now, and the most that have made trials which count. */
  count = 0
  most = 1
  /** For the report, each a sentence. */
  readonly whyFewer = new Set<string>()
  readonly lateCrashes: LateCrash[] = []
  /** The dependencies whose trials copies can make. */
  private suitable: string[] = []
  private readonly leftAlone: Choice[] = []
  /** The copies that are making a trial, or being started again. */
  private readonly busy = new Map<Copy, { choice?: Choice; done: Promise<unknown> }>()

  /** `watchLeft` is how much longer the first start has to be watched. */
  constructor(
    private readonly first: Copy,
    private readonly service: ServiceUnderScan,
    private readonly log: TrialLog,
    private readonly watchLeft: () => number,
  ) {}

  /** Whether it is one that the copies are to make. */
  takes(choice: Choice): boolean {
    return (
      this.count > 1 && this.suitable.includes(choice.dependency) && !this.leftAlone.some((one) => isSame(one, choice))
    )
  }

  async run(needs: Needs): Promise<void> {
    const { first, service, log } = this
    this.suitable = [...first.usual].flatMap(([id, { messages }]) => (isSteady(messages) ? id : []))
    let { count, why } = this.capacity(needs)
    for (;;) {
      const how =
        count > 1
          ? `There were no more than ${count} copies`
          : `The ${log.readings.length > 0 ? 'other ' : ''}trials were made alone`
      if (why) this.explain(`${how}, since ${why}`)
      if (count === 1 || this.startable().length === 0) return
      first.runtime.emit({ type: 'step', text: `starting ${count} copies of the service, for trials side by side` })
      const copies = new Copies(first, service, log)
      this.count = count
      await copies.scope.attempt(() => this.round(copies, needs))
      copies.scope.close()
      await Promise.all([...this.busy.values()].map(({ done }) => done))
      await copies.close()
      this.count = 0
      first.runtime.scope.signal.throwIfAborted()
      const [setback] = copies.scope.errors
      if (!setback) return
      await this.calmFirst()
      const { length: started } = copies.ready
      const said = setback.message.replace(NOTHING_INJECTED, '').trim()
      why =
        setback instanceof Setback
          ? said
          : `a copy could not ${started < count ? 'start' : 'run'} beside the others: ${said}`
      count = setback instanceof Setback && !setback.isCrowded ? 1 : Math.max(1, Math.floor(started / 2))
    }
  }

  private capacity(needs: Needs): Capacity {
    const { experiment } = this.first
    const { whyAlone, mostFaultTime } = this.service
    const open = openTrials(this.log.cases)
    if (experiment.scan?.copies === 1 || open.length < 2) return { count: 1 }
    if (whyAlone !== undefined) return { count: 1, why: whyAlone }
    if (2 * total(open, (choice) => timingOf(experiment, choice, [], 0).needed) > mostFaultTime)
      return {
        count: 1,
        why: `the policy's max_duration of ${formatDuration(mostFaultTime)} leaves no time to make any twice`,
      }
    const ofSuitable = open.filter(({ dependency }) => this.suitable.includes(dependency))
    const capacity = capacityFor(
      needs,
      ofSuitable.map(({ trial }) => lengthOf(experiment, trial)),
      experiment.scan?.copies,
    )
    const rare = open.filter((choice) => !ofSuitable.includes(choice)).map(({ dependency }) => dependency)
    if (capacity.count > 1 || ofSuitable.length === 0)
      this.keepAlone(rare, 'another copy could take the little traffic that there is')
    return capacity
  }

  private keepAlone(ids: string[], why: string): void {
    if (ids.length === 0) return
    this.suitable = this.suitable.filter((id) => !ids.includes(id))
    const names = [...new Set(ids)].map((id) => ({ name: this.log.nameOf(id) }))
    this.explain(`The trials on ${listOf(names)} were made alone, since ${why}`)
  }

  private explain(text: string): void {
    const sentence = text.replace(/\.?$/, '.')
    if (!this.whyFewer.has(sentence)) this.first.runtime.emit({ type: 'step', text: sentence })
    this.whyFewer.add(sentence)
  }

  private startable(): Choice[] {
    const running = [...this.busy.values()].flatMap(({ choice }) => choice ?? [])
    const cases = this.log.cases.filter(({ subject }) => this.suitable.includes(subject.id))
    return startableTrials(cases, [...running, ...this.leftAlone])
  }

  private async round(copies: Copies, needs: Needs): Promise<void> {
    const { first, log } = this
    const { clock } = first.stage
    const { scope, ready } = copies
    await copies.start(this.count, needs)
    const trafficOf = await copies.compare()
    const reasons = this.suitable.map((id) => ({ id, why: whyShared(trafficOf(id)) }))
    for (const why of new Set(reasons.flatMap((one) => one.why ?? [])))
      this.keepAlone(
        reasons.flatMap((one) => (one.why === why ? one.id : [])),
        why,
      )

    const since = clock.now() - first.experiment.baseline
    const check = this.watchdog(copies, since)
    let lastTrial = -Infinity
    // A copy's last trial may do harm late. Damage is checked on the first start, whose watch must be over by then.
    const isOver = () => {
      const waitsForWatch =
        openTrials(log.cases).length === 0 || log.readings.some((one) => one.crash ?? one.unrecovered)
      return clock.now() >= lastTrial + first.experiment.baseline && !(waitsForWatch && this.watchLeft() > 0)
    }
    for (;;) {
      await check()
      const open = this.dispatch(copies, since)
      if (open > 0 || [...this.busy.values()].some(({ choice }) => choice)) lastTrial = clock.now()
      else if (isOver()) break
      await clock.pause(POLL, scope.signal)
      scope.signal.throwIfAborted()
    }
    // The trials of a copy that came back, and has failed again since, are made again.
    const isAiling = ({ stage }: Copy) => sufferingIn(stage.history(), stage.clock.now() - first.experiment.baseline)
    for (const { suspects } of ready.filter((one) => !one.damage && !this.busy.has(one) && isAiling(one)))
      log.forget((reading) => suspects.some(({ choice }) => isSame(choice, reading)))
  }

  /** Gives what throws if the copies have to go. */
  private watchdog(copies: Copies, since: number): () => Promise<void> {
    const { service } = this
    const { clock } = this.first.stage
    const look = () => ({ time: clock.now(), ...service.usage().machine })
    let looks = [look()]
    let polls = 0
    return async () => {
      const suffering = this.suffering(since)
      if (suffering) {
        const [now, before = now] = [look(), looks[0]]
        const isBusy = now.idle - before.idle < BUSY * now.cores * (now.time - before.time)
        throw new Setback(
          `the copy without a fault suffered${isBusy ? ' on a busy machine' : ' from the others'}: ${suffering}`,
          isBusy,
        )
      }
      if (service.whyAlone !== undefined) throw new Setback(service.whyAlone)
      if (++polls % POLLS_FOR_COUNTS > 0) return
      looks = [...looks.slice(-2), look()]
      const crowding = await copies.crowding()
      if (crowding) throw new Setback(crowding, true)
    }
  }

  private suffering(since: number): string | undefined {
    const history = this.service.withoutJobs(this.first.stage.history())
    return sufferingIn(history, Math.max(since, history.now - LATELY))
  }

  /** Gives each idle copy a trial, or a new start if there will be one for it. Returns how many trials were open. */
  private dispatch({ ready, scope }: Copies, since: number): number {
    const begin = (copy: Copy, work: () => Promise<unknown>, choice?: Choice) => {
      const done = scope.attempt(work).then(() => this.busy.delete(copy))
      this.busy.set(copy, { choice, done })
    }
    const open = this.startable()
    const idle = ready.filter((copy) => !this.busy.has(copy))
    const unfit = idle.filter(({ damage, stage }) => damage ?? stage.hasEnded)
    const sound = idle.filter((copy) => !unfit.includes(copy))
    for (const copy of unfit.filter(({ damage, suspects }) => !damage && suspects.length > 0)) this.noteLateCrash(copy)
    for (const [index, choice] of open.slice(0, sound.length).entries()) {
      const copy = sound[index] as Copy
      if (this.fitsPolicy(choice)) begin(copy, () => this.make(copy, choice, since), choice)
      else this.leftAlone.push(choice)
    }
    const starting = [...this.busy.values()].filter(({ choice }) => !choice).length
    for (const copy of unfit.slice(0, Math.max(0, open.length - sound.length - starting)))
      begin(copy, () => copy.restart())
    return open.length
  }

  /** Half of the time that the policy allows is kept for making trials again, alone. */
  private fitsPolicy(choice: Choice): boolean {
    const { log, first, service } = this
    const unplanned = [...this.busy.values()].flatMap((one) =>
      one.choice && !log.running.has(one.choice) ? one.choice : [],
    )
    const longest = total([...unplanned, choice], (one) => timingOf(first.experiment, one, log.readings, 0).longest)
    return 2 * (log.spent + longest) <= service.mostFaultTime
  }

  private noteLateCrash(copy: Copy): void {
    const time = copy.stage.clock.now()
    this.lateCrashes.push({ time, suspects: copy.suspects.splice(0) })
  }

  private async make(copy: Copy, choice: Choice, since: number): Promise<void> {
    const { first, log } = this
    const { clock, observer } = first.stage
    const { signal } = copy.runtime.scope
    const suspects = [...copy.suspects]
    const { reading, period } = (await copy.make(choice)) ?? {}
    const now = clock.now()
    await clock.eventually(() => isSettled(observer, now), { within: Infinity, every: 20, signal })
    if (!copy.damage) await copy.update()
    const hasNewDependency = await this.hasNewDependency(copy)
    if (signal.aborted || this.suffering(since) !== undefined) return
    const offset = clock.now() - copy.stage.clock.now()
    const shifted = period && { start: period.start + offset, end: period.end + offset }
    const stands = reading && shifted && !hasNewDependency && standsAsItIs(reading, first.stage.history(), shifted)
    if (stands) log.note(reading)
    else this.leftAlone.push(choice)
    if (stands) this.most = Math.max(this.most, this.count)
    const time = reading && isLate(reading) ? await copy.crashTime() : undefined
    if (reading && time !== undefined) this.lateCrashes.push({ time, suspects, during: { choice, reading } })
  }

  /** One that is dialled only under a fault must be found by the first start, which then tests it. */
  private async hasNewDependency({ service }: Copy): Promise<boolean> {
    const isNew = () => service.subjects.some(({ id }) => !this.service.subjects.some((known) => known.id === id))
    if (isNew()) await this.service.update(this.first.stage)
    return isNew()
  }

  /** The first start may need a moment after the copies have gone, or another start, or a rate limit's lifting. */
  private async calmFirst(): Promise<void> {
    const { first, service } = this
    const { stage } = first
    for (let tries = 0; tries < CALMING.tries && !stage.hasEnded; tries++) {
      const start = stage.clock.now()
      await stage.wait(CALMING.length)
      if (wasLimited(stage.history(), { start, end: Infinity })) return first.measureBaseline()
      const end = stage.clock.now()
      await stage.clock.eventually(() => isSettled(stage.observer, end) || this.suffering(start) !== undefined, {
        within: Infinity,
        signal: first.runtime.scope.signal,
      })
      first.quietSince = start
      if (isSettled(stage.observer, start) && this.suffering(start) === undefined) return
    }
    service.excuseExits()
    await first.restart()
  }
}
