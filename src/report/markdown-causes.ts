// Why something went wrong, in the comment and the job summary. None of it is folded.
import type { ExperimentResult, Problem, ProcessResult, Violation } from '../model/result.js'
import { besides, crashes, crashOutput, failedRequests, otherReasons, processState } from './causes.js'
import { code, codeBlock, escape, list, paragraphs } from './markdown-syntax.js'
import { failedChecks, join, position, tailOf } from './wording.js'

const SHOWN_CRASHES = 3

function advised(label: string, message: string, hint: string): string {
  const statement = join([label && code(label), escape(message)], ' ')
  const advice = hint && `💡 ${escape(hint)}`
  return statement ? `- ${join([statement, advice], '<br>')}` : advice
}

export const problemLine = (problem: Problem) => advised(position(problem), problem.message, problem.hint)

export const violationLine = ({ type, message, hint }: Violation) => advised(type, message, hint)

export const warningLine = (warning: string) => `⚠️ ${escape(warning)}`

function crashBlock(process: ProcessResult): string {
  const { name, log } = process
  const title = join([`💥 <b>${escape(name, 120)}</b> ${processState(process)}`, log && `log: ${code(log)}`], ' · ')
  const output = crashOutput(process)
  return paragraphs([title, output && codeBlock(output)])
}

/** What belongs right under the reason. */
export function cause(experiment: ExperimentResult): string {
  const { reason, error } = experiment
  const crashed = crashes(experiment)
  const later = crashed.slice(SHOWN_CRASHES).map(({ name }) => name)
  return paragraphs([
    ...crashed.slice(0, SHOWN_CRASHES).map(crashBlock),
    later.length > 0 && `💥 ${later.length} more crashed: ${escape(later.join(', '))}`,
    error && problemLine(besides(reason, error)),
    ...otherReasons(experiment).map((other) => `Also: ${escape(other)}`),
  ])
}

export function requestFailures(experiment: ExperimentResult): string {
  const lists = failedRequests(experiment).map(({ probe, phases, examples }) =>
    list(`Failed requests of ${code(probe)}`, [
      ...phases.map(({ phase, share, kinds }) => join([`- ${phase}, **${share}**`, escape(kinds)], ': ')),
      ...examples.map(({ outcome, text }) => `- example of ${escape(outcome)}: ${code(text)}`),
    ]),
  )
  return paragraphs(lists)
}

export const checkOutputs = (experiment: ExperimentResult) =>
  paragraphs(
    failedChecks(experiment).flatMap(({ title, output }) => [`**${escape(title)}**`, codeBlock(tailOf(output))]),
  )
