// The tools that take experiments: one for each fault type, scan, run_experiment and validate.
import * as z from 'zod'
import { validationWarnings } from '../config/doubts.js'
import { experimentShape } from '../config/experiment-schema.js'
import { loadExperiments, type Selection } from '../config/select.js'
import type { McpOptions, Request } from '../engine/request.js'
import { runSuite } from '../engine/suite.js'
import type { FaultType } from '../faults/define.js'
import { FAULTS } from '../faults/registry.js'
import { asChaosError, invalid, problemsOf } from '../model/errors.js'
import { CONFIRMATION, resultSchema, type ExperimentResult, type Problem } from '../model/result.js'
import { scanResult } from '../model/scan.js'
import { MODES, type SiteKind, type targetSchema } from '../model/target.js'
import { PROBES } from '../probes/registry.js'
import { Secrets } from '../runtime/secrets.js'
import { keys } from '../schema/fields.js'
import { heldIn } from '../schema/holds.js'
import { parseShard, SHARD_HINT } from '../schema/lists.js'
import { MB, today } from '../schema/units.js'
import { inputSchema, outputSchema, problem } from './schemas.js'
import { selectInline, selectPath, selectScan } from './screen.js'
import { changing, CONFIRM_HINT, consent, parseArguments, READ_ONLY, runRefusal, type Call, type Tool } from './tool.js'

const source = {
  experiment: z.string().max(MB).optional().describe('The YAML or JSON text of one or more experiments'),
  path: z.string().max(4096).optional().describe("A file or folder inside the server's working folder"),
}

const TARGET_KEYS: Record<SiteKind, (keyof typeof targetSchema.shape)[]> = {
  local: [],
  container: ['container'],
  ssh: ['hosts', 'mode', 'value'],
  kubernetes: ['kubernetes', 'mode', 'value'],
}

const { verdict, reason, score, experiments: results } = resultSchema.shape
const { name, criteria, faults } = results.element.shape

/** The answer to a plan or run, with these keys of each experiment. */
const outcomeWith = (shape: z.ZodRawShape) =>
  outputSchema(
    {
      verdict,
      reason,
      score,
      report_dir: z.string(),
      experiments: z.array(z.object(shape).describe('As in result.json, less timelines')),
    },
    ['verdict'],
  )

const outcome = outcomeWith({
  name,
  verdict,
  reason,
  criteria: z.array(criteria.element.pick({ text: true, status: true, observed: true })),
  faults: z.array(faults.element.pick({ type: true, commands: true, undo: true, landed: true, removed: true })),
})
// Each fault's tool lists this, so it has only the keys whose values a client acts on.
const briefOutcome = outputSchema(
  {
    verdict,
    reason,
    experiments: z.array(z.object({ criteria: z.array(criteria.element.pick({ status: true })) })),
    errors: z.array(problem.omit({ hint: true })),
  },
  ['verdict'],
)

const finding = scanResult.shape.findings.element.pick({
  finding: true,
  level: true,
  dependency: true,
  message: true,
  hint: true,
  command: true,
})
const scanOutcome = outcomeWith({ name, verdict, reason, scan: z.object({ findings: z.array(finding) }).optional() })

function problemsIn({ error, violations }: ExperimentResult): Problem[] {
  const refusals = violations.map(({ type, message, hint }): Problem => ({
    message,
    hint: type === CONFIRMATION ? CONFIRM_HINT : hint,
    kind: 'user_fixable',
  }))
  return error ? [error, ...refusals] : refusals
}

/** Timelines are for charts, and can be thousands of points long. */
const withoutTimelines = ({ probes, metrics, ...rest }: ExperimentResult) => ({
  ...rest,
  probes: probes.map((probe) => ({ ...probe, timeline: undefined })),
  metrics: metrics.map((metric) => ({ ...metric, timeline: undefined })),
})

async function run(
  selection: Selection & Pick<Request, 'shard'>,
  asked: { dry_run: boolean; confirm: boolean },
  { options, world }: Call,
) {
  const refusal = asked.dry_run ? undefined : runRefusal(options)
  const mode = asked.dry_run || refusal ? 'plan' : 'run'
  const { result, folder } = await runSuite(
    { ...options, ...selection, mode, refusal, confirm: asked.confirm, folderPerRun: true },
    world,
  )
  // A service that did not hold is an answer, not a failure of the call.
  const unjudged = result.experiments.filter(({ verdict }) => !['failed', 'inconclusive'].includes(verdict))
  return {
    verdict: result.verdict,
    reason: result.reason,
    score: result.score,
    report_dir: folder,
    experiments: result.experiments.map(withoutTimelines),
    errors: [...result.errors, ...unjudged.flatMap(problemsIn)],
  }
}

