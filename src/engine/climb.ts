// Climbs a range: a short trial for each strength, judged as an experiment of its own.
import {
  breakingPointOf,
  decidingStep,
  describeBreakingPoint,
  nextStrength,
  statusOf,
} from '../judge/breaking-point.js'
import { judgeCheck } from '../judge/checks.js'
import { judgeCriterion } from '../judge/criteria.js'
import { judge, otherErrors, type Judgement } from '../judge/judge.js'
import { crashesOf } from '../judge/obligations/alive.js'
import { met } from '../judge/obligations/met.js'
import { errorFor, verdictOf, type Shortfall } from '../judge/obligations/obligation.js'
import { errorsAfter } from '../judge/recovery/requests.js'
import { lateIn, total } from '../judge/requests.js'
import { summariseProbes } from '../judge/summary.js'
import type { ChaosError } from '../model/errors.js'
import { checksIn, measurable, type Experiment } from '../model/experiment.js'
import { slicesIn, spanOf, type History } from '../model/history.js'
import { mostSteps, type BreakingPoint, type Range, type RangeStep } from '../model/range.js'
import type { CriterionResult } from '../model/result.js'
import type { Criterion, ManualCheck } from '../schema/criterion.js'
import { formatValue } from '../schema/units.js'
import type { PlannedFault } from './plan/plan.js'
import { checkResult, measure, type Measured } from './result.js'
import { finish } from './run/afterwards.js'
import { trialWithReadBack } from './run/read-back.js'
import type { Stage } from './run/stage.js'

const OUTCOMES: Partial<Record<Judgement['verdict'], RangeStep['outcome']>> = {
  passed: 'holds',
  failed: 'breaks',
  inconclusive: 'inconclusive',
}

// A step is too short if a greater share of its requests was answered only after the fault was lifted.
const MOST_LATE = 0.45

interface Step extends RangeStep {
  faults: PlannedFault[]
  history: History
  judgement: Judgement
}

const isForAfter = (criterion: Criterion | ManualCheck) =>
  criterion.subject !== undefined &&
  criterion.phase === 'after' &&
  !('metric' in criterion.subject && criterion.subject.metric === 'recovery_time')

function figuresOf(history: History, { recovery_time }: Judgement) {
  const during = summariseProbes(history, new Map()).flatMap((probe) => probe.during ?? [])
  const most = (key: 'error_rate' | 'latency_p95') =>
    during.length > 0 ? Math.max(...during.map((one) => one[key] ?? 0)) : undefined
  return { error_rate: most('error_rate'), latency_p95: most('latency_p95'), recovery_time }
}

/** Requests that outlast the fault get off lightly. When that is most of them, the step shows too little to hold. */
function unlessTooShort(judgement: Judgement, history: History): Judgement {
  const windows = history.faults.flatMap(({ window }) => window ?? [])
  const isCut = history.requests.some(({ slices }) =>
    windows.some((window) => {
      const under = slicesIn(slices, window)
      return total(under, (slice) => lateIn(slice, window)) > MOST_LATE * total(under, ({ count }) => count)
    }),
  )
  if (judgement.verdict !== 'passed' || !isCut) return judgement
  const reason = 'Many requests were still waiting when the step ended.'
  return {
    ...judgement,
    verdict: 'inconclusive',
    reason,
    error: { message: reason, hint: 'Lengthen `duration`.', kind: 'user_fixable' },
  }
}

/** The `breaking_point` criterion, if the file has one. */
function requiredStrength(range: Range, status: CriterionResult['status'], point: BreakingPoint): CriterionResult[] {
  const { required, unit, from, to } = range
  if (!required) return []
  const operator = to > from ? '>=' : '<='
  return [{ text: required.text, status, unit, operator, limit: required.value, observed: point.holds }]
}

export class Climb {
  /** A step broke the service, and there is more to do once that has been started again. */
  needsRestart = false
  private readonly steps: Step[] = []
  /** How many steps were made, a repeated one included. */
  private made = 0
  /** The strength that left a service broken which the run cannot start again. */
  private ruinedAt?: number
  /** The history that has the after phase, once that has run. */
  private last?: History

