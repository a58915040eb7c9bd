import * as core from '@actions/core'
import { sweepDead } from '../engine/leftovers.js'
import { asChaosError } from '../model/errors.js'
import { EXIT_CODES } from '../model/result.js'
import { plain } from '../report/text.js'

const warn = (message: string) => core.warning(plain(message))

/** Sweeps what a killed run left. Live runs of other jobs on this runner are left alone. */
export async function post(): Promise<number> {
  // With no usable journal, no fault was ever applied, and the main step has said so.
  const swept = await sweepDead(process.env, warn).catch((error: unknown) => void warn(asChaosError(error).message))
  if (!swept) return 0
  for (const what of swept.removed) warn(`Removed ${what}.`)
  for (const { message, hint } of swept.errors) core.error(plain(`${message}\n${hint}`))
  if (swept.errors.length > 0) return EXIT_CODES.error
  core.info('Nothing is left behind.')
  return 0
}