const probeTypes = ({ allowShell }: McpOptions) => [...PROBES].filter(([type]) => allowShell || type !== 'command')

/** A map with a key that has these choices, among others. */
const mapWith = (key: string, choices: readonly string[]) => ({
  type: 'object',
  properties: { [key]: { type: 'string', enum: choices } },
})

/** The keys of an experiment that most calls need. A fault's tool takes the others too, without listing them. */
const commonKeys = (options: McpOptions) => ({
  duration: { type: 'string' },
  probes: {
    type: 'array',
    items: mapWith(
      'type',
      probeTypes(options).map(([type]) => type),
    ),
  },
  success_criteria: { type: 'array', items: { type: 'string' } },
})

/** Lists only the keys for the kinds of target that this fault runs on. */
function targetOf({ sites }: FaultType) {
  const keys = new Set(['environment', 'service', ...sites.flatMap((site) => TARGET_KEYS[site])])
  return { type: 'object', description: [...keys].join(', '), ...(keys.has('mode') && mapWith('mode', MODES)) }
}

const DEPENDENCIES = {
  dependencies: {
    type: 'array',
    items: { type: 'object' },
    description: 'Each is { name, address }, and `client` for a container',
  },
}

function faultTool(type: string, fault: FaultType, options: McpOptions): Tool {
  const { properties, required = [] } = inputSchema({ ...fault.shape, ...consent })
  if (properties.manifest) properties.manifest.description = 'The manifest itself, not a path'
  return {
    name: type,
    description: `${fault.use}${fault.confirm ? ' Needs confirm.' : ''}`,
    guide: `It also takes the keys of an experiment, less \`faults\` and \`scan\`. ${experimentGuide(options)}`,
    input: {
      type: 'object',
      properties: {
        ...properties,
        ...('dependency' in fault.shape && DEPENDENCIES),
        target: targetOf(fault),
        ...commonKeys(options),
      },
      required: [...required, 'duration'],
    },
    output: outcome,
    listedOutput: briefOutcome,
    annotations: changing(options),
    async call(given, call) {
      const { dry_run, confirm, ...keys } = parseArguments(z.looseObject(consent), given)
      const text = JSON.stringify({ name: type, ...keys, type })
      const answer = await run(selectInline(text, options), { dry_run, confirm }, call)
      // Lines and columns refer to the JSON built above, which the caller never saw.
      return { ...answer, errors: answer.errors.map(({ message, hint, kind }) => ({ message, hint, kind })) }
    },
  }
}

function select(given: unknown, { options, world }: Call): Selection {
  const one = z
    .strictObject(source)
    .refine((keys) => Object.keys(keys).length === 1, 'give exactly one of `experiment` and `path`')
  const { experiment = '', path } = parseArguments(one, given)
  return path === undefined ? selectInline(experiment, options) : selectPath(path, options, world.cwd)
}

function experimentGuide(options: McpOptions): string {
  const keys = Object.keys(experimentShape).filter(
    (key) =>
      !/^(extends|isolated|known_failure)$/.test(key) &&
      (options.allowShell || !/^(checks|background|setup|teardown|compose)$/.test(key)),
  )
  const probes = probeTypes(options).map(([type, { shape }]) => `${type} (${Object.keys(shape).join(', ')})`)
  return [
    `The keys of an experiment: ${keys.join(', ')}.`,
    'A fault has `type`, the parameters of the tool of that name, and may have `target`, `start_after` and `duration`.',
    `The probes, by \`type\`: ${probes.join('; ')}.`,
    'Criteria read like "error_rate < 1%", "latency_p95 < 2x baseline after" and "recovery_time < 5s".',
    'A pass needs a probe and a criterion. The target is this machine unless it has hosts, container or kubernetes.',
    '`hosts` is a list of ssh hosts, and `kubernetes` has context, namespace, selector and containers.',
    "Text in a call cannot use the server's variables or files.",
  ].join(' ')
}

