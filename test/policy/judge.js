import { vi } from 'vitest'
import { stringify } from 'yaml'
import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { loadPolicy } from '../../src/config/policy-source.js'
import { Authorizer } from '../../src/engine/authorize/authorizer.js'
import { declaredFootprint } from '../../src/engine/authorize/footprint.js'
import { Secrets } from '../../src/runtime/secrets.js'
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
export const job = ({ approvals = [], environment, labels = [], privilegedFork = false, ...rest } = {}) => ({
  actor: 'starter',
  workspace: '/nowhere',
  privilegedFork: async () => privilegedFork,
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
  const { env = {}, files, workflow, ask, learned, request, unmerged, ...fields } = given
  const isPreset = typeof policy === 'string' && !policy.includes(':')
  const cwd = isPreset ? '/nowhere' : tempDir(t, { 'policy.yml': policy, ...files })
  // With `unmerged`, the policy's file is not on the default branch.
  const checkedOut = unmerged && job({ workspace: cwd, readFromDefaultBranch: async () => undefined })
  const reading = { cwd, env, secrets: new Secrets(), warn: () => {}, workflow: checkedOut }
  const document = { name: 'Trial', duration: '30s', faults: [CPU], ...fields }
  document.target = { environment: 'staging', ...fields.target }
  const experiment = readExperiment(parseSources(stringify(document), 'trial.yml')[0], reading)
  for (const fault of experiment.faults) fault.demand = { ...fault.demand, ...learned }
  const cluster = async ({ context = 'kind-test', namespace = 'shop' }) => ({ context, namespace })
  const footprint = await declaredFootprint(experiment, { cluster })
  for (const entry of footprint.demands) Object.assign(entry, { targets: ['box'], machine: 'box' })
  const loaded = await (isPreset
    ? (presets[policy] ??= loadPolicy(policy, reading))
    : loadPolicy('policy.yml', reading))
  const authorizer = new Authorizer(loaded, { mode: 'run', ...request }, { cwd, env, workflow, ask })
  return { ...(await authorizer.decide(experiment, footprint)), experiment }
}

/** The types of the violations. Each must say what happened and what to do. */
export async function refusals(t, policy, given) {
  const { violations } = await decide(t, policy, given)
  for (const { message, hint } of violations) t.expect(`${message}\n${hint}`).toMatch(/^.{10,}\n.{10,}$/)
  return [...new Set(violations.map(({ type }) => type))]
}
