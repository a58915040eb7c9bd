import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadPolicy } from '../../src/config/policy-source.js'
import { describePolicy, readEnvInfo } from '../../src/engine/commands/env-info.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { tempDir } from '../testbed/scope.js'

const FILE = '.github/chaos-policy.yml'
const OTHER_SPELLING = '.github/chaos-policy.yaml'
const limit = (seconds) => `global: { max_duration: ${seconds} }`

/** Loads from a checkout of `files`. With `main`, it is in a workflow whose default branch has those files. */
async function load(t, files, { wanted, main, from = '.', linked, fork = false } = {}) {
  const root = tempDir(t, { ...files, '.git/HEAD': '' })
  const workspace = linked ? join(tempDir(t), 'link') : root
  if (linked) symlinkSync(root, workspace)
  const workflow = main && {
    workspace,
    privilegedFork: async () => fork,
    readFromDefaultBranch: async (path) => (path in main ? Buffer.from(main[path]) : undefined),
  }
  const warnings = []
  const options = {
    cwd: join(root, from),
    env: {},
    secrets: new Secrets(),
    workflow,
    warn: (text) => warnings.push(text),
  }
  return { ...(await loadPolicy(wanted, options)), warnings }
}

test.for([
  ['global: [', 1, 'not valid YAML'],
  ['', 1, 'empty'],
  ['global: {}\n---\nglobal: {}', 3, 'one document'],
  ['global: {}\nenviroment_policies: {}', 2, '"environment_policies"'],
  ['global:\n  ttl: 1h\n  max_duraton: 5m', 3, '"max_duration"'],
  ['global:\n  max_duration: soon', 2, 'soon'],
  ['global:\n  max_duration: ${LIMIT}', 2, 'LIMIT'],
  ['global:\n  approvers:', 2, 'is empty'],
  ['global:\n  stop_conditions: [eror_rate > 5%]', 2, '"error_rate"'],
  ['global:\n  slo_guardrails: [availability < 99%]', 2, 'turn the operator round'],
  ['global:\n  permissions: { ann: [cpu_stress] }', 2, 'chaos.io/write:'],
  ['extends: enterprize', 1, '"enterprise"'],
  ['extends: dev\nenvironment_policies:\n  stagign: { max_duration: 1m }', 3, '"staging"'],
  ['environment_policies:\n  prod: {}\n  production: {}', 3, 'Keep one'],
  ['environment_policies:\n  test:\n    allowed_experiment_types: [cpu_stres]', 3, '"cpu_stress"'],
  ['environment_detection:\n  classification_rules:\n    - { name: prodution, patterns: {} }', 3, '"production"'],
  ['enterprise_controls:\n  allowed_hours: { timezone: Europe/Berln }', 2, '"Europe/Berlin"'],
  ['enterprise_controls:\n  change_management: { ticket_pattern: "(" }', 2, 'regular expression'],
])('the policy %j is an error on line %i, and no other takes its place', async ([text, line, words], t) => {
  const { problems } = await load(t, { [FILE]: text, 'safety_config.yaml': limit(1) }).catch((error) => error)
  expect(problems).toMatchObject([{ file: FILE, line, column: expect.any(Number) }])
  expect(`${problems[0].message} ${problems[0].hint}`).toContain(words)
})

test.for([
  [{ wanted: 'strict.yml' }, 'no policy file strict.yml'],
  [{ wanted: 'strict.yml', main: {} }, 'no policy file strict.yml'],
  [{ wanted: 'enterprize' }, '"enterprise"'],
  [{ main: { [FILE]: 'global: { experiment_schema: team.json }' } }, 'does not exist on the default branch'],
])('%j names what is missing', async ([options, words], t) => {
  const error = await load(t, { [FILE]: limit(1), 'team.json': '{}' }, options).catch((error) => error)
  expect(error.verdict).toBe('invalid')
  expect(`${error.message} ${error.hint}`).toContain(words)
})

