// run, plan, merge, and validate-safety on experiments.
import { join, relative } from 'node:path'
import type { Request } from '../engine/request.js'
import { runSuite } from '../engine/suite.js'
import { openWorkflow } from '../github/workflow.js'
import type { Result } from '../model/result.js'
import { exitCode } from '../model/exit-code.js'
import { plain, renderVerdict } from '../report/text.js'
import { processSignal } from '../runtime/signals.js'
import { selectionOf, type Flags } from './options.js'
import { ask, hasColor, print, printJson, showEvents } from './terminal.js'

export async function runAndShow(request: Request, flags: Flags): Promise<Result> {
  const { env, stdin, stdout, stderr } = process
  const { result, shown, folder } = await runSuite(request, {
    cwd: process.cwd(),
    env,
    signal: processSignal(),
    emit: showEvents(flags.json ? stderr : stdout),
    workflow: openWorkflow(env, env.GITHUB_TOKEN || env.GH_TOKEN),
    ask: stdin.isTTY && stderr.isTTY ? ask : undefined,
  })
  if (flags.json) printJson(result)
  else {
    print(renderVerdict(shown, { color: hasColor(stdout) }))
    if (flags.report || result.experiments.some(({ phases }) => phases.length > 0)) {
      print(`Report: ${plain(join(flags.reportDir, relative(flags.reportDir, folder), 'report.html'))}`)
    }
  }
  return result
}

export async function run(mode: Request['mode'], files: string[], flags: Flags): Promise<number> {
  return exitCode(await runAndShow({ ...flags, ...selectionOf(files, flags), mode }, flags), flags.allow)
}

export async function merge(folders: string[], flags: Flags): Promise<number> {
  return exitCode(await runAndShow({ ...flags, experiments: [], merge: folders, mode: 'plan' }, flags), flags.allow)
}
