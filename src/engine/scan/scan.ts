// A scan, from top to bottom: discover → baseline → the trials that `nextTrial` chooses → after.
import { trialOf } from '../../config/scan.js'
import { flawedWritesIn, readTrial, type Reading } from '../../scan/reading.js'
import { factsOf } from '../../scan/facts.js'
import { casesOf } from '../../scan/verdict.js'
import type { Variables } from '../../model/environment.js'
import { ChaosError } from '../../model/errors.js'
import { quietly } from '../../model/events.js'
import type { Experiment } from '../../model/experiment.js'
import { spanOf, type FaultHistory, type History } from '../../model/history.js'
import type { Violation } from '../../model/result.js'
import type { ScanSettings } from '../../model/scan.js'
import { happening } from '../../scan/case.js'
import { TRIALS } from '../../scan/trials/registry.js'
import type { TrialType } from '../../scan/trials/trial-type.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import type { Sites } from '../../targets/sites.js'
import { secureTargets } from '../authorize/safeguards.js'
import type { Suite } from '../suite-context.js'
import type { PlannedFault } from '../plan/plan.js'
import { Planner, type Plan } from '../plan/planner.js'
import { SCAN_LIFETIME } from '../plan/stage.js'
import type { Provision } from '../provision.js'
import type { Progress } from '../result.js'
import { finish } from '../run/afterwards.js'
import { trialWithReadBack } from '../run/read-back.js'
import type { Runtime } from '../run/runtime.js'
import type { Stage } from '../run/stage.js'
import type { Trial } from '../run/trial.js'
import type { RelayedDependency } from '../relays/relayed-dependency.js'
import { nextTrial, timingOf, type Choice } from '../../scan/schedule.js'
import { subjectOf } from './inventory.js'
import { ScannedService } from './scanned-service.js'

const named = ({ type, message, hint }: Violation) => ({ message: `The policy refuses it (${type}): ${message}`, hint })

export class Scan {
  readonly readings: Reading[] = []
  /** Each fault that was applied. */
  readonly faults: { planned: PlannedFault; history: FaultHistory }[] = []
  /** With the after phase and the `after` checks, if the scan got that far. */
  last?: History
  readonly service: ScannedService
  private readonly runtime: Runtime

  constructor(
    readonly experiment: Experiment,
    readonly settings: ScanSettings,
    private readonly suite: Suite,
    private readonly context: {
      sites: Sites
      runtime: Runtime
      provision: Provision
      env: Variables
      rules: Plan['rules']
    },
  ) {
    this.runtime = { ...context.runtime, emit: quietly(context.runtime.emit) }
    const refusalOf = (relayed: RelayedDependency) => this.refusalOf(relayed)
    this.service = new ScannedService(experiment, {
      ...context,
      runtime: this.runtime,
      local: context.sites.local,
      refusalOf,
    })
  }

  get cases() {
    return casesOf(this.experiment, { subjects: this.service.inventory.found.map(subjectOf), readings: this.readings })
  }

  /** Never throws: whatever goes wrong ends the runtime's scope. */
  async run(): Promise<this> {
    const { scope } = this.runtime
    await scope.attempt(() => this.search())
    await this.service.stop().catch(scope.end)
    return this
  }

  private async search(): Promise<void> {
    const { service } = this
    let stage = await (this.suite.request.contained ? service.start() : this.discover())
    if (!nextTrial(this.cases)) return
    await this.prepare(stage)
    for (let choice = nextTrial(this.cases); choice; choice = nextTrial(this.cases)) {
      const { unrecovered } = await this.make(choice, stage)
      this.runtime.scope.signal.throwIfAborted()
      if (!unrecovered && !stage.hasEnded) continue
      if (!nextTrial(this.cases) && this.experiment.checks.length === 0) return
      if (!service.canRestart) throw leftBroken(choice)
      this.tell('starting the service again')
      stage = await service.restart()
      await this.prepare(stage)
    }
    this.last = service.withoutJobs(await finish(stage))
  }

  private async discover(): Promise<Stage> {
    this.tell('finding what the service connects to')
    const stage = await this.service.discover()
    for (const { subject } of this.cases) {
      // A test database's user or password is often "postgres", and masking that would hide the dependency's name.
      this.suite.secrets.spare(subject.name)
      this.tell(`found ${subject.name} at ${subject.address}`)
    }
    return stage
  }

