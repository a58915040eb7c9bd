import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { guardrailsFor } from '../../src/policy/guardrails.js'
import { startHttp } from '../testbed/http.js'
import { tempDir } from '../testbed/scope.js'
import { CPU, decide, HTTP, job, open, refusals } from './judge.js'

const WEDNESDAY_NOON = Date.parse('2026-03-04T12:00:00Z')
const [HOUR, MB] = [3_600_000, 2 ** 20]

beforeEach(() => void vi.setSystemTime(WEDNESDAY_NOON))
afterEach(() => void vi.useRealTimers())

const fault = (type, fields) => ({ faults: [{ type, ...fields }] })
const latency = (fields) => fault('network_latency', { latency: '100ms', ...fields })
const on = (target) => ({ target })
const pods = (kubernetes) => on({ service: 'shop', kubernetes: { context: 'staging', ...kubernetes } })
const inJob = (fields) => ({ workflow: job(fields) })
const flags = (request) => ({ request })
const query = (name) => ({ name, type: 'prometheus', query: 'up', url: 'http://127.0.0.1:9' })
const mesh = (kind, spec) => ({
  ...pods(),
  ...flags({ confirm: true }),
  ...fault('chaos_mesh', {
    manifest: {
      apiVersion: 'chaos-mesh.org/v1alpha1',
      kind,
      spec: { mode: 'one', selector: { labelSelectors: { app: 'shop' } }, ...spec },
    },
  }),
})

async function expectBoth(t, policy, allowed, refused, type) {
  expect(await refusals(t, policy, allowed)).toEqual([])
  expect(await refusals(t, policy, refused)).toEqual([type])
}

// Each row: the keys, an experiment that they allow, one that they refuse, and the violation.
// prettier-ignore
const GUARDRAILS = [
  [{ max_duration: '1m' }, { duration: '60s' }, { duration: '61s' }, 'duration_exceeded'],
  [{ max_duration: 60 }, {}, { duration: undefined, faults: [{ ...CPU, start_after: '40s', duration: '30s' }] }, 'duration_exceeded'],
  [{ require_confirmation: true }, flags({ confirm: true }), {}, 'confirmation_required'],
  [{ require_confirmation: 'yes' }, flags({ confirm: ['Trial'] }), flags({ confirm: ['Other'] }), 'confirmation_required'],
  [{ require_confirmation: 'on' }, { ask: async () => true }, { ask: async () => false }, 'confirmation_required'],
  [{ require_confirmation: false }, {}, fault('process_kill', { pid: 4_000_000 }), 'confirmation_required'],
  [{ required_approvals: 2 }, inJob({ approvals: ['ann', 'bob'] }), inJob({ approvals: ['ann', 'Ann'] }), 'approval_required'],
  [{ required_approvals: 1 }, inJob({ approvals: ['ann'] }), {}, 'approval_required'],
  [{ required_approvals: 1, approvers: ['Ann'] }, inJob({ approvals: ['ann'] }), inJob({ approvals: ['bob'] }), 'approval_required'],
  [{ required_approvals: 1, ttl: '2h' }, inJob({ approvals: [{ login: 'ann', at: WEDNESDAY_NOON - HOUR }] }), inJob({ approvals: [{ login: 'ann', at: WEDNESDAY_NOON - 3 * HOUR }] }), 'approval_required'],
  [{ stop_conditions: ['error_rate > 5%'] }, { probes: [HTTP] }, {}, 'guardrail_unmeasured'],
  [{ stop_conditions: ['queue > 5'] }, { probes: [query('queue')] }, { probes: [HTTP] }, 'guardrail_unmeasured'],
  [{ stop_conditions: ['error_rate > 1%'] }, { probes: [HTTP] }, { probes: [query('error_rate')] }, 'guardrail_unmeasured'],
  [{ stop_conditions: ['host.cpu > 90%'] }, {}, pods(), 'guardrail_unmeasured'],
  [{ slo_guardrails: ['availability > 99.9%'] }, { probes: [HTTP] }, {}, 'guardrail_unmeasured'],
  [{ kill_switch: { file: 'stop' } }, {}, { files: { stop: '' } }, 'kill_switch'],
  [{ kill_switch: { label: 'halt' } }, inJob({ labels: ['bug'] }), inJob({ labels: ['halt'] }), 'kill_switch'],
  [{ max_targets: 1 }, on({ hosts: ['stg-1', 'stg-2'], mode: 'one' }), on({ hosts: ['stg-1', 'stg-2'] }), 'too_many_targets'],
  [{ allowed_targets: { hosts: ['stg-a*'] } }, on({ hosts: ['ops@stg-a1:22'] }), on({ hosts: ['stg-a1', 'stg-b1'] }), 'target_not_allowed'],
  [{ allowed_targets: { hosts: ['192.0.2.0/28'] } }, on({ hosts: ['192.0.2.5'] }), on({ hosts: ['stg-1'] }), 'target_not_allowed'],
  [{ allowed_targets: { contexts: ['eu-*'] } }, pods({ context: 'eu-1' }), pods(), 'target_not_allowed'],
  [{ allowed_targets: { namespaces: ['shop'] } }, pods(), pods({ namespace: 'bank' }), 'target_not_allowed'],
  [{ permissions: { Ann: ['chaos.io/write:*'] } }, inJob({ actor: 'ann' }), inJob({ actor: 'bob' }), 'permission_denied'],
  [{ permissions: { '*': ['chaos.io/write:cpu_stress'] } }, {}, latency(), 'permission_denied'],
  [{ experiment_schema: 'team.json' }, { tags: ['ours'], files: { 'team.json': { required: ['tags'] } } }, { files: { 'team.json': { required: ['tags'] } } }, 'experiment_schema_mismatch'],
]

