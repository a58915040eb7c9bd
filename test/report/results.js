// Results as the engine writes them, for every verdict.

const HOSTILE =
  '</script><img src=x onerror=alert(1)> | `tick` ``` **bold** [a](http://127.0.0.1/x) @octocat #123 "]]> %%{init}%%' +
  '\n::error::boom\r ::add-mask::x ##[error]y \u001b[31mred\u0000\ud800\n# heading'

const requests = (p95, error_rate = 0) => ({
  samples: 500,
  errors: 500 * error_rate,
  timeouts: 0,
  error_rate,
  throughput: 50,
  latency_p50: p95 * 0.7,
  latency_p95: p95,
  latency_p99: p95 * 1.2,
  intervals: { latency_p95: [p95 * 0.95, p95 * 1.05], error_rate: [error_rate / 2, error_rate + 0.007] },
})

const timeline = (point) =>
  Array.from({ length: 53 }, (_, second) => ({
    time: second * 1000,
    ...point(second >= 11 && second < 42, 1 + Math.sin(second * second) / 12),
  }))

export function experiment(overrides = {}) {
  const held = overrides.verdict === 'passed'
  const p95 = held ? 64 : 812
  const request = { source: 'checkout', phase: 'during', operator: '<' }
  return {
    name: 'Checkout survives a slow cache',
    file: '.github/chaos/cache.yml',
    line: 1,
    environment: 'test',
    verdict: 'failed',
    reason: held ? 'Every criterion was met.' : 'latency_p95 was 812ms, and the limit is 500ms.',
    policy: {
      source: 'the default preset',
      digest: '3f9a1c0b',
      decision: 'allowed',
      environments: [{ name: 'test', source: 'target.environment' }],
      approvals: [],
      pending: [],
    },
    violations: [],
    faults: [
      {
        type: 'network_latency',
        summary: '200ms on port 6379',
        targets: ['this machine'],
        mechanism: 'netem',
        commands: ['tc qdisc add dev lo root handle 7a: htb'],
        undo: ['tc qdisc del dev lo root handle 7a:'],
        landed: true,
        removed: true,
        evidence: '6012 packets matched',
        start: 11_000,
        end: 41_000,
      },
    ],
    phases: [
      { name: 'warmup', start: 0, end: 1000 },
      { name: 'baseline', start: 1000, end: 11_000 },
      { name: 'during', start: 11_000, end: 41_000 },
      { name: 'recovery', start: 41_000, end: 42_200 },
      { name: 'after', start: 42_200, end: 52_200 },
    ],
    recovery_time: 1200,
    probes: [
      {
        name: 'checkout',
        type: 'http',
        recovery_time: 1200,
        lag_p99: 1.1,
        baseline: requests(12),
        during: requests(p95, 0.004),
        after: requests(13),
        timeline: timeline((hit, noise) => ({
          error_rate: hit && noise > 1.07 ? 0.02 : 0,
          latency_p50: (hit ? p95 : 12) * 0.7 * noise,
          latency_p95: (hit ? p95 : 12) * noise,
        })),
      },
    ],
    metrics: [
      {
        name: 'host.cpu',
        unit: 'fraction',
        baseline: { samples: 10, min: 0.18, avg: 0.2, max: 0.22 },
        during: { samples: 30, min: 0.32, avg: 0.35, max: 0.38 },
        timeline: timeline((hit, noise) => ({ min: (hit ? 0.35 : 0.2) * noise, max: (hit ? 0.35 : 0.2) * noise })),
      },
    ],
    checks: [],
    criteria: [
      {
        ...request,
        text: 'error_rate < 1%',
        status: 'met',
        metric: 'error_rate',
        unit: 'fraction',
        limit: 0.01,
        observed: 0.004,
        baseline: 0,
        during: 0.004,
        after: 0,
      },
      {
        ...request,
        text: 'latency_p95 < 500ms',
        status: held ? 'met' : 'missed',
        metric: 'latency_p95',
        unit: 'ms',
        limit: 500,
        observed: p95,
        interval: [p95 - 20, p95 + 20],
        baseline: 12,
        during: p95,
        after: 13,
      },
      {
        ...request,
        text: 'recovery_time < 5s',
        status: 'met',
        metric: 'recovery_time',
        unit: 'ms',
        limit: 5000,
        observed: 1200,
      },
      { text: 'The on-call engineer is paged', status: 'manual' },
    ],
    warnings: [],
    ...overrides,
  }
}

