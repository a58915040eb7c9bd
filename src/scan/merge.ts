// One scan from those of its shards.
import type { ExperimentResult } from '../model/result.js'
import { rowsOf, type DependencyResult, type FindingResult, type ScanResult, type TrialResult } from '../model/scan.js'
import { worst } from '../model/verdict.js'
import { happening, hasTrait } from './case.js'
import { FINDINGS } from './findings/registry.js'
import { wrongAnswer } from './findings/wrong-answer.js'
import { countedIn, noneCounted, rankOf, whyFailed, whyPassed } from './reason.js'
import { EXITS } from './trials/boot.js'
import { trialNamed, TRIALS } from './trials/registry.js'

export interface Share {
  index: number
  result: ExperimentResult
}

const distinct = <T>(items: T[]) => [...new Set(items)]

const largest = (values: (number | undefined)[]) =>
  values.reduce((most, value) => (value === undefined ? most : Math.max(most ?? value, value)), undefined)

const isOwn = ({ shard }: TrialResult) => shard === undefined

/** Each trial as the shard that made it saw it, or else as one that found it not to apply. */
function mergeCells(cells: TrialResult[]): TrialResult[] {
  return distinct(cells.map(({ trial }) => trial)).flatMap((id) => {
    const same = cells.filter(({ trial }) => trial === id)
    return same.find((one) => isOwn(one) && !one.not_made) ?? same.find(isOwn) ?? same[0] ?? []
  })
}

const showsNeed = ({ findings = [], outcome }: TrialResult) => findings.includes(wrongAnswer.id) || outcome === EXITS

/** `all` has the dependency as each shard saw it. */
function mergeRows(all: DependencyResult[]): DependencyResult[] {
  // The facts come from the trials that are read together.
  const hasFacts = ({ trials }: DependencyResult) =>
    trials.some((one) => isOwn(one) && hasTrait(trialNamed(one.trial), 'delay', 'stall', 'refusal'))
  const base = all.find(hasFacts) ?? all[0]
  if (!base) return []
  const trials = mergeCells(all.flatMap((one) => one.trials))
  const required = distinct(all.flatMap(({ required_by }) => required_by))
  const isDamaged = trials.some(({ findings = [] }) =>
    FINDINGS.some(({ id, isDamage }) => isDamage && findings.includes(id)),
  )
  const merged = {
    ...base,
    required_by: required,
    optional: base.optional && required.length === 0 && !trials.some(showsNeed),
    recovery_time: isDamaged ? undefined : largest(all.map(({ recovery_time }) => recovery_time)),
    retries: largest(all.map(({ retries }) => retries)),
    trials,
  }
  return [required.length > 0 ? { ...merged, used: true, note: undefined } : merged]
}

/** Of a finding that several shards have, the one that a whole scan would have named. */
function mergeFindings(all: FindingResult[]): FindingResult[] {
  const placeOf = ({ finding, trial }: FindingResult) => {
    const best = FINDINGS.find(({ id }) => id === finding)?.shownBestBy
    return best && hasTrait(trialNamed(trial), best) ? -1 : TRIALS.findIndex(({ id }) => id === trial)
  }
  const isSame = (a: FindingResult, b: FindingResult) =>
    a.dependency === b.dependency && a.finding === b.finding && a.error === b.error
  const sorted = all.toSorted((a, b) => rankOf(a) - rankOf(b) || placeOf(a) - placeOf(b))
  return sorted
    .filter((one) => one === sorted.find((other) => isSame(one, other)))
    .map((one) => {
      const shown = all.flatMap((other) => (isSame(one, other) && other.trials) || [])
      return { ...one, trials: TRIALS.map(({ id }) => id).filter((id) => shown.includes(id)) }
    })
    .sort((a, b) => rankOf(a) - rankOf(b) || a.dependency.localeCompare(b.dependency, 'en'))
}

function mergeTables(shares: Share[]): ScanResult | undefined {
  const scans = shares.flatMap(({ result: { scan } }) => scan ?? [])
  const [base] = scans
  const rows = scans.flatMap(({ dependencies }) => dependencies)
  const names = distinct(rows.map(({ name }) => name)).sort((a, b) => a.localeCompare(b, 'en'))
  const reasons = distinct(scans.flatMap(({ why_fewer = [] }) => why_fewer))
  return (
    base && {
      ...base,
      copies: largest(scans.map(({ copies }) => copies)),
      why_fewer: reasons.length > 0 ? reasons : undefined,
      dependencies: names.flatMap((name) => mergeRows(rows.filter((one) => one.name === name))),
      service: base.service && { trials: mergeCells(scans.flatMap(({ service }) => service?.trials ?? [])) },
      findings: mergeFindings(scans.flatMap(({ findings }) => findings)),
    }
  )
}

/** Why shards that have each passed are no pass together, if they are not. */
function gapIn(scan: ScanResult, shares: Share[]): { message: string; hint: string } | undefined {
  for (const row of rowsOf(scan)) {
    const { name, trials } = row
    const unmade = trials.find((one) => !isOwn(one))
    if (!unmade) continue
    const isThere = shares.some(({ index }) => index === unmade.shard)
    const message = `"${happening(row, trialNamed(unmade.trial))}" was not tested, since shard ${unmade.shard} ${isThere ? `did not find ${name}` : 'is missing'}.`
    const hint = isThere
      ? 'Declare it under `dependencies`, so that every shard has it by one name.'
      : 'Run its job again.'
    return { message, hint }
  }
  return countedIn(scan).length === 0 ? noneCounted(scan) : undefined
}

export function mergeScan(shares: [Share, ...Share[]]): ExperimentResult {
  const results = shares.map(({ result }) => result)
  const verdict = worst(results.map((one) => one.verdict))
  const base = results.find((one) => one.verdict === verdict) ?? shares[0].result
  const scan = mergeTables(shares)
  if (!scan) return base
  const processes = results.flatMap((one) => one.processes ?? [])
  // A failure must not hide that another shard could not finish.
  const unsaid = results.filter(
    (one) => one !== base && !['passed', 'failed'].includes(one.verdict) && one.reason !== base.reason,
  )
  const merged = {
    ...base,
    scan,
    faults: results.flatMap(({ faults }) => faults),
    processes: base.processes?.map((own) => processes.find(({ name, crashed }) => crashed && name === own.name) ?? own),
    warnings: distinct([...results.flatMap(({ warnings }) => warnings), ...unsaid.map(({ reason }) => reason)]),
  }
  if (verdict !== 'passed')
    return { ...merged, reason: (verdict === 'failed' ? whyFailed(scan) : undefined) ?? base.reason }
  const gap = gapIn(scan, shares)
  if (!gap) return { ...merged, reason: whyPassed(scan) }
  return { ...merged, verdict: 'inconclusive', reason: gap.message, error: { ...gap, kind: 'user_fixable' } }
}
