// The tools that look at this machine, or clear it: env_info, status and stop.
import * as z from 'zod'
import { readEnvInfo } from '../engine/commands/env-info.js'
import { status } from '../engine/commands/status.js'
import { stop } from '../engine/commands/stop.js'
import type { McpOptions } from '../engine/request.js'
import { ChaosError } from '../model/errors.js'
import { targetSchema } from '../model/target.js'
import { inputSchema, outputSchema } from './schemas.js'
import { changing, CONFIRM_HINT, consent, parseArguments, READ_ONLY, runRefusal, type Tool } from './tool.js'

const { context, namespace } = targetSchema.shape.kubernetes.unwrap().shape
const cluster = {
  context: context.describe('The Kubernetes context to look in; the current one by default'),
  namespace: namespace.describe('The namespace to look in; all by default'),
}

const strings = z.array(z.string())
const inPlace = {
  runs: z.array(z.object({ run: z.string(), live: z.boolean(), experiment: z.string().optional(), holds: strings })),
  resources: z.array(z.object({ kind: z.string(), name: z.string(), context: z.string() })),
}

const envInfo: Tool = {
  name: 'env_info',
  description:
    "Show this machine's environment, the policy in force, and which faults are allowed and can run here. Use it first.",
  input: inputSchema({}),
  output: outputSchema({
    hostname: z.string(),
    allow_run: z.boolean(),
    allow_shell: z.boolean(),
    environments: z.array(z.object({ name: z.string(), source: z.string() })),
    policy: z.object({ source: z.string(), rules: z.array(z.object({ environment: z.string() })) }),
    faults: z.array(z.object({ type: z.string(), allowed: z.boolean(), available: z.boolean(), detail: z.string() })),
  }),
  annotations: READ_ONLY,
  async call(given, { options, world, warn }) {
    parseArguments(z.strictObject({}), given)
    const found = await readEnvInfo(options, { ...world, warn })
    return { ...found, allow_run: options.allowRun, allow_shell: options.allowShell }
  },
}

const showStatus: Tool = {
  name: 'status',
  description:
    'List live runs, the faults they hold, and what dead runs left. Use it when a target is busy, or to see that nothing is left.',
  input: inputSchema(cluster),
  output: outputSchema(inPlace),
  annotations: READ_ONLY,
  async call(given, { world, warn }) {
    const place = parseArguments(z.strictObject(cluster), given)
    return { ...(await status({ ...world, warn, ...place })) }
  },
}

const stopAll = (options: McpOptions): Tool => ({
  name: 'stop',
  description:
    "End all of this user's runs, not only this server's, and remove what any run left. Use it in an emergency. Needs confirm. A dry run lists what it would end.",
  input: inputSchema({ ...cluster, ...consent }),
  output: outputSchema({ dry_run: z.boolean(), stopped: strings, removed: strings, ...inPlace }),
  annotations: { ...changing(options), idempotentHint: true },
  async call(given, { world, warn }) {
    const { dry_run, confirm, ...place } = parseArguments(z.strictObject({ ...cluster, ...consent }), given)
    const where = { ...world, warn, ...place }
    if (dry_run) return { dry_run, ...(await status(where)) }
    const refusal = runRefusal(options)
    if (refusal) throw refusal
    if (!confirm) throw new ChaosError('stop needs confirmation.', CONFIRM_HINT, { verdict: 'blocked' })
    const { errors, ...done } = await stop(where)
    return { dry_run, ...done, errors: errors.map((error) => error.problem) }
  },
})

export const machineTools = (options: McpOptions): Tool[] => [envInfo, showStatus, stopAll(options)]