const runExperiment = (options: McpOptions): Tool => ({
  name: 'run_experiment',
  description:
    "Plan or run whole experiments, from text or a file. Use it for several faults at once, or for the team's own files.",
  guide: experimentGuide(options),
  input: inputSchema({ ...source, ...consent }),
  output: outcome,
  annotations: changing(options),
  call(given, call) {
    const { dry_run, confirm, ...rest } = parseArguments(z.looseObject(consent), given)
    return run(select(rest, call), { dry_run, confirm }, call)
  },
})

const scanned = {
  url: z.array(z.string().max(4096)).min(1).max(20).describe('URLs that make it use its dependencies'),
  patience: z.string().max(20).optional().describe('When a request has hung. Default: 10s'),
  headers: z.array(z.string().max(8192)).max(50).optional().describe('Each as "Name: value"'),
  rate: z.number().optional().describe('Requests a second. Default: what it carries, up to 10'),
  ready_timeout: z.string().max(20).optional().describe('For its start. Default: 3m'),
  sandbox: z.boolean().optional().describe('False starts it outside any sandbox'),
  trials: z.array(z.string().max(4096)).max(100).optional().describe('Only these, as "redis/hang", with globs'),
  skip: z.array(z.string().max(4096)).max(100).optional().describe('All trials but these'),
  copies: z.number().optional().describe('For trials side by side. Default: what fits'),
  watch: z.string().max(20).optional().describe('For late dependencies. Default: 30s'),
  liveness: z.string().max(4096).optional().describe('URL that must not fail for a dependency'),
  readiness: z.string().max(4096).optional().describe('URL that says when it is ready'),
  shard: z.string().max(20).optional().describe('A share of the trials, as "2/4"'),
  start: z.array(z.string().max(4096)).max(20).default([]).describe('Commands that start it'),
  compose: z
    .union([z.string().max(4096), z.array(z.string().max(4096)).max(20)])
    .optional()
    .describe('A Compose file to bring up first, or several to merge'),
}

const STARTING = ['start', 'compose', 'sandbox', 'copies']

function scanTool(options: McpOptions): Tool {
  const withoutShell = Object.fromEntries(Object.entries(scanned).filter(([key]) => !STARTING.includes(key)))
  return {
    name: 'scan',
    description:
      "Start here: finds a service's dependencies, breaks each, and names its resilience bugs. It takes a minute or more.",
    input: inputSchema({
      ...(options.allowShell ? scanned : withoutShell),
      ...consent,
    }),
    output: scanOutcome,
    annotations: changing(options),
    async call(given, call) {
      const { dry_run, confirm, ...flags } = parseArguments(z.strictObject({ ...scanned, ...consent }), given)
      const isPlaced = options.environment !== undefined
      const shard = parseShard(flags.shard ?? '')
      if (flags.shard !== undefined && !shard) throw invalid(`shard cannot be "${flags.shard}".`, SHARD_HINT)
      const scan = { ...flags, header: flags.headers, readyTimeout: flags.ready_timeout, isPlaced }
      return run({ ...selectScan(scan, options), shard }, { dry_run, confirm }, call)
    },
  }
}

const validate: Tool = {
  name: 'validate',
  description:
    'Check experiments for mistakes, each with its line and a hint. Use it while writing one: it asks neither the policy nor a target.',
  input: inputSchema(source),
  output: outputSchema(
    {
      verdict: z.enum(['valid', 'invalid', 'error']),
      experiments: z.array(z.object({ name: z.string(), file: z.string(), faults: z.array(z.string()) })),
    },
    ['verdict'],
  ),
  annotations: READ_ONLY,
  async call(given, call) {
    const secrets = new Secrets(call.world.env)
    try {
      const found = await loadExperiments(select(given, call), { ...call.world, secrets })
      const experiments = found.map(({ name, file, faults }) => ({
        name,
        file,
        faults: faults.map(({ type, summary }) => `${type} (${summary})`),
      }))
      secrets.hide(validationWarnings(found, today())).forEach(call.warn)
      return secrets.hide({ verdict: 'valid', experiments })
    } catch (error) {
      return secrets.hide({ verdict: 'invalid', errors: problemsOf(asChaosError(error)) })
    }
  },
}

const needsShell = ({ shape, example }: FaultType) =>
  heldIn(keys(shape), example).some(({ holds }) => holds === 'shell')

export function experimentTools(options: McpOptions): Tool[] {
  const offered = [...FAULTS].filter(([, fault]) => options.allowShell || !needsShell(fault))
  return [
    scanTool(options),
    runExperiment(options),
    validate,
    ...offered.map(([type, fault]) => faultTool(type, fault, options)),
  ]
}