export function result(experiments = [experiment()], overrides = {}) {
  return {
    schema_version: 1,
    verdict: experiments[0]?.verdict,
    reason: experiments[0]?.reason,
    score: 67,
    run: 'a1b2c3',
    started_at: '2026-03-10T09:30:00.000Z',
    duration: 53_000,
    errors: [],
    warnings: [],
    experiments,
    ...overrides,
  }
}

const unmeasured = { phases: [], probes: [], metrics: [], criteria: [], recovery_time: undefined }
const {
  policy,
  faults: [fault],
} = experiment()
const alone = (overrides) => result([experiment({ ...unmeasured, ...overrides })], { score: null })

export const skipped = (name) =>
  experiment({
    ...unmeasured,
    faults: [],
    name,
    skipped: true,
    verdict: 'aborted',
    reason: 'Not run: the suite halted.',
  })

export const withCheck = (output) =>
  experiment({
    checks: [
      {
        name: 'smoke',
        baseline: { status: 'passed', exit_code: 0, duration: 900, output: 'all fine' },
        during: { status: 'failed', exit_code: 3, duration: 2100, output },
      },
    ],
    criteria: [{ text: 'smoke passes', status: 'missed', check: 'smoke' }],
  })

const CRASH = 'api exited with status 1, 0.1s into "db restarts": Error: read ECONNRESET'

export const api = {
  name: 'api',
  kind: 'command',
  exit_code: 1,
  ended_at: 11_100,
  exits: [11_100, 19_000],
  restarts: 2,
  crashed: true,
  error: 'Error: read ECONNRESET',
  output:
    'Error: read ECONNRESET\n    at TCP.onStreamRead (node:internal/stream_base_commons:216:20) {\n  errno: -104\n}',
  log: 'logs/api.log',
}

const db = { name: 'db', kind: 'container', exits: [], restarts: 0, crashed: false, output: 'ready for connections' }

/** The probe's requests failed in several ways while the fault was on. */
export function failingProbe(overrides = {}) {
  const [probe] = experiment().probes
  const outcomes = { 200: 60, 500: 24, timeout: 12, ECONNRESET: 3 }
  return {
    ...probe,
    baseline: { ...probe.baseline, outcomes: { 200: 500 } },
    during: { ...requests(812, 39 / 99), samples: 99, errors: 39, top_error: 'status 500', outcomes },
    failures: ['500', 'timeout', 'ECONNRESET'],
    examples: [{ outcome: '500', text: '{"error":"pool is closed"}' }],
    ...overrides,
  }
}

export const crash = (overrides = {}) =>
  experiment({
    name: 'Orders survive a restart',
    reason: CRASH,
    error: { message: CRASH, hint: 'Handle the error event of the connection.', kind: 'user_fixable' },
    obligations: [
      { name: 'landed', holds: true },
      { name: 'covered', holds: true },
      { name: 'met', holds: false, reason: 'Missed a criterion.' },
      { name: 'alive', holds: false, reason: CRASH },
      { name: 'recovered', holds: false, reason: 'The service did not recover within 30s.' },
      { name: 'removed', holds: true },
    ],
    faults: [{ ...fault, name: 'db restarts' }],
    recovered: false,
    recovery_time: undefined,
    probes: [failingProbe()],
    processes: [db, api],
    criteria: experiment().criteria.slice(0, 2),
    ...overrides,
  })

