// The tools that take experiments: one for each fault type, run_experiment and validate.
import { resolve } from 'node:path'
import * as z from 'zod'
import { experimentShape } from '../config/experiment-schema.js'
import { loadExperiments, type Selection } from '../config/select.js'
import type { McpOptions } from '../engine/request.js'
import { runSuite } from '../engine/suite.js'
import type { FaultType } from '../faults/define.js'
import { FAULTS } from '../faults/registry.js'
import { asChaosError, problemsOf } from '../model/errors.js'
import { resultSchema, type ExperimentResult, type Problem } from '../model/result.js'
import { Secrets } from '../model/secrets.js'
import { targetSchema, type SiteKind } from '../model/target.js'
import { MB } from '../schema/units.js'
import { CONFIRMATION } from '../policy/consent.js'
import { PROBES } from '../probes/registry.js'
import { inputSchema, outputSchema, undescribed } from './schemas.js'
import { selectInline, selectPath } from './screen.js'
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

const { verdict, reason, score } = resultSchema.shape
const outcome = outputSchema({
  verdict,
  reason,
  score,
  report_dir: z.string(),
  experiments: z.array(z.object({ name: z.string(), verdict, reason }).describe('As in result.json, less timelines')),
})

function problemsIn({ error, violations }: ExperimentResult): Problem[] {
  const refusals = violations.map(({ type, message, hint }): Problem => ({
    message,
    hint: type === CONFIRMATION ? CONFIRM_HINT : hint,
    kind: 'user_fixable',
  }))
  return error ? [error, ...refusals] : refusals
}

/** Timelines are for charts, and can be thousands of points long. */
const brief = ({ probes, metrics, ...rest }: ExperimentResult) => ({
  ...rest,
  probes: probes.map((probe) => ({ ...probe, timeline: undefined })),
  metrics: metrics.map((metric) => ({ ...metric, timeline: undefined })),
})

async function run(selection: Selection, asked: { dry_run: boolean; confirm: boolean }, { options, world }: Call) {
  const refusal = asked.dry_run ? undefined : runRefusal(options)
  const mode = asked.dry_run || refusal ? 'plan' : 'run'
  const result = await runSuite(
    { ...options, ...selection, mode, refusal, confirm: asked.confirm, folderPerRun: true },
    world,
  )
  // A service that did not hold is an answer, not a failure of the call.
  const unjudged = result.experiments.filter(({ verdict }) => !['failed', 'inconclusive'].includes(verdict))
  return {
    verdict: result.verdict,
    reason: result.reason,
    score: result.score,
    report_dir: resolve(world.cwd, options.reportDir, result.run),
    experiments: result.experiments.map(brief),
    errors: [...result.errors, ...unjudged.flatMap(problemsIn)],
  }
}

const probeTypes = ({ allowShell }: McpOptions) => [...PROBES].filter(([type]) => allowShell || type !== 'command')

/** The keys that most calls need. The engine takes every other key of an experiment too. */
function commonKeys(options: McpOptions) {
  const { duration, baseline, success_criteria, stop_conditions } = experimentShape
  const types = probeTypes(options)
  const needed = types.flatMap(([, { shape }]) => inputSchema(shape).required ?? [])
  const probe = z.strictObject({
    type: z.enum(types.map(([type]) => type)),
    ...Object.fromEntries(needed.map((key) => [key, z.string().max(4096).optional()])),
  })
  const probes = z.array(probe).max(20)
  return undescribed(inputSchema({ duration, baseline, probes, success_criteria, stop_conditions }).properties)
}

/** Only the places that can carry the fault. */
function targetOf({ sites }: FaultType) {
  const names = ['environment', 'service', ...sites.flatMap((site) => TARGET_KEYS[site])] as const
  return undescribed(inputSchema(Object.fromEntries(names.map((key) => [key, targetSchema.shape[key]]))))
}

function faultTool(type: string, fault: FaultType, common: Record<string, object>, options: McpOptions): Tool {
  const { properties, required = [] } = inputSchema({ ...fault.shape, ...consent })
  if (properties.manifest) properties.manifest.description = 'The manifest itself, not a path'
  return {
    listing: {
      name: type,
      description: `${fault.use}${fault.confirm ? ' Needs confirm.' : ''} Takes any key of run_experiment's format.`,
      inputSchema: {
        type: 'object',
        properties: { ...properties, target: targetOf(fault), ...common },
        required: [...required, 'duration'],
      },
      outputSchema: outcome,
      annotations: changing(options),
    },
    async call(given, call) {
      const { dry_run, confirm, ...keys } = parseArguments(z.looseObject(consent), given)
      const text = JSON.stringify({ name: type, ...keys, type })
      const answer = await run(selectInline(text, options), { dry_run, confirm }, call)
      // A position in text that the caller never saw would only mislead.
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

function format(options: McpOptions): string {
  const keys = Object.keys(experimentShape).filter((key) => options.allowShell || !/^(checks|background)$/.test(key))
  const probes = probeTypes(options).map(([type, { shape }]) => `${type} (${Object.keys(shape).join(', ')})`)
  return [
    `The keys of an experiment: ${keys.join(', ')}.`,
    'A fault has `type`, the parameters of the tool of that name, and may have `target`, `start_after` and `duration`.',
    `The probes, by \`type\`: ${probes.join('; ')}.`,
    'Criteria read like "error_rate < 1%", "latency_p95 < 2x baseline after" and "recovery_time < 5s".',
    'A pass needs a probe and a criterion. The target is this machine unless it has hosts, container or kubernetes.',
    "Text in a call cannot use the server's variables or files.",
  ].join(' ')
}

const runExperiment = (options: McpOptions): Tool => ({
  listing: {
    name: 'run_experiment',
    description: `Plan or run whole experiments, from text or a file. Use it for several faults at once, or for the team's own files. ${format(options)}`,
    inputSchema: inputSchema({ ...source, ...consent }),
    outputSchema: outcome,
    annotations: changing(options),
  },
  call(given, call) {
    const { dry_run, confirm, ...rest } = parseArguments(z.looseObject(consent), given)
    return run(select(rest, call), { dry_run, confirm }, call)
  },
})

const validate = (): Tool => ({
  listing: {
    name: 'validate',
    description:
      'Check experiments for mistakes, each with its line and a hint. Use it while writing one: it asks neither the policy nor a target.',
    inputSchema: inputSchema(source),
    outputSchema: outputSchema({
      verdict: z.enum(['valid', 'invalid', 'error']),
      experiments: z.array(z.object({ name: z.string(), file: z.string(), faults: z.array(z.string()) })),
    }),
    annotations: READ_ONLY,
  },
  async call(given, call) {
    const secrets = new Secrets(call.world.env)
    const load = async () => loadExperiments(select(given, call), { ...call.world, secrets })
    const answer = await load().then(
      (found) => ({
        verdict: 'valid',
        experiments: found.map(({ name, file, faults }) => ({
          name,
          file,
          faults: faults.map(({ type, summary }) => `${type} (${summary})`),
        })),
      }),
      (error: unknown) => ({ verdict: 'invalid', errors: problemsOf(asChaosError(error)) }),
    )
    return secrets.hide(answer)
  },
})

export function experimentTools(options: McpOptions): Tool[] {
  const common = commonKeys(options)
  const offered = [...FAULTS].filter(([, { runsShell }]) => options.allowShell || !runsShell)
  return [
    runExperiment(options),
    validate(),
    ...offered.map(([type, fault]) => faultTool(type, fault, common, options)),
  ]
}
