import type { Interruption } from './history.js'
import type { Problem } from './result.js'
import type { Verdict } from './verdict.js'

interface Details {
  kind?: Problem['kind']
  verdict?: Extract<Verdict, 'error' | 'aborted' | 'invalid' | 'blocked' | 'failed' | 'inconclusive'>
  excusesFailures?: Interruption['excusesFailures']
}

/** Whatever ends a run early: what happened, what to do next, and the verdict that follows. */
export class ChaosError extends Error {
  readonly kind: Problem['kind']
  readonly verdict: NonNullable<Details['verdict']>
  private readonly excusesFailures?: boolean

  constructor(
    message: string,
    readonly hint: string,
    { kind = 'user_fixable', verdict = 'error', excusesFailures }: Details = {},
  ) {
    super(message)
    this.kind = kind
    this.verdict = verdict
    this.excusesFailures = excusesFailures
  }

  get problem(): Problem {
    return { message: this.message, hint: this.hint, kind: this.kind }
  }

  get interruption(): Interruption {
    return { ...this.problem, verdict: this.verdict, excusesFailures: this.excusesFailures }
  }
}

/** Mistakes in the user's files or flags, reported together. */
export class InvalidInput extends ChaosError {
  constructor(readonly problems: Problem[]) {
    super(problems[0]?.message ?? 'Invalid input.', problems[0]?.hint ?? '', { verdict: 'invalid' })
  }
}

export const invalid = (message: string, hint: string) => new InvalidInput([{ message, hint, kind: 'user_fixable' }])

export const aborted = (why: string) =>
  new ChaosError(why, 'Run it again when you are ready.', { kind: 'retryable', verdict: 'aborted' })

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined

const DESCRIPTORS = 'This process has no file descriptors left. Raise the limit with `ulimit -n`. '
const SHORTAGES: Record<string, string | undefined> = {
  ENOSPC: 'The disk is full. ',
  EDQUOT: "This user's disk quota is used up. ",
  EROFS: 'The disk is read-only. ',
  EMFILE: DESCRIPTORS,
  ENFILE: DESCRIPTORS,
}

/** What this machine has run out of, if that is the cause, as the start of a hint. */
export const shortageHint = (error: unknown) => SHORTAGES[codeOf(error) ?? '']

/** The error for a connection of our own that failed with this code, if the service is not to blame. */
export function outOfDescriptors(code: string | undefined, who: string): ChaosError | undefined {
  if (SHORTAGES[code ?? ''] !== DESCRIPTORS) return undefined
  const message = `${who} ran out of file descriptors (${code}), so what it saw says nothing about the service.`
  return new ChaosError(message, "Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")
}

export function asChaosError(error: unknown): ChaosError {
  if (error instanceof ChaosError) return error
  const shortage = shortageHint(error)
  if (shortage) return new ChaosError(`${messageOf(error)}.`, `${shortage}Run it again once that is mended.`)
  const hint = 'This looks like a bug in chaos-action: please report it with this message.'
  return new ChaosError(`Unexpected failure: ${messageOf(error)}`, hint, { kind: 'fatal' })
}

export const problemsOf = (error: ChaosError): Problem[] =>
  error instanceof InvalidInput ? error.problems : [error.problem]

/** Ends the message about a service that is not fit to be tested. */
export const NOTHING_INJECTED = 'Nothing was injected.'
