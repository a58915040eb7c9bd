// result.json. Every report is rendered from it alone. Times are milliseconds and rates are fractions.
import * as z from 'zod'
import { OPERATORS } from '../schema/criterion.js'
import { UNITS } from '../schema/units.js'

/** Worst first. */
export const EXIT_CODES = {
  error: 5,
  aborted: 130,
  invalid: 2,
  blocked: 3,
  failed: 1,
  inconclusive: 4,
  passed: 0,
  planned: 0,
} as const

export type Verdict = keyof typeof EXIT_CODES
export const VERDICTS = Object.keys(EXIT_CODES) as Verdict[]

export const worst = (verdicts: Verdict[]): Verdict =>
  VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'invalid'

/** An allowed verdict must not hide a milder one that is not allowed. */
export function exitCode({ verdict, experiments }: Result, allow: string[] = []): number {
  const verdicts = [verdict, ...experiments.map((experiment) => experiment.verdict)]
  return EXIT_CODES[worst(['passed', ...verdicts.filter((one) => !allow.includes(one))])]
}

const PHASES = ['preflight', 'ready', 'warmup', 'baseline', 'during', 'recovery', 'after'] as const
export type Phase = (typeof PHASES)[number]

export const MEASURED_PHASES = ['baseline', 'during', 'after'] as const
export type MeasuredPhase = (typeof MEASURED_PHASES)[number]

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

const placement = z.object({ name: z.string(), source: z.string().describe('What claimed or detected it') })

const fault = z.object({
  type: z.string(),
  summary: z.string().describe('What was asked, in a few words'),
  targets: z.array(z.string()).describe('The machines, containers or pods that were picked'),
  mechanism: z.string(),
  commands: z.array(z.string()).describe('What applies the fault, plumbing included'),
  undo: z.array(z.string()),
  landed: z.boolean(),
  removed: z.boolean().describe('True when a read-back shows nothing in place, or nothing was applied'),
  evidence: z.string(),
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
})

const probe = z.object({
  name: z.string(),
  type: z.string(),
  recovery_time: maybe,
  lag_p99: maybe.describe("How late the prober started requests; not part of the service's latency"),
  ...byPhase(requests),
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

const criterion = z.object({
  text: z.string(),
  status: z.enum(['met', 'missed', 'inconclusive', 'manual']),
  check: z.string().optional().describe('The check that this criterion stands for'),
  source: z
    .string()
    .optional()
    .describe('The probe or metric that decided it: the worst one, when several must meet it'),
  metric: z.string().optional().describe('The request metric, such as latency_p95'),
  phase: z.enum(['during', 'after']).optional(),
  unit: z.enum(UNITS).optional(),
  operator: z.enum(OPERATORS).optional(),
  limit: maybe,
  observed: maybe,
  interval: interval.optional(),
  ...byPhase(z.number()),
  note: z.string().optional(),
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
  policy: z.object({
    source: z.string(),
    digest: z.string(),
    decision: z.enum(['allowed', 'refused', 'undecided']),
    environments: z.array(placement),
    approvals: z.array(z.string()),
    pending: z.array(violation).describe('In a plan: the consent that a run will need'),
  }),
  violations: z.array(violation),
  faults: z.array(fault),
  phases: z.array(z.object({ name: z.enum(PHASES), start: offset, end: offset })),
  recovery_time: maybe,
  probes: z.array(probe),
  metrics: z.array(metric).describe("Prometheus probes, the host's figures and Ready pods"),
  checks: z.array(z.object({ name: z.string(), baseline: checkRun.optional(), during: checkRun.optional() })),
  criteria: z.array(criterion),
  warnings: z.array(z.string()),
})

const comparison = z.object({
  score: maybe.describe('The score of the newest earlier result'),
  mttr_reduction: maybe,
  experiments: z
    .array(
      z.object({
        name: z.string(),
        file: z.string(),
        verdict,
        recovery_time: maybe,
        criteria: z.array(criterion.pick({ text: true, status: true, observed: true })),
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
})

export type Result = z.infer<typeof resultSchema>
export type ExperimentResult = z.infer<typeof experiment>
export type FaultResult = z.infer<typeof fault>
export type ProbeResult = z.infer<typeof probe>
export type RequestSummary = z.infer<typeof requests>
export type MetricResult = z.infer<typeof metric>
export type CheckRun = z.infer<typeof checkRun>
export type CriterionResult = z.infer<typeof criterion>
export type Comparison = z.infer<typeof comparison>
export type Problem = z.infer<typeof problem>
export type Violation = z.infer<typeof violation>
export type Placement = z.infer<typeof placement>
