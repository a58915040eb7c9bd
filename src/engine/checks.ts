import type { Check } from '../model/experiment.js'
import type { Surroundings } from '../model/probe.js'
import type { CheckRun } from '../model/result.js'
import { unlessAborted } from '../model/wait.js'

// What a shell exits with when it cannot find or execute a program.
const NOT_STARTED = [126, 127]

/** Runs a check until it exits or `over` aborts: as a timeout, unless the whole run was `cut` short. */
export async function runCheck(
  check: Check,
  surroundings: Surroundings,
  over: AbortSignal,
  cut: AbortSignal,
): Promise<CheckRun> {
  const began = performance.now()
  const script = surroundings.launch(check.run)
  const exit_code = await unlessAborted(script.exited, over).catch(() => undefined)
  const duration = performance.now() - began
  let status: CheckRun['status'] = exit_code === 0 ? 'passed' : 'failed'
  if (exit_code === undefined) status = cut.aborted ? 'interrupted' : 'timed_out'
  else if (NOT_STARTED.includes(exit_code)) status = 'not_started'
  await script.stop(exit_code === undefined ? 300 : 0)
  return { status, exit_code, duration, output: script.output() }
}
