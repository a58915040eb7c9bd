import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { marked, MARKER, POLICY, recordsIn, violationsOf } from '../policy/marker.js'
import { holdFaults } from '../testbed/experiment.js'
import { startGitHub, TOKENS } from '../testbed/github.js'
import { startHttp } from '../testbed/http.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { attempt, findTool, ROOT } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { startSmtp } from '../testbed/smtp.js'

const RUN = ['run', 'trial.json', '--confirm=true']
const inputs = { experiments: 'trial.json', mode: 'run', confirm: true }
const withPolicy = (t, policy, fields, options) =>
  createWorkspace(t, { files: { 'trial.json': marked(fields), ...(policy && { [POLICY]: policy }) }, ...options })
const onMain = (policy) => ({ contents: { main: { [POLICY]: JSON.stringify(policy, null, 2) } } })
const guarded = (global, sections) => ({ extends: 'default', global, ...sections })

const textsUnder = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))

describe.concurrent('the policy', () => {
  test('blocks an experiment that claims test on a production machine, and records it', async (t) => {
    const workspace = await withPolicy(t)
    const run = await workspace.cli(RUN, { env: { ENVIRONMENT: 'production' } })
    t.expect(run.code).toBe(3)
    t.expect(run.stdout).toContain('disabled in the production environment (ENVIRONMENT=production)')
    t.expect(run.stdout).toContain('global.environment_allowlist')
    t.expect(workspace.read('injected')).toBeUndefined()
    t.expect(recordsIn(workspace.read('reports/audit.jsonl'))).toMatchObject([
      { event: 'decision', decision: 'refused', environment: 'test, production', parameters: { name: 'Trial' } },
      { event: 'outcome', outcome: 'blocked', policy: { digest: t.expect.stringMatching(/^sha256:/) } },
    ])
  })

  test('of the default branch judges a pull request that loosens it', async (t) => {
    const strict = { extends: 'default', environment_policies: { test: { max_duration: '5s' } } }
    const github = await startGitHub(t, onMain(strict))
    const workspace = await withPolicy(t, { extends: 'dev' })
    const run = await workspace.action({ github, inputs })
    t.expect(violationsOf(run)).toEqual(['duration_exceeded'])
    t.expect(workspace.read('injected')).toBeUndefined()
    t.expect(github.state.comments[0].body).toContain('differs from the copy on the default branch')
  })

  test('is not met by one person twice, the author, or a stale, dismissed or read-only review', async (t) => {
    const policy = guarded({ required_approvals: 2, ttl: '2h' })
    const writers = ['ann', 'author', 'stale', 'old', 'dismissed', 'withdrew', 'bob']
    const github = await startGitHub(t, {
      ...onMain(policy),
      permissions: { ...Object.fromEntries(writers.map((login) => [login, 'write'])), reader: 'read' },
      approvals: ['ann', 'author'].map((author) => ({ author, environment: 'staging' })),
      reviews: [
        ...['ann', 'ann', 'author', 'reader', 'withdrew'].map((author) => ({ author })),
        { author: 'stale', sha: 'a'.repeat(40) },
        { author: 'old', submittedAt: Date.now() - 3 * 3_600_000 },
        { author: 'dismissed', state: 'DISMISSED' },
        { author: 'withdrew', state: 'CHANGES_REQUESTED' },
      ],
    })
    const workspace = await withPolicy(t, policy)
    const refused = await workspace.action({ github, inputs })
    t.expect(refused.result.experiments[0].violations).toMatchObject([
      { type: 'approval_required', limit: 2, value: 1 },
    ])
    t.expect(workspace.read('injected')).toBeUndefined()

    github.state.reviews.push({ author: 'bob' })
    t.expect((await workspace.action({ github, inputs })).outputs.verdict).toBe('passed')
    const record = recordsIn(workspace.read('reports/audit.jsonl')).at(-1)
    t.expect(record).toMatchObject({ actor: 'author', approvals: ['ann', 'bob'], outcome: 'passed' })
  })

  test.for([
    ['the policy', '/contents/', 'contents: read'],
    ['approvals', '/approvals', 'actions: read'],
    ["the job's environment", '/oidc', 'OIDC token'],
  ])('lets nothing be injected when %s cannot be read', async ([, path, words], t) => {
    const policy = guarded(
      { required_approvals: 1 },
      { environment_policies: { test: { github_environments: ['sre'] } } },
    )
    const consent = { approvals: [{ author: 'ann', environment: 'sre' }], environment: 'sre' }
    const github = await startGitHub(t, { ...onMain(policy), ...consent, failures: [{ status: 403, path, times: 99 }] })
    const workspace = await withPolicy(t, policy)
    const run = await workspace.action({ github, inputs })
    t.expect(run.outputs.verdict).toBe('blocked')
    t.expect(run.stdout).toContain(words)
    t.expect(workspace.read('injected')).toBeUndefined()
  })

  test('is an error with its position when it is misspelt, and nothing runs in its place', async (t) => {
    const workspace = await withPolicy(t, 'extends: dev\nglobal:\n  max_duraton: 5s\n')
    const run = await workspace.cli(RUN)
    t.expect(run.code).toBe(2)
    t.expect(run.output).toMatch(/chaos-policy.yml:3:3[^]*Did you mean "max_duration"/)
    t.expect(workspace.read('injected')).toBeUndefined()
    t.expect(recordsIn(workspace.read('reports/audit.jsonl'))).toMatchObject([{ event: 'refusal', outcome: 'invalid' }])
  })

  test('lets nothing run that its audit log cannot record', async (t) => {
    const workspace = await withPolicy(t, guarded({}, { audit: { log_file: 'trial.json/audit.log' } }))
    const run = await workspace.cli(RUN)
    t.expect(run.code).toBe(5)
    t.expect(run.output).toContain('nothing runs without a record')
    t.expect(workspace.read('injected')).toBeUndefined()
  })

  test('that uses every Tiny Chaos key detects, refuses, notifies and records', async (t) => {
    const answers = {
      '/catalog/services': { consul: [], ledger: ['keep'] },
      '2019-06-04': [{ name: 'ring', value: 'inner' }],
    }
    const answer = ({ url }) => [200, Object.entries(answers).find(([end]) => url.endsWith(end))?.[1] ?? 'ok']
    const [standIn, smtp] = await Promise.all([startHttp(t, answer), startSmtp(t)])
    const items = [{ metadata: { name: 'ledger', namespace: 'vault-eu' } }]
    const faults = [
      { type: 'cpu_stress', intensity: 41 },
      { type: 'memory_exhaust', size: '26%' },
      { type: 'network_latency', latency: '301ms', interface: 'absent0' },
    ]
    const workspace = await createWorkspace(t, {
      files: {
        'safety_config.yaml': readFileSync(join(ROOT, 'test/policy/tiny-chaos-policy.yaml'), 'utf8'),
        'trial.json': { name: 'Trial', target: { service: 'ledger' }, duration: 121, faults },
        'logs/drills.log': '{"timestamp":"2001-01-01T00:00:00"}\n',
      },
      bin: { kubectl: `#!/bin/sh\necho '${JSON.stringify({ items })}'` },
      env: { STAND_IN: standIn.url, SLACK_WEBHOOK_URL: `${standIn.url}/hook/B1`, SMTP_SERVER: smtp.host },
    })
    const run = await workspace.cli(['run', 'trial.json'])
    t.expect(run.result.experiments[0].policy.environments).toEqual([
      { name: 'staging', source: 'Azure tag ring=inner' },
    ])
    t.expect([...new Set(violationsOf(run))]).toEqual([
      ...['experiment_type_forbidden', 'duration_exceeded', 'network_latency_exceeded', 'cpu_intensity_exceeded'],
      ...['memory_amount_excessive', 'interface_not_allowed', 'protected_service', 'outside_business_hours'],
      ...['change_ticket_required', 'data_classification_required', 'justification_required'],
      ...['confirmation_required', 'approval_required'],
    ])
    const posts = standIn.requests.filter(({ url }) => url === '/hook/B1').map(({ body }) => JSON.parse(body))
    t.expect(posts).toMatchObject([{ channel: '#drills', text: t.expect.stringContaining('Consul tag keep') }])
    t.expect(smtp.mails).toMatchObject([{ to: ['sre@acme.test'], raw: t.expect.stringContaining('refused') }])
    t.expect(recordsIn(workspace.read('logs/drills.log'))).toMatchObject([
      { timestamp: '2001-01-01T00:00:00' },
      { event: 'decision' },
      { event: 'outcome' },
    ])
  })
})

