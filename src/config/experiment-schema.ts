import * as z from 'zod'
import { FAULTS } from '../faults/registry.js'
import type { Check } from '../model/experiment.js'
import { MEASURED_PHASES } from '../model/result.js'
import { LEVELS } from '../model/scan.js'
import { FINDINGS } from '../scan/findings/registry.js'
import { TRIALS } from '../scan/trials/registry.js'
import { targetSchema } from '../model/target.js'
import { probeSchema } from '../probes/registry.js'
import {
  day,
  flag,
  httpUrl,
  integer,
  isRecord,
  keys,
  line,
  list,
  map,
  oneOf,
  oneOrMore,
  script,
  tagged,
  text,
} from '../schema/fields.js'
import { choosing, holding } from '../schema/holds.js'
import { DAY, duration, latency } from '../schema/units.js'
import { dependencySchema } from './dependencies.js'
import { adviseOnType } from './tiny-chaos.js'

const HOUR = 3_600_000

export const scheduleShape = {
  name: line.optional().describe('Names it in reasons and reports. Default: its type'),
  target: targetSchema.optional().describe("Where it lands, in place of the experiment's target"),
  start_after: duration(0, 7 * DAY)
    .prefault(0)
    .describe('How long after the first faults it starts'),
  duration: duration(100, 7 * DAY)
    .optional()
    .describe('Default: until the end of the experiment'),
  indirect: flag.optional().describe('The probes need not use what it breaks, as with a standby or a worker'),
}

export const faultSchema = tagged(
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
  run: script.describe('Run by `sh -e`'),
  baseline: flag.optional().describe('Whether it also runs, and must pass, without the faults. Default: true'),
  when: oneOrMore(oneOf(MEASURED_PHASES)).optional().describe('Any of baseline, during and after'),
}).transform(({ name, run, baseline, when }, context): Check => {
  if (when && baseline !== undefined && (!baseline || !when.includes('baseline'))) {
    context.issues.push({
      code: 'custom',
      input: baseline,
      path: ['baseline'],
      message: 'cannot be used beside `when`. Remove it.',
    })
  }
  return { name, run, when: when ?? (baseline === false ? ['during'] : ['baseline', 'during']) }
})

const namedCommand = keys({ name: line.optional(), run: script })

const backgroundCommand = z
  .unknown()
  .transform((input, context) => {
    const parsed = isRecord(input) ? namedCommand.safeParse(input) : text.transform((run) => ({ run })).safeParse(input)
    if (parsed.success) return parsed.data as z.output<typeof namedCommand>
    context.issues.push(...(parsed.error.issues as z.core.$ZodRawIssue[]))
    return z.NEVER
  })
  .meta({
    type: ['string', 'number', 'boolean', 'object'],
    properties: { name: { type: ['string', 'number', 'boolean'] }, run: { type: ['string', 'number', 'boolean'] } },
    required: ['run'],
    additionalProperties: false,
  })

const commands = holding('shell', oneOrMore(text, { min: 0, max: 20 })).prefault([])

const known = keys({
  dependency: line,
  finding: oneOf(FINDINGS.map(({ id }) => id)),
  error: line.optional().describe('For a crash: its error, or a part of that. Without it, the entry is for one crash'),
  trial: oneOf(TRIALS.map(({ id }) => id))
    .optional()
    .describe('Only in this trial'),
  route: line.optional().describe('Only on this route, such as `GET /checkout`'),
  reason: line.optional(),
  until: day.optional(),
})

const level = oneOf([...LEVELS, 'off'] as const).optional()

const MOST_COPIES = 64

export const scanSchema = keys({
  patience: duration(500, 300_000).prefault('10s').describe('How long a request may wait before it has hung'),
  outage: duration(1000, HOUR).prefault('30s').describe('How long the `outage` trial lasts'),
  liveness: httpUrl.optional().describe('The liveness check, which must not fail for a dependency'),
  readiness: httpUrl.optional().describe('The readiness check, which must succeed at the start and after each trial'),
  levels: keys(Object.fromEntries(FINDINGS.map(({ id }) => [id, level])))
    .prefault({})
    .describe('By finding: `error`, `warning` or `off`'),
  ignore: list(line, { max: 100 })
    .prefault([])
    .describe('Dependencies to leave out, by name, address, or protocol and port'),
  optional: list(line, { max: 100 }).prefault([]).describe('Dependencies without which no probe may fail'),
  known: list(known).prefault([]).describe('Findings that do not fail the scan'),
  sandbox: flag.prefault(true).describe('Run the start commands in namespaces of their own'),
  trials: oneOrMore(line, { max: 1000 })
    .prefault([])
    .describe('Only these, each as `DEPENDENCY/TRIAL` with globs, or a trial alone'),
  skip: oneOrMore(line, { max: 1000 }).prefault([]).describe('All trials but these'),
  copies: integer(1, MOST_COPIES)
    .optional()
    .describe(
      'How many copies of the service make trials side by side. By default what the machine and the dependencies carry',
    ),
  watch: duration(0, 3_600_000)
    .optional()
    .describe('How long one start is watched at least. By default 30s, and no time if `trials` names the dependencies'),
})

export const experimentShape = {
  name: line.describe('Names it in reports, and for `confirm`'),
  description: text.optional().describe('Shown in the reports'),
  extends: line.optional().describe('A base file, from the folder of this one. Maps merge, and lists are replaced'),
  matrix: map(list(line, { min: 1 }))
    .optional()
    .describe('One experiment for each combination, with `${matrix.KEY}` filled in'),
  isolated: flag.prefault(false).describe('It shares no start of the service with its neighbours'),
  known_failure: keys({ reason: line, until: day.optional() })
    .optional()
    .describe('`reason`, and the last day as `until`: it fails, and the suite does not'),
  tags: list(line).prefault([]).describe('For choosing experiments with `tags`'),
  target: targetSchema.prefault({}).describe('Where the faults land; this machine by default'),
  faults: list(faultSchema, { min: 1, max: 20 }).optional().describe('What breaks'),
  scan: scanSchema.optional().describe('In place of `faults`: find the dependencies, and break each'),
  duration: duration(100, 7 * DAY)
    .optional()
    .describe('How long the faults are on. Required unless each fault has its own'),
  probes: list(probeSchema, { max: 20 }).prefault([]).describe('What is measured'),
  checks: list(check, { max: 20 }).prefault([]).describe("The team's own tests, each a criterion"),
  background: list(
    choosing(backgroundCommand, (input) => (isRecord(input) ? namedCommand : script)),
    { max: 20 },
  )
    .prefault([])
    .describe('Commands that start the service, and are stopped at the end. Each is text, or `{ name, run }`'),
  compose: holding('file', oneOrMore(line, { min: 1, max: 20 }))
    .optional()
    .describe('A Compose file, or a list of them to merge. A copy of the project is brought up first'),
  setup: commands.describe('Commands that run to their end before `background`'),
  teardown: commands.describe('Commands that run at the end, however the run ends'),
  dependencies: list(dependencySchema, { max: 20 })
    .prefault([])
    .describe('What the service dials, for a fault or a criterion to name'),
  success_criteria: list(line, { max: 100 }).prefault([]).describe('What must hold'),
  stop_conditions: list(line, { max: 100 }).prefault([]).describe('What ends the faults early, as a failure'),
  recovered_when: list(line, { max: 20 })
    .prefault([])
    .describe('What must hold for the service to count as recovered. Default: it is as in the baseline'),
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
