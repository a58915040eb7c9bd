// A scan: what its file asks for, and what its result holds.
import * as z from 'zod'

const PRIVILEGES = ['root', 'sudo', 'user_namespace'] as const
export type Privilege = (typeof PRIVILEGES)[number]

export const LEVELS = ['error', 'warning'] as const
export type Level = (typeof LEVELS)[number]

/** What findings and patterns call the service itself. */
export const SERVICE = 'service'

export interface AcceptedFinding {
  dependency: string
  finding: string
  /** For a crash: which one. */
  error?: string
  trial?: string
  route?: string
  reason?: string
  /** The last day on which it is accepted, as 2027-03-01. */
  until?: string
}

export interface ScanSettings {
  patience: number
  outage: number
  liveness?: string
  readiness?: string
  /** By finding. */
  levels: Record<string, Level | 'off' | undefined>
  ignore: string[]
  optional: string[]
  known: AcceptedFinding[]
  sandbox: boolean
  /** Patterns such as `redis/hang`. With no `trials`, all are made. */
  trials: string[]
  skip: string[]
  copies?: number
  watch?: number
  /** This job's share of the trials. */
  shard?: { index: number; count: number }
  /** Every error counts as known. */
  acceptsAll?: boolean
}

/** Any name is read, since a later release may have written the result. The published schema lists this release's. */
export const trialId = z.string()
export const findingId = z.string()

const trial = z.object({
  trial: trialId,
  tested: z.boolean(),
  outcome: z.string().describe('What happened, in a few words, or why it was not tested'),
  status: z
    .number()
    .optional()
    .describe('The HTTP status that most callers got meanwhile, or most of those that failed'),
  not_made: z.string().optional().describe('Why it does not apply. Such a trial never changes the verdict'),
  findings: z.array(findingId).optional(),
  unconfirmed: z.array(findingId).optional().describe('With no finding: what was seen only once'),
  shard: z.number().optional().describe('The shard that makes it, if that is another'),
})

const dependency = z.object({
  name: z.string(),
  address: z.string().describe("host:port, or a Unix socket's path"),
  protocol: z.string().optional().describe('As its relay has heard it'),
  remote: z.boolean().optional().describe('It is on another machine, and was not declared'),
  dialled_by: z.string().optional().describe('The process or container that dialled it first'),
  used: z.boolean().optional().describe('Whether the probes wait for it. Absent if that is not known'),
  required_by: z.array(z.string()).describe('The probes that fail while it is down or answers with errors'),
  optional: z.boolean().describe('It was down, and no probe failed or got a wrong answer'),
  round_trips: z.record(z.string(), z.number()).describe('By probe: those that one request waits for, in turn'),
  calls: z
    .record(z.string(), z.number())
    .optional()
    .describe('By probe: those that one request makes, as its relay counts them'),
  gives_up_after: z.number().optional().describe('How long the service waits for it when it hangs'),
  recovery_time: z
    .number()
    .optional()
    .describe('The longest of its trials, but for `slow` and those in which requests hung'),
  stays_ready: z.boolean().optional().describe('Whether the readiness URL succeeded while it was down'),
  retries: z.number().optional().describe('The most calls or connects under a fault, as a multiple of the usual'),
  note: z.string().optional().describe('Why it was not tested, or that the probes never reach it'),
  trials: z.array(trial),
})

const finding = z.object({
  finding: findingId,
  level: z.enum(LEVELS).optional().describe('Only an error fails the scan. Absent, it is one'),
  dependency: z.string().describe('Or `service`, for a trial of the service itself'),
  trial: trialId.describe('The one that shows it best'),
  trials: z.array(trialId).optional().describe('All that show it'),
  error: z.string().optional().describe('For a crash: its error, in a form that is the same on every run'),
  message: z.string(),
  evidence: z.array(z.string()),
  output: z.string().optional().describe('For a crash: what the process printed, from the error on'),
  hint: z.string().describe('The usual fix'),
  known: z.boolean(),
  reason: z.string().optional().describe('Why it is accepted'),
  entry: z.number().optional().describe('The index of the entry of `scan.known` that accepts it'),
  command: z.string().optional().describe('The command that repeats it'),
  variables: z.array(z.string()).optional().describe('Those that `command` needs, each in the place of a secret'),
  experiment: z.string().optional().describe('The file that guards against it, from the report folder'),
})

export const scanResult = z.object({
  probes: z.record(z.string(), z.string()).describe('By probe: what messages call it, such as /checkout'),
  sandbox: z
    .enum(PRIVILEGES)
    .optional()
    .describe('How the sandbox was made. Absent if the service was watched from outside'),
  unseen: z.string().optional().describe('What the scan could not see, and why'),
  narrowed: z.boolean().optional().describe('Only trials of the dependencies that `trials` names were made'),
  skipped: z.array(z.string()).optional().describe('Those of `skip` that left a trial out'),
  copies: z
    .number()
    .optional()
    .describe('How many copies of the service made trials side by side. 1 if all were made alone'),
  why_fewer: z
    .array(z.string())
    .optional()
    .describe('What kept trials from being made side by side, or on more copies'),
  rates: z.record(z.string(), z.number()).optional().describe('By probe: its requests a second, as the scan ended'),
  dependencies: z.array(dependency),
  service: z
    .object({ trials: z.array(trial) })
    .optional()
    .describe('The trials of the service itself'),
  findings: z.array(finding),
})

export type ScanResult = z.infer<typeof scanResult>
export type DependencyResult = z.infer<typeof dependency>
export type TrialResult = z.infer<typeof trial>
export type FindingResult = z.infer<typeof finding>

/** As much of a result as its table shows. */
export interface ScanTable extends Pick<ScanResult, 'dependencies' | 'service'> {
  findings: Pick<FindingResult, 'dependency' | 'finding' | 'level' | 'trials' | 'known'>[]
}

/** The trials of each dependency, and of the service. */
export const rowsOf = ({ dependencies, service }: Pick<ScanResult, 'dependencies' | 'service'>) => [
  ...dependencies.map(({ name, protocol, trials, note }) => ({ name, protocol, trials, note })),
  ...(service ? [{ name: SERVICE, protocol: undefined, note: undefined, ...service }] : []),
]

export const failsScan = ({ known, level }: Pick<FindingResult, 'known' | 'level'>) => !known && level !== 'warning'
