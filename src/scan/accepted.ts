// From the signs that are established to findings, and whether the user has accepted each.
import type { Experiment } from '../model/experiment.js'
import type { AcceptedFinding, FindingResult, ScanSettings } from '../model/scan.js'
import { matchesGlob } from '../schema/glob.js'
import { hasTrait, isCalled, type Case } from './case.js'
import { generalError } from './crash-reading.js'
import type { FindingType } from './findings/finding-type.js'
import { FINDINGS } from './findings/registry.js'
import { byError, weigh, type Sign } from './signs.js'

export type Finding = FindingResult & { sign: Sign }

/** A route is a probe's method and path, its path, or its name. */
function isRoute(route: string, name: string, { probes }: Experiment): boolean {
  const probe = probes.find((one) => one.name === name)
  const paths = probe?.kind === 'request' && probe.path ? [probe.path, `${probe.method} ${probe.path}`] : []
  return [name, ...paths].some((word) => matchesGlob(route, word))
}

/** People write a part of the message, too. */
export const namesCrash = (wanted: string, { error, effect }: Sign) =>
  generalError(wanted) === error || effect.includes(wanted)

/** Whether the entries together accept the sign, on each route that showed it. */
function isCovered(sign: Sign, entries: AcceptedFinding[], experiment: Experiment): boolean {
  const forTrial = entries.filter(({ trial = sign.trial.id }) => trial === sign.trial.id)
  const accepts = (probe: string) =>
    forTrial.some(({ route }) => route !== undefined && isRoute(route, probe, experiment))
  return forTrial.some(({ route }) => route === undefined) || sign.probes?.every(accepts) === true
}

/** For each group of signs, its entries. One that names no error is for one crash: the first that no other entry names. */
function entriesFor(groups: Sign[][], entries: AcceptedFinding[]): AcceptedFinding[][] {
  const open = entries.filter(({ error }) => error === undefined)
  const named = groups.map((signs) =>
    entries.filter(({ error }) => error !== undefined && signs.some((sign) => namesCrash(error, sign))),
  )
  return groups.map((signs, index) => {
    if (signs[0]?.error === undefined) return open
    if (named[index]?.length) return named[index]
    const free = open.findIndex(({ trial }) => signs.some((sign) => (trial ?? sign.trial.id) === sign.trial.id))
    return free < 0 ? [] : open.splice(free, 1)
  })
}

const bestOf = (signs: Sign[], { shownBestBy }: FindingType) =>
  signs.find(({ trial }) => shownBestBy && hasTrait(trial, shownBestBy)) ?? signs[0]

/** `today` is a date such as 2027-03-01. */
export function findingsOf(found: Case, settings: ScanSettings, today: string): Finding[] {
  const { experiment, subject } = found
  const { established } = weigh(found)
  return FINDINGS.flatMap((finding) => {
    const groups = byError(established.filter((one) => one.finding === finding))
    const listed = settings.known.filter((one) => isCalled(subject, one.dependency) && one.finding === finding.id)
    const valid = entriesFor(
      groups,
      listed.filter(({ until = today }) => until >= today),
    )
    const all = entriesFor(groups, listed)
    return groups.flatMap((signs, index) => {
      const entries = valid[index] ?? []
      const fresh = signs.filter((sign) => !isCovered(sign, entries, experiment))
      const shown = fresh.length > 0 ? fresh : signs
      const errors = shown.filter(({ level }) => level === 'error')
      const sign = bestOf(errors.length > 0 ? errors : shown, finding)
      if (!sign) return []
      const entry = fresh.length > 0 ? undefined : entries[0]
      const lapsed = entry ? undefined : all[index]?.find(({ until = today }) => until < today)
      return {
        finding: finding.id,
        level: sign.level,
        dependency: subject.name,
        trial: sign.trial.id,
        trials: signs.map(({ trial }) => trial.id),
        error: sign.error,
        message: `${sign.happening} → ${sign.effect}`,
        evidence: [...(lapsed ? [`It was accepted until ${lapsed.until}.`] : []), ...(sign.evidence ?? [])],
        output: sign.output || undefined,
        hint: finding.fix(subject.name),
        known: entry !== undefined || (settings.acceptsAll === true && sign.level === 'error'),
        reason: entry && [entry.reason, entry.until && `until ${entry.until}`].filter(Boolean).join(', '),
        entry: entry && settings.known.indexOf(entry),
        sign,
      }
    })
  })
}
