// Each fault was seen in effect, and not only asked for.
import type { FaultHistory } from '../../model/history.js'
import type { FaultResult } from '../../model/result.js'
import { total } from '../requests.js'
import { whyUnreached } from '../use.js'
import type { Obligation } from './obligation.js'

// A fault must be seen in effect in this share of its readings.
const LEAST_SHARE = 0.8
// How long a stressor may take to reach its strength.
const RAMP = 2000
const MOST_NAMED = 3

type Site = FaultHistory['sites'][number]

const trafficOn = ({ readings }: Site) => readings.findLast(({ traffic }) => traffic !== undefined)?.traffic

/** Undefined for a fault that does not act on traffic. */
function trafficOf({ sites }: FaultHistory): number | undefined {
  const counts = sites.flatMap((site) => trafficOn(site) ?? [])
  return counts.length > 0 ? total(counts, (count) => count) : undefined
}

/** Without the first readings of a stressor that is still building up. */
function countedReadings({ gradual, window }: FaultHistory, { readings }: Site): Site['readings'] {
  if (!gradual || !window) return readings
  const ramped = window.start + Math.min(RAMP, (window.end - window.start) / 2)
  const first = readings.findIndex(({ state, time }) => state === 'on' || time >= ramped)
  return readings.slice(Math.max(0, first))
}

function onSite(fault: FaultHistory, site: Site) {
  const readings = countedReadings(fault, site)
  const on = readings.filter(({ state }) => state === 'on')
  const steady = on.length >= LEAST_SHARE * readings.length && readings.every(({ state }) => state !== 'lost')
  const holds = on.length > 0 && (fault.once === true || steady)
  const lapse = readings.findLast(({ state }) => state !== 'on')?.text ?? 'the run ended before it was read'
  const share = on.length > 0 ? `seen in only ${on.length} of ${readings.length} readings; otherwise ` : ''
  return { label: site.label, holds, text: holds ? (on.at(-1)?.text ?? '') : share + lapse, traffic: trafficOn(site) }
}

export function landingOf(fault: FaultHistory): Pick<FaultResult, 'landed' | 'evidence' | 'idle'> {
  if (!fault.window) return { landed: false, evidence: '' }
  const sites = fault.sites.map((site) => onSite(fault, site))
  const lacking = sites.filter(({ holds }) => !holds)
  const busy = sites.filter(({ traffic }) => traffic !== 0)
  const landed = lacking.length === 0 && busy.length > 0
  const shown = [lacking, busy, sites].find((some) => some.length > 0) ?? []
  const texts = shown.slice(0, MOST_NAMED).map(({ label, text }) => (sites.length > 1 ? `${label}: ${text}` : text))
  if (shown.length > MOST_NAMED) texts.push(`and ${shown.length - MOST_NAMED} more`)
  const idle = landed ? sites.filter(({ traffic }) => traffic === 0).map(({ label }) => label) : []
  if (idle.length > 0) texts.push(`no traffic on ${idle.join(', ')}`)
  return { landed, evidence: texts.join('; '), idle: idle.length > 0 ? idle : undefined }
}

/** False only if it is known to have done nothing, so that the service cannot be blamed for what happened under it. */
export function mayHaveActed(fault: FaultHistory): boolean {
  const actedOn = ({ readings }: Site) =>
    readings.every(({ state }) => state === 'unknown') ||
    readings.some(({ state, traffic }) => (state === 'on' || state === 'weak') && traffic !== 0)
  return fault.window !== undefined && fault.sites.some(actedOn)
}

const UNREACHED =
  'Give a URL that makes the service use it, and not a health check or a cached page. If the probes are not meant to, as with a standby or a worker, set `indirect: true` on the fault.'

export const landed: Obligation = ({ experiment, history }) =>
  history.faults.flatMap((fault) => {
    const { landed, evidence } = landingOf(fault)
    const { label, window, sites } = fault
    if (landed) {
      const why = whyUnreached(fault, trafficOf(fault), experiment, history)
      const message = `Nothing shows that the probes use what ${label} broke: ${why}.`
      return why ? { verdict: 'inconclusive', message, hint: UNREACHED } : []
    }
    const wasOn = sites.some(({ readings }) => readings.some(({ state, traffic }) => state === 'on' && traffic !== 0))
    const lead = wasOn ? `${label} did not stay in effect` : `There is no evidence that ${label} landed`
    return {
      verdict: 'inconclusive',
      message: window ? `${lead}: ${evidence}.` : `The fault ${label} was never applied.`,
    }
  })
