// A criterion on one probe's requests: over its phase, and over each fault's own window.
import { measurable, type Experiment } from '../model/experiment.js'
import { joined } from '../model/histogram.js'
import { slicesIn, type History, type Period, type RequestHistory, type Slice } from '../model/history.js'
import type { CriterionResult, MeasuredPhase } from '../model/result.js'
import {
  criteriaOn,
  holds,
  isAboutErrors,
  isAboutLatency,
  isUpperLimit,
  quantileOf,
  type Criterion,
  type RequestCriterion,
} from '../schema/criterion.js'
import { formatDuration, plural } from '../schema/units.js'
import { estimate, valueOf, type Estimate } from './estimate.js'
import { byPhase, rule, undecided, type Ruling } from './limits.js'
import { blocksOf, coverageOf, describeFailures, ownRequests, lateIn, total } from './requests.js'
import { faultWindows, phaseWindow, type JudgedWindow } from './windows.js'

type Figures = Ruling & Pick<CriterionResult, 'observed' | 'interval' | 'thin' | 'window'>

interface Question {
  experiment: Experiment
  history: History
  request: RequestHistory
}

const SEVERITY: CriterionResult['status'][] = ['missed', 'inconclusive', 'met']
// With fewer requests than this beyond a percentile or a limit, the figure is marked as thin.
const LEAST_TAIL = 5
// With a greater share of requests held until the fault was lifted, an error criterion cannot be met.
const MOST_HELD = 0.1
// A request that waited less than this is not taken to have been held.
const LEAST_HOLD = 250

/** Sorts the one that decides to the front. */
export const decisiveFirst = (criterion: Criterion) => (a: Figures, b: Figures) =>
  SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) ||
  (isUpperLimit(criterion) ? -1 : 1) * ((a.observed ?? 0) - (b.observed ?? 0))

const siblings = ({ experiment, request }: Question, { phase }: JudgedWindow, about: (metric: string) => boolean) =>
  criteriaOn(measurable(experiment), request.probe.name).filter(
    (one) => one.phase === phase && about(one.subject.metric),
  )

/** Of the late successes, those that had waited far longer than any other answer took: the fault was holding them. */
function heldIn(slices: Slice[], window: Period): number {
  const prompt = slices.filter((slice) => slice.timeouts === 0 && lateIn(slice, window) === 0)
  const usual = Math.max(LEAST_HOLD, ...prompt.map(({ max }) => 2 * max))
  return total(slices, (slice) => (slice.end < window.end - usual ? lateIn(slice, window) : 0))
}

/** A success that came only once the fault was gone counts if the file says how long a request may take, and it did. */
function lateOnesCount(question: Question, window: JudgedWindow): boolean {
  const limits = siblings(question, window, isAboutLatency).filter(isUpperLimit)
  return limits.some((criterion) => inWindow(criterion, question, window).status === 'met')
}

function estimateIn(metric: string, request: RequestHistory, window: Period | undefined, withoutLate = false) {
  if (!window) return undefined
  const slices = slicesIn(request.slices, window)
  const counted = withoutLate
    ? slices.map((slice) => ({ ...slice, count: slice.count - lateIn(slice, window) }))
    : slices
  return estimate(metric, blocksOf(counted), coverageOf(request, window).rate)
}

/** A latency within its limit says nothing if requests were cut off below that limit, or if most of them failed. */
function hollowLatency(criterion: RequestCriterion, found: Estimate, question: Question, window: JudgedWindow) {
  const { request } = question
  if (found.value >= request.probe.timeout && criterion.operator.startsWith('<')) {
    return undecided(
      `requests were given up after ${formatDuration(request.probe.timeout)}`,
      "Raise the probe's `timeout` above the limit.",
    )
  }
  if (found.errors <= found.samples / 2 || siblings(question, window, isAboutErrors).length > 0) return undefined
  const failures = describeFailures(request, slicesIn(request.slices, window))
  const suffix = window.phase === 'after' ? ' after' : ''
  const hint = `Add "error_rate < 1%${suffix}", or "timeouts == 0${suffix}" if failing fast is the goal.`
  return undecided(`most requests failed (${failures}), so their latency says nothing`, hint)
}

