// The sentence that sums a scan up. It rests on the result alone, so that merged shards get the same one.
import type { FindingResult, ScanResult } from '../model/scan.js'
import { plural } from '../schema/units.js'
import { FINDINGS } from './findings/registry.js'

export type Table = Pick<ScanResult, 'dependencies' | 'findings' | 'narrowed' | 'skipped'>

export const listOf = (some: { name: string }[]) => new Intl.ListFormat('en-GB').format(some.map(({ name }) => name))

/** The new before the known, and then the gravest first. */
export const rankOf = ({ known, finding }: FindingResult) =>
  (known ? FINDINGS.length : 0) + FINDINGS.findIndex(({ id }) => id === finding)

/** Those on which a pass rests. A trial that was asked for by name counts though the probes do not wait for its dependency. */
export const countedIn = ({ dependencies, narrowed }: Table) =>
  dependencies.filter(({ used, trials }) => trials.some(({ tested }) => tested) && (used !== false || narrowed))

export function noneCounted({ dependencies, skipped }: Table): { message: string; hint: string } {
  if (skipped && dependencies.every(({ trials }) => trials.length === 0))
    return { message: `No trial is left after skipping ${skipped.join(', ')}.`, hint: 'Skip fewer trials.' }
  return {
    message: `No dependency that the probes wait for was tested. The service connects to ${dependencies.map(({ name }) => name).join(', ')}.`,
    hint: 'Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`.',
  }
}

/** Undefined if no finding is new. */
export function whyFailed({ findings }: Table): string | undefined {
  const [first, ...more] = findings.filter(({ known }) => !known)
  return first && first.message + (more.length > 0 ? ` (and ${plural(more.length, 'more finding')})` : '')
}

export function whyPassed(table: Table): string {
  const { dependencies, findings, skipped } = table
  const counted = countedIn(table)
  const unused = dependencies.filter((one) => one.used === false)
  const trials = counted.flatMap((one) => one.trials).filter(({ tested, doubtful }) => tested && !doubtful)
  const shrunk = counted.filter((one) => one.trials.some(({ doubtful }) => doubtful))
  const scope = counted.length > 0 ? `${plural(trials.length, 'trial')} on ${listOf(counted)}` : "this shard's share"
  const remote = dependencies.filter((one) => one.remote)
  return [
    findings.length > 0 ? `No new finding in ${scope}; ${findings.length} known.` : `No finding in ${scope}.`,
    ...(skipped ? [`Skipped: ${skipped.join(', ')}.`] : []),
    ...(shrunk.length > 0 ? [`Without ${listOf(shrunk)} the answers were far smaller, and may be error pages.`] : []),
    ...(unused.length > 0 ? [`The probes never waited for ${listOf(unused)}.`] : []),
    ...(remote.length > 0 ? [`Not tested, being on another machine: ${listOf(remote)}.`] : []),
  ].join(' ')
}