  constructor(
    private readonly experiment: Experiment,
    private readonly range: Range,
  ) {}

  /**
   * Makes the steps that are left on this stage, and then the after phase. `plan` gives nothing if the policy refuses.
   * With `isGuarded`, a stop condition may be the policy's, which must not be set off again and again.
   */
  async on(
    stage: Stage,
    plan: (step: Experiment) => Promise<PlannedFault[] | undefined>,
    isGuarded: boolean,
  ): Promise<void> {
    const { experiment, range, steps } = this
    const { scope, emit } = stage.runtime
    this.needsRestart = false
    const here: number[] = []
    const next = () => nextStrength(range, steps) ?? this.unaudited(here)
    for (let value = next(); value !== undefined; value = next()) {
      this.made++
      if (this.made > mostSteps(range)) return
      here.push(value)
      const step = this.experimentAt(value)
      const faults = await plan(step)
      if (!faults) return scope.close()
      const { history, hasRecovered } = await this.make(step, faults, stage)
      const judgement = unlessTooShort(judge(step, history), history)
      const outcome = OUTCOMES[judgement.verdict]
      if (!outcome) return stage.trial?.scope.errors.forEach(scope.end)
      const reason = outcome === 'holds' ? undefined : judgement.reason
      const earlier = steps.findIndex((other) => other.value === value)
      if (earlier >= 0) steps.splice(earlier, 1)
      steps.push({ value, outcome, reason, ...figuresOf(history, judgement), faults, history, judgement })
      emit({
        type: 'step',
        text: `${range.parameter} ${formatValue(value, range.unit)}: ${outcome}${reason ? `. ${reason}` : ''}`,
      })
      if (!hasRecovered) return this.leaveBroken(value)
      if (isGuarded && history.interruptions.length > 0) break
    }
    stage.experiment = experiment
    this.last = await finish(stage)
  }

  /** Undefined if no step was made. `errors` are those of the last stage. */
  measure(errors: ChaosError[], logsOf: (history: History) => (string | undefined)[]) {
    const { experiment, range, steps, last } = this
    const deciding = decidingStep(range, steps)
    if (!deciding) return undefined
    const point = breakingPointOf(
      range,
      steps.map((step) => ({ ...step, faults: undefined, history: undefined, judgement: undefined })),
    )
    const status = statusOf(range, steps)
    const at = `At ${formatValue(deciding.value, range.unit)}: ${deciding.reason ?? 'the climb ended here.'}`
    const unmet: Shortfall = {
      ...deciding.judgement.error,
      verdict: status === 'missed' ? 'failed' : 'inconclusive',
      message: `${this.describe(point)} ${at}`,
    }
    const afterwards = this.criteriaAfter()
    const late = this.lateTrouble()
    // What follows a break, or a service that does not come up again after one, is that break's doing.
    const isExcused = ({ verdict }: Shortfall) =>
      point.breaks !== undefined && (verdict === 'failed' || verdict === 'inconclusive')
    const interruptions = errors.map((error) => error.interruption)
    const troubles = [...interruptions, ...late]
    const shortfalls: Shortfall[] = [
      ...(status === 'met' ? [] : [unmet]),
      ...troubles.filter((trouble) => !isExcused(trouble)),
      ...(afterwards.length > 0 ? met({ experiment, history: last ?? deciding.history, criteria: afterwards }) : []),
    ]
    const { verdict, chief } = verdictOf(shortfalls)
    const base = measure(deciding.history, deciding.judgement, logsOf(deciding.history))
    const step = `at ${range.parameter} ${formatValue(deciding.value, range.unit)}`
    const atStep = (one: CriterionResult) => ({ ...one, note: one.note ? `${step}: ${one.note}` : step })
    const finals = last ? summariseProbes(last, new Map()) : []
    const measured: Measured = {
      ...base,
      verdict,
      reason: chief?.message ?? this.describe(point),
      error: errorFor(chief),
      criteria: [...requiredStrength(range, status, point), ...base.criteria.map(atStep), ...afterwards],
      probes: base.probes.map((probe) => ({ ...probe, after: finals.find(({ name }) => name === probe.name)?.after })),
      checks: [
        ...base.checks,
        ...(last ? checksIn(experiment, 'after').map(({ name }) => checkResult(name, last)) : []),
      ],
      warnings: [
        ...base.warnings,
        ...troubles.filter(isExcused).map(({ message }) => message),
        ...otherErrors(interruptions, chief),
      ],
      breaking_point: point,
    }
    return { measured, planned: deciding.faults }
  }

