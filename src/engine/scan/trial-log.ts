// The trials of a scan: those that are running, and what each of the others showed.
import type { Experiment } from '../../model/experiment.js'
import type { FaultHistory } from '../../model/history.js'
import { total } from '../../judge/requests.js'
import { happening, triesOf, type Subject } from '../../scan/case.js'
import { factsOf } from '../../scan/facts.js'
import type { Reading } from '../../scan/reading.js'
import type { Choice } from '../../scan/schedule.js'
import { casesOf } from '../../scan/verdict.js'
import type { PlannedFault } from '../plan/plan.js'
import type { Runtime } from '../run/runtime.js'
import { KnownWork } from './known-work.js'

export class TrialLog {
  readings: Reading[] = []
  /** Each fault that was applied, also for a trial that had to be made again. */
  readonly faults: { planned: PlannedFault; history: FaultHistory }[] = []
  /** Each with when it began, and the longest that its fault may be on. */
  readonly running = new Map<Choice, { began: number; longest: number }>()
  readonly work = new KnownWork(this)

  constructor(
    private readonly scan: { readonly experiment: Experiment; readonly subjects: Subject[] },
    private readonly runtime: Runtime,
  ) {}

  get cases() {
    return casesOf(this.scan.experiment, { subjects: this.scan.subjects, readings: this.readings })
  }

  /** How long faults have been on in all, which is what the policy limits. One that is on counts with its longest. */
  get spent(): number {
    const over = total(this.faults, ({ history: { window } }) => (window ? window.end - window.start : 0))
    return over + total([...this.running.values()], ({ longest }) => longest)
  }

  note(reading: Reading): Reading {
    const own = () => this.cases.find(({ subject }) => subject.id === reading.dependency)
    const again = triesOf(own()?.readings ?? [], reading.trial).length > 0 ? ', again' : ''
    this.readings.push(reading)
    const dependency = own()
    const result = dependency && factsOf(dependency).trials.find(({ trial }) => trial === reading.trial.id)
    if (result && !result.shard)
      this.runtime.emit({ type: 'step', text: `${this.describe(reading)}${again}: ${result.outcome}`, isInTable: true })
    return reading
  }

  forget(which: (reading: Reading) => boolean): void {
    this.readings = this.readings.filter((reading) => !which(reading))
  }

  nameOf(id: string): string {
    return this.scan.subjects.find((subject) => subject.id === id)?.name ?? id
  }

  describe({ dependency, trial }: Pick<Reading, 'dependency' | 'trial'>): string {
    return happening(this.scan.subjects.find(({ id }) => id === dependency) ?? { name: dependency }, trial)
  }
}
