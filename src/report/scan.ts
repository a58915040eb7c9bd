// What every format says about a scan. Nothing here is escaped yet.
import type { ExperimentResult, Result } from '../model/result.js'
import type { DependencyResult, FindingResult, ScanResult } from '../model/scan.js'
import { happening } from '../scan/case.js'
import { trialNamed } from '../scan/trials/registry.js'
import { plural } from '../schema/units.js'
import { earlierOutcome } from './overview.js'
import { figure, join } from './wording.js'

// A service's other work can add to its round trips, so a count must grow by this factor to be news.
const MORE_TRIPS = 1.25

/** A result of an earlier release does not tell its crashes apart. */
const isSame = (now: FindingResult, was: FindingResult) =>
  now.dependency === was.dependency && now.finding === was.finding && now.error === (was.error ?? now.error)

const labels = (names: string[], { probes }: ScanResult) => names.map((name) => probes[name] ?? name).join(', ')

const roughly = (ms: number) => figure(Number(ms.toPrecision(2)), 'ms')

/** Such as "needed by /checkout; 3 round trips for /checkout; gives up after 2s". */
export function factsLine(dependency: DependencyResult, scan: ScanResult): string {
  const {
    required_by,
    optional,
    round_trips,
    calls = {},
    gives_up_after,
    recovery_time,
    retries,
    stays_ready,
    note,
  } = dependency
  if (note !== undefined) return note
  const trips = Object.entries(round_trips).map(([probe, count]) => {
    const made = calls[probe] ?? count
    return `${made > count ? `${made} calls in ` : ''}${plural(count, 'round trip')} for ${labels([probe], scan)}`
  })
  const facts = [
    required_by.length > 0 && `needed by ${labels(required_by, scan)}`,
    optional && 'optional',
    ...trips,
    gives_up_after !== undefined && `gives up after ${roughly(gives_up_after)}`,
    retries !== undefined && `up to ${retries}× the load when it fails`,
    stays_ready !== undefined && `the service ${stays_ready ? 'stays' : 'is not'} ready without it`,
    recovery_time !== undefined && (recovery_time < 100 ? 'recovers at once' : `recovers in ${roughly(recovery_time)}`),
  ]
  return join(facts, '; ')
}

/** What goes before a finding's `command`. */
export const againLabel = ({ variables }: FindingResult) =>
  variables ? `again, with ${variables.join(', ')} set` : 'again'

/** How the trials were made, and what the scan could not see. */
export const notesOn = ({ copies = 1, why_fewer = [], unseen }: ScanResult) =>
  [
    join([copies > 1 && `${copies} copies of the service made trials side by side.`, ...why_fewer], ' '),
    unseen ?? '',
  ].filter(Boolean)

export const acceptance = ({ known, reason }: FindingResult) => (known ? join(['known', reason], ': ') : '')

/** A scan's table already shows its faults, so only one that was left in place is listed again. */
export const shownFaults = ({ scan, faults }: ExperimentResult) =>
  scan ? faults.filter(({ removed }) => !removed) : faults

/** Trials that were clean and now show a finding which other trials had already. Being known, it may fail nothing. */
function spreadIn(now: DependencyResult, was: DependencyResult | undefined): string[] {
  const had = was?.trials.flatMap(({ findings = [] }) => findings) ?? []
  return now.trials.flatMap(({ trial, findings = [] }) => {
    const before = was?.trials.find((one) => one.trial === trial)
    if (!before?.tested || before.findings || before.unconfirmed) return []
    return findings
      .filter((finding) => had.includes(finding))
      .map((finding) => `the ${finding} now comes when ${happening(now, trialNamed(trial))} too`)
  })
}

/** What the earlier scan did not have: a need, a finding, a dependency, more round trips. */
function scanNews(result: Result, experiment: ExperimentResult): string[] {
  const { scan } = experiment
  const old = earlierOutcome(result, experiment)?.scan
  if (!scan || !old) return []
  const pairs = scan.dependencies.map((now) => ({ now, was: old.dependencies.find(({ name }) => name === now.name) }))
  const needs = pairs.flatMap(({ now, was }) => {
    // If the earlier scan could not tell whether it was needed (a crash, or no trial), a need is not news.
    const wasKnown = was && (was.optional || was.required_by.length > 0)
    const probes = wasKnown
      ? now.required_by.filter((name) => name in old.probes && !was.required_by.includes(name))
      : []
    return probes.length > 0 ? `${labels(probes, scan)} now needs ${now.name}` : []
  })
  const findings = scan.findings.filter(
    (one) => one.finding !== 'now_required' && !old.findings.some((other) => isSame(one, other)),
  )
  const trips = pairs.flatMap(({ now, was }) =>
    Object.entries(now.round_trips).flatMap(([probe, count]) => {
      const before = was?.round_trips[probe] ?? Infinity
      return count > MORE_TRIPS * before
        ? `${labels([probe], scan)} makes ${count} round trips to ${now.name}; it made ${before}`
        : []
    }),
  )
  return [
    ...needs,
    ...findings.map(({ message, level }) => `new ${level === 'warning' ? level : 'finding'}: ${message}`),
    ...pairs.flatMap(({ now, was }) => spreadIn(now, was)),
    ...pairs.flatMap(({ now, was }) => (was ? [] : `new dependency: ${now.name} at ${now.address}`)),
    ...trips,
  ]
}

export const newsOf = (result: Result) => result.experiments.flatMap((one) => scanNews(result, one))
