// The verdicts, in their order, with their exit codes.

/** Worst first. */
export const EXIT_CODES = {
  error: 5,
  aborted: 130,
  invalid: 2,
  blocked: 3,
  failed: 1,
  inconclusive: 4,
  passed: 0,
  planned: 0,
} as const

export type Verdict = keyof typeof EXIT_CODES
export const VERDICTS = Object.keys(EXIT_CODES) as Verdict[]

export const worst = (verdicts: Verdict[]): Verdict =>
  VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'invalid'
