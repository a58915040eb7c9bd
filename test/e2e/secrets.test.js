// Generated secrets in every place that takes one, with a service and scripts that repeat whatever they are given.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, test } from 'vitest'
import { quick } from '../testbed/experiment.js'
import { startGitHub } from '../testbed/github.js'
import { startHttp } from '../testbed/http.js'
import { BARE, QUOTING, SECRET_FIELDS } from '../testbed/printers.js'
import { createWorkspace } from '../testbed/product.js'
import { tempDir } from '../testbed/scope.js'

const SEED = Number(process.env.CHAOS_SEED ?? 11)
const from = (characters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength })
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'
const BASE64 = `${LETTERS}${LETTERS.toUpperCase()}0123456789+/`

const word = fc.oneof(from(LETTERS, 6, 8), from('0123456789', 9, 16), from(LETTERS + LETTERS.toUpperCase(), 10, 30))
const oneLine = fc.oneof(
  word,
  from(BASE64, 12, 40).map((text) => `/${text}==`),
  fc.array(from(LETTERS, 4, 6), { minLength: 3, maxLength: 3 }).map(([a, b, c]) => `${a}%2F${b}%3D${c}`),
)
const anyText = fc.oneof(
  oneLine,
  fc.array(from(BASE64, 20, 40), { minLength: 2, maxLength: 4 }).map((lines) => lines.join('\n')),
  from(`${LETTERS} "'\\<>&$`, 12, 20).map((text) => `x${text}x`),
)
// Those whose names give nothing away are secret for where they stand.
const VARIABLES = {
  ...{ LOGIN: word, QUERY: oneLine, HEADER: oneLine, SESSION: oneLine, FIELD: anyText, SCOPE: oneLine, HOOK: word },
  ...{ STRIPE_KEY: anyText, DB_PASS: anyText, GH_PAT: anyText, API_TOKEN: word },
}
// Only the service knows these, and it prints each beside its name.
const PRINTERS = Object.entries({ ...QUOTING, ...BARE })
const UNTOLD = Object.fromEntries(PRINTERS.map(([form]) => [form, form in QUOTING ? anyText : oneLine]))
const printed = (untold, turn) =>
  PRINTERS.map(([form, print], nth) => print(SECRET_FIELDS[(turn + nth) % SECRET_FIELDS.length], untold[form]))
const CRITERIA = ['orders.latency_p95 < 1s', 'error_rate < 1%']
const PRINT = 'cat "$UNTOLD"; printf "%s\\n" "$STRIPE_KEY" "error: $DB_PASS" "$GH_PAT" "$API_TOKEN"'

const experiment = (url, more) =>
  quick({
    name: 'Orders under latency',
    baseline: '500ms',
    recovery_timeout: '500ms',
    background: [{ name: 'worker', run: `${PRINT}; until [ -e on ]; do sleep 0.05; done; ${PRINT}; exit 3` }],
    faults: [{ type: 'command', inject: 'touch on', revert: `rm -f on; ${PRINT} >&2; exit 1`, check: 'test -e on' }],
    checks: [{ name: 'smoke', run: `${PRINT}; exit 1`, baseline: false }],
    probes: [
      {
        name: 'orders',
        type: 'http',
        rate: 20,
        method: 'POST',
        url: `${url.replace('//', '//ann:${LOGIN}@')}/orders?code=\${QUERY}`,
        headers: { 'X-Test': 'latency', 'X-Who': '${HEADER}', Cookie: 'theme=dark; sid=${SESSION}' },
        body: { nested: [{ field: '${FIELD}' }] },
      },
      { name: 'queue', type: 'prometheus', url, query: 'up', lag: 0, headers: { 'X-Scope-OrgID': '${SCOPE}' } },
    ],
    success_criteria: CRITERIA,
    ...more,
  })

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')])

/** Its letters and digits, which no escaping of Markdown or JSON changes, in runs that are too long for chance. */
const tracesOf = (secret) =>
  secret
    .toLowerCase()
    .replace(/%[\da-f]{2}/g, ' ')
    .match(/[a-z\d]{6,}/g) ?? [secret.toLowerCase()]

