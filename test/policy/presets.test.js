import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { FAULTS } from '../../src/faults/registry.js'
import { guardrailsFor } from '../../src/policy/guardrails.js'
import { decide, HTTP, job, refusals } from './judge.js'

beforeEach(() => void vi.setSystemTime('2026-03-04T10:00:00Z'))
afterEach(() => void vi.useRealTimers())

const [CPU, MEMORY, LATENCY] = ['cpu_stress', 'memory_exhaust', 'network_latency']
const ALL = [...FAULTS.keys()]
const [MB, MINUTE] = [2 ** 20, 60]
const CORE = ['database', 'auth', 'payment', 'user-data']

// Each environment: the most minutes and the allowed types. One that is absent is off.
const PRESETS = {
  default: {
    environments: { staging: [30, [CPU, MEMORY, LATENCY]], development: [120, ALL], test: [120, ALL] },
    limits: { intensity: 90, cores: 1, share: 80, free: 512, latency: 5000 },
    protects: CORE,
  },
  dev: {
    environments: { staging: [60, ALL], development: [120, ALL], test: [240, ALL], unknown: [30, [CPU, MEMORY]] },
    limits: { intensity: 95, cores: 0, share: 90, free: 256, latency: 10_000 },
    protects: ['payment', 'billing'],
  },
  enterprise: {
    environments: { staging: [10, [CPU]], development: [30, [CPU, MEMORY]], test: [60, [CPU, MEMORY, LATENCY]] },
    limits: { intensity: 70, cores: 2, share: 60, free: 2048, latency: 1000 },
    protects: [...CORE, 'billing', 'security', 'logging', 'monitoring', 'backup'],
  },
}

/** An experiment that has every consent that a preset asks for. */
const consented = (environment, { service, request, ...fields } = {}) => ({
  target: { environment: environment === 'unknown' ? undefined : environment, service },
  probes: [HTTP],
  workflow: job({ approvals: ['ann', 'bob'] }),
  request: { confirm: true, changeTicket: 'CHG-1', ...request },
  ...fields,
})

describe.for(Object.entries(PRESETS))('the %s preset', ([preset, { environments, limits, protects }]) => {
  const judge = (t, environment, fields) => refusals(t, preset, consented(environment, fields))
  const off = ['production', 'unknown'].filter((name) => !environments[name])

  test.for(off)('refuses everything in %s', async (environment, t) => {
    expect(await judge(t, environment)).toEqual(['environment_disabled'])
  })

  describe.for(Object.entries(environments))('in %s', ([environment, [minutes, types]]) => {
    test(`allows ${minutes} minutes and no more`, async (t) => {
      expect(await judge(t, environment, { duration: minutes * MINUTE })).toEqual([])
      expect(await judge(t, environment, { duration: minutes * MINUTE + 1 })).toEqual(['duration_exceeded'])
    })

    test(`allows ${types === ALL ? 'every type' : `only ${types.join(', ')}`}`, async (t) => {
      const faults = [
        { type: CPU },
        { type: MEMORY, size: '1%' },
        { type: LATENCY, latency: '1ms' },
        { type: 'process_kill', pid: 4_000_000 },
      ]
      for (const fault of faults) {
        const found = await judge(t, environment, {
          faults: [{ ...fault, ...(fault.type === CPU && { intensity: 1 }) }],
        })
        expect(found, fault.type).toEqual(types.includes(fault.type) ? [] : ['experiment_type_forbidden'])
      }
      const { rules } = await decide(t, preset, consented(environment))
      expect(rules[0].allowed_experiment_types).toEqual(types === ALL ? ['*'] : types)
    })

    const cores = preset === 'default' && environment === 'test' ? 0 : limits.cores
    // prettier-ignore
    test.for([
      [`${limits.intensity}% of a core`, 'cpu_intensity_exceeded', (over) => ({ cpu: { intensity: (limits.intensity + over) / 100 } })],
      [`${limits.share}% of the memory`, 'memory_amount_excessive', (over) => ({ memory: { share: (limits.share + over) / 100 } })],
      [`all memory but ${limits.free} MB`, 'memory_amount_excessive', (over) => ({ memory: { bytes: (4096 - limits.free + over) * MB, available: 4096 * MB } })],
      [`${limits.latency} ms of latency`, 'network_latency_exceeded', (over) => ({ latency: limits.latency + over })],
      [`all cores but ${cores}`, cores > 0 ? 'cpu_cores_exceeded' : [], (over) => ({ cpu: { intensity: 0.1, workers: 8 - cores + over, machineCores: 8 } })],
    ])('lets a fault take at most %s', async ([, type, demand], t) => {
      expect(await judge(t, environment, { learned: demand(0) })).toEqual([])
      expect(await judge(t, environment, { learned: demand(1) })).toEqual([type].flat())
    })

    const confirms = environment === 'staging' && preset !== 'dev'
    test(`needs ${confirms ? '' : 'no '}confirmation`, async (t) => {
      const found = await judge(t, environment, { request: { confirm: false } })
      expect(found).toEqual(confirms ? ['confirmation_required'] : [])
    })
  })

  test.for(PRESETS.enterprise.protects)('protects %s in staging only if it lists it', async (service, t) => {
    expect(await judge(t, 'staging', { service })).toEqual(protects.includes(service) ? ['protected_service'] : [])
    expect(await judge(t, 'test', { service })).toEqual([])
  })
})

