// Gives copies their trials until none is left, and watches the first start meanwhile. That gets no fault: if it suffers,
// the copies are in each other's way, and have to go.
import { total } from '../../judge/requests.js'
import { ChaosError } from '../../model/errors.js'
import { isSettled } from '../../model/history.js'
import { isService } from '../../scan/case.js'
import { isUndisturbed, sufferingIn } from '../../scan/interference.js'
import { isSame, openTrials, startableTrials, timingOf, type Choice } from '../../scan/schedule.js'
import { isLate, type LateCrash } from './blame.js'
import type { Copies } from './copies.js'
import type { Copy } from './copy.js'
import type { ServiceUnderScan } from './service.js'
import type { TrialLog } from './trial-log.js'

const POLL = 100
const POLLS_FOR_COUNTS = 5
// The first start is watched over this much of the past.
const LATELY = 5000
// With less than this share of its cores idle, the machine is why the first start suffers.
const BUSY = 0.2

/** Why the copies have to go. With `isCrowded`, fewer of them may do. */
export class Setback extends ChaosError {
  constructor(
    why: string,
    readonly isCrowded = false,
  ) {
    super(why, '')
  }
}

/** What the rounds of one scan share. */
export interface RoundContext {
  readonly first: Copy
  readonly service: ServiceUnderScan
  readonly log: TrialLog
  /** Whether copies may make it. */
  readonly suits: (choice: Choice) => boolean
  /** A round adds to these. */
  readonly leftAlone: Choice[]
  readonly lateCrashes: LateCrash[]
  /** How much longer the first start has to be watched. */
  readonly watchLeft: () => number
}

export const startableIn = ({ log, suits }: RoundContext, running: Choice[] = []) =>
  startableTrials(log.cases, running, suits)

export class Round {
  /** The copies that are making a trial, or being started again. */
  private readonly busy = new Map<Copy, { choice?: Choice; done: Promise<unknown> }>()
  /** On the first start's clock. What came before the copies had started does not count against them. */
  private since = 0
  /** The machine's idle time in the last moments. */
  private looks: { time: number; idle: number }[] = []

  constructor(
    private readonly context: RoundContext,
    private readonly copies: Copies,
  ) {}

  /** Once the copies have started. */
  beginWatch(): void {
    this.since = this.context.first.stage.clock.now()
    this.looks = [this.look()]
  }

  /** Throws as `check` does. Trials may still be running then. */
  async run(): Promise<void> {
    const { first, log, watchLeft } = this.context
    const { scope, ready } = this.copies
    const { clock } = first.stage
    const { baseline } = first.experiment
    // Damage is checked on the first start, whose watch should be over by then.
    const waitsForWatch = () =>
      watchLeft() > 0 &&
      (openTrials(log.cases).length === 0 || log.readings.some((one) => one.crash ?? one.unrecovered ?? one.stall))
    let lastTrial = -Infinity
    for (let polls = 0; ; polls++) {
      await this.check(polls % POLLS_FOR_COUNTS === 0)
      if (this.dispatch() + this.running.length > 0) lastTrial = clock.now()
      // A copy's last trial may do harm late.
      else if (clock.now() >= lastTrial + baseline && !waitsForWatch()) break
      await clock.pause(POLL, scope.signal)
      scope.signal.throwIfAborted()
    }
    // The trials of a copy that came back, and has failed again since, are made again.
    const isAiling = ({ stage }: Copy) => sufferingIn(stage.history(), stage.clock.now() - baseline)
    for (const { suspects } of ready.filter((one) => !one.damage && !this.busy.has(one) && isAiling(one)))
      log.forget((reading) => suspects.some(({ choice }) => isSame(choice, reading)))
  }

  /** Once the copies' scope has ended: resolves when every fault is undone. */
  async ended(): Promise<void> {
    await Promise.all([...this.busy.values()].map(({ done }) => done))
  }

  private get running(): Choice[] {
    return [...this.busy.values()].flatMap(({ choice }) => choice ?? [])
  }

  private suffering(): string | undefined {
    const { first, service } = this.context
    const history = service.withoutJobs(first.stage.history())
    return sufferingIn(history, Math.max(this.since, history.now - LATELY))
  }

