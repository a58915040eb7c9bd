// The sentence that sums a scan up. It rests on the result alone, so that merged shards get the same one.
import { failsScan, rowsOf, type DependencyResult, type FindingResult, type ScanResult } from '../model/scan.js'
import { plural } from '../schema/units.js'
import { FINDINGS } from './findings/registry.js'

export type Table = Pick<ScanResult, 'dependencies' | 'service' | 'findings' | 'narrowed' | 'skipped'>

export const listOf = (some: { name: string }[]) => new Intl.ListFormat('en-GB').format(some.map(({ name }) => name))

/** New errors, then warnings, then what is known, and of each the gravest first. */
export function rankOf({ known, level, finding }: FindingResult): number {
  const group = known ? 2 : Number(level === 'warning')
  return group * FINDINGS.length + FINDINGS.findIndex(({ id }) => id === finding)
}

/**
 * Those on which a pass rests. A trial that was asked for by name counts though the probes do not wait for its dependency.
 * The service's own counts beside theirs, or if no other was asked for.
 */
export function countedIn({ dependencies, service, narrowed }: Table) {
  const counted = dependencies.filter(({ used }) => used !== false || narrowed)
  const isTested = ({ trials }: Pick<DependencyResult, 'trials'>) => trials.some(({ tested }) => tested)
  const isAlone = dependencies.every(({ trials, note }) => trials.length === 0 && (narrowed ?? note === undefined))
  return rowsOf({ dependencies: counted, service: counted.some(isTested) || isAlone ? service : undefined }).filter(
    isTested,
  )
}

export function noneCounted({ dependencies, skipped }: Table): { message: string; hint: string } {
  const made = dependencies.flatMap(({ name, trials }) => trials.map((trial) => ({ name, ...trial })))
  if (made[0] && made.every(({ not_made }) => not_made))
    return {
      message: `No trial that was chosen applies: ${made[0].name}/${made[0].trial} does not, since ${made[0].not_made}.`,
      hint: 'Choose other trials. docs/trials.md says which apply to what.',
    }
  if (skipped && dependencies.every(({ trials }) => trials.length === 0))
    return { message: `No trial is left after skipping ${skipped.join(', ')}.`, hint: 'Skip fewer trials.' }
  return {
    message: `No dependency that the probes wait for was tested. The service connects to ${dependencies.map(({ name }) => name).join(', ')}.`,
    hint: 'Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`.',
  }
}

/** Undefined if no error is new. */
export function whyFailed({ findings }: Table): string | undefined {
  const [first, ...more] = findings.filter(failsScan)
  return first && first.message + (more.length > 0 ? ` (and ${plural(more.length, 'more finding')})` : '')
}

export function whyPassed(table: Table): string {
  const { dependencies, findings, skipped } = table
  const counted = countedIn(table)
  const unused = dependencies.filter((one) => one.used === false)
  const trials = counted.flatMap((one) => one.trials).filter(({ tested }) => tested)
  const known = findings.filter((one) => one.known).length
  const warnings = findings.length - known
  const none = `No ${known > 0 ? 'new ' : ''}${warnings > 0 ? 'error' : 'finding'}`
  const others = [...(warnings > 0 ? [plural(warnings, 'warning')] : []), ...(known > 0 ? [`${known} known`] : [])]
  const scope = counted.length > 0 ? `${plural(trials.length, 'trial')} on ${listOf(counted)}` : "this shard's share"
  const remote = dependencies.filter((one) => one.remote)
  return [
    `${none} in ${scope}${others.length > 0 ? `; ${others.join(', ')}` : ''}.`,
    ...(skipped ? [`Skipped: ${skipped.join(', ')}.`] : []),
    ...(unused.length > 0 ? [`The probes never waited for ${listOf(unused)}.`] : []),
    ...(remote.length > 0 ? [`Not tested, being on another machine: ${listOf(remote)}.`] : []),
  ].join(' ')
}