  private async prepare(stage: Stage): Promise<void> {
    await this.service.measureBaseline(stage)
    // Earlier writes met a cold service, and relays that held each new connection while they looked up its owner.
    const since = spanOf(stage.history(), 'baseline')?.start
    const verifications = await stage.observer.readBack(this.runtime.scope.signal, since)
    const [flaws, example] = flawedWritesIn({ verifications }) ?? []
    if (flaws === undefined) return
    throw new ChaosError(
      `Without any fault, ${flaws} (${example}).`,
      'Make one write by hand and read it back: either the service gets it wrong, or the `url` or `expect` of `verify` does.',
      { verdict: 'inconclusive' },
    )
  }

  private async make(choice: Choice, stage: Stage): Promise<Reading> {
    const { experiment } = this
    const relayed = this.context.provision.relays.byName.get(choice.dependency)
    if (!relayed) throw new Error(`no relay for ${choice.dependency}`)
    const earlier = this.readings.filter(({ dependency }) => dependency === choice.dependency)
    const { needed, longest, isDecided } = timingOf(experiment, choice, earlier)
    const allowed = Math.min(...this.context.rules.map(({ max_duration = Infinity }) => max_duration)) - this.spent
    const duration = Math.max(needed, Math.min(longest, allowed))
    const plan = await this.authorize(relayed, choice.trial, duration)
    if ('message' in plan) return this.note({ ...choice, state: 'refused', why: named(plan), probes: [] })

    const { planned: faults } = plan
    const trial: Trial = { faults, duration, isDecided, only: choice.only, brief: true, endsAtCrash: true }
    // A fault that could not be applied or removed ends the scan. So does a stop condition, unless a crash set it off.
    const endsScan = ({ verdict }: ChaosError) => verdict === 'error' || !stage.hasEnded
    let { history } = await trialWithReadBack(stage, trial, endsScan)
    for (const [index, planned] of faults.entries())
      if (history.faults[index]?.window) this.faults.push({ planned, history: history.faults[index] })
    if (stage.hasEnded) history = { ...history, processes: (await stage.snapshot()).processes }
    return this.note(readTrial(experiment, this.service.withoutJobs(history), choice))
  }

  private note(reading: Reading): Reading {
    const { dependency, trial, only } = reading
    const isRepeated = this.readings.some((one) => one.dependency === dependency && one.trial === trial)
    this.readings.push(reading)
    const known = this.cases.find(({ subject }) => subject.name === dependency)
    const result = known && factsOf(known).trials.find((one) => one.trial === trial.id)
    const again = isRepeated ? ', again' : ''
    const how = only === undefined ? again : `, with ${only} alone`
    this.tell(`${happening(dependency, trial)}${how}: ${result?.outcome}`)
    return reading
  }

  /** How long faults have been on in all, which is what the policy limits. */
  private get spent(): number {
    return this.faults.reduce((sum, { history: { window } }) => sum + (window ? window.end - window.start : 0), 0)
  }

  /** Each trial is an ordinary experiment to the policy. */
  private async authorize(relayed: RelayedDependency, trial: TrialType, duration: number): Promise<Plan | Violation> {
    const { experiment, suite, context, runtime } = this
    const progress: Progress = { warnings: [] }
    const planner = new Planner(trialOf(experiment, relayed.dependency, trial, duration, this.spent), suite, {
      ...context,
      progress,
    })
    const plan = await unlessAborted(planner.ofTrial(context.rules, [relayed.redirect.aim]), runtime.scope.signal)
    const [violation] = progress.decision?.violations ?? []
    if (!plan) return violation ?? { type: 'undecided', message: '', hint: '' }
    if (this.faults.length === 0)
      await secureTargets(plan.planned, { ...suite, rules: plan.rules, lifetime: SCAN_LIFETIME }, runtime.scope)
    return plan
  }

  /** Even an idle relay touches a dependency, so none goes in unless some trial is allowed. */
  private async refusalOf(relayed: RelayedDependency) {
    let first: Violation | undefined
    for (const trial of TRIALS) {
      const plan = await this.authorize(relayed, trial, 1000)
      if (!('message' in plan)) return undefined
      first ??= plan
    }
    return first && named(first)
  }

  private tell(text: string): void {
    this.runtime.emit({ type: 'step', text })
  }
}

const leftBroken = ({ dependency, trial }: Choice) =>
  new ChaosError(
    `The service did not get over "${happening(dependency, trial)}", and the scan did not start it, so the other trials were not made.`,
    'Start it again. Give the scan its start command or Compose file, so that it can go on by itself.',
    { verdict: 'inconclusive' },
  )