// prettier-ignore
const OF_AN_ENVIRONMENT = [
  [{ allowed_experiment_types: ['network_*'] }, latency(), {}, 'experiment_type_forbidden'],
  [{ protected_services: ['Pay'] }, on({ service: 'shop' }), on({ service: 'repayments' }), 'protected_service'],
  [{ protected_services: ['db-?'] }, on({ container: 'db-10' }), on({ container: 'db-1' }), 'protected_service'],
  [{ protected_services: ['auth'] }, on({ hosts: ['stg-web'] }), on({ service: 'shop', hosts: ['stg-auth'] }), 'protected_service'],
  [{ protected_services: [] }, pods(), pods({ namespace: 'kube-system' }), 'protected_service'],
  [{ require_approval: true }, inJob({ approvals: ['ann'] }), inJob(), 'approval_required'],
  [{ github_environments: ['sre'] }, inJob({ environment: 'SRE' }), inJob({ environment: 'other' }), 'github_environment_required'],
  [{ github_environments: ['a', 'b'] }, inJob({ environment: 'b' }), {}, 'github_environment_required'],
  [{ enabled: true }, {}, on({ environment: 'test' }), 'environment_disabled'],
  [{ enabled: 'yes' }, inJob(), inJob({ privilegedFork: true }), 'untrusted_fork'],
]

const safety = (type, limits) => ({ experiment_safety: { [type]: limits } })
const controls = (enterprise_controls) => ({ enterprise_controls })
const hours = (allowed_hours) => controls({ business_hours_only: true, allowed_hours })
const cores = (workers) => ({ learned: { cpu: { intensity: 0.1, workers, machineCores: 4 } } })
const memory = (size) => fault('memory_exhaust', { size })
const leaving = (mb) => ({ learned: { memory: { bytes: 1000 * MB, available: (1000 + mb) * MB } } })
const stress = (load) => mesh('StressChaos', { stressors: { cpu: { workers: 1, load } } })
const delay = (latency) => mesh('NetworkChaos', { action: 'delay', delay: { latency } })

