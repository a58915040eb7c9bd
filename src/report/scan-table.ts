// A scan's trials, grouped so that a large scan stays readable. Nothing here is escaped yet.
import {
  failsScan,
  rowsOf,
  type FindingResult,
  type ScanResult,
  type ScanTable,
  type TrialResult,
} from '../model/scan.js'

/** The worst first. `other` is a trial that is waiting, or was not tested. */
const STATES = ['missed', 'warning', 'inconclusive', 'known', 'other', 'met', 'not made'] as const
export type State = (typeof STATES)[number]

/** The trials of one dependency that had the same outcome. */
export interface Group {
  name: string
  state: State
  trials: string[]
  outcome: string
}

export function stateOf(finding: Pick<FindingResult, 'known' | 'level'>) {
  if (failsScan(finding)) return 'missed'
  return finding.known ? 'known' : 'warning'
}

/** Those that this trial of that dependency shows. A result of an earlier release does not list a finding's trials. */
export const findingsIn = <T extends ScanTable['findings'][number]>(
  all: T[],
  name: string,
  { trial, findings = [] }: TrialResult,
) =>
  all.filter(
    (one) => one.dependency === name && findings.includes(one.finding) && (one.trials?.includes(trial) ?? true),
  )

function cellOf(name: string, result: TrialResult, { findings }: ScanTable): Pick<Group, 'state' | 'outcome'> {
  const { tested, status, not_made, unconfirmed } = result
  if (not_made !== undefined) return { state: 'not made', outcome: not_made }
  const outcome = status === undefined ? result.outcome : `${result.outcome} (${status})`
  const states: State[] = findingsIn(findings, name, result).map(stateOf)
  const state = STATES.find((one) => states.includes(one))
  if (state) return { state, outcome: state === 'known' ? `${outcome}, known` : outcome }
  if (unconfirmed) return { state: 'inconclusive', outcome }
  return { state: tested ? 'met' : 'other', outcome }
}

/** What is wrong comes first. */
export function groupsOf(table: ScanTable): Group[] {
  const groups = new Map<string, Group>()
  for (const { name, trials } of rowsOf(table)) {
    for (const result of trials) {
      const cell = { name, ...cellOf(name, result, table) }
      const key = JSON.stringify(cell)
      groups.set(key, { ...cell, trials: [...(groups.get(key)?.trials ?? []), result.trial] })
    }
  }
  return [...groups.values()].sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state))
}

/** The reports fold these away. */
export const isFine = ({ state }: Group) => state === 'met' || state === 'not made'

/** Such as "41 trials passed, and 12 do not apply". */
export function countOfFine(groups: Group[]): string {
  const count = (wanted: State) => groups.flatMap(({ state, trials }) => (state === wanted ? trials : [])).length
  const [passed, unmade] = [count('met'), count('not made')]
  return `${passed} ${passed === 1 ? 'trial' : 'trials'} passed${unmade > 0 ? `, and ${unmade} did not apply` : ''}`
}

/** Those with the same key together, in the order of their first. */
export function bundled<T>(items: T[], keyOf: (item: T) => unknown[]): [T, ...T[]][] {
  const bundles = new Map<string, [T, ...T[]]>()
  for (const item of items) {
    const key = JSON.stringify(keyOf(item))
    const earlier = bundles.get(key)
    bundles.set(key, earlier ? [...earlier, item] : [item])
  }
  return [...bundles.values()]
}

/** The findings that one trial shows best have one cause. A crash is a cause of its own. */
export const causesOf = ({ findings }: ScanResult) =>
  bundled(findings, (one) => [one.dependency, one.trial, one.error, stateOf(one), one.reason])

/** A further effect of a cause, without the words on the trial that it shares with the first. */
export const effectOf = ({ message }: FindingResult) => message.slice(message.indexOf('→'))