describe.concurrent('secrets', () => {
  const env = { API_TOKEN: 'tok-3f9a1c77', TENANT: 'tenant-82b4', LOGIN: 'pw-5d1e90' }
  const leaks = (texts, more) => [...Object.values(env), ...more].filter((s) => texts.some((text) => text.includes(s)))
  const probeOf = ({ host }) => ({
    type: 'http',
    url: `http://app:\${LOGIN}@${host}/?api_key=\${API_TOKEN}`,
    headers: { authorization: 'Bearer ${API_TOKEN}', 'x-tenant': '${TENANT}', 'x-literal': 'lit-66c0de' },
    rate: 20,
  })

  test('reach the service, and no log, report, comment, notification or audit record', async (t) => {
    const service = await startHttp(t, ({ headers }) => [200, headers])
    const slack = await startHttp(t, ({ url }) => [500, url])
    const notifications = { slack: { enabled: true, webhook_url: '${HOOK}', notify_on_experiments: true } }
    const policy = guarded({}, { notifications, audit: { log_file: 'reports/own.log' } })
    const github = await startGitHub(t, onMain(policy))
    const workspace = await withPolicy(t, policy, {
      name: 'As ${API_TOKEN}',
      duration: '5s',
      baseline: '500ms',
      probes: [probeOf(service)],
      checks: [{ name: 'loud', run: 'echo "$API_TOKEN $TENANT $LOGIN $HOOK"; exit 1' }],
    })
    const run = await workspace.action({ github, inputs, env: { ...env, HOOK: `${slack.url}/T0/B0/hook-7e21` } })
    t.expect(service.requests[0].headers).toMatchObject({ 'x-tenant': env.TENANT })
    t.expect(JSON.stringify(run.result.experiments[0].checks)).toContain('*** *** *** ***')
    const sent = [...github.state.comments, ...slack.requests].map(({ body }) => body)
    t.expect(sent).toHaveLength(3)
    const texts = [run.output, run.summary, ...sent, ...textsUnder(join(workspace.dir, 'reports'))]
    t.expect(leaks(texts, ['lit-66c0de', 'hook-7e21', TOKENS.job, TOKENS.oidc])).toEqual([])
  })

  test('stay out of the journal while a fault is on', async (t) => {
    const service = await startHttp(t, () => [200])
    const workspace = await createWorkspace(t, { env })
    const fault = { ...MARKER, revert: 'true "${API_TOKEN}"; rm -f on' }
    const run = await holdFaults(workspace, { faults: [fault], baseline: '500ms', probes: [probeOf(service)] })
    const journal = textsUnder(workspace.stateDir)
    run.kill()
    const { output } = await run.done
    t.expect(journal.join()).toContain('rm -f on')
    t.expect(leaks([...journal, output, ...textsUnder(join(workspace.dir, 'reports'))], ['lit-66c0de'])).toEqual([])
  })
})

