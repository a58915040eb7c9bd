// result.json. Every report is rendered from it alone. Times are milliseconds and rates are fractions.
import * as z from 'zod'
import { FLAWS } from './probe.js'
import { breakingPoint } from './range.js'
import { scanResult } from './scan.js'
import { VERDICTS } from './verdict.js'
import { OPERATORS } from '../schema/criterion.js'
import { UNITS } from '../schema/units.js'

export const PHASES = ['preflight', 'ready', 'warmup', 'baseline', 'during', 'recovery', 'after'] as const
export type Phase = (typeof PHASES)[number]

export const MEASURED_PHASES = ['baseline', 'during', 'after'] as const
export type MeasuredPhase = (typeof MEASURED_PHASES)[number]

/** What a pass needs. */
const OBLIGATION_NAMES = ['landed', 'covered', 'met', 'alive', 'recovered', 'removed'] as const
export type ObligationName = (typeof OBLIGATION_NAMES)[number]

const verdict = z.enum(VERDICTS)
const maybe = z.number().optional()
const interval = z.tuple([z.number(), z.number()]).describe('95% interval')
const offset = z.number().describe('Milliseconds since the probes started')

const byPhase = <T extends z.ZodType>(value: T) => ({
  baseline: value.optional(),
  during: value.optional(),
  after: value.optional(),
})

const problem = z.object({
  message: z.string(),
  hint: z.string(),
  kind: z.enum(['retryable', 'user_fixable', 'fatal']),
  file: z.string().optional(),
  line: maybe,
  column: maybe,
})

const violation = z.object({
  type: z.string(),
  message: z.string(),
  hint: z.string(),
  limit: z.union([z.string(), z.number()]).optional(),
  value: z.union([z.string(), z.number()]).optional(),
})

const claim = z.object({ name: z.string(), source: z.string().describe('What claimed or detected it') })

const fault = z.object({
  type: z.string(),
  name: z.string().optional(),
  summary: z.string().describe('What was asked, in a few words'),
  targets: z.array(z.string()).describe('The machines, containers or pods that were picked'),
  mechanism: z.string(),
  commands: z.array(z.string()).describe('What applies the fault, with the relays or qdiscs that it needs'),
  undo: z.array(z.string()),
  landed: z.boolean(),
  removed: z.boolean().describe('True when the fault was seen to be gone, or nothing was applied'),
  evidence: z.string(),
  idle: z.array(z.string()).optional().describe('Targets on which a network fault was in place and met no traffic'),
  start: offset.optional(),
  end: offset.optional(),
})

const requests = z.object({
  samples: z.number(),
  errors: z.number(),
  timeouts: z.number(),
  error_rate: maybe,
  throughput: maybe,
  latency_avg: maybe,
  latency_p50: maybe,
  latency_p95: maybe,
  latency_p99: maybe,
  latency_max: maybe,
  intervals: z.record(z.string(), interval).describe('For error_rate, latency_p50, latency_p95 and latency_p99'),
  top_error: z.string().optional(),
  outcomes: z
    .record(z.string(), z.number())
    .optional()
    .describe('How many requests had each outcome, such as 200, 503, timeout or ECONNRESET'),
})

const probe = z.object({
  name: z.string(),
  type: z.string(),
  recovery_time: maybe,
  lag_p99: maybe.describe("How late the prober started requests; not part of the service's latency"),
  ...byPhase(requests),
  recovery: requests.optional(),
  steps: z
    .array(z.object({ name: z.string(), ...byPhase(requests) }))
    .optional()
    .describe("A flow's requests, each with its retries"),
  verify: z
    .object({
      acknowledged: z.number(),
      read: z.number().describe('Those that `verify` was sent for'),
      lost: z.number(),
      doubled: z.number(),
      changed: z.number(),
      unanswered: z.number(),
      examples: z.array(
        z.object({ flaw: z.enum(FLAWS), time: offset, written: z.string(), request: z.string(), found: z.string() }),
      ),
    })
    .optional(),
  failures: z.array(z.string()).optional().describe('The outcomes that count as errors'),
  examples: z
    .array(z.object({ outcome: z.string(), text: z.string() }))
    .optional()
    .describe("For each kind of failure, the start of one body or a command's error"),
  timeline: z.array(
    z.object({ time: offset, error_rate: z.number(), latency_p50: z.number(), latency_p95: z.number() }),
  ),
})

const metric = z.object({
  name: z.string(),
  unit: z.enum(UNITS),
  ...byPhase(z.object({ samples: z.number(), min: z.number(), avg: z.number(), max: z.number() })),
  timeline: z.array(z.object({ time: offset, min: z.number(), max: z.number() })),
})

const checkRun = z.object({
  status: z.enum(['passed', 'failed', 'timed_out', 'not_started', 'interrupted']),
  exit_code: maybe,
  duration: z.number(),
  output: z.string().describe('The end of what it printed'),
})

const process = z.object({
  name: z.string(),
  kind: z.enum(['command', 'container']),
  exit_code: maybe.describe('Of its first crash, else of its last exit. Absent if it ran throughout'),
  ended_at: offset.optional(),
  exits: z.array(offset).describe('Each time that it ended'),
  restarts: z.number(),
  crashed: z.boolean().describe('It ended in failure or restarted, and no fault was meant to end it'),
  error: z.string().optional().describe('The line of its output that best says why it ended'),
  output: z.string().describe('The end of what it printed; for a crash, from the error on'),
  log: z.string().optional().describe('The file with its output, from the report folder'),
})

