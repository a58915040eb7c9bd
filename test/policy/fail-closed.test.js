import { expect, test } from 'vitest'
// First, since it gives this machine another name.
import { decide, HTTP, open, refusals } from './judge.js'
import { checkKillSwitch } from '../../src/environment/kill-switch.js'
import { tempDir } from '../testbed/scope.js'

const confirmed = { request: { confirm: true } }
const mesh = (kind, spec) => ({
  ...confirmed,
  target: { kubernetes: { context: 'staging' } },
  faults: [
    { type: 'chaos_mesh', manifest: { apiVersion: 'chaos-mesh.org/v1alpha1', kind, spec: { mode: 'all', ...spec } } },
  ],
})
const jvm = (spec) =>
  mesh('JVMChaos', { selector: { labelSelectors: { app: 'shop' } }, class: 'A', method: 'b', ...spec })
const machine = (action, spec) => mesh('PhysicalMachineChaos', { address: ['staging-1:31767'], action, [action]: spec })

test('when two policies apply, either refuses, and the hint says which', async (t) => {
  const policy = open({ max_duration: '1m' })
  const given = { ...confirmed, unmerged: true }
  expect(await refusals(t, policy, given)).toEqual([])
  const own = await decide(t, policy, { ...given, duration: '2m' })
  expect(own.violations).toMatchObject([{ type: 'duration_exceeded', hint: expect.stringContaining('in policy.yml') }])
  expect(own.policy.source).toBe('the default preset and policy.yml')
  const preset = await decide(t, policy, { ...given, faults: [{ type: 'disk_fill', size: '1MB' }] })
  expect(preset.violations).toMatchObject([{ hint: expect.stringContaining('in the default preset') }])
})

test.for([
  ['https://shop.prod.example/', [20_000], ['experiment_type_forbidden', 'environment_disabled']],
  ['https://shop.prod.example/', [300, 300], ['experiment_type_forbidden', 'environment_disabled']],
  ['https://shop.prod.example/', [500], []],
  ['https://shop.staging.example/', [501], ['experiment_type_forbidden']],
  ['http://127.0.0.1:9/', [20_000], []],
  ['http://box:9/', [20_000], []],
])('probes of %s at %j a second are judged as a spike, or not', async ([url, rates, expected], t) => {
  const probes = rates.map((rate, index) => ({ ...HTTP, name: `p${index}`, url, rate }))
  const { violations } = await decide(t, 'default', { ...confirmed, probes })
  expect(violations.map(({ type }) => type)).toEqual(expected)
  for (const { message } of violations) expect(message).toContain('counts as a traffic_spike')
})

test.for([
  ['a check', { checks: [{ name: 'a', run: 'true' }] }],
  ['a background command', { background: ['sleep 1'] }],
  ['a named background command', { background: [{ name: 'a', run: 'sleep 1' }] }],
  ['a command probe', { probes: [{ type: 'command', run: 'true' }] }],
  ['a probe whose type is a variable', { probes: [{ type: '${KIND:-command}', run: 'true' }] }],
  ['a command fault', { faults: [{ type: 'command', inject: 'true', revert: 'true', check: 'true' }] }],
  ['a manifest with Java in it', jvm({ action: 'return', returnValue: '1' })],
])('allow_shell: false refuses %s', async ([, given], t) => {
  expect(await refusals(t, open(), { ...confirmed, ...given })).toEqual([])
  expect(await refusals(t, open({}, { global: { allow_shell: false } }), { ...confirmed, ...given })).toEqual([
    'shell_forbidden',
  ])
  expect(await refusals(t, open({ allow_shell: false }), { probes: [HTTP] })).toEqual([])
})

const LIMITS = {
  cpu_stress: { max_intensity: 90 },
  memory_exhaust: { max_memory_percentage: 80 },
  network_latency: { max_latency_ms: 5000 },
}
const ALL = ['cpu_intensity_exceeded', 'memory_amount_excessive', 'network_latency_exceeded']

test.for([
  ['a JVM latency of 600s', jvm({ action: 'latency', latency: 600_000 }), ['network_latency_exceeded']],
  ['a JVM latency of 1s', jvm({ action: 'latency', latency: 1000 }), []],
  ["a JVM's CPU stress", jvm({ action: 'stress', cpuCount: 4 }), ['cpu_intensity_exceeded']],
  ["a JVM's memory stress", jvm({ action: 'stress', memType: 'heap' }), ['memory_amount_excessive']],
  ['JVM rules', jvm({ action: 'ruleData', ruleData: 'RULE a' }), ALL],
  ["a machine's JVM latency", machine('jvm-latency', { latency: 600_000 }), ['network_latency_exceeded']],
  ["a machine's HTTP delay", machine('http-delay', { delay: '10m' }), ['network_latency_exceeded']],
  ["a machine's memory in bytes", machine('stress-mem', { size: '64GB' }), ['memory_amount_excessive']],
  ["a machine's many workers", machine('stress-cpu', { load: 80, workers: 64 }), ['cpu_intensity_exceeded']],
  ["a machine's own command", machine('user_defined', { attackCmd: 'true' }), ALL],
])('the limits apply to %s, and only if there are any', async ([, given, expected], t) => {
  expect(await refusals(t, open({ experiment_safety: LIMITS }), given)).toEqual(expected)
  expect(await refusals(t, open(), given)).toEqual([])
})

test('a service that cannot be named is refused where any is protected', async (t) => {
  const learned = { unknown: { names: { why: 'Docker is closed to this user.', hint: 'Join the docker group.' } } }
  expect(await refusals(t, open({ protected_services: ['redis'] }), { learned })).toEqual(['protected_service'])
  expect(await refusals(t, open(), { learned })).toEqual([])
})

test.for(['"production"', "'prod'", ' "PRODUCTION" '])('ENVIRONMENT=%s is production', async (value, t) => {
  expect(await refusals(t, 'default', { ...confirmed, env: { ENVIRONMENT: value } })).toEqual(['environment_disabled'])
})

test.for(['.', 'services/shop'])('a relative kill switch in %s is seen from a subfolder', async (folder, t) => {
  const root = tempDir(t, { '.git/HEAD': '', 'services/shop/x': '', [`${folder}/chaos.stop`]: '' })
  expect(await checkKillSwitch({ file: 'chaos.stop' }, { cwd: `${root}/services/shop` })).toContain('is set')
})
