import type * as z from 'zod'
import { FAULTS } from '../faults/registry.js'
import { flag, keys, line, list, tagged, text } from '../schema/fields.js'
import { targetSchema } from '../model/target.js'
import { DAY, duration, latency } from '../schema/units.js'
import { probeSchema } from '../probes/registry.js'
import { adviseOnType } from './tiny-chaos.js'

const HOUR = 3_600_000

export const scheduleShape = {
  target: targetSchema.optional().describe("Where it lands, in place of the experiment's target"),
  start_after: duration(0, 7 * DAY)
    .prefault(0)
    .describe('How long after the first faults it starts'),
  duration: duration(100, 7 * DAY)
    .optional()
    .describe('Default: until the end of the experiment'),
}

const faultSchema = tagged(
  new Map(
    [...FAULTS].map(([type, { shape }]) => [
      type,
      keys({ type: line.transform(() => type), ...shape, ...scheduleShape }),
    ]),
  ),
  (type) => adviseOnType(type, [...FAULTS.keys()]),
)

const check = keys({
  name: line,
  run: text.describe('Run by `sh -e`'),
  baseline: flag.prefault(true).describe('Whether it also runs, and must pass, without the faults'),
})

export const experimentShape = {
  name: line.describe('Names it in reports, and for `confirm`'),
  description: text.optional().describe('Shown in the reports'),
  tags: list(line).prefault([]).describe('For choosing experiments with `tags`'),
  target: targetSchema.prefault({}).describe('Where the faults land; this machine by default'),
  faults: list(faultSchema, { min: 1, max: 20 }).describe('What breaks'),
  duration: duration(100, 7 * DAY)
    .optional()
    .describe('How long the faults are on. Required unless each fault has its own'),
  probes: list(probeSchema, { max: 20 }).prefault([]).describe('What is measured'),
  checks: list(check, { max: 20 }).prefault([]).describe("The team's own tests, each a criterion"),
  background: list(text, { max: 20 })
    .prefault([])
    .describe('Commands that start the service, and are stopped at the end'),
  success_criteria: list(line, { max: 100 }).prefault([]).describe('What must hold'),
  stop_conditions: list(line, { max: 100 }).prefault([]).describe('What ends the faults early, as a failure'),
  ready_timeout: duration(100, HOUR).prefault('30s').describe('How long to wait for every probe to succeed once'),
  warmup: duration(0, HOUR).prefault('1s').describe('Traffic before the baseline that is not measured'),
  baseline: duration(100, DAY).prefault('10s').describe('The length of the baseline, and of the after phase'),
  recovery_timeout: duration(100, DAY).prefault('30s').describe('How long the service may take to recover'),
  noise_floor: latency(0, 60_000).prefault('5ms').describe('A latency difference too small to matter'),
  data_classification: line.optional().describe('The class of data on the target, for the policy'),
  justification: text.optional().describe('Why it is run, for the policy'),
}

export const experimentSchema = keys(experimentShape)

export type ParsedExperiment = z.output<typeof experimentSchema>
