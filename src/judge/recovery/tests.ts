// What makes a second of requests good, or bad enough to be a relapse.
import { measurable, type Experiment } from '../../model/experiment.js'
import { countSlow, quantile, rankOf, type Block } from '../../model/histogram.js'
import type { RequestHistory, Slice } from '../../model/history.js'
import {
  criteriaOn,
  holds,
  isAboutErrors,
  isAboutLatency,
  isMoreBetter,
  quantileOf,
  type RequestCriterion,
} from '../../schema/criterion.js'
import { valueOf } from '../estimate.js'
import { liveLimit, toleratedShare } from '../limits.js'
import { binomialTail } from '../statistics.js'

const MOST_SLOW = 0.2
const LEAST_ERROR_RATE = 0.005
const TAIL = 0.01
// A change in latency of less than this share of the file's own limit is the machine's noise.
const NOISE_SHARE = 0.1

/** A sum over slices and a judgement of it, so that a window can slide without its histograms being merged. */
export interface Test {
  about: 'errors' | 'latency'
  measure(slice: Slice): number
  fails: (sum: number, requests: number) => boolean
  /** For a failure that chance could explain: whether it is too large for that. */
  isClear?: Test['fails']
  /** The criterion that it stands for. */
  condition?: string
}

export interface Tests {
  /** For the first slice alone, so that recovery does not begin with the last requests of the outage. */
  opening: Test[]
  /** Three windows in a row must not clearly fail any of these. */
  good: Test[]
  /** Several windows in a row that each fail one of these, and clearly so together, are a relapse. */
  relapse: Test[]
}

const errorsOf = (slice: Slice) => slice.errors

/** More bad requests than chance explains, or all of them, which at a low rate is as clear as it gets. */
const beyondChance = (share: number) => (bad: number, n: number) =>
  binomialTail(bad, n, share) < TAIL || (bad === n && n >= 3)

function limitTest({ subject: { metric }, operator, text }: RequestCriterion, limit: number, rate: number): Test {
  const misses = (value: number) => !holds(value, operator, limit)
  const latency = { about: 'latency', condition: text } as const
  const errors = { about: 'errors', condition: text } as const
  if (metric === 'latency_avg') return { ...latency, measure: ({ sum }) => sum, fails: (sum, n) => misses(sum / n) }
  if (isAboutLatency(metric)) {
    const share = quantileOf(metric) ?? 1
    const fails = (slow: number, n: number) => slow > n - rankOf(share, n)
    return { ...latency, measure: (slice) => countSlow(slice, misses), fails, isClear: beyondChance(1 - share) }
  }
  if (metric === 'errors' || metric === 'timeouts')
    return { ...errors, measure: (slice) => slice[metric], fails: misses }
  const scale = metric === 'throughput' ? rate : 1
  const fails = (bad: number, n: number) => misses((scale * (isMoreBetter(metric) ? n - bad : bad)) / n)
  return { ...errors, measure: errorsOf, fails, isClear: beyondChance(toleratedShare(metric, limit, rate)) }
}

function likeBaseline(baseline: Block, noise: number): Test[] {
  const slowerThan = (limit: number, most: number): Test => ({
    about: 'latency',
    measure: (slice) => countSlow(slice, (latency) => latency > limit),
    fails: (slow, n) => slow > n * most,
    // A slow probe's window has only three requests.
    isClear: (slow) => slow > 1,
  })
  const [p50, p95] = [quantile(baseline, 0.5), quantile(baseline, 0.95)]
  return [slowerThan(Math.max(1.5 * p95, p95 + noise), MOST_SLOW), slowerThan(Math.max(2 * p50, p50 + noise), 0.5)]
}

export function testsFor(experiment: Experiment, { name, rate }: RequestHistory['probe'], baseline: Block): Tests {
  const own = criteriaOn(experiment.recovered_when, name).map((criterion) => {
    const usual = () => valueOf(criterion.subject.metric, baseline, rate)
    return limitTest(criterion, liveLimit(criterion, usual, experiment.noise_floor) ?? NaN, rate)
  })
  const limits = criteriaOn(measurable(experiment), name).filter(
    ({ subject, operator, bound }) =>
      isAboutLatency(subject.metric) && operator.startsWith('<') && bound.times === undefined,
  )
  const strictest = limits.length > 0 ? Math.min(...limits.map(({ bound }) => bound.plus)) : 0
  const noise = Math.max(experiment.noise_floor, NOISE_SHARE * strictest)
  const good = own.length > 0 ? own : likeBaseline(baseline, noise)
  const limitsLatency = own.some(({ about }) => about === 'latency')
  const relapse = [...own, ...(limitsLatency ? [] : limits.map((one) => limitTest(one, one.bound.plus, rate)))]
  if (setsErrorLimit(experiment, name)) return { opening: good, good, relapse }

  // Limits on latency alone would be met by a service that refuses every connection.
  const usualErrors = baseline.errors / Math.max(1, baseline.count)
  const failing: Test = {
    about: 'errors',
    measure: errorsOf,
    fails: beyondChance(Math.max(usualErrors, LEAST_ERROR_RATE)),
  }
  const outage: Test = { about: 'errors', measure: errorsOf, fails: (bad, n) => bad > 2 * usualErrors * n }
  return { opening: [outage, ...good], good: [failing, ...good], relapse: [failing, ...relapse] }
}

/** Whether `recovered_when` says how many of the probe's requests may fail. A limit on timeouts alone does not. */
export const setsErrorLimit = ({ recovered_when }: Experiment, probe: string) =>
  criteriaOn(recovered_when, probe).some(({ subject: { metric } }) => isAboutErrors(metric) && metric !== 'timeouts')
