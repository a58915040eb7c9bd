// Stop conditions and guardrails, checked against what the observer has just seen.
import { estimate } from '../judge/estimate.js'
import { gaugeValue, isMeasured, samplesIn } from '../judge/gauges.js'
import { trippedBy } from '../judge/tripwires.js'
import { holds, limitOf, type Subject } from '../schema/criterion.js'
import { ChaosError } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { Tripwire } from '../model/policy.js'
import { formatValue } from '../schema/units.js'
import type { Observer } from './observer.js'

const LEAST_SILENCE = 1000
const LEAST_GAP = 3000

type Finding = { seen: string } | { lost: string } | undefined

export class Watch {
  private readonly limits = new Map<string, number | undefined>()

  constructor(
    private readonly wires: Tripwire[],
    private readonly experiment: Experiment,
    private readonly observer: Observer,
  ) {}

  /** The reason to stop, if there is one. `strict` allows a gauge no time to get its data back. */
  check(strict = false): ChaosError | undefined {
    const injected = this.observer.span('during') !== undefined
    for (const wire of this.wires) {
      const { text, subject, bound } = wire.criterion
      if (bound.times !== undefined && !injected) continue
      const finding = subject.kind === 'request' ? this.onRequests(wire, subject) : this.onGauge(wire, subject, strict)
      if (!finding) continue
      const name = `${wire.firesWhen ? 'stop condition' : 'SLO guardrail'} "${text}"`
      if ('lost' in finding) {
        const message = `The ${name} has no data (${finding.lost}), so the run was stopped.`
        return new ChaosError(message, 'Make sure that what it measures can be read.', {
          kind: 'retryable',
          verdict: 'inconclusive',
        })
      }
      return injected
        ? new ChaosError(
            `The ${name} ${wire.firesWhen ? 'fired' : 'was breached'}: ${finding.seen}.`,
            'The faults were removed at once. The service does not hold under them.',
            { verdict: 'failed' },
          )
        : unsteady(`The baseline already trips the ${name}: ${finding.seen}.`)
    }
    return undefined
  }

  /** A relative limit is worked out once, from the finished baseline. */
  private limit(
    { criterion, noiseFloor }: Tripwire,
    source: string,
    baseline: () => number | undefined,
  ): number | undefined {
    if (criterion.bound.times === undefined) return criterion.bound.plus
    const key = `${source} ${criterion.text}`
    if (!this.limits.has(key)) {
      const value = baseline()
      const floor = criterion.unit === 'ms' ? (value ?? 0) + (noiseFloor ?? this.experiment.noise_floor) : -Infinity
      this.limits.set(key, value === undefined ? undefined : Math.max(limitOf(criterion, value), floor))
    }
    return this.limits.get(key)
  }

  private onRequests(wire: Tripwire, { metric, probe: wanted }: Subject & { kind: 'request' }): Finding {
    const { observer, experiment } = this
    const added = experiment.faults.reduce((sum, { demand }) => sum + (demand.latency ?? 0), 0)
    for (const { probe, recorder } of observer.requests.filter(({ probe }) => (wanted ?? probe.name) === probe.name)) {
      const { baseline, during } = recorder.recording.phases
      const limit = this.limit(wire, probe.name, () => estimate(metric, baseline?.blocks, probe.rate)?.value)
      if (limit === undefined) return { lost: `${probe.name} has no baseline` }
      // Slow is not hanging: leave room for the latency that we add, and for what this service has been seen to take.
      const answered = [...(baseline?.blocks ?? []), ...(during?.blocks ?? [])].filter((block) => block.timeouts === 0)
      const silence = Math.max(LEAST_SILENCE, 4 * added, ...answered.map((block) => 2 * block.max))
      const from = observer.span('baseline')?.start ?? Infinity
      const seen = trippedBy(wire, metric, limit, {
        samples: recorder.recent,
        now: observer.now(),
        from,
        rate: probe.rate,
        silence,
      })
      if (seen) return { seen: `on ${probe.name}, ${seen}` }
    }
    return undefined
  }

  private onGauge(wire: Tripwire, { gauge: name, statistic }: Subject & { kind: 'gauge' }, strict: boolean): Finding {
    const { observer } = this
    const recording = observer.gauges.find(({ gauge }) => gauge.name === name)
    if (!recording) return { lost: `nothing measures ${name}` }
    const { gauge, samples } = recording
    const [last, latest] = [samples.at(-1), samples.findLast(isMeasured)]
    const late = observer.now() - (latest?.time ?? 0) > Math.max(3 * gauge.interval, LEAST_GAP)
    if (late || (strict && last !== latest) || (strict && !latest)) return { lost: last?.error ?? 'it does not answer' }
    // The worst value is the one nearest to firing, which for a stop condition is the other end from a criterion's.
    const { operator, bound } = wire.criterion
    const towards = {
      operator: operator === '==' || !wire.firesWhen ? operator : operator.startsWith('<') ? '>' : '<',
      bound,
    } as const
    const valueOf = (from: typeof samples) => gaugeValue(from.filter(isMeasured), towards, statistic, gauge.counter)
    const limit = this.limit(wire, name, () => valueOf(samplesIn(recording, observer.spans, 'baseline')))
    if (limit === undefined) return { lost: `${name} has no baseline` }
    const value = valueOf(gauge.counter ? samples : latest ? [latest] : [])
    const exact =
      operator === '==' && wire.firesWhen && !gauge.counter && latest && [latest.min, latest.max].includes(limit)
    if (exact) return { seen: `${name} is ${formatValue(limit, gauge.unit)}` }
    if (value === undefined || holds(value, operator, limit) !== wire.firesWhen) return undefined
    return { seen: `${name} is ${formatValue(value, gauge.unit)}` }
  }
}

export const unsteady = (message: string) =>
  new ChaosError(
    `${message} Nothing was injected.`,
    'The service must be healthy without faults before it can be judged with them.',
    {
      kind: 'retryable',
      verdict: 'inconclusive',
    },
  )
