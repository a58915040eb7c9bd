// run, plan, and validate-safety on experiments.
import { join } from 'node:path'
import type { Request } from '../engine/request.js'
import { processSignal } from '../runtime/signals.js'
import { runSuite } from '../engine/suite.js'
import { openWorkflow } from '../github/workflow.js'
import { exitCode } from '../model/result.js'
import { plain, renderVerdict } from '../report/text.js'
import { selectionOf, type Flags } from './options.js'
import { ask, hasColor, print, printJson, showEvents } from './terminal.js'

export async function run(mode: Request['mode'], files: string[], flags: Flags): Promise<number> {
  const { env, stdin, stdout, stderr } = process
  const result = await runSuite(
    { ...flags, ...selectionOf(files, flags), mode },
    {
      cwd: process.cwd(),
      env,
      signal: processSignal(),
      emit: showEvents(flags.json ? stderr : stdout),
      workflow: openWorkflow(env, env.GITHUB_TOKEN || env.GH_TOKEN),
      ask: stdin.isTTY && stderr.isTTY ? ask : undefined,
    },
  )
  if (flags.json) printJson(result)
  else {
    print(renderVerdict(result, { color: hasColor(stdout) }))
    if (flags.report || result.experiments.some(({ phases }) => phases.length > 0)) {
      print(`Report: ${plain(join(flags.reportDir, 'report.html'))}`)
    }
  }
  return exitCode(result, flags.allow)
}
