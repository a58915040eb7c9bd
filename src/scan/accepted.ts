// From the signs that are established to findings, each with its usual fix.
import { FINDINGS, happening, type FindingKind, type FindingResult, type ScanSettings } from '../model/scan.js'
import { weigh, type Case, type Sign } from './signs.js'

const FIXES: Record<FindingKind, (dependency: string) => string> = {
  now_required: (name) => `Go on without ${name} when it fails. If it is needed now, take it out of \`scan.optional\`.`,
  crash: (name) =>
    `Handle the errors of the ${name} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,
  bad_write: (name) =>
    `Make each write to ${name} safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,
  no_recovery: (name) =>
    `Throw a broken connection to ${name} away, and connect again with a back-off that never gives up.`,
  hang: (name) =>
    `Put a timeout on each call to ${name}, on connecting, and on the wait for a pooled connection, and a deadline on retries.`,
  spillover: (name) =>
    `Give ${name} a pool or workers of its own and a short timeout, so that waiting for it cannot use up what other requests need.`,
  retry_storm: (name) =>
    `Make fewer retries to ${name}, as with a retry budget or a circuit breaker. A growing, jittered back-off calms reconnects, but only delays retried calls.`,
}

const backlogFix = (name: string) =>
  `Each request ends, but too slowly for the probes' rate, so they queue. Stop calling ${name} while it fails or lags, refuse requests when the queue is long, or add workers. If real traffic is lighter, lower the probe's \`rate\`.`

export type Finding = FindingResult & { sign: Sign }

/** `today` is a date such as 2027-03-01. */
export function findingsOf(known: Case, settings: ScanSettings, today: string): Finding[] {
  const dependency = known.subject.name
  const { established } = weigh(known)
  return FINDINGS.flatMap((finding) => {
    const sign = established.find((one) => one.finding === finding && one.isSure)
    if (!sign) return []
    const entries = settings.known.filter((one) => one.dependency === dependency && one.finding === finding)
    const entry = entries.find(({ until = today }) => until >= today)
    const lapse = !entry && entries[0] ? [`It was accepted until ${entries[0].until}.`] : []
    return {
      finding,
      dependency,
      trial: sign.trial,
      message: `${happening(dependency, sign.trial)} → ${sign.effect}`,
      evidence: [...lapse, ...sign.evidence],
      output: sign.output || undefined,
      hint: sign.isBacklog ? backlogFix(dependency) : FIXES[finding](dependency),
      known: entry !== undefined || settings.acceptsAll === true,
      reason: entry && [entry.reason, entry.until && `until ${entry.until}`].filter(Boolean).join(', '),
      sign,
    }
  })
}
