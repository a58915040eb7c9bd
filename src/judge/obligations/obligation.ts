import type { Interruption } from '../../model/history.js'
import type { CriterionResult, Problem } from '../../model/result.js'
import { worst, type Verdict } from '../../model/verdict.js'
import type { Observations } from '../criteria.js'

/** What every obligation may read. */
export interface Basis extends Observations {
  criteria: CriterionResult[]
}

/** A way in which a run falls short of a pass. */
export interface Shortfall extends Partial<Pick<Interruption, 'hint' | 'kind' | 'excusesFailures'>> {
  verdict: Verdict
  message: string
  /** It says only that the run was cut short, which another shortfall explains. */
  unseen?: true
}

/** Gives no shortfall only if it was seen to hold. A lack of evidence is a shortfall too. */
export type Obligation = (basis: Basis) => Shortfall[]

/** The worst verdict, and the first shortfall that has it. With no shortfall, it is a pass. */
export function verdictOf(all: Shortfall[]): { verdict: Verdict; chief?: Shortfall } {
  const excuse = all.find(({ excusesFailures }) => excusesFailures)
  const shortfalls = excuse ? [excuse, ...all.filter(({ verdict }) => verdict !== 'failed')] : all
  const verdict = worst(['passed', ...shortfalls.map((shortfall) => shortfall.verdict)])
  return { verdict, chief: shortfalls.find((shortfall) => shortfall.verdict === verdict) }
}

/** A result has an `error` only if there is a next step to suggest. */
export const errorFor = (chief: Shortfall | undefined): Problem | undefined =>
  chief?.hint ? { message: chief.message, hint: chief.hint, kind: chief.kind ?? 'user_fixable' } : undefined