  /**
   * The harshest strength that held, if it must be repeated. A restart wipes out what earlier steps did to the data,
   * so the after phase can judge only the strengths tried since then, which are `here`.
   */
  private unaudited(here: number[]): number | undefined {
    const { holds } = breakingPointOf(this.range, this.steps)
    return holds === undefined || here.includes(holds) || this.criteriaAfter().length === 0 ? undefined : holds
  }

  private describe(point: BreakingPoint): string {
    const { ruinedAt, range } = this
    if (ruinedAt === undefined) return describeBreakingPoint(point)
    const ruin = `The service has not come back from ${formatValue(ruinedAt, range.unit)}, and this run cannot start it again.`
    return `${describeBreakingPoint(point)} ${ruin}`
  }

  /** The experiment for one step: at this strength, and without the after phase, its criteria and its checks. */
  private experimentAt(value: number): Experiment {
    const { experiment, range } = this
    const checks = experiment.checks.map((check) => ({
      ...check,
      when: check.when.filter((phase) => phase !== 'after'),
    }))
    return {
      ...experiment,
      range: undefined,
      baseline: 0,
      faults: experiment.faults.map((fault, index) =>
        index === range.index ? { ...fault, ...range.at(value) } : fault,
      ),
      checks: checks.filter(({ when }) => when.length > 0),
      success_criteria: experiment.success_criteria.filter((criterion) => !isForAfter(criterion)),
    }
  }

  private make(step: Experiment, faults: PlannedFault[], stage: Stage) {
    const kills = faults.some(
      ({ fault, sitePlans }) => fault.ends?.length || sitePlans.some(({ plan }) => plan.victims?.length),
    )
    stage.experiment = step
    return trialWithReadBack(stage, { faults, duration: step.duration, endsAtCrash: !kills })
  }

  private leaveBroken(value: number): void {
    const { experiment, range, steps } = this
    const { background, compose, setup } = experiment
    if (background.length + setup.length === 0 && compose === undefined) this.ruinedAt = value
    else this.needsRestart = nextStrength(range, steps) !== undefined || this.criteriaAfter().length > 0
  }

  private criteriaAfter(): CriterionResult[] {
    const { experiment, last } = this
    const unjudged = (text: string): CriterionResult => ({
      text,
      status: 'inconclusive',
      note: 'the after phase did not run',
    })
    return [
      ...measurable(experiment)
        .filter(isForAfter)
        .map((criterion) =>
          last ? judgeCriterion(criterion, { experiment, history: last }) : unjudged(criterion.text),
        ),
      ...checksIn(experiment, 'after').map((check) =>
        last ? judgeCheck({ ...check, when: ['after'] }, last) : unjudged(check.name),
      ),
    ]
  }

  private lateTrouble(): Shortfall[] {
    const { experiment, last } = this
    const after = last && spanOf(last, 'after')
    if (!after) return []
    const errors = last.requests.flatMap((request) => errorsAfter(experiment, last, request, after) ?? [])
    const messages = [
      ...crashesOf(last).map(({ message }) => message),
      ...errors.map((seen) => `The service did not stay recovered: ${seen}.`),
    ]
    return messages.map((message) => ({ verdict: 'failed', message }))
  }
}