describe.concurrent('the commands', () => {
  test('validate-safety accepts a printed preset, and judges an experiment without contacting its host', async (t) => {
    const bin = { ssh: '#!/bin/sh\ntouch "$HOME/../workspace/contacted"; exit 255' }
    const fields = { target: { environment: 'staging', hosts: ['stg-1'] }, faults: [{ type: 'cpu_stress' }] }
    const workspace = await withPolicy(t, undefined, fields, { bin })
    workspace.write({ [POLICY]: (await workspace.cli(['template', '--policy', 'default'])).stdout })
    const [policy, experiment] = await Promise.all([
      workspace.cli(['validate-safety']),
      workspace.cli(['validate-safety', 'trial.json']),
    ])
    t.expect(policy.stdout).toMatch(/chaos-policy.yml[^]*production: disabled[^]*staging: .*at most 30m[^]*is valid/)
    t.expect([policy.code, experiment.code]).toEqual([0, 0])
    t.expect(experiment.stdout).toContain('need confirmation')
    t.expect(workspace.read('contacted')).toBeUndefined()
  })

  test.runIf(needs('namespaces', 'stress-ng'))('env-info says where this is, why, and what can run', async (t) => {
    const namespace = await createNamespace(t, { hostname: 'web-staging-2' })
    const before = await namespace.snapshot()
    const workspace = await createWorkspace(t, { namespace, env: { ENV: 'qa' } })
    const { code, stdout } = await workspace.cli(['env-info'])
    t.expect(code).toBe(0)
    t.expect(stdout).toContain('Environment: test (ENV=qa)\nEnvironment: staging (host name web-staging-2)')
    t.expect(stdout).toMatch(/cpu_stress +ready +stress-ng[^]*network_partition +forbidden/)
    t.expect(await namespace.snapshot()).toEqual(before)
  })
})

describe.concurrent('the examples', () => {
  test('the policy is valid', async (t) => {
    const workspace = await createWorkspace(t)
    const run = await workspace.cli(['validate-safety', '--safety-config', join(ROOT, 'examples/policy.yml')])
    t.expect(run).toMatchObject({ code: 0, stdout: t.expect.stringContaining('2 approvals') })
  })

  test.runIf(needs('actionlint'))(
    'the workflows pass actionlint, with permissions and a concurrency group',
    async (t) => {
      const cwd = join(ROOT, 'examples/workflows')
      t.expect(await attempt([findTool('actionlint'), ...readdirSync(cwd)], { cwd })).toMatchObject({
        code: 0,
        output: '',
      })
      for (const text of textsUnder(cwd)) t.expect(text).toMatch(/^permissions:[^]*^concurrency:\n {2}group:/m)
    },
  )
})
