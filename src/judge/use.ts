// Whether a fault reached the probes' requests. One that breaks something which they never use shows nothing.
import { checksIn, type Experiment } from '../model/experiment.js'
import { joined, quantile } from '../model/histogram.js'
import { slicesIn, spanOf, type FaultHistory, type History, type Traffic, type Use } from '../model/history.js'
import { plural } from '../schema/units.js'
import { coverageOf, ownRequests } from './requests.js'

// Fewer errors than this may be chance, and less traffic than this a heartbeat.
const FEW = 3
// A median must rise by this factor, and by this many milliseconds, for a busy machine not to explain it.
const SLOWER = { times: 2, by: 25 }
// Traffic below this share of the probes' requests is little.
const LITTLE = 0.1
// Among this many times their rate, the probes' own share of the traffic cannot be made out.
const DROWNED = 10
// A probe with a lower rate than this need not send between every two readings of a fault.
const EVEN_RATE = 5

export const rateOf = ({ count, length }: Traffic) => (1000 * Math.max(0, count)) / length

/** Whether some part of it had far less than its share. */
export const isUneven = (whole: Traffic, parts: Traffic[]) => parts.some((part) => rateOf(part) < rateOf(whole) / 4)

/** Whether the traffic that a fault met grew between most of its readings, as the probes' would. */
function metEvenly({ sites }: FaultHistory): boolean {
  return sites.some(({ readings }) => {
    const grown = readings.filter(({ traffic = 0 }, index) => traffic > (readings[index - 1]?.traffic ?? 0))
    return grown.length >= readings.length / 2
  })
}

/** That of the slowest request probe, since one probe that uses the thing is enough. Infinity if there is none. */
export const probeRate = (experiment: Experiment, history: History) =>
  Math.min(...ownRequests(experiment, history).map(({ probe }) => probe.rate))

/** The probes failed or slowed under it, and no other fault can have been the cause. */
function wasFelt(fault: FaultHistory, experiment: Experiment, history: History): boolean {
  const { window } = fault
  if (!window) return false
  const others = history.faults.flatMap((other) => (other === fault ? [] : (other.window ?? [])))
  const alone = {
    ...window,
    end: Math.min(window.end, ...others.map(({ start, end }) => (end > window.start ? start : Infinity))),
  }
  return ownRequests(experiment, history).some(({ slices }) => {
    const before = joined(slicesIn(slices, spanOf(history, 'baseline')))
    const under = joined(slicesIn(slices, alone))
    if (before.count === 0 || under.count === 0) return false
    const expectedErrors = (under.count * before.errors) / before.count
    const isFailing = under.errors > 0 && under.errors >= Math.min(FEW, under.count) + 2 * expectedErrors
    return isFailing || quantile(under, 0.5) > SLOWER.times * quantile(before, 0.5) + SLOWER.by
  })
}

const drowns = (paused: Traffic, rate: number) => rateOf(paused) > DROWNED * rate

/** Whether pausing the probes took a good part of the traffic away. Traffic that drowns theirs varies by more than that. */
function followsProbes(probed: Traffic, paused: Traffic, rate: number): boolean {
  const withThem = rateOf(probed)
  return withThem - rateOf(paused) >= (drowns(paused, rate) ? withThem : Math.min(withThem, rate)) / 2
}

export const isHardlyAny = (traffic: Traffic, rate: number) => traffic.count < FEW && rateOf(traffic) < LITTLE * rate

export const isInDoubt = (fault: FaultHistory, experiment: Experiment, history: History) =>
  !fault.indirect && !wasFelt(fault, experiment, history)

/** The baseline's traffic, if it is still open whether probes of that rate caused it. Pausing them settles that. */
export function trafficToExplain({ probed, lately, paused, uncounted }: Use, rate: number): Traffic | undefined {
  if ('error' in probed || rate === Infinity || isHardlyAny(probed, rate)) return undefined
  const before = lately ?? probed
  // Traffic that had stopped already is absent from a pause too.
  const isExplained = !isHardlyAny(before, rate) && paused.some((one) => followsProbes(before, one, rate))
  return isExplained && uncounted === undefined ? undefined : probed
}

const notCounted = (why: string) => `its traffic could not be counted (${why})`

function whyUnexplained(use: Use, rate: number): string | undefined {
  if (!trafficToExplain(use, rate)) return undefined
  if (use.uncounted !== undefined) return notCounted(use.uncounted)
  if (use.lately && isHardlyAny(use.lately, rate))
    return "its traffic stopped though they went on, so that was another program's, or the service has given it up"
  // A run that was cut short has no pause.
  if (use.paused.length === 0) return undefined
  return use.paused.some((one) => drowns(one, rate))
    ? `its traffic went on at over ${DROWNED} times their rate while they paused, and only a higher \`rate\` could show their share`
    : "its traffic went on while they paused, so that is a background job's or another program's"
}

/** With no request probe, the checks are the traffic. Those that pass only under a fault, as on an alert, see it by other means. */
function whyUnchecked(use: Use | undefined, experiment: Experiment): string | undefined {
  const isIdle = use && 'count' in use.probed && use.probed.count <= 0 && (use.lately?.count ?? 0) <= 0
  return isIdle && checksIn(experiment, 'baseline').length > 0 ? 'it got no traffic while the checks ran' : undefined
}

/** Undefined if it was reached. `met` is the traffic that the fault itself met, if it acts on traffic. */
export function whyUnreached(
  fault: FaultHistory,
  met: number | undefined,
  experiment: Experiment,
  history: History,
): string | undefined {
  const { use, window } = fault
  if (!window || !isInDoubt(fault, experiment, history)) return undefined
  const rate = probeRate(experiment, history)
  if (rate === Infinity) return met === undefined ? whyUnchecked(use, experiment) : undefined
  if (use && 'count' in use.probed && !isHardlyAny(use.probed, rate)) return whyUnexplained(use, rate)
  if (met === undefined) {
    if (!use) return undefined
    return 'error' in use.probed ? notCounted(use.probed.error) : 'it got no traffic in the baseline'
  }
  const sent = Math.min(...ownRequests(experiment, history).map((request) => coverageOf(request, window).sent))
  if (met < LITTLE * sent) return `it met next to no traffic while they sent ${plural(sent, 'request')}`
  // With no count of the baseline, a circuit breaker may be why the traffic stopped.
  const isBurst = use && 'count' in use.probed && rate >= EVEN_RATE && !metEvenly(fault)
  return isBurst ? 'it got no traffic in the baseline, and only a burst under the fault' : undefined
}
