// Why an experiment ended as it did, on the page.
import type { ExperimentResult, ProcessResult } from '../model/result.js'
import { besides, crashes, failedRequests, otherReasons, processState } from './causes.js'
import { callout, listing, problemCallout } from './html-parts.js'
import { markup, type Content } from './markup.js'
import { join } from './wording.js'

const processTitle = (process: ProcessResult) =>
  markup`<b>${process.name}</b> ${processState(process)}${process.log && markup` · log: <code>${process.log}</code>`}`

const crashBlock = (process: ProcessResult) =>
  markup`<div class="crash failed">${processTitle(process)}${process.output && markup`<pre>${process.output}</pre>`}</div>`

/** What belongs right under the reason. */
export function cause(experiment: ExperimentResult): Content {
  const { reason, error, violations } = experiment
  return [
    crashes(experiment).map(crashBlock),
    error && problemCallout(besides(reason, error)),
    violations
      .map((one) => besides(reason, one))
      .map(({ type, message, hint }) => callout('error', type, message, hint)),
    otherReasons(experiment).map((other) => callout('error', '', `Also: ${other}`)),
  ]
}

export const requestFailures = (experiment: ExperimentResult): Content[] =>
  failedRequests(experiment).map(
    ({ probe, phases, examples }) => markup`<h4>${probe}</h4><ul>
${phases.map(({ phase, share, kinds }) => markup`<li>${join([`${phase}, ${share}`, kinds], ': ')}</li>`)}
${examples.map(({ outcome, text }) => markup`<li>example of ${outcome}: <code>${text}</code></li>`)}
</ul>`,
  )

export const otherProcesses = ({ processes = [] }: ExperimentResult): Content[] =>
  processes
    .filter(({ crashed }) => !crashed)
    .map((process) => listing(processTitle(process), process.output || '(no output)', false))
