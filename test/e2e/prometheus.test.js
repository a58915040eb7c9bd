import { afterAll, beforeAll, describe, test } from 'vitest'
import { quick } from '../testbed/experiment.js'
import { needs } from '../testbed/needs.js'
import { findTool, freePort, start } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope, tempDir, waitFor } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'

const PASSWORD = 'correct-horse'
const BCRYPT = '$2b$04$abcdefghijklmnopqrstuuPoaPXzWjiVz4HaNq2LJXksWbO79E.S6'
const authorization = `Basic ${btoa(`team:${PASSWORD}`)}`
const marker = { type: 'command', inject: 'touch on', revert: 'rm -f on', check: 'test -e on' }

describe.runIf(needs('prometheus')).concurrent('a real Prometheus, behind a password and a path prefix', () => {
  const suite = createScope()
  const services = {}
  let url, loginUrl

  const query = async (text) =>
    (
      await (
        await fetch(`${url}/api/v1/query?query=${encodeURIComponent(text)}`, { headers: { authorization } })
      ).json()
    ).data.result

  beforeAll(async () => {
    const jobs = ['steady', 'frozen', 'criterion', 'stop', 'guardrail', 'late']
    for (const name of [...jobs, 'imported']) services[name] = await startService(suite, { name, gauges: { queue: 1 } })
    // Its one sample bears a time from before any fault, as the last scrape does when scrapes are a minute apart.
    await services.imported.set({ gauges: { queue: `1 ${Date.now()}` } })
    const dir = tempDir(suite, {
      'web.yml': { basic_auth_users: { team: BCRYPT } },
      'rules.yml': { groups: [{ name: 'sums', rules: [{ record: 'job:queue:total', expr: 'sum by (job) (queue)' }] }] },
      'prometheus.yml': {
        global: { scrape_interval: '250ms', evaluation_interval: '250ms' },
        rule_files: ['rules.yml'],
        scrape_configs: Object.entries(services).map(([job_name, { port }]) => ({
          job_name,
          static_configs: [{ targets: [`127.0.0.1:${port}`] }],
        })),
      },
    })
    const address = `127.0.0.1:${await freePort()}`
    url = `http://${address}/metrics/prom`
    loginUrl = url.replace('//', `//team:${PASSWORD}@`)
    const flags = [`--web.listen-address=${address}`, `--web.external-url=${url}`, '--web.config.file=web.yml']
    const server = start(suite, [findTool('prometheus'), ...flags], { cwd: dir })
    await server.ready(
      'two scrapes',
      async () => (await query('count_over_time(up[1m]) > 1')).length === jobs.length + 1,
      { interval: 200 },
    )
  })
  afterAll(suite.close)

  const probe = (name, text, more) => ({
    name,
    type: 'prometheus',
    query: text,
    interval: '250ms',
    lag: '500ms',
    ...more,
  })
  const queue = (job, more) => probe('queue', `queue{job="${job}"}`, more)

  /** `whenFaulted` runs once the fault is on. */
  async function run(t, fields, { args = ['--monitoring-url', loginUrl], files, env, whenFaulted } = {}) {
    const experiment = quick({ faults: [marker], warmup: 0, duration: '3s', ...fields })
    const workspace = await createWorkspace(t, { files: { 'trial.json': experiment, ...files }, env })
    const running = workspace.startCli(['run', 'trial.json', '--confirm=true', ...args])
    if (whenFaulted) await running.waitForOutput(/^ {2}during/m).then(whenFaulted)
    const done = await running.done
    return { ...done, workspace, outcome: done.result.experiments[0] }
  }
  const fill = (job) => () => services[job].set({ gauges: { queue: 80 } })

  test('decides a criterion on the worst sample', async (t) => {
    const fields = {
      probes: [queue('criterion')],
      success_criteria: ['queue < 10', 'queue < 100', 'queue < 2x baseline'],
    }
    const { code, outcome } = await run(
      t,
      { ...fields, baseline: '2s', duration: '4s' },
      { whenFaulted: fill('criterion') },
    )
    t.expect(code, outcome.reason).toBe(1)
    t.expect(outcome.criteria).toMatchObject([
      { status: 'missed', baseline: 1, observed: 80 },
      { status: 'met' },
      { status: 'missed', limit: 2 },
    ])
  })

  test('trips a stop condition, which removes the fault early', async (t) => {
    const fields = { probes: [queue('stop')], success_criteria: ['queue < 100'], stop_conditions: ['queue > 50'] }
    const { code, outcome, workspace } = await run(t, { ...fields, duration: '10m' }, { whenFaulted: fill('stop') })
    t.expect(code).toBe(1)
    t.expect(outcome.reason).toBe('The stop condition "queue > 50" fired: queue is 80.')
    t.expect(workspace.read('on')).toBeUndefined()
  })

  test("breaches a policy's guardrail, whatever the experiment's probe of that name says", async (t) => {
    const global = { probes: [queue('guardrail', { url: loginUrl })], slo_guardrails: ['queue < 50'] }
    const files = { '.github/chaos-policy.yml': { extends: 'default', global } }
    const fields = { probes: [queue('steady')], success_criteria: ['queue < 100'], duration: '10m' }
    const { code, outcome } = await run(t, fields, { files, whenFaulted: fill('guardrail') })
    t.expect(code, outcome.reason).toBe(1)
    t.expect(outcome.reason).toBe('The SLO guardrail "queue < 50" was breached: queue (policy) is 80.')
  })

  test('takes no zero from a service that has stopped answering the scrapes', async (t) => {
    const probes = [
      queue('frozen', { on_empty: 'zero' }),
      probe('either', 'sum(queue{job="frozen"}) or vector(0)'),
      probe('recorded', 'job:queue:total{job="frozen"}', { on_empty: 'zero' }),
    ]
    const faults = [{ type: 'process_pause', pid: services.frozen.pid }]
    const { outcome } = await run(t, {
      probes,
      faults,
      success_criteria: ['queue < 10', 'either < 10', 'recorded < 10'],
    })
    t.expect(outcome.criteria.map(({ status }) => status)).toEqual(Array(3).fill('inconclusive'))
    t.expect(outcome.reason).toContain('does not answer the scrapes')
  })

  test('a selector over several names is read', async (t) => {
    const probes = [probe('all', 'count({__name__=~"queue|up",job="steady"})')]
    const { code, outcome } = await run(t, { probes, success_criteria: ['all == 2'] })
    t.expect(code, outcome.reason).toBe(0)
  })

  test.runIf(needs('victoria-metrics'))('VictoriaMetrics gives samples from within the phase', async (t) => {
    const service = await startService(t, { gauges: { queue: 1 } })
    const jobs = [
      { job_name: 'shop', scrape_interval: '1s', static_configs: [{ targets: [`127.0.0.1:${service.port}`] }] },
    ]
    const address = `127.0.0.1:${await freePort()}`
    const flags = [`-httpListenAddr=${address}`, '-storageDataPath=data', '-promscrape.config=jobs.yml']
    const server = start(t, ['victoria-metrics', ...flags], {
      cwd: tempDir(t, { 'jobs.yml': { scrape_configs: jobs } }),
    })
    await server.ready('a scrape', async () =>
      /queue/.test(await (await fetch(`http://${address}/api/v1/export?match=queue`)).text()),
    )
    const fields = {
      probes: [
        probe('queue', 'queue', { lag: '4s' }),
        probe('unmatched', 'queue{job="nobody"}', { on_empty: 'zero', interval: '1s' }),
        probe('misspelt', 'queu', { on_empty: 'zero', interval: '1s' }),
      ],
      success_criteria: ['queue < 10', 'unmatched < 10', 'misspelt < 10'],
      duration: '10s',
    }
    const whenFaulted = () => service.set({ gauges: { queue: 80 } })
    const { outcome } = await run(t, fields, { args: ['--monitoring-url', `http://${address}`], whenFaulted })
    t.expect(outcome.criteria, outcome.reason).toMatchObject([
      { status: 'missed', observed: 80 },
      { status: 'met' },
      { status: 'inconclusive' },
    ])
  })

  test('reads every result type, with a header for a login, and keeps the password out of the reports', async (t) => {
    const probes = [
      probe('vector', 'queue{job="steady"} or label_replace(vector(7), "job", "other", "", "")'),
      probe('matrix', 'queue{job="steady"}[1s]', { lag: undefined }),
      probe('scalar', 'scalar(queue{job="steady"}) + 1'),
      probe('string', '"3"'),
      probe('infinite', '1 / 0'),
      probe('absent', 'no_such_metric', { on_empty: 'zero', may_be_absent: true }),
      probe('unmatched', 'sum(http_requests_total{status="500"})', { on_empty: 'zero' }),
      probe('pattern', '{__name__=~"queue|up",job="nobody"}', { on_empty: 'zero' }),
    ].map((one) => ({ ...one, url: `${url}/`, headers: { authorization } }))
    const success_criteria = [
      'vector < 8',
      'vector.min == 1',
      'matrix == 1',
      'scalar == 2',
      'string == 3',
      'infinite > 1e100',
      'absent == 0',
      'unmatched == 0',
      'pattern == 0',
    ]
    const { code, outcome, output, workspace } = await run(t, { probes, success_criteria }, { args: [] })
    t.expect(code, output).toBe(0)
    t.expect(outcome.criteria[0].observed).toBe(7)
    t.expect(outcome.warnings.filter((warning) => warning.includes('never matched a series'))).toEqual([
      t.expect.stringContaining('The query of unmatched '),
      t.expect.stringContaining('The query of pattern '),
    ])
    const written = ['result.json', 'report.html', 'audit.jsonl'].map((name) => workspace.read(`reports/${name}`))
    t.expect(output + written.join()).not.toContain(authorization.slice(6))
  })

  test('passes no criterion on old, empty, NaN, failing or refused queries', async (t) => {
    const causes = [
      [probe('old', 'queue{job="imported"}', { lag: 0 }), 'no sample is from the during phase itself'],
      [probe('old_sum', 'sum(queue{job="imported"})', { lag: 0, on_empty: 'zero' }), 'no sample is from the during'],
      [probe('empty', 'no_such_metric'), 'matches no series'],
      [probe('nan', '0 / 0'), 'not a number'],
      [probe('word', '"fine"'), 'not a number'],
      [probe('broken', 'sum(('), 'answered 400'],
      [probe('anonymous', 'up', { url }), 'answered 401'],
      [probe('unprefixed', 'up', { url: loginUrl.replace('/metrics/prom', '') }), 'answered 404'],
      [probe('down', 'up', { url: `http://127.0.0.1:${await freePort()}` }), 'cannot reach'],
    ]
    const probes = causes.map(([one]) => ({ ...one, interval: '500ms' }))
    const { code, outcome, output, workspace } = await run(t, {
      probes,
      success_criteria: probes.map(({ name }) => `${name} < 5`),
    })
    t.expect(code).toBe(4)
    t.expect(outcome.criteria).toMatchObject(
      causes.map(([, cause]) => ({ status: 'inconclusive', note: t.expect.stringContaining(cause) })),
    )
    t.expect(outcome.criteria[0].baseline).toBe(1)
    t.expect(output + workspace.read('reports/result.json')).not.toContain(PASSWORD)
  })

  test('a metric that has no series meets and misses no criterion, however the query hides that', async (t) => {
    const zero = { on_empty: 'zero' }
    const causes = [
      [probe('plain', 'sum(rate(queu{job="steady"}[1s]))', zero), 'queu'],
      [probe('second', 'queue{job="steady"} + on (job) queu', zero), 'queu'],
      [probe('fallback', 'sum(queu) or vector(0)'), 'queu'],
      [probe('absence', '10 * absent(queu)'), 'queu'],
      [probe('rule', 'job:queue:sum', zero), 'job:queue:sum'],
      [probe('pattern', '{__name__=~"queu_.+",job="steady"}', zero), '{__name__=~"queu_.+"}'],
    ]
    const probes = causes.map(([one]) => ({ ...one, interval: '500ms' }))
    const { code, outcome } = await run(t, { probes, success_criteria: probes.map(({ name }) => `${name} < 5`) })
    t.expect(code).toBe(4)
    t.expect(outcome.criteria).toMatchObject(
      causes.map(([, name]) => ({ status: 'inconclusive', note: t.expect.stringContaining(`no series of ${name}:`) })),
    )
    t.expect(outcome.reason).toContain('may_be_absent: true')
  })

  test('a metric that first appears under the fault is judged, with 0 for the time before', async (t) => {
    const probes = [probe('drops', 'drops_total', { on_empty: 'zero' })]
    const fields = { probes, success_criteria: ['drops < 10', 'drops < baseline + 2'], duration: '4s' }
    const whenFaulted = () => services.late.set({ gauges: { drops_total: 3 } })
    const { outcome } = await run(t, fields, { whenFaulted })
    t.expect(outcome.criteria, outcome.reason).toMatchObject([
      { status: 'met' },
      { status: 'missed', baseline: 0, observed: 3 },
    ])
  })

  const misspelt = probe('depth', 'queu', { on_empty: 'zero' })
  const guarded = { extends: 'default', global: { probes: [misspelt], slo_guardrails: ['depth < 50'] } }

  test.for([
    ['a stop condition', { probes: [misspelt], stop_conditions: ['depth > 50'] }, false],
    ['a guardrail', {}, false, { '.github/chaos-policy.yml': guarded }],
    ['recovered_when', { probes: [misspelt], recovered_when: ['depth < 50'], recovery_timeout: '2s' }, true],
  ])('a metric that has no series does not satisfy %s', async ([, fields, landed, files], t) => {
    const checks = [{ name: 'suite', run: 'true' }]
    const { code, outcome } = await run(t, { ...fields, checks, duration: '2s' }, { files })
    t.expect([code, outcome.faults[0].landed], outcome.reason).toEqual([4, landed])
    t.expect(outcome.reason).toContain('no series of queu')
  })

  test('injects nothing under a stop condition that has no data', async (t) => {
    const { code, outcome } = await run(t, { probes: [queue('nobody')], stop_conditions: ['queue > 50'] })
    t.expect(code).toBe(4)
    t.expect(outcome.reason).toContain('"queue > 50" has no data (the query matches no series')
    t.expect(outcome.faults[0].start).toBeUndefined()
  })

  test("refuses a fault that is shorter than the query's range", async (t) => {
    const probes = [probe('errors_per_s', 'rate(http_requests_total[1m30s])', { lag: undefined })]
    const { code, output } = await run(t, { probes, success_criteria: ['errors_per_s < 1'] })
    t.expect(code).toBe(2)
    t.expect(output).toContain('only after a lag of 1m30s')
  })

  test("--monitor adds the service's request rate, from CHAOS_MONITORING_URL", async (t) => {
    await fetch(services.steady.url)
    await waitFor(
      'a request rate',
      async () => (await query('rate(http_requests_total{service="steady"}[1m]) > 0')).length,
    )
    const fields = { target: { service: 'steady' }, checks: [{ name: 'suite', run: 'true' }] }
    const { code, outcome } = await run(t, fields, { args: ['--monitor'], env: { CHAOS_MONITORING_URL: loginUrl } })
    t.expect(code, outcome.reason).toBe(0)
    t.expect(outcome.metrics.find(({ name }) => name === 'request_rate').during.max).toBeGreaterThan(0)
  })

  test('--monitor warns when nothing answers', async (t) => {
    const args = ['--monitor', '--monitoring-url', `http://127.0.0.1:${await freePort()}`]
    const fields = { checks: [{ name: 'suite', run: 'true' }], baseline: '100ms', duration: '1s' }
    const { outcome } = await run(t, fields, { args })
    t.expect(outcome.warnings).toEqual([t.expect.stringContaining('request_rate has no data so far: cannot reach')])
  })
})