describe.concurrent(`generated secrets (CHAOS_SEED=${SEED})`, () => {
  const samples = fc.sample(fc.noBias(fc.tuple(fc.record(VARIABLES), fc.record(UNTOLD))), {
    seed: SEED,
    numRuns: Number(process.env.RUNS ?? 8),
  })

  test.for(samples.map((sample, index) => [index, ...sample]))(
    'reach no output, and garble no name: %i',
    async ([index, env, untold], t) => {
      const github = await startGitHub(t)
      const slack = await startHttp(t, () => [200])
      const dumps = printed(untold, index)
      // Each turn has others last, since reports quote the end of an output.
      const log = [...dumps.slice(index * 3), ...dumps.slice(0, index * 3), ''].join('\n')
      const workspace = await createWorkspace(t, { env: { ...env, UNTOLD: join(tempDir(t, { log }), 'log') } })
      const service = await startHttp(t, ({ url, headers, body }) => {
        const parts = [
          url,
          unescape(url),
          headers['x-who'],
          headers.cookie?.split('sid=')[1],
          body,
          atob(headers.authorization?.slice(6) ?? ''),
        ]
        if (url.startsWith('/api')) return [400, { error: `no tenant ${headers['x-scope-orgid']}` }]
        return workspace.read('on') === undefined
          ? [200]
          : [500, `${parts[index % parts.length]} ${dumps[(index * 3) % dumps.length]}`]
      })
      const notifications = {
        slack: { enabled: true, webhook_url: `${slack.url}/\${HOOK}`, notify_on_experiments: true },
      }
      github.state.contents.main = { '.github/chaos-policy.yml': JSON.stringify({ extends: 'default', notifications }) }
      workspace.write({
        'a.json': experiment(service.url),
        'lower.json': experiment(service.url, { target: { environment: '${API_TOKEN}' } }),
        'wrong.json': experiment(service.url, { duration: '${GH_PAT}x', warmup: '${HEADER}x' }),
      })
      const said = []
      const keep = ({ output }) => said.push(['output', output], ...textsIn(join(workspace.dir, 'reports')))
      for (const args of [
        ['plan', 'a.json'],
        ['plan', 'lower.json'],
        ['plan', 'wrong.json'],
        ['validate', 'a.json', 'wrong.json', '--json'],
      ])
        keep(await workspace.cli(args))
      const run = await workspace.action({ github, inputs: { mode: 'run', experiments: 'a.json', confirm: true } })
      for (const done of [run, await workspace.cli(['status']), await workspace.cli(['stop']), await workspace.post()])
        keep(done)
      said.push(['summary', run.summary], ['comment', github.state.comments[0].body], ...textsIn(workspace.stateDir))
      said.push(...slack.requests.map(({ body }) => ['slack', body]))

      const leaks = Object.entries({ ...env, ...untold }).flatMap(([name, secret]) =>
        said
          .filter(([, text]) => tracesOf(secret).some((trace) => text.toLowerCase().includes(trace)))
          .map(([where]) => `${name} in ${where}`),
      )
      t.expect([...new Set(leaks)], JSON.stringify([env, untold])).toEqual([])
      const [{ name, criteria, probes, processes }] = run.result.experiments
      t.expect([name, ...criteria.map(({ text }) => text)]).toEqual(['Orders under latency', ...CRITERIA, 'smoke'])
      t.expect([probes[0].examples[0].text, processes[0].output]).toEqual(
        Array(2).fill(t.expect.stringContaining('***')),
      )
      t.expect(
        JSON.parse(workspace.read('reports/audit.jsonl').trim().split('\n').at(-1)).parameters.probes[0],
      ).toMatchObject({
        url: t.expect.stringMatching(/:\$\{LOGIN\}@.*code=\$\{QUERY\}$/),
        headers: { 'X-Who': '${HEADER}' },
        body: { nested: [{ field: '${FIELD}' }] },
      })
    },
  )

  test("a fork's files get no variables on a privileged event", async (t) => {
    const github = await startGitHub(t, { pulls: [{ number: 7, author: 'visitor', sha: 'a'.repeat(40), fork: true }] })
    const files = { 'a.json': quick({ name: '${DEPLOY}', type: 'cpu_stress' }) }
    const workspace = await createWorkspace(t, { files, env: { DEPLOY: 'rumpelstiltskin' } })
    const step = (eventName) => workspace.action({ github, eventName, inputs: { mode: 'plan', experiments: 'a.json' } })
    const { result, output } = await step('pull_request_target')
    t.expect(result).toMatchObject({ verdict: 'invalid', reason: t.expect.stringContaining("a fork's files get none") })
    t.expect(output).not.toContain('rumpelstiltskin')
    t.expect((await step('pull_request')).result.experiments[0].name).toBe('rumpelstiltskin')
  })
})