describe('staging under the enterprise preset', () => {
  test.for([
    ['approval_required', { workflow: job({ approvals: ['ann'] }) }],
    ['change_ticket_required', { request: { changeTicket: undefined } }],
    ['guardrail_unmeasured', { probes: [] }],
    ['outside_business_hours', {}, '2026-03-04T17:00:00Z'],
    ['outside_business_hours', {}, '2026-03-07T10:00:00Z'],
  ])('gives %s where test does not', async ([type, fields, time], t) => {
    if (time) vi.setSystemTime(time)
    expect(await refusals(t, 'enterprise', consented('staging', fields))).toEqual([type])
    expect(await refusals(t, 'enterprise', consented('test', fields))).toEqual([])
  })

  test('is watched by its guardrails, verifies rollback and ends after two hours', async (t) => {
    const { rules, experiment } = await decide(t, 'enterprise', consented('staging'))
    expect(rules).toMatchObject([{ rollback_verification: true, ttl: 7_200_000 }])
    const watched = guardrailsFor(rules, experiment).stopConditions.map(({ criterion }) => criterion.text)
    expect(watched).toEqual(['error_rate > 5%', 'availability > 99.9%', 'latency_p99 < 500ms'])
  })
})

test('extends merges maps and replaces lists, whatever the spelling of an environment', async (t) => {
  const policy = { extends: 'default', environment_policies: { stg: { protected_services: ['ledger'] } } }
  const judge = (fields) => refusals(t, policy, consented('staging', fields))
  expect(await judge({ service: 'auth' })).toEqual([])
  expect(await judge({ service: 'ledger', duration: '31m' })).toEqual(['duration_exceeded', 'protected_service'])
})

describe('a file that extends a preset', () => {
  const inTest = { target: { environment: 'test' } }
  const rulesUnder = async (t, policy, given) => (await decide(t, policy, given)).rules[0]

  test('holds every environment to its global limits where they are stricter', async (t) => {
    const global = { max_duration: '1m', ttl: '5m', required_approvals: 3 }
    expect(await rulesUnder(t, { extends: 'enterprise', global })).toMatchObject({
      max_duration: 60_000,
      ttl: 300_000,
      required_approvals: 3,
    })
    const cores = { cpu_stress: { min_available_cores: 2 } }
    expect(await rulesUnder(t, { extends: 'default', experiment_safety: cores }, inTest)).toMatchObject({
      experiment_safety: cores,
    })
  })

  test("loosens none by a global limit, and an environment's own value wins", async (t) => {
    const global = { max_duration: '1h', required_approvals: 1 }
    expect(await rulesUnder(t, { extends: 'enterprise', global })).toMatchObject({
      max_duration: 600_000,
      required_approvals: 2,
    })
    const policy = { extends: 'default', global, environment_policies: { test: { max_duration: '3h' } } }
    expect(await rulesUnder(t, policy, inTest)).toMatchObject({ max_duration: 10_800_000 })
  })
})
