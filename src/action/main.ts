import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import * as core from '@actions/core'
import { ownMark } from '../engine/commands/stop.js'
import { RESULT_FILE } from '../engine/reports.js'
import { runSuite } from '../engine/suite.js'
import { postComment } from '../github/comment.js'
import { openWorkflow } from '../github/workflow.js'
import { messageOf } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import type { Result } from '../model/result.js'
import { exitCode } from '../model/exit-code.js'
import { EXIT_CODES } from '../model/verdict.js'
import { renderComment, renderSummary } from '../report/markdown.js'
import { logLines } from '../report/progress.js'
import { plain, renderVerdict } from '../report/text.js'
import { isFailure, isKnown, knownNote } from '../report/wording.js'
import { processSignal } from '../runtime/signals.js'
import { readInputs } from './inputs.js'
import { installPackages } from './install.js'

const warn = (message: string) => core.warning(plain(message))

function annotate({ errors, experiments }: Result, allow: string[]): void {
  for (const { message, hint, file, line, column } of errors) {
    core.error(plain(`${message}\n${hint}`), { file, startLine: line, startColumn: column })
  }
  for (const experiment of experiments.filter(isKnown)) {
    const { name, reason, file, line } = experiment
    core.warning(plain(`${knownNote(experiment)}\n${reason}`), {
      title: plain(`${name}: known failure`),
      file,
      startLine: line,
    })
  }
  for (const { name, verdict, reason, error, violations, file, line } of experiments.filter(isFailure)) {
    const hints = [error ?? [], violations].flat().map(({ hint }) => hint)
    const report = allow.includes(verdict) ? core.warning : core.error
    report(plain([reason, ...hints].join('\n')), {
      title: plain(`${name}: ${verdict}`),
      ...(file && { file, startLine: line }),
    })
  }
}

function writeSummary(result: Result, file: string | undefined): void {
  try {
    if (file) appendFileSync(file, renderSummary(result))
  } catch (error) {
    warn(`The job summary could not be written: ${messageOf(error)}`)
  }
}

export async function main(): Promise<number> {
  const { env } = process
  const { request, modeUnset, allow, comment, commentKey, installTools, token } = readInputs(env)
  if (modeUnset)
    warn('No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject the faults.')
  core.saveState('owner', ownMark())
  const workflow = openWorkflow(env, token)
  const lineFor = logLines(false, Date.now)
  const emit = (event: RunEvent) => {
    const line = lineFor(event)
    if (event.type === 'warning') warn(event.message)
    else if (line !== undefined) core.info(line)
  }
  const install = installTools ? installPackages : undefined
  const { result, shown, folder } = await runSuite(request, {
    cwd: process.cwd(),
    env,
    signal: processSignal(),
    emit,
    workflow,
    install,
  })

  core.info(renderVerdict(shown, { color: false }))
  annotate(result, allow)
  core.setOutput('verdict', result.verdict)
  core.setOutput('score', result.score ?? '')
  core.setOutput('report-dir', folder)
  core.setOutput('result-file', join(folder, RESULT_FILE))
  writeSummary(shown, env.GITHUB_STEP_SUMMARY)
  if (comment !== 'never') {
    // A comment from an earlier failure is still brought up to date.
    const onlyUpdate = comment === 'on-failure' && EXIT_CODES[result.verdict] === 0
    const problem = await postComment(env, token, {
      key: commentKey,
      body: renderComment(shown, { runUrl: workflow?.url }),
      onlyUpdate,
    })
    if (problem) warn(problem)
  }
  return exitCode(result, allow)
}
