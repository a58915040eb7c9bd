// A scan, from top to bottom: discover → fit the rate → baseline → trials side by side → the rest alone → after.
import { total } from '../../judge/requests.js'
import { ChaosError, NOTHING_INJECTED } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import { spanOf, type History } from '../../model/history.js'
import { THE_SERVICE, type Subject } from '../../scan/case.js'
import type { Crash } from '../../scan/crash-reading.js'
import { progressOf } from '../../scan/progress.js'
import { openTrials, type Choice } from '../../scan/schedule.js'
import { isNarrowed, leastWatch } from '../../scan/selection.js'
import { today } from '../../schema/units.js'
import { finish } from '../run/afterwards.js'
import type { Runtime } from '../run/runtime.js'
import { blame, isLate, type LateCrash } from './blame.js'
import { Copy } from './copy.js'
import { countNeeds } from './measuring.js'
import type { ServiceUnderScan } from './service.js'
import { SideBySide } from './side-by-side.js'
import { TrialLog } from './trial-log.js'

const WATCH_POLL = 500
const PROGRESS_INTERVAL = 1000

export class Scan {
  readonly log: TrialLog
  readonly sideBySide: SideBySide
  /** With the after phase and the `after` checks, if the scan got that far. */
  last?: History
  private readonly first: Copy
  private longestWatch = 0
  private readonly announced = new Set<string>()

  constructor(
    experiment: Experiment,
    private readonly service: ServiceUnderScan,
    private readonly runtime: Runtime,
  ) {
    this.log = new TrialLog(this, runtime)
    this.first = new Copy(experiment, service, runtime, this.log, true)
    this.sideBySide = new SideBySide(this.first, service, this.log, () => this.watchLeft())
  }

  /** With lower rates than it was given, if the service needs that. */
  get experiment(): Experiment {
    return this.first.experiment
  }

  /** The dependencies with what the baseline has shown of each, and then the service itself. */
  get subjects(): Subject[] {
    const { service, first } = this
    const sent = total(this.experiment.probes, (probe) => (probe.kind === 'request' ? probe.rate : 0))
    const dependencies = service.subjects.map((subject) => {
      const rates = first.usual.get(subject.id)
      const steps = Math.ceil((rates?.exchanges ?? 0) / sent)
      return {
        ...subject,
        usual: rates && { steps, isWritten: rates.writes > 0, hasLastingConnection: rates.hasLasted },
      }
    })
    const all = dependencies.length > 0 ? [...dependencies, THE_SERVICE] : []
    return all.map((subject) => ({ ...subject, isOurs: service.canRestart }))
  }

  /** Never throws: whatever goes wrong ends the runtime's scope. */
  async run(): Promise<this> {
    const { scope, clock } = this.runtime
    const stopShowing = clock.repeat(PROGRESS_INTERVAL, () => this.show())
    await scope.attempt(() => this.search().catch((error: unknown) => this.explain(error)))
    stopShowing()
    await this.service.stop().catch(scope.end)
    return this
  }

  private async search(): Promise<void> {
    const { first, service, log, sideBySide } = this
    this.runtime.emit({ type: 'step', text: 'finding what the service connects to' })
    await first.start()
    const start = { time: first.stage.clock.now(), cpu: service.usage().cpu }
    await first.fitRate()
    await first.settle()
    const needs = countNeeds(service, this.runtime.clock, start)
    this.announce()
    await first.measureBaseline()
    await this.update()
    await log.work.look(first)
    await sideBySide.run(needs(first.usual))
    if (sideBySide.lateCrashes.length > 0) await this.update()
    for (const crash of sideBySide.lateCrashes) if (!this.isConfirmedAlone(crash)) await blame(first, log, crash)
    while (await this.makeRestAlone()) this.last = undefined
  }

  /** Ends with the after phase. True if a crash in that was an earlier trial's, so that there may be more to do. */
  private async makeRestAlone(): Promise<boolean> {
    const { first, log } = this
    const blameIfCrashed = async (crash: Omit<LateCrash, 'time'>) => {
      const time = await first.crashTime()
      return time !== undefined && blame(first, log, { ...crash, time })
    }
    for (let choice = await this.next(); choice; choice = await this.next()) {
      const suspects = [...first.suspects]
      const reading = await first.makeAlone(choice)
      if (reading && isLate(reading)) await blameIfCrashed({ suspects, during: { choice, reading } })
    }
    if (log.readings.length === 0 || (first.damage && this.experiment.checks.length === 0)) return false
    await first.mend()
    this.last = this.service.withoutJobs(await finish(first.stage, this.afterPhaseFrom()))
    return first.stage.hasEnded && blameIfCrashed({ suspects: [...first.suspects] })
  }