// prettier-ignore
const SECTIONS = [
  [safety('cpu_stress', { max_intensity: 50 }), fault('cpu_stress', { intensity: 50 }), fault('cpu_stress', { intensity: 51 }), 'cpu_intensity_exceeded'],
  [safety('cpu_stress', { max_intensity: 60 }), stress(60), stress(61), 'cpu_intensity_exceeded'],
  [safety('cpu_stress', { max_intensity: 15 }), cores(4), { ...cores(4), faults: [CPU, CPU] }, 'cpu_intensity_exceeded'],
  [safety('cpu_stress', { min_available_cores: 2 }), cores(2), cores(3), 'cpu_cores_exceeded'],
  [safety('cpu_stress', { min_available_cores: 1 }), cores(2), { ...cores(2), faults: [CPU, CPU] }, 'cpu_cores_exceeded'],
  [safety('memory_exhaust', { max_memory_percentage: 50 }), memory('50%'), memory('51%'), 'memory_amount_excessive'],
  [safety('memory_exhaust', { max_memory_percentage: 60 }), memory('40%'), { faults: [...memory('40%').faults, ...memory('30%').faults] }, 'memory_amount_excessive'],
  [safety('memory_exhaust', { min_free_memory_mb: 500 }), leaving(500), leaving(499), 'memory_amount_excessive'],
  [safety('network_latency', { max_latency_ms: 100 }), latency(), latency({ jitter: '1ms' }), 'network_latency_exceeded'],
  [safety('network_latency', { max_latency_ms: 200 }), delay('200ms'), delay('1s'), 'network_latency_exceeded'],
  [safety('network_latency', { allowed_interfaces: ['eth*'] }), latency({ interface: 'eth1' }), latency({ interface: 'wg0' }), 'interface_not_allowed'],
  [safety('network_latency', { allowed_interfaces: [] }), latency({ interface: 'lo' }), fault('network_loss', { loss: 5, interface: 'eth0' }), 'interface_not_allowed'],
  [hours({ end: '12:30' }), { duration: '20m' }, { duration: '30m' }, 'outside_business_hours'],
  [controls({ change_management: { require_change_ticket: true } }), flags({ changeTicket: 'any' }), flags({ changeTicket: ' ' }), 'change_ticket_required'],
  [controls({ change_management: { ticket_pattern: 'CHG-\\d+' } }), flags({ changeTicket: 'CHG-12' }), flags({ changeTicket: 'CHG-12 or not' }), 'change_ticket_required'],
  [controls({ compliance: { require_data_classification: true } }), { data_classification: 'public' }, {}, 'data_classification_required'],
  [controls({ compliance: { allowed_data_classifications: ['public'] } }), { data_classification: 'Public' }, { data_classification: 'secret' }, 'data_classification_forbidden'],
  [controls({ compliance: { require_business_justification: true } }), { justification: 'A drill' }, {}, 'justification_required'],
]

describe.for([
  ['under global', GUARDRAILS, (global) => open({}, { global })],
  ['at the top', SECTIONS, (sections) => open({}, sections)],
  ['under an environment', [...GUARDRAILS, ...OF_AN_ENVIRONMENT, ...SECTIONS], open],
])('%s', ([, rows, policyWith]) => {
  test.for(rows)('%j allows one experiment and refuses another', ([keys, ...cases], t) =>
    expectBoth(t, policyWith(keys), ...cases),
  )
})

const production = (global, entries = { production: { enabled: true } }) =>
  open({}, { global, environment_policies: entries })
const rules = (patterns) => open({}, { environment_detection: { classification_rules: [{ name: 'prod', patterns }] } })
const claim = (environment) => on({ environment })
const [anyName, others] = [{ default: { enabled: true } }, { test: { enabled: true }, perf: { enabled: true } }]
const spike = (url) => ({ ...fault('traffic_spike', { probe: 'shop', rate: 10 }), probes: [{ ...HTTP, url }] })

