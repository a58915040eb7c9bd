import { randomBytes } from 'node:crypto'
import { suiteVerdict } from '../judge/suite.js'
import { asChaosError, problemsOf, type ChaosError } from '../model/errors.js'
import { score } from '../model/figures.js'
import type { ExperimentResult, Result } from '../model/result.js'
import { countedVerdict } from '../model/exit-code.js'
import { worst } from '../model/verdict.js'
import { compare } from '../report/compare.js'
import type { Secrets } from '../runtime/secrets.js'
import type { World } from './request.js'

/** Three decimals of a long time, and six figures of anything smaller, are all that the measurements hold. */
function rounded(_key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isInteger(value)) return value
  return Number(Math.abs(value) >= 100 ? value.toFixed(3) : value.toPrecision(6))
}

/** Everything that has happened in a suite so far, from which its result can be made at any moment. */
export class SuiteRecord {
  readonly run = randomBytes(4).toString('hex')
  readonly startedAt = Date.now()
  readonly experiments: ExperimentResult[] = []
  readonly errors: ChaosError[] = []
  /** The results to compare with. */
  earlier: Result[] = []
  shard?: Result['shard']
  /** For merged shards: how long the slowest took. */
  took?: number
  private readonly warnings: string[] = []

  constructor(
    private readonly secrets: Secrets,
    private readonly emit: World['emit'],
  ) {}

  readonly warn = (message: string): void => {
    this.warnings.push(message)
    this.emit({ type: 'warning', message })
  }

  /** Does the work, and records what it throws. True if it threw nothing. */
  async attempt(work: () => unknown): Promise<boolean> {
    try {
      await work()
      return true
    } catch (cause) {
      const error = asChaosError(cause)
      if (!this.errors.some(({ message }) => message === error.message)) this.errors.push(error)
      return false
    }
  }

  result(): Result {
    const { run, startedAt, experiments, errors, warnings, earlier, shard } = this
    const verdicts = [...errors.map((error) => error.verdict), ...experiments.map(countedVerdict)]
    // There may be more shards than experiments.
    const verdict = shard && verdicts.length === 0 ? 'passed' : worst(verdicts)
    const problems = errors.flatMap(problemsOf)
    const chief = errors.find((error) => error.verdict === verdict)
    const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : ''
    const result: Result = {
      schema_version: 1,
      verdict,
      reason: chief ? chief.message + more : suiteVerdict(experiments).reason,
      score: score(experiments),
      run,
      started_at: new Date(startedAt).toISOString(),
      duration: this.took ?? Date.now() - startedAt,
      errors: problems,
      warnings,
      experiments,
      shard,
    }
    if (earlier.length > 0) result.comparison = compare(result, earlier)
    return this.secrets.hide(JSON.parse(JSON.stringify(result, rounded)) as Result)
  }
}