  /** A whole scan watches longer after its last trial. One that was narrowed makes do with the seconds that showed recovery. */
  private afterPhaseFrom(): number {
    const { scan } = this.experiment
    const { stage, quietSince } = this.first
    const back = scan && isNarrowed(scan) ? spanOf(stage.history(), 'recovery')?.end : undefined
    return Math.min(back ?? Infinity, quietSince)
  }

  /** A copy's crash needs no search if a trial alone has shown that dependency to crash the service. */
  private isConfirmedAlone({ during }: LateCrash): boolean {
    const { dependency, crash: seen } = during?.reading ?? {}
    const isSame = ({ error }: Crash) => error === (seen?.error ?? error)
    return this.log.readings.some(
      (one) => one.dependency === dependency && one.crash && isSame(one.crash) && !one.isSideBySide,
    )
  }

  /** A service that is unfit after a trial needs other advice than one that was never fit. */
  private explain(error: unknown): never {
    const last = this.log.readings.findLast(({ state }) => state !== 'refused')
    if (!last || !(error instanceof ChaosError) || !error.message.includes(NOTHING_INJECTED)) throw error
    throw new ChaosError(
      `The scan could not go on after "${this.log.describe(last)}". ${error.message.replace(NOTHING_INJECTED, '').trim()}`,
      'It was healthy at first. If the login of a --header has ended, let a flow log in: `chaos-action template --type scan` shows how. Otherwise see its log.',
      { verdict: 'inconclusive' },
    )
  }

  /** The next trial, on a service that is fit for it. With none left, it waits for a dependency that may yet appear. */
  private async next(): Promise<Choice | undefined> {
    const { first, service } = this
    for (;;) {
      // Also after damage: what was dialled in the last trial is a dependency too.
      if (!first.damage || service.canRestart) await this.update()
      while (!first.damage && (await this.log.work.look(first))) await first.stage.wait(WATCH_POLL)
      const [choice] = openTrials(this.log.cases)
      // Only a new start shows whether it was the service that did not recover, or the machine.
      const needsNewStart = first.damage?.unrecovered && service.canRestart
      if (!choice && !needsNewStart && (this.watchLeft() <= 0 || (first.stage.hasEnded && !first.damage)))
        return undefined
      if (first.damage) await first.mend()
      else if (choice?.wantsNewStart && service.canRestart && first.suspects.length > 0) await first.restart()
      else if (choice) return choice
      else await first.stage.wait(Math.min(WATCH_POLL, this.watchLeft()))
    }
  }

  private async update(): Promise<void> {
    await this.first.update()
    this.longestWatch = Math.max(this.longestWatch, this.first.stage.clock.now())
    this.announce()
  }

  private announce(): void {
    for (const { id, name, address } of this.service.subjects) {
      if (!this.announced.has(id)) this.runtime.emit({ type: 'step', text: `found ${name} at ${address}` })
      this.announced.add(id)
    }
  }

  /** How much longer the present start has to be watched, if no earlier one has been. */
  private watchLeft(): number {
    const { scan } = this.experiment
    const least = scan && this.service.seesLateDependencies ? leastWatch(scan, this.subjects) : (scan?.watch ?? 0)
    return this.longestWatch >= least ? 0 : Math.max(0, least - this.first.stage.clock.now())
  }

  private show(): void {
    const { log, sideBySide, runtime } = this
    if (this.announced.size === 0) return
    const running = [...log.running].map(([choice, { began }]) => ({ choice, since: runtime.clock.now() - began }))
    const isSideBySide = (choice: Choice) => sideBySide.takes(choice)
    const state = { running, isSideBySide, copies: sideBySide.count, watchLeft: this.watchLeft(), today: today() }
    runtime.emit({ type: 'trials', ...progressOf(log.cases, state) })
  }
}
