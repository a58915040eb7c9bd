import { vi } from 'vitest'
import { stringify } from 'yaml'
import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { loadPolicy } from '../../src/config/policy-source.js'
import { Gate } from '../../src/engine/authorize/authorizer.js'
import { declaredReach } from '../../src/engine/reach.js'
import { Secrets } from '../../src/model/secrets.js'
import { tempDir } from '../testbed/scope.js'

// The machine that runs the tests must not place them, nor be on a cloud whose metadata service would be asked.
vi.mock('node:os', async (original) => ({ ...(await original()), hostname: () => 'box' }))
vi.mock('../../src/environment/clouds.js', async (original) => {
  const { metadataServices } = await original()
  return { metadataServices: (policy, env) => metadataServices(policy, env, '/nowhere') }
})

const presets = {}

export const CPU = { type: 'cpu_stress', intensity: 10 }
export const HTTP = { name: 'shop', type: 'http', url: 'http://127.0.0.1:9/' }

/** The parts of a workflow job that the policy asks about. `approvals` are logins, or `{ login, at }`. */
export const job = ({ approvals = [], environment, labels = [], ...rest } = {}) => ({
  actor: 'starter',
  workspace: '/nowhere',
  privilegedFork: false,
  approvals: async () => approvals.map((login) => (typeof login === 'string' ? { login } : login)),
  environment: async () => environment,
  hasLabel: async (label) => labels.includes(label),
  ...rest,
})

/** A policy in which staging is open, but for `staging`'s keys and the other sections given. */
export const open = (staging = {}, sections = {}) => ({
  ...sections,
  environment_policies: { staging: { enabled: true, ...staging }, ...sections.environment_policies },
})

/**
 * The gate's decision on an experiment, with no target contacted. `policy` is a preset's name, a policy or its text.
 * `learned` is what a plan would add to each fault's demand; `request` has the flags; the rest is the experiment.
 */
export async function decide(t, policy, given = {}) {
  const { env = {}, files, workflow, ask, learned, request, ...fields } = given
  const isPreset = typeof policy === 'string' && !policy.includes(':')
  const cwd = isPreset ? '/nowhere' : tempDir(t, { 'policy.yml': policy, ...files })
  const reading = { cwd, env, secrets: new Secrets(), warn: () => {} }
  const document = { name: 'Trial', duration: '30s', faults: [CPU], ...fields }
  document.target = { environment: 'staging', ...fields.target }
  const experiment = readExperiment(parseSources(stringify(document), 'trial.yml')[0], reading)
  const cluster = async ({ context = 'kind-test', namespace = 'shop' }) => ({ context, namespace })
  const reach = await declaredReach(experiment, { cluster })
  for (const entry of reach.demands) Object.assign(entry, { site: 'box', demand: { ...entry.demand, ...learned } })
  const loaded = await (isPreset
    ? (presets[policy] ??= loadPolicy(policy, reading))
    : loadPolicy('policy.yml', reading))
  const gate = new Gate(loaded, { mode: 'run', ...request }, { cwd, env, workflow, ask })
  return { ...(await gate.decide(experiment, reach)), experiment }
}

/** The types of the violations. Each must say what happened and what to do. */
export async function refusals(t, policy, given) {
  const { violations } = await decide(t, policy, given)
  for (const { message, hint } of violations) t.expect(`${message}\n${hint}`).toMatch(/^.{10,}\n.{10,}$/)
  return [...new Set(violations.map(({ type }) => type))]
}
