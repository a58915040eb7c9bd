// What every format says about why an experiment ended as it did. Nothing here is escaped yet.
import type { ExperimentResult, ObligationName, ProbeResult, ProcessResult, RequestSummary } from '../model/result.js'
import { clip, oneLine, printable } from '../runtime/printable.js'
import { plural } from '../schema/units.js'
import { flawedWrites, stepListings, type Listing } from './flows.js'
import { join } from './wording.js'

const CRASH_LINES = 30
const LINE_LENGTH = 300
const NAME_LENGTH = 80
const LISTED_OUTCOMES = 8
const LISTED_EXAMPLES = 5

/** Any other broken obligation already shows in the report, as a criterion, a fault or a crash. */
const UNSHOWN_ELSEWHERE: ObligationName[] = ['covered', 'recovered']

/** Drops a problem's message if it only repeats the reason, so that a report gives just its hint. */
export const besides = <T extends { message: string }>(reason: string, problem: T): T =>
  problem.message === reason ? { ...problem, message: '' } : problem

/** What else kept it from passing. None for an aborted run, which had no chance to meet its obligations. */
export function otherReasons({ obligations = [], verdict, reason }: ExperimentResult): string[] {
  if (verdict === 'aborted') return []
  return obligations
    .filter(({ name, holds }) => !holds && UNSHOWN_ELSEWHERE.includes(name))
    .flatMap((broken) => (broken.reason && broken.reason !== reason ? broken.reason : []))
}

/** Earliest first, since one crash often causes the next. None where a scan's findings already show them. */
export const crashes = ({ processes = [], scan }: ExperimentResult): ProcessResult[] =>
  processes
    .filter(({ crashed }) => crashed && !scan?.findings.some(({ finding }) => finding === 'crash'))
    .sort((a, b) => (a.ended_at ?? Number.MAX_VALUE) - (b.ended_at ?? Number.MAX_VALUE))

export function processState({ crashed, exit_code, exits, restarts }: ProcessResult): string {
  const ended = exits.length > 0 || exit_code !== undefined || restarts > 0
  const state = ended ? 'ended' : 'ran throughout'
  return join(
    [
      crashed ? 'crashed' : state,
      exit_code !== undefined && `exit status ${exit_code}`,
      restarts > 0 && plural(restarts, 'restart'),
    ],
    ', ',
  )
}

/** A crash's output starts at the error, so it is the end that is cut. */
export function crashOutput({ output }: Pick<ProcessResult, 'output'>): string {
  const lines = printable(output).trimEnd().split('\n')
  const kept = lines.slice(0, CRASH_LINES).map((line) => clip(line, LINE_LENGTH))
  return (lines.length > CRASH_LINES ? [...kept, '…'] : kept).join('\n')
}

// Beside a count, a bare status would read as another count.
const outcomeName = (outcome: string) =>
  /^\d{3}$/.test(outcome) ? `status ${outcome}` : clip(oneLine(outcome), NAME_LENGTH)

function counted(outcomes: [string, number][]): string {
  const sorted = outcomes.toSorted((a, b) => b[1] - a[1])
  const listed = sorted.slice(0, LISTED_OUTCOMES).map(([outcome, count]) => `${count} × ${outcomeName(outcome)}`)
  const others = sorted.slice(LISTED_OUTCOMES).reduce((total, [, count]) => total + count, 0)
  return join([...listed, others > 0 && `${others} of other kinds`], ', ')
}

function failureKinds({ outcomes, top_error }: RequestSummary, failures: string[] = []): string {
  if (!outcomes) return top_error ? `most often ${outcomeName(top_error)}` : ''
  const all = Object.entries(outcomes)
  const failed = counted(all.filter(([outcome]) => failures.includes(outcome)))
  const rest = counted(all.filter(([outcome]) => !failures.includes(outcome)))
  return join([failed, rest], '; the rest: ')
}

interface FailedRequests {
  probe: string
  /** Only those in which a request failed. */
  phases: { phase: string; share: string; kinds: string }[]
  examples: { outcome: string; text: string }[]
}

function failedRequestsOf(probe: ProbeResult): FailedRequests {
  const phases = (['baseline', 'during', 'recovery', 'after'] as const).flatMap((phase) => {
    const summary = probe[phase]
    if (!summary?.errors) return []
    return { phase, share: `${summary.errors} of ${summary.samples}`, kinds: failureKinds(summary, probe.failures) }
  })
  const examples = (probe.examples ?? [])
    .map(({ outcome, text }) => ({ outcome: outcomeName(outcome), text: clip(oneLine(text), LINE_LENGTH) }))
    .filter(({ text }) => text)
    .slice(0, LISTED_EXAMPLES)
  return { probe: probe.name, phases, examples }
}

export const failedRequests = ({ probes }: ExperimentResult): FailedRequests[] =>
  probes.map(failedRequestsOf).filter(({ phases }) => phases.length > 0)

function failureLines({ probe, phases, examples }: FailedRequests): Listing {
  return [
    `Failed requests of ${oneLine(probe)}`,
    ...phases.map(({ phase, share, kinds }) => join([`${phase}, ${share}`, kinds], ': ')),
    ...examples.map(({ outcome, text }) => `example of ${outcome}: ${text}`),
  ]
}

/** What the probes saw, for the formats that have no markup. */
export const probeListings = (experiment: ExperimentResult): Listing[] => [
  ...flawedWrites(experiment),
  ...failedRequests(experiment).map(failureLines),
  ...stepListings(experiment),
]
