// What a suite's result comes to for the build.
import type { ExperimentResult, Result } from './result.js'
import { EXIT_CODES, worst } from './verdict.js'

/** What an experiment adds to its suite's verdict. */
export const countedVerdict = ({ verdict, known_failure }: ExperimentResult) =>
  known_failure?.covers ? 'passed' : verdict

/** An allowed verdict must not hide a milder one that is not allowed. */
export function exitCode({ verdict, experiments }: Result, allow: string[] = []): number {
  const verdicts = [verdict, ...experiments.map(countedVerdict)]
  return EXIT_CODES[worst(['passed', ...verdicts.filter((one) => !allow.includes(one))])]
}