/** The error rate is within its limit over the phase, and not under one short fault. */
export function shortWindow() {
  const [errorRate] = experiment().criteria
  return experiment({
    name: 'Checkout survives a blip',
    reason: 'Missed "error_rate < 1%" (48% on checkout under "cache blips").',
    faults: [{ ...fault, name: 'cache blips' }],
    criteria: [{ ...errorRate, status: 'missed', window: 'cache blips', observed: 0.48, interval: [0.3, 0.66] }],
    probes: [failingProbe()],
  })
}

export function mixed() {
  const fine = experiment({ name: 'Search survives', verdict: 'passed' })
  const unsure = experiment({ name: 'Busy CPU', verdict: 'inconclusive', reason: 'The stressor never ran.' })
  const all = [fine, unsure, crash(), shortWindow(), { ...skipped('Later'), verdict: 'failed' }]
  return result(all, { verdict: 'failed', reason: `${crash().name}: ${CRASH}`, score: 50 })
}

export const byVerdict = {
  passed: result([experiment({ verdict: 'passed' })], { score: 100 }),
  failed: result(),
  inconclusive: alone({
    verdict: 'inconclusive',
    reason: 'No packets matched.',
    faults: [{ ...fault, landed: false, evidence: '0 packets matched' }],
    criteria: [{ text: 'error_rate < 1%', status: 'inconclusive', note: 'No requests were made.' }],
  }),
  error: alone({
    verdict: 'error',
    reason: 'A fault could not be removed.',
    error: { message: 'The qdisc is still there.', hint: 'Run: sudo tc qdisc del dev lo root', kind: 'fatal' },
    faults: [{ ...fault, removed: false }],
  }),
  aborted: result([experiment({ verdict: 'aborted', reason: 'Stopped by SIGINT.', phases: [] }), skipped('Next')]),
  blocked: alone({
    verdict: 'blocked',
    reason: 'The policy refused.',
    faults: [],
    policy: { ...policy, decision: 'refused' },
    violations: [{ type: 'duration_exceeded', message: '3h is over the limit of 2h.', hint: 'Shorten it.' }],
  }),
  invalid: result([], {
    verdict: 'invalid',
    reason: 'One file has a mistake.',
    score: null,
    errors: [
      {
        message: 'Unknown key "latncy".',
        hint: 'Did you mean "latency"?',
        kind: 'user_fixable',
        file: 'a.yml',
        line: 4,
        column: 5,
      },
    ],
  }),
  planned: alone({
    verdict: 'planned',
    reason: 'The plan is allowed.',
    faults: [{ ...fault, landed: false, evidence: '', start: undefined, end: undefined }],
    policy: {
      ...policy,
      pending: [{ type: 'confirmation_required', message: 'It needs confirmation.', hint: 'Set confirm: true.' }],
    },
  }),
}

/** Every text that a user can influence is HOSTILE. */
export function hostile() {
  const closed = /^(verdict|status|kind|decision|unit|operator|phase|metric)$/
  const { error } = byVerdict.error.experiments[0]
  const { checks, criteria } = withCheck('')
  const { violations } = byVerdict.blocked.experiments[0]
  const everything = experiment({ description: '', error, checks, violations, warnings: [''] })
  everything.criteria.push({ ...criteria[0], note: '' })
  const all = result([everything, crash(), shortWindow(), ...byVerdict.planned.experiments], {
    errors: byVerdict.invalid.errors,
    warnings: [''],
  })
  return JSON.parse(JSON.stringify(all), function (key, value) {
    if (key === 'outcomes') return { [HOSTILE]: 3, [`ok ${HOSTILE}`]: 1 }
    const isEnum = key === 'name' && ('holds' in this || ('start' in this && !('type' in this)))
    if (typeof value !== 'string' || closed.test(key) || isEnum) return value
    // Texts that are equal would be said only once.
    return key === 'reason' ? `${HOSTILE}${value.length}` : HOSTILE
  })
}

/** Every `nth` experiment fails. */
export function suite(count, nth, name = (index) => `Experiment ${index}.`) {
  const one = (_, index) => experiment({ name: name(index), verdict: (index + 1) % nth ? 'passed' : 'failed' })
  return result(Array.from({ length: count }, one), { verdict: 'failed', reason: 'Some experiments failed.' })
}