test('unset, the policy is the first of the usual files, else the default preset', async (t) => {
  expect((await load(t, { [OTHER_SPELLING]: limit(1) })).source).toBe(OTHER_SPELLING)
  const names = [FILE, 'safety_config.yaml', 'safety_config_default.yaml']
  for (const [index, name] of [...names, 'the default preset'].entries()) {
    const files = Object.fromEntries(names.slice(index).map((file) => [file, limit(1)]))
    expect((await load(t, files)).source).toBe(name)
  }
})

test('both spellings at once are an error, but a pull request may change from one to the other', async (t) => {
  const both = { [FILE]: limit(1), [OTHER_SPELLING]: limit(2) }
  await expect(load(t, both)).rejects.toThrow('There are two policies')
  await expect(load(t, {}, { main: both })).rejects.toThrow('There are two policies')
  await expect(load(t, both, { main: { [FILE]: limit(1) } })).rejects.toThrow('There are two policies')
  expect((await load(t, { [OTHER_SPELLING]: limit(2) }, { main: { [FILE]: limit(1) } })).global.max_duration).toBe(1000)
})

test("a named file from a second checkout applies beside the trusted policy, unless it is a fork's", async (t) => {
  const [files, options] = [{ 'org/policy.yml': limit(1) }, { wanted: 'org/policy.yml', main: {} }]
  expect(await load(t, files, options)).toMatchObject({
    source: 'the default preset',
    also: { source: 'org/policy.yml' },
  })
  expect((await load(t, files, { ...options, fork: true })).also).toBeUndefined()
})

test('env-info detects by the rules of that named file too', async (t) => {
  const rules = { classification_rules: [{ name: 'production', patterns: { environment_vars: ['TIER=gold'] } }] }
  const cwd = tempDir(t, { 'org/policy.yml': JSON.stringify({ environment_detection: rules }), '.git/HEAD': '' })
  const workflow = { workspace: cwd, privilegedFork: async () => false, readFromDefaultBranch: async () => undefined }
  const env = { TIER: 'gold', PATH: process.env.PATH, RUNNER_ENVIRONMENT: 'github-hosted' }
  const { environments, faults } = await readEnvInfo(
    { safetyConfig: 'org/policy.yml' },
    { cwd, env, workflow, warn() {} },
  )
  expect(environments.map(({ name }) => name)).toContain('production')
  expect(faults.filter(({ allowed }) => allowed)).toEqual([])
})

test("a subfolder is under the repository's policy and schema", async (t) => {
  const files = {
    [FILE]: 'global: { experiment_schema: team.json }',
    'team.json': '{ "required": ["tags"] }',
    'shop/x': '',
  }
  const { schemas } = await load(t, files, { from: 'shop' })
  expect(schemas['team.json']({})).toEqual([expect.stringContaining('tags')])
})

test.for([
  ['loosens it', { [FILE]: limit(99) }, {}, 'differs'],
  ['breaks it', { [FILE]: '[' }, {}, 'differs'],
  ['deletes it', {}, {}],
  ['names a new one', { 'new.yml': limit(99) }, { wanted: 'new.yml' }, 'must allow a run'],
  ['is checked out behind a link', { [FILE]: limit(99) }, { linked: true }, 'differs'],
  [
    'adds one in the folder that it runs from',
    { [`shop/${FILE}`]: limit(99) },
    { from: 'shop' },
    'only on this branch',
  ],
])("a pull request that %s is judged by the default branch's policy", async ([, files, options, warning], t) => {
  const { global, warnings } = await load(t, files, { ...options, main: { [FILE]: limit(1) } })
  expect(global.max_duration).toBe(1000)
  expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : [])
})

test('a policy that exists only on this branch leaves the default preset in force', async (t) => {
  const policy = await load(t, { [FILE]: limit(99) }, { main: {} })
  expect(policy).toMatchObject({
    source: 'the default preset',
    warnings: [expect.stringContaining('until it is merged')],
  })
})

test('a mistake in a policy does not show the secret that it came from', async (t) => {
  const asking = { cwd: tempDir(t, { [FILE]: 'global: { ttl: "${API_TOKEN}" }' }), env: { API_TOKEN: 'tok-12345' } }
  const { problems } = await describePolicy(undefined, asking).catch((error) => error)
  expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining('***') }])
  expect(JSON.stringify(problems)).not.toContain('tok-12345')
})