// prettier-ignore
test.for([
  ['an allowlist', production({ environment_allowlist: ['test'] }, others), claim('test'), {}, 'environment_not_allowed'],
  ['non-prod', production({ environment_allowlist: ['non-prod'] }, { ...others, ...anyName }), claim('perf'), claim('other'), 'environment_not_allowed'],
  ['production that is enabled but not listed', production({}), {}, claim('production'), 'environment_not_allowed'],
  ['production behind a wildcard', production({ environment_allowlist: ['*', 'non-prod'] }), {}, claim('prd'), 'environment_not_allowed'],
  ['production that is listed but has no entry', production({ environment_allowlist: ['*', 'prod'] }, anyName), claim('other'), claim('Prod'), 'environment_disabled'],
  ['production that is enabled and listed', production({ environment_allowlist: ['prod'] }), claim('production'), {}, 'environment_not_allowed'],
  ['a second claim', open(), flags({ environment: 'stg' }), flags({ environment: 'prod' }), 'environment_disabled'],
  ["a fault's own claim", open(), {}, { faults: [{ ...CPU, target: { environment: 'prod' } }] }, 'environment_disabled'],
  ['a variable', open(), { env: { ENV: '/etc/shrc' } }, { env: { STAGE: 'PRD' } }, 'environment_disabled'],
  ['a remote host', open(), on({ hosts: ['stg-1'] }), on({ hosts: ['web-1'] }), 'environment_disabled'],
  ['a production host that staging lists', open({ allowed_targets: { hosts: ['*'] } }), on({ hosts: ['web-1'] }), on({ hosts: ['prod'] }), 'environment_disabled'],
  ['a context', open(), pods(), pods({ context: 'eu-1' }), 'environment_disabled'],
  ["a spike's URL", open(), spike(HTTP.url), spike('http://shop.example/'), 'environment_disabled'],
  ['an environment_vars rule', rules({ environment_vars: ['TIER=gold*'] }), { env: { TIER: 'tin' } }, { env: { TIER: 'golden' } }, 'environment_disabled'],
])('%s decides where an experiment may run', ([, ...row], t) => expectBoth(t, ...row))

test.for([
  [{ hostname: ['*-live'] }, (name) => on({ hosts: [name] })],
  [{ kube_context: ['*-live'] }, (context) => pods({ context })],
])('the rule %j outweighs a list of allowed targets', ([patterns, at], t) => {
  const global = { allowed_targets: { hosts: ['*'], contexts: ['*'] } }
  return expectBoth(t, { ...rules(patterns), global }, at('eu-1'), at('eu-live'), 'environment_disabled')
})

test.for([
  ['aws', (tier) => ({ '/latest/api/token': 't', '/tags/instance/': 'tier', '/instance/tier': tier })],
  ['gcp', (tier) => ({ '/attributes/': 'tier', '/attributes/tier': tier })],
  ['azure', (tier) => ({ '2019-06-04': [{ name: 'tier', value: tier }] })],
])("cloud_tags are read from %s's metadata_url within its timeout", async ([cloud, answersFor], t) => {
  let tier = 'tin'
  const { url } = await startHttp(t, (request) => {
    const [, body] = Object.entries(answersFor(tier)).find(([end]) => request.url.endsWith(end))
    return tier && [200, body]
  })
  const policy = rules({ cloud_tags: ['tier=gold'] })
  policy.environment_detection.cloud_providers = { [cloud]: { metadata_url: url, timeout: 20 } }
  expect(await refusals(t, policy)).toEqual([])
  tier = 'gold'
  expect(await refusals(t, policy)).toEqual(['environment_disabled'])
  tier = undefined
  policy.environment_detection.cloud_providers[cloud].timeout = '50ms'
  await expect(decide(t, policy)).rejects.toMatchObject({
    verdict: 'blocked',
    message: expect.stringContaining('50ms'),
  })
})

const newYork = { start: '07:00', end: '08:00', timezone: 'America/New_York' }

// prettier-ignore
test.for([
  ['auto_detect_environment', { global: { auto_detect_environment: false } }, {}, { env: { ENV: 'prod' } }, 'environment_disabled'],
  ['probes', { global: { slo_guardrails: ['availability > 99%'], probes: [HTTP] } }, { global: { slo_guardrails: ['availability > 99%'] } }, {}, 'guardrail_unmeasured'],
  ['SLO breach', { global: { stop_conditions: ['SLO breach', 'manual abort'], slo_guardrails: ['availability > 99%'] } }, { global: { stop_conditions: ['SLO breach'] } }, { probes: [HTTP] }, 'guardrail_unmeasured'],
  ['business_hours_only', controls({ business_hours_only: false, allowed_hours: { start: '13:00' } }), hours({ start: '13:00' }), {}, 'outside_business_hours'],
  ['start', hours({ start: '12:00' }), hours({ start: '12:01' }), {}, 'outside_business_hours'],
  ['timezone', hours(newYork), hours({ ...newYork, timezone: 'Asia/Kolkata' }), {}, 'outside_business_hours'],
  ['hours through midnight', hours({ start: '22:00', end: '13:00' }), hours({ start: '22:00', end: '06:00' }), {}, 'outside_business_hours'],
  ['exclude_weekends', hours({ start: '0:00', end: '24:00', exclude_weekends: false }), hours({ start: '0:00', end: '24:00' }), { duration: '61h' }, 'outside_business_hours'],
])('%s allows an experiment with one value, and refuses it with another', async ([, lax, strict, given, type], t) => {
  expect(await refusals(t, open({}, lax), given)).toEqual([])
  expect(await refusals(t, open({}, strict), given)).toEqual([type])
})

