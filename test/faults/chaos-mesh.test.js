import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { loadExperiments } from '../../src/config/select.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { tempDir } from '../testbed/scope.js'

const PODS = { mode: 'all', selector: { labelSelectors: { app: 'web' } } }
const HEAD = { name: 'Trial', target: { service: 'web', kubernetes: {} }, duration: '10s' }

const manifest = (kind, spec) => ({ apiVersion: 'chaos-mesh.org/v1alpha1', kind, spec })
const onPods = (kind) => (spec) => manifest(kind, { ...PODS, ...spec })
const [network, stress, http, io, time, pod] = ['Network', 'Stress', 'HTTP', 'IO', 'Time', 'Pod'].map((kind) =>
  onPods(`${kind}Chaos`),
)
const machine = (spec) =>
  manifest('PhysicalMachineChaos', { mode: 'all', action: 'stress-cpu', 'stress-cpu': { load: 10 }, ...spec })

/** Each mistake, with the line of the file that it points at. */
async function mistakesIn(t, documents) {
  const files = Object.fromEntries(Object.entries(documents).map(([name, value]) => [name, stringify(value)]))
  const reading = { cwd: tempDir(t, files), env: {}, secrets: new Secrets() }
  const problems = await loadExperiments({ experiments: ['trial.yml'] }, reading).then(
    () => [],
    (error) => error.problems,
  )
  return problems.map((problem) => ({ ...problem, at: files[problem.file].split('\n')[problem.line - 1].trim() }))
}

const inline = (given) => ({ 'trial.yml': { ...HEAD, faults: [{ type: 'chaos_mesh', manifest: given }] } })
const byPath = (given) => ({ ...inline('mesh.yml'), 'mesh.yml': given })

test.for([
  ['duration: 1day', time({ timeOffset: '1h', duration: '1day' })],
  ['timeOffset: soon', time({ timeOffset: 'soon' })],
  ['value: "0"', pod({ action: 'pod-kill', mode: 'fixed', value: '0' })],
  ['value: "101"', pod({ action: 'pod-kill', mode: 'fixed-percent', value: '101' })],
  ['value: 50%', network({ action: 'partition', target: { ...PODS, mode: 'random-max-percent', value: '50%' } })],
  ['mode: some', pod({ action: 'pod-kill', mode: 'some' })],
  ['containerNames: []', pod({ action: 'container-kill', containerNames: [] })],
  ['loss: 10%', network({ action: 'loss', loss: { loss: '10%' } })],
  ['latency: "200"', network({ action: 'delay', delay: { latency: '200' } })],
  ['reorder: half', network({ action: 'delay', delay: { latency: '1s', reorder: { reorder: 'half', gap: 1 } } })],
  ['rate: 1.5mbit', network({ action: 'bandwidth', bandwidth: { rate: '1.5mbit', limit: 1, buffer: 1 } })],
  ['direction: both', network({ action: 'loss', loss: { loss: '1' }, direction: 'both' })],
  ['stressors: {}', stress({ stressors: {} })],
  ['size: lots', stress({ stressors: { memory: { workers: 1, size: 'lots' } } })],
  ['size: 101%', stress({ stressors: { memory: { workers: 1, size: '101%' } } })],
  ['errno: 0', io({ action: 'fault', errno: 0, volumePath: '/data' })],
  ['percent: 150', io({ action: 'latency', delay: '1s', percent: 150, volumePath: '/data' })],
  ['delay: slow', http({ target: 'Request', port: 80, delay: 'slow' })],
  ['port: 0', http({ target: 'Request', port: 0 })],
  ['method: get', http({ target: 'Request', port: 80, method: 'get' })],
  ['target: Both', http({ target: 'Both', port: 80 })],
  ['stressngStressors: --cpu 64', stress({ stressors: { cpu: { workers: 1 } }, stressngStressors: '--cpu 64' })],
  ['remoteCluster: far', time({ timeOffset: '1h', remoteCluster: 'far' })],
  ['kind: PodNetworkChaos', manifest('PodNetworkChaos', {})],
])('a manifest is refused at its line "%s", inline and in its own file', async ([at, given], t) => {
  expect(await mistakesIn(t, inline(given))).toMatchObject([{ file: 'trial.yml', at }])
  expect(await mistakesIn(t, byPath(given))).toMatchObject([{ file: 'mesh.yml', at }])
})