  private look() {
    const { first, service } = this.context
    return { time: first.stage.clock.now(), ...service.machine() }
  }

  /** Throws a `Setback` if the copies have to go. */
  async check(withCounts = true): Promise<void> {
    const { service, first, log } = this.context
    const suffering = this.suffering()
    if (suffering) {
      const [now, before = now] = [this.look(), this.looks[0]]
      const isBusy = now.idle - before.idle < BUSY * now.cores * (now.time - before.time)
      throw new Setback(
        `the copy without a fault suffered ${isBusy ? 'on a busy machine' : 'from the others'}: ${suffering}`,
        isBusy,
      )
    }
    if (!withCounts) return
    if (service.whyAlone !== undefined) throw new Setback(service.whyAlone)
    this.looks = [...this.looks.slice(-2), this.look()]
    await log.work.look(first)
    const crowding = await this.copies.crowding()
    if (crowding) throw new Setback(crowding, true)
  }

  /** Gives each idle copy a trial, or a new start if there will be one for it. Returns how many trials were open. */
  private dispatch(): number {
    const { context, busy } = this
    const { ready, scope } = this.copies
    const begin = (copy: Copy, task: () => Promise<unknown>, choice?: Choice) =>
      busy.set(copy, { choice, done: scope.attempt(task).then(() => busy.delete(copy)) })
    const open = startableIn(context, this.running)
    const idle = ready.filter((copy) => !busy.has(copy))
    const unfit = idle.filter(({ damage, stage }) => damage ?? stage.hasEnded)
    const sound = idle.filter((copy) => !unfit.includes(copy))
    for (const { damage, stage, suspects } of unfit)
      if (!damage && suspects.length > 0)
        context.lateCrashes.push({ time: stage.clock.now(), suspects: suspects.splice(0) })
    for (const [index, copy] of sound.entries()) {
      const choice = open[index]
      if (!choice) break
      const hasDialled = isService({ id: choice.dependency }) || copy.usual.has(choice.dependency)
      if (hasDialled && this.fitsPolicy(choice)) begin(copy, () => this.make(copy, choice), choice)
      else context.leftAlone.push(choice)
    }
    const starting = busy.size - this.running.length
    for (const copy of unfit.slice(0, Math.max(0, open.length - sound.length - starting)))
      begin(copy, () => copy.restart())
    return open.length
  }

  /** Half of the time that the policy allows is kept for making trials again, alone. */
  private fitsPolicy(choice: Choice): boolean {
    const { log, first, service } = this.context
    const uncounted = [...this.running.filter((one) => !log.running.has(one)), choice]
    const longest = total(uncounted, (one) => timingOf(first.experiment, one, [], 0).longest)
    return 2 * (log.spent + longest) <= service.mostFaultTime
  }

  private async make(copy: Copy, choice: Choice): Promise<void> {
    const { first, log, service, leftAlone, lateCrashes } = this.context
    const { clock, observer } = first.stage
    const { signal } = copy.runtime.scope
    const suspects = [...copy.suspects]
    const offset = clock.now() - copy.stage.clock.now()
    const { reading, period } = (await copy.make(choice)) ?? {}
    const now = clock.now()
    await clock.eventually(() => isSettled(observer, now), { within: Infinity, every: 20, signal })
    if (!copy.damage && !signal.aborted) await copy.update()
    if (signal.aborted || this.suffering() !== undefined) return

    // One that is dialled only under a fault must be found by the first start, which then tests it.
    const hasNewDependency = copy.service.subjects.some(({ id }) => !service.hasDialled(id))
    const onFirstsClock = period && { start: period.start + offset, end: period.end + offset }
    if (reading && onFirstsClock && !hasNewDependency && isUndisturbed(reading, first.stage.history(), onFirstsClock))
      log.note(reading)
    else leftAlone.push(choice)
    const time = reading && isLate(reading) ? await copy.crashTime() : undefined
    if (reading && time !== undefined) lateCrashes.push({ time, suspects, during: { choice, reading } })
  }
}
