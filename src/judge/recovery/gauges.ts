// Recovery as a gauge shows it: the Ready pods, and the gauges that `recovered_when` names.
import type { Experiment } from '../../model/experiment.js'
import { spanOf, type GaugeHistory, type GaugeSample, type History } from '../../model/history.js'
import { holds, READY_PODS } from '../../schema/criterion.js'
import { formatValue } from '../../schema/units.js'
import { gaugeValue, isMeasured, samplesIn, type Measured } from '../gauges.js'
import { liveLimit } from '../limits.js'
import type { Harm, Standing } from './requests.js'

/** It is back at the first good sample after the last bad one, and must still be good once the faults are over. */
function follow(
  { gauge, samples: all }: GaugeHistory,
  { origin, over }: Harm,
  now: number,
  problemWith: (sample: Measured) => string | undefined,
): Standing {
  const samples = all.filter((sample) => sample.time >= origin && !(isMeasured(sample) && sample.stale))
  const measured = samples.filter(isMeasured)
  const lastBad = measured.findLastIndex((sample) => problemWith(sample) !== undefined)
  const good = measured.slice(lastBad + 1)
  const bad = measured[lastBad]
  const last = samples.at(-1)
  const problem = (bad && problemWith(bad)) ?? ''
  const start = good[0]?.time ?? now
  if (good.some(({ time }) => time >= over + gauge.lag)) return { start, back: true, problem }
  if (last && isMeasured(last)) return { start, back: false, problem }
  const unread = gauge.name === READY_PODS ? 'The Ready pods cannot be counted' : `${gauge.name} cannot be read`
  return {
    start: now,
    back: false,
    blind: true,
    problem: `${unread}: ${last?.error ?? 'it has no sample from after the faults'}`,
  }
}

export function followGauges(experiment: Experiment, history: History, harm: Harm): Standing[] {
  const named = (name: string) => history.gauges.find(({ gauge }) => gauge.name === name)
  const standings = experiment.recovered_when.flatMap((criterion) => {
    const { subject, operator, text } = criterion
    const recorded = subject.kind === 'gauge' && named(subject.gauge)
    if (!recorded) return []
    const { counter, unit, name } = recorded.gauge
    const valueIn = (samples: GaugeSample[], limit: number) =>
      gaugeValue(samples.filter(isMeasured), { operator, bound: { plus: limit } }, subject.statistic, counter)
    const usual = () => valueIn(samplesIn(recorded, history.phases, 'baseline'), criterion.bound.plus)
    const limit = liveLimit(criterion, usual, 0) ?? NaN
    return follow(recorded, harm, history.now, (sample) => {
      const value = valueIn([sample], limit) ?? NaN
      return holds(value, operator, limit)
        ? undefined
        : `${name} is ${formatValue(value, unit)}, which misses "${text}"`
    })
  })
  const pods = named(READY_PODS)
  if (!pods || !history.faults.some(({ takesPods }) => takesPods)) return standings
  const wanted = readyPodsBefore(history)
  const lacking = ({ sum }: Measured) => (sum < wanted ? `${sum} of ${wanted} pods are Ready` : undefined)
  return [...standings, follow(pods, harm, history.now, lacking)]
}

/** The count that must come back. */
export function readyPodsBefore(history: History): number {
  const end = spanOf(history, 'baseline')?.end ?? 0
  const counts = history.gauges.find(({ gauge }) => gauge.name === READY_PODS)?.samples.filter(isMeasured) ?? []
  return counts.findLast(({ time }) => time <= end)?.sum ?? 0
}
