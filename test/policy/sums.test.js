import { describe, expect, test } from 'vitest'
import { plannedFootprint } from '../../src/engine/authorize/footprint.js'
import { limitViolations } from '../../src/policy/limits.js'
import { MB } from '../../src/schema/units.js'
import { decide, HTTP, refusals } from './judge.js'

const slow = (latency, fields) => ({ type: 'network_latency', latency, ...fields })
const via = (listen, upstream) => ({ proxy: { listen, upstream: `127.0.0.1:${upstream}` } })
const on = (dependency) => ({ dependency })
const during = (start_after, duration) => ({ start_after, duration })
const PODS = { service: 'shop', kubernetes: {} }
const mesh = (kind, spec) => ({
  type: 'chaos_mesh',
  target: { kubernetes: {} },
  manifest: {
    apiVersion: 'chaos-mesh.org/v1alpha1',
    kind,
    spec: { mode: 'one', selector: { labelSelectors: { app: 'shop' } }, ...spec },
  },
})
const delayed = (latency, spec) => mesh('NetworkChaos', { action: 'delay', delay: { latency }, ...spec })

const experiment = (faults) => ({
  target: { environment: 'test' },
  dependencies: ['a', 'b', 'c'].map((name, index) => ({ name, address: `127.0.0.1:${9001 + index}` })),
  probes: [HTTP],
  success_criteria: ['error_rate < 1%'],
  request: { confirm: true },
  faults,
})

describe('under a limit of 5s on latency', () => {
  test.for([
    ['two dependencies', [slow('4s', on('a')), slow('4s', on('b'))], '8s'],
    ['two chained proxies', [slow('5s', via(9101, 9102)), slow('5s', via(9102, 9103))], '10s'],
    ['two ports', [slow('3s', { ports: [1] }), slow('3s', { ports: [2] })], '6s'],
    ['a container and a dependency', [slow('3s', { target: { container: 'web' } }), slow('3s', on('a'))], '6s'],
    ['jitter', [slow('2s', { ...on('a'), jitter: '1s' }), slow('2s', { ...on('b'), jitter: '1s' })], '6s'],
    ['the end of a range', [slow({ from: '10ms', to: '4s' }, on('a')), slow('2s', on('b'))], '6s'],
    ['manifests', [delayed('3s'), mesh('HTTPChaos', { target: 'Request', port: 80, delay: '3s' })], '6s'],
    ['both directions', [slow('3s', { target: PODS, peer: { service: 'cache' }, direction: 'both' })], '6s'],
    [
      "a manifest's two directions",
      [delayed('3s', { direction: 'both', target: { mode: 'all', selector: { labelSelectors: { app: 'cache' } } } })],
      '6s',
    ],
    [
      'a short overlap',
      [slow('4s', { ...on('a'), ...during(0, '11s') }), slow('4s', { ...on('b'), start_after: '10s' })],
      '8s',
    ],
  ])('%s add up, and are refused', async ([, faults, value], t) => {
    const { violations } = await decide(t, 'default', experiment(faults))
    expect(violations).toMatchObject([{ type: 'network_latency_exceeded', value, limit: '5s' }])
  })

  test.for([
    ['a sum of exactly the limit', [slow('2.5s', on('a')), slow('2.5s', on('b'))]],
    [
      'one fault after another',
      [slow('5s', { ...on('a'), ...during(0, '10s') }), slow('5s', { ...on('b'), start_after: '10s' })],
    ],
    [
      'two in turn beside a long one',
      [
        slow('2s', on('a')),
        slow('3s', { ...on('b'), ...during(0, '10s') }),
        slow('3s', { ...on('c'), start_after: '10s' }),
      ],
    ],
    ['one fault on several hosts', [slow('5s', { target: { hosts: ['test-1', 'test-2'] } })]],
  ])('%s is allowed', async ([, faults], t) => {
    expect(await refusals(t, 'default', experiment(faults))).not.toContain('network_latency_exceeded')
  })
})

describe('CPU and memory', () => {
  const RULES = {
    environment: 'test',
    experiment_safety: {
      cpu_stress: { max_intensity: 0.9, min_available_cores: 1 },
      memory_exhaust: { max_memory_percentage: 0.8, min_free_memory_mb: 512 },
    },
  }
  const host = { label: 'this machine' }
  const container = (name) => ({ kind: 'container', label: name, locks: [name], names: [name], host })
  const pod = (name) => ({
    kind: 'kubernetes',
    label: 'shop',
    context: 'kind',
    locks: [name],
    pods: [{ name, namespace: 'shop' }],
  })
  const cpu = (intensity, workers, cores, machineCores) => ({ cpu: { intensity, workers, cores, machineCores } })
  const memory = (share, bytes, available) => ({ memory: { share, bytes, available } })
  const unbounded = (atMost) => ({ unknown: { memory: { why: 'It has no limit.', hint: 'Give it one.', atMost } } })

  /** Two faults at once, each with this demand as its plan found it. */
  async function refusalsOf(sites, demand) {
    const fault = { start_after: 0, duration: 1000, demand: {} }
    const planned = sites.map((site) => ({ fault, sitePlans: [{ site, plan: { demand } }] }))
    const footprint = await plannedFootprint({ names: [], namespaces: [], flooded: [] }, planned, [])
    const facts = { experiment: { faults: [], duration: 1000 }, footprint, discovered: [] }
    return [...new Set(limitViolations(RULES, facts).map(({ type }) => type))]
  }

  test.for([
    ["a small container's core", [container('a'), container('a')], cpu(0.6, 1, 1, 8), ['cpu_intensity_exceeded']],
    ['the cores of two small containers', [container('a'), container('b')], cpu(0.6, 1, 1, 8), []],
    [
      "the machine's cores, from two containers",
      [container('a'), container('b')],
      cpu(0.1, 4, 4, 8),
      ['cpu_cores_exceeded'],
    ],
    [
      "the machine's memory, from two containers",
      [container('a'), container('b')],
      memory(0.5, 900 * MB, 2000 * MB),
      ['memory_amount_excessive'],
    ],
    ["one pod's cores", [pod('a'), pod('a')], cpu(0.6, 2, 2), ['cpu_intensity_exceeded']],
    ["two pods' cores", [pod('a'), pod('b')], cpu(0.6, 2, 2), []],
    ["one pod's memory", [pod('a'), pod('a')], memory(0.5), ['memory_amount_excessive']],
    ["two pods' memory", [pod('a'), pod('b')], memory(0.5), []],
    ['the memory of a pod with no limit', [pod('a'), pod('a')], unbounded(0.5), ['memory_amount_excessive']],
    ['the memory of two such pods', [pod('a'), pod('b')], unbounded(0.5), []],
  ])('are added up where two faults meet: %s', async ([, sites, demand, expected]) => {
    expect(await refusalsOf(sites, demand)).toEqual(expected)
    expect(await refusalsOf(sites.slice(1), demand)).toEqual([])
  })
})
