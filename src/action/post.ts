import * as core from '@actions/core'
import { endOwn } from '../engine/commands/stop.js'
import { asChaosError } from '../model/errors.js'
import { EXIT_CODES } from '../model/verdict.js'
import { plain } from '../report/text.js'

/**
 * Removes what a killed run left. It also ends the main step's run, which gets no signal when a `container:` job is
 * cancelled. Live runs of other jobs on this runner are left alone.
 */
export async function post(): Promise<number> {
  let warned = false
  const warn = (message: string) => {
    warned = true
    core.warning(plain(message))
  }
  // A failure here is only a warning: without a usable journal, the main step cannot have applied any fault.
  const ending = endOwn(process.env, warn, core.getState('owner'))
  const swept = await ending.catch((error: unknown) => void warn(asChaosError(error).message))
  if (!swept) return 0
  for (const run of swept.stopped) core.warning(`Stopped run ${run}, which outlived its step.`)
  for (const what of swept.removed) core.warning(plain(`Removed ${what}.`))
  for (const { message, hint } of swept.errors) core.error(plain(`${message}\n${hint}`))
  if (swept.errors.length > 0) return EXIT_CODES.error
  if (!warned) core.info('Nothing is left behind.')
  return 0
}
