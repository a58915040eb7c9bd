// From the signs that are established to findings, and whether the user has accepted each.
import type { FindingResult, ScanSettings } from '../model/scan.js'
import { happening, type Case } from './case.js'
import { FINDINGS } from './findings/registry.js'
import { weigh, type Sign } from './signs.js'

const backlogFix = (name: string) =>
  `Each request ends, but too slowly for the probes' rate, so they queue. Stop calling ${name} while it fails or lags, refuse requests when the queue is long, or add workers. If real traffic is lighter, lower the probe's \`rate\`.`

export type Finding = FindingResult & { sign: Sign }

/** `today` is a date such as 2027-03-01. */
export function findingsOf(found: Case, settings: ScanSettings, today: string): Finding[] {
  const dependency = found.subject.name
  const { established } = weigh(found)
  return FINDINGS.flatMap((finding) => {
    const sign = established.find((one) => one.finding === finding && one.isSure)
    if (!sign) return []
    const entries = settings.known.filter((one) => one.dependency === dependency && one.finding === finding.id)
    const entry = entries.find(({ until = today }) => until >= today)
    const lapse = !entry && entries[0] ? [`It was accepted until ${entries[0].until}.`] : []
    return {
      finding: finding.id,
      dependency,
      trial: sign.trial.id,
      message: `${happening(dependency, sign.trial)} → ${sign.effect}`,
      evidence: [...lapse, ...(sign.evidence ?? [])],
      output: sign.output || undefined,
      hint: sign.isBacklog ? backlogFix(dependency) : finding.fix(dependency),
      known: entry !== undefined || settings.acceptsAll === true,
      reason: entry && [entry.reason, entry.until && `until ${entry.until}`].filter(Boolean).join(', '),
      sign,
    }
  })
}
