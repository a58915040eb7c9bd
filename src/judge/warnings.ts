// What a reader should know about a run, though it does not change the verdict.
import { measurable } from '../model/experiment.js'
import { quantile } from '../model/histogram.js'
import type { Verdict } from '../model/result.js'
import { formatDuration, formatValue, plural } from '../schema/units.js'
import { judgeCriterion } from './criteria.js'
import { isMeasured } from './gauges.js'
import { crashesOf, crashOf, describeExit, isIntended } from './obligations/alive.js'
import { landingOf, trafficOf } from './obligations/landed.js'
import type { Basis } from './obligations/obligation.js'
import { onlyRedirected } from './redirects.js'
import { coverageOf, ownRequests, total } from './requests.js'
import { faultAt } from './windows.js'
import { blindSpots } from './writes.js'

const NOTABLE_LAG = 100
const LITTLE_TRAFFIC = 0.1

function onProbes({ experiment, history, recovery }: Basis): string[] {
  return history.requests.flatMap((request) => {
    const { name } = request.probe
    const lag = quantile(request.lag, 0.99)
    const slow = recovery?.standings.some((standing) => standing.probe === name && standing.back && standing.slow)
    return [
      lag > NOTABLE_LAG &&
        `The prober started 1% of the requests of ${name} over ${formatDuration(lag)} late: this machine was short of CPU.`,
      slow &&
        `After it had recovered, ${name} was at times slower than ${experiment.recovered_when.length > 0 ? '`recovered_when` allows' : 'in the baseline'}.`,
    ].filter((warning) => typeof warning === 'string')
  })
}

function onTraffic({ experiment, history }: Basis): string[] {
  return history.faults.flatMap((fault) => {
    const { window } = fault
    const traffic = trafficOf(fault)
    const sent = ownRequests(experiment, history).map((request) => (window ? coverageOf(request, window).sent : 0))
    if (traffic === undefined || sent.length === 0 || traffic >= LITTLE_TRAFFIC * Math.min(...sent)) return []
    const count = total(sent, (one) => one)
    return `The fault ${fault.label} met little traffic (${landingOf(fault).evidence}) while the probes sent ${plural(count, 'request')}, so they may not use what it broke.`
  })
}

/** A counter that was never raised and a misspelt name look alike, so neither can decide the verdict. */
const onEmptyQueries = ({ history }: Basis): string[] =>
  history.gauges.flatMap(({ gauge, samples }) => {
    const measured = samples.filter(isMeasured)
    if (measured.length === 0 || !measured.every(({ empty }) => empty)) return []
    return `The query of ${gauge.name} never matched a series, and \`on_empty: zero\` counted that as 0. Check its metric and labels: a misspelt one looks the same.`
  })

/** A pipe or a catch-all handler turns a crash into a status of 0. */
const onQuietExits = ({ history }: Basis): string[] =>
  history.processes.flatMap((process) => {
    const exit = process.exits.find(({ time }) => faultAt(history, time) && !isIntended(process, time, history))
    if (!exit || crashOf(process, history)) return []
    return `Only a status other than 0 counts as a crash, but ${describeExit(process.name, exit, history)}`
  })

/** A criterion for `during` says nothing about `after`, though its row shows that figure too. */
function onAfter(basis: Basis): string[] {
  const limits = measurable(basis.experiment).filter(
    ({ subject, phase, bound }) => subject.kind === 'request' && phase === 'during' && bound.times === undefined,
  )
  return limits.flatMap((criterion) => {
    const { status, metric, source, observed, unit = 'number' } = judgeCriterion(criterion, basis, 'after')
    if (status !== 'missed' || metric === 'recovery_time' || observed === undefined) return []
    return `After the faults, ${source} had ${formatValue(observed, unit)}, which misses "${criterion.text}". That is judged only during them: add it again with \`after\` to fail on this.`
  })
}

/** A failure's reason names a bystander's crash already, and only a pass can be misleading for what it did not see. */
export const warningsOn = (basis: Basis, verdict: Verdict): string[] => [
  ...(verdict === 'failed' ? [] : crashesOf('bystander', basis.history).map(({ message }) => message)),
  ...onQuietExits(basis),
  ...(verdict === 'passed'
    ? [...onTraffic(basis), ...onEmptyQueries(basis), ...onAfter(basis), ...blindSpots(basis.history)]
    : []),
  ...onlyRedirected(basis.history),
  ...onProbes(basis),
]
