// From the signs that are established to findings, and whether the user has accepted each.
import type { FindingResult, ScanSettings } from '../model/scan.js'
import { happening, hasTrait, isCalled, type Case } from './case.js'
import { FINDINGS } from './findings/registry.js'
import { weigh, type Sign } from './signs.js'

export type Finding = FindingResult & { sign: Sign }

/** `today` is a date such as 2027-03-01. */
export function findingsOf(found: Case, settings: ScanSettings, today: string): Finding[] {
  const dependency = found.subject.name
  const { established } = weigh(found)
  return FINDINGS.flatMap((finding) => {
    const signs = established.filter((one) => one.finding === finding)
    const sign = signs.find(({ trial }) => finding.shownBestBy && hasTrait(trial, finding.shownBestBy)) ?? signs[0]
    if (!sign) return []
    const entries = settings.known.filter(
      (one) => isCalled(found.subject, one.dependency) && one.finding === finding.id,
    )
    const entry = entries.find(({ until = today }) => until >= today)
    const lapse = !entry && entries[0] ? [`It was accepted until ${entries[0].until}.`] : []
    return {
      finding: finding.id,
      dependency,
      trial: sign.trial.id,
      message: `${happening(dependency, sign.trial)} → ${sign.effect}`,
      evidence: [...lapse, ...(sign.evidence ?? [])],
      output: sign.output || undefined,
      hint: finding.fix(dependency),
      known: entry !== undefined || settings.acceptsAll === true,
      reason: entry && [entry.reason, entry.until && `until ${entry.until}`].filter(Boolean).join(', '),
      sign,
    }
  })
}