function inWindow(criterion: RequestCriterion, question: Question, window: JudgedWindow): Figures {
  const { experiment, history, request } = question
  const { metric } = criterion.subject
  const slices = slicesIn(request.slices, window)
  const late = total(slices, (slice) => lateIn(slice, window))
  const withoutLate = isAboutErrors(metric) && late > 0 && !lateOnesCount(question, window)
  const count = total(slices, (slice) => slice.count)
  const tooLate = undecided(
    `${late} of ${plural(count, 'request')} were answered only after the fault was lifted`,
    'Add a latency criterion, such as "latency_p99 < 1s", to say how long they may wait.',
  )
  const found = estimateIn(metric, request, window, withoutLate)
  if (!found && withoutLate) return tooLate
  if (!found && window.fault)
    return undecided(
      `${request.probe.name} sent no request then`,
      "Lengthen the fault, or raise the probe's `rate` or shorten its `interval`.",
    )
  if (!found) return undecided(`no request was measured in the ${window.phase} phase`)

  const relative = criterion.bound.times !== undefined
  const baseline = relative ? estimateIn(metric, request, phaseWindow(history, 'baseline')) : undefined
  const firstLimit = criterion.firstTry?.probe === request.probe.name ? criterion.firstTry.limit : undefined
  const ruling = rule(criterion, found, baseline, experiment.noise_floor, firstLimit)
  const figures = { ...ruling, observed: found.value, interval: found.interval }
  if (window.fault && !isClearMiss(criterion, ruling, found)) figures.status = 'met'
  if (metric === 'throughput' && !coverageOf(request, window).enough) {
    return { ...figures, ...undecided('the prober sent too few requests') }
  }
  if (figures.status === 'missed' && withoutLate && late > MOST_HELD * count)
    return { ...figures, note: `${tooLate.note}, and do not count here` }
  if (figures.status !== 'met') return figures
  if (withoutLate && heldIn(slices, window) > MOST_HELD * count) return { ...figures, ...tooLate }
  const hollow = isAboutLatency(metric) && hollowLatency(criterion, found, question, window)
  if (hollow) return { ...figures, ...hollow }

  const tail = quantileOf(metric) ?? (criterion.unit === 'fraction' ? (ruling.limit ?? 0) : 0)
  const thin = tail > 0 && tail < 1 && found.samples * Math.min(tail, 1 - tail) < LEAST_TAIL
  return thin ? { ...figures, thin, note: ruling.note ?? `from only ${plural(found.samples, 'request')}` } : figures
}

/** A short window has few requests, so it misses only with its whole interval. A relative miss is already that clear. */
function isClearMiss({ operator, bound }: Criterion, { status }: Ruling, { interval: [low, high] }: Estimate): boolean {
  if (status !== 'missed' || bound.times !== undefined) return status === 'missed'
  if (operator === '==') return bound.plus < low || bound.plus > high
  return !holds(low, operator, bound.plus) && !holds(high, operator, bound.plus)
}

/** A count is of the whole phase. Only "at most so many" also says something about a part of it. */
const bindsParts = ({ subject: { metric }, operator, bound }: RequestCriterion) =>
  !['errors', 'timeouts'].includes(metric) || operator.startsWith('<') || (operator === '==' && bound.plus === 0)

/** A slow probe may have no request under a short fault. That is no gap if the criterion binds one that has. */
function isLeftToOthers(criterion: Criterion, { experiment, history, request }: Question, window: Period): boolean {
  const hasRequests = (one: RequestHistory) => coverageOf(one, window).sent > 0
  const bound = ownRequests(experiment, history).filter(({ probe }) => criteriaOn([criterion], probe.name).length > 0)
  return !hasRequests(request) && bound.some(hasRequests)
}

/** `phase` is for asking whether the baseline would meet it. */
export function onRequests(criterion: RequestCriterion, question: Question, phase: MeasuredPhase) {
  const { history, request } = question
  const { metric } = criterion.subject
  const valueIn = (name: MeasuredPhase) => {
    const window = phaseWindow(history, name)
    return window && valueOf(metric, joined(slicesIn(request.slices, window)), coverageOf(request, window).rate)
  }
  const common = { source: request.probe.name, metric, ...byPhase(valueIn) }
  const window = phaseWindow(history, phase)
  if (!window) return { ...common, ...undecided(`no request was measured in the ${phase} phase`) }
  const parts = phase === 'during' && bindsParts(criterion) ? faultWindows(history) : []
  const unmet = parts
    .filter((part) => !isLeftToOthers(criterion, question, part))
    .map((part): Figures => ({ ...inWindow(criterion, question, part), window: part.fault }))
    .filter(({ status }) => status !== 'met')
  const [worst] = [inWindow(criterion, question, window), ...unmet].sort(decisiveFirst(criterion))
  return { ...common, ...(worst as Figures) }
}