const criterion = z.object({
  text: z.string(),
  verify: z.string().optional().describe('The flow whose `verify` this is'),
  status: z.enum(['met', 'missed', 'inconclusive', 'manual']),
  check: z.string().optional().describe('The check that this criterion stands for'),
  source: z
    .string()
    .optional()
    .describe('The probe or metric that decided it: the worst one, when several must meet it'),
  metric: z.string().optional().describe('The request metric, such as latency_p95'),
  phase: z.enum(['during', 'after']).optional(),
  shared: z.boolean().optional().describe('It names no probe, and its limit is the same for all'),
  unit: z.enum(UNITS).optional(),
  operator: z.enum(OPERATORS).optional(),
  limit: maybe,
  observed: maybe,
  interval: interval.optional(),
  ...byPhase(z.number()),
  window: z
    .string()
    .optional()
    .describe('The fault whose own window decided it. `observed` is then for that window, and `during` for the phase'),
  noisy: z.boolean().optional().describe('It is inconclusive only for noise, which longer phases reduce'),
  thin: z.boolean().optional().describe('Too few requests lie beyond the limit for the figure to be firm'),
  note: z.string().optional(),
  hint: z.string().optional().describe('What would let an inconclusive one be judged'),
})

const experiment = z.object({
  name: z.string(),
  file: z.string(),
  line: z.number(),
  description: z.string().optional(),
  environment: z.string(),
  verdict,
  reason: z.string(),
  error: problem.optional(),
  skipped: z.boolean().optional().describe('It was not run, because of another experiment'),
  obligations: z
    .array(z.object({ name: z.enum(OBLIGATION_NAMES), holds: z.boolean(), reason: z.string().optional() }))
    .optional()
    .describe('What a pass needs. Absent if no fault was applied'),
  policy: z.object({
    source: z.string(),
    digest: z.string(),
    decision: z.enum(['allowed', 'refused', 'undecided']),
    environments: z.array(claim),
    approvals: z.array(z.string()),
    pending: z.array(violation).describe('In a plan: the consent that a run will need'),
  }),
  violations: z.array(violation),
  faults: z.array(fault),
  phases: z.array(z.object({ name: z.enum(PHASES), start: offset, end: offset })),
  recovered: z.boolean().optional().describe('Absent if recovery was not measured'),
  recovery_time: maybe,
  probes: z.array(probe),
  metrics: z.array(metric).describe("Prometheus probes, the host's figures and Ready pods"),
  provision: z
    .object({ commands: z.array(z.string()), undo: z.array(z.string()) })
    .optional()
    .describe('What `compose`, `setup`, `background` and `teardown` run'),
  checks: z.array(z.object({ name: z.string(), ...byPhase(checkRun) })),
  processes: z.array(process).optional().describe('Background commands, and target containers with their project'),
  criteria: z.array(criterion),
  scan: scanResult.optional(),
  breaking_point: breakingPoint.optional(),
  known_failure: z
    .object({
      reason: z.string(),
      until: z.string().optional(),
      covers: z.boolean().describe('It failed, and that does not fail the suite'),
    })
    .optional(),
  shared_stage: z
    .boolean()
    .optional()
    .describe("It ran on the previous experiment's service, with that one's after phase as its baseline"),
  first_try: z
    .string()
    .optional()
    .describe('Why the first try was inconclusive, if this is a second one with longer phases'),
  repeats: z.array(verdict).optional().describe('With `--repeat`, the verdict of each run. All else is of the worst'),
  warnings: z.array(z.string()),
})

const comparison = z.object({
  score: maybe.describe('The earlier score of the same experiments'),
  mttr_reduction: maybe,
  experiments: z
    .array(
      z.object({
        name: z.string(),
        file: z.string(),
        verdict,
        recovery_time: maybe,
        criteria: z.array(criterion.pick({ text: true, status: true, observed: true })),
        scan: scanResult.optional(),
        breaking_point: breakingPoint.optional(),
      }),
    )
    .describe('The newest earlier outcome of each experiment that is in both'),
  trend: z.array(z.object({ started_at: z.string(), verdict, score: maybe, recovery_time: maybe })),
})

export const resultSchema = z.object({
  schema_version: z.literal(1),
  verdict,
  reason: z.string(),
  score: z.number().nullable().describe('0 to 100; null when nothing was judged'),
  run: z.string(),
  started_at: z.string(),
  duration: z.number(),
  errors: z.array(problem).describe('What kept the whole suite from running'),
  warnings: z.array(z.string()),
  experiments: z.array(experiment),
  comparison: comparison.optional(),
  shard: z
    .object({
      index: z.number().describe('From 1'),
      count: z.number(),
      commit: z.string().optional(),
      workflow_run: z.string().optional(),
      suite: z
        .array(z.object({ name: z.string(), file: z.string(), digest: z.string(), shard: z.number() }))
        .optional()
        .describe(
          'Every experiment of every shard, in order. A scan has shard 0, and is shared by all. Absent if the files could not be read',
        ),
    })
    .optional(),
})

export type Result = z.infer<typeof resultSchema>
export type ExperimentResult = z.infer<typeof experiment>
export type FaultResult = z.infer<typeof fault>
export type ProbeResult = z.infer<typeof probe>
export type RequestSummary = z.infer<typeof requests>
export type MetricResult = z.infer<typeof metric>
export type ProcessResult = z.infer<typeof process>
export type CheckRun = z.infer<typeof checkRun>
export type CriterionResult = z.infer<typeof criterion>
export type Comparison = z.infer<typeof comparison>
export type Problem = z.infer<typeof problem>
export type Violation = z.infer<typeof violation>
export type EnvironmentClaim = z.infer<typeof claim>

/** The type of the violation that a person's yes mends. */
export const CONFIRMATION = 'confirmation_required'