test('kill_switch.url allows a run only while it answers 2xx', async (t) => {
  const { url } = await startHttp(t, (request) => [Number(request.url.slice(1))])
  expect(await refusals(t, open({ kill_switch: { url: `${url}/204` } }))).toEqual([])
  expect(await refusals(t, open({ kill_switch: { url: `${url}/503` } }))).toEqual(['kill_switch'])
})

test('service_discovery protects what it finds, and only when it is enabled', async (t) => {
  const { url } = await startHttp(t, () => [200, { consul: [], ledger: ['critical'], shop: ['web'] }])
  const items = [{ metadata: { name: 'vault', namespace: 'secure-eu' } }]
  const env = { PATH: tempDir(t, { kubectl: `#!/bin/sh\necho '${JSON.stringify({ items })}'` }) }
  const policy = (enabled) => {
    const consul = { enabled, url, protected_service_tags: ['critical'] }
    return open({}, { service_discovery: { consul, kubernetes: { enabled, namespace_patterns: ['secure-*'] } } })
  }
  for (const given of [on({ service: 'ledger' }), on({ container: 'vault-0' }), pods({ namespace: 'secure-us' })]) {
    await expectBoth(t, policy(true), { ...on({ service: 'shop' }), env }, { ...given, env }, 'protected_service')
    expect(await refusals(t, policy(false), given)).toEqual([])
  }
})

test("an environment's own limit replaces the global one, but its guardrails add to them", async (t) => {
  const global = { max_duration: '1s', stop_conditions: ['error_rate > 5%'], kill_switch: { file: 'stop' } }
  const policy = open({ max_duration: '1m', stop_conditions: [], kill_switch: { file: 'other' } }, { global })
  expect(await refusals(t, policy, { files: { stop: '' } })).toEqual(['guardrail_unmeasured', 'kill_switch'])
})

test("no name of an experiment's probe lets it stand in for what the policy watches", async (t) => {
  const policy = open({ stop_conditions: ['burn > 1', 'error_rate > 5%'], probes: [query('burn'), HTTP] })
  const { rules, experiment } = await decide(t, policy, { probes: ['burn', 'burn (policy)', 'error_rate'].map(query) })
  const { probes, stopConditions } = guardrailsFor(rules, experiment)
  expect(experiment.probes.map(({ name }) => name)).not.toContain(probes[0].name)
  expect(stopConditions.map(({ criterion }) => criterion.subject)).toMatchObject([
    { gauge: probes[0].name },
    { kind: 'request' },
  ])
})

test('violations come together, each with its limit and value', async (t) => {
  const { violations } = await decide(t, 'default', {
    ...fault('cpu_stress', { intensity: 91 }),
    duration: '1h',
    ...on({ service: 'auth' }),
    ...flags({ confirm: true }),
  })
  expect(violations).toMatchObject([
    { type: 'duration_exceeded', limit: HOUR / 2, value: HOUR, hint: expect.stringContaining('staging.max_duration') },
    { type: 'cpu_intensity_exceeded', limit: '90%', value: '91%' },
    { type: 'protected_service', limit: 'auth', value: 'auth' },
  ])
})

test('a plan lists the consent that a run will need, and is not refused for it', async (t) => {
  const policy = open({ require_confirmation: true, required_approvals: 1, github_environments: ['sre'] })
  const { violations, policy: decision } = await decide(t, policy, flags({ mode: 'plan' }))
  expect(violations).toEqual([])
  expect(decision.pending.map(({ type }) => type)).toEqual([
    'confirmation_required',
    'approval_required',
    'github_environment_required',
  ])
})