test.for([
  ['spec.bandwidth.limit is required', network({ action: 'bandwidth', bandwidth: { rate: '1mbit', buffer: 1 } })],
  ['spec.delay is required', network({ action: 'delay' })],
  ['spec.stressors.memory.size is required', stress({ stressors: { memory: { workers: 1 } } })],
  ['spec.selector is required', manifest('TimeChaos', { mode: 'one', timeOffset: '1h', address: ['web-1'] })],
  [
    'spec.externalTargets cannot be used',
    network({ action: 'loss', loss: { loss: '1' }, direction: 'from', target: PODS, externalTargets: ['192.0.2.1'] }),
  ],
  ['must list `physicalMachines` by name', machine({ selector: { labelSelectors: { any: 'one' } } })],
  ['options cannot be checked', machine({ address: ['web-1'], 'stress-cpu': { load: 10, options: ['-l 100'] } })],
  ['spec.ec2Instance is required', manifest('AWSChaos', { action: 'ec2-stop' })],
  ['a Workflow starts faults by itself', manifest('Workflow', { entry: 'all', templates: [] })],
  ['a Schedule starts faults by itself', manifest('Schedule', { schedule: '@hourly', type: 'PodChaos' })],
  ['there is no file absent.yml', 'absent.yml'],
])('a manifest is refused because "%s"', async ([message, given], t) => {
  expect(await mistakesIn(t, inline(given))).toMatchObject([{ message: expect.stringContaining(message) }])
})

test.for([
  ['a negative clock offset', time({ timeOffset: '-1h30m0.5s' })],
  ['a partition from outside', network({ action: 'partition', direction: 'both', externalTargets: ['192.0.2.1'] })],
  ['a rate in bytes', network({ action: 'bandwidth', bandwidth: { rate: '1mbps', limit: 100, buffer: 100 } })],
  ['a binary size', stress({ stressors: { memory: { workers: 2, size: '1.5GiB' } } })],
  ['a machine by address', machine({ address: ['https://[2001:db8::1]:31767'] })],
  ['a cloud instance', manifest('GCPChaos', { action: 'node-reset', project: 'p', zone: 'z', instance: 'web-1' })],
])('a manifest with %s is accepted', async ([, given], t) => {
  expect(await mistakesIn(t, byPath(given))).toEqual([])
})

test.for([
  ['direction: from', { type: 'network_loss', loss: 5, direction: 'from' }],
  ['ports:', { type: 'network_loss', loss: 5, ports: [80] }],
  ['action: reject', { type: 'network_partition', action: 'reject' }],
  ['signal: SIGTERM', { type: 'container_kill', signal: 'SIGTERM' }],
  ['value: 101', { type: 'pod_failure', target: { mode: 'fixed-percent', value: 101 } }],
])('a fault that Chaos Mesh cannot carry is refused at its line "%s"', async ([at, fault], t) => {
  const found = await mistakesIn(t, { 'trial.yml': { ...HEAD, faults: [fault] } })
  expect(found.map((mistake) => mistake.at)).toEqual([at])
})

test('a kind that is no fault is named, and its keys are not taken for mistakes', async (t) => {
  const problems = await mistakesIn(t, byPath(manifest('PhysicalMachine', { address: 'http://10.0.0.5:31767' })))
  expect(problems).toMatchObject([
    { at: 'kind: PhysicalMachine', message: expect.stringContaining('not a Chaos Mesh fault') },
  ])
})

test('each manifest of a file is a fault, and a mistake is shown in the one that has it', async (t) => {
  const read = (second) => {
    const faults = [
      { type: 'chaos_mesh', name: 'skew', manifest: 'two.yml' },
      { type: 'pod_kill', grace_period: second.grace ?? 0 },
    ]
    const two = [time({ timeOffset: '1h' }), time({ timeOffset: second.offset })]
      .map((one) => stringify(one))
      .join('---\n')
    const cwd = tempDir(t, { 'trial.yml': stringify({ ...HEAD, faults }), 'two.yml': two })
    return loadExperiments({ experiments: ['trial.yml'] }, { cwd, env: {}, secrets: new Secrets() })
  }
  const [{ faults }] = await read({ offset: '2h' })
  expect(faults.map(({ name, type }) => name ?? type)).toEqual(['skew (1)', 'skew (2)', 'pod_kill'])
  await expect(read({ offset: 'soon' })).rejects.toMatchObject({ problems: [{ file: 'two.yml', line: 17 }] })
  await expect(read({ offset: '2h', grace: 'x' })).rejects.toThrow('faults[1].grace_period')
})
