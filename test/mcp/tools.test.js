import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import Ajv from 'ajv/dist/2020.js'
import { describe, expect, test } from 'vitest'
import { FAULTS } from '../../src/faults/registry.js'
import { listing, toolNamed, toolsFor } from '../../src/mcp/catalog.js'
import { tempDir } from '../testbed/scope.js'

const SECRET = 'kumquat-41'
const validator = toolNamed('validate', toolsFor({}))

const validate = (given, { allowShell = false, cwd = '/', warn = () => {} } = {}) =>
  validator.call(given, { options: { allowShell }, world: { cwd, env: { PRIVATE: SECRET, KIND: 'command' } }, warn })

const CPU = 'name: a\ntype: cpu_stress\nduration: 1s\n'
const SCRIPTS = 'inject: "true", revert: "true", check: "true"'
const ON_PODS = 'name: a\ntype: chaos_mesh\nduration: 1s\ntarget: { kubernetes: {} }\n'
const manifest = (kind, spec) =>
  `{ apiVersion: chaos-mesh.org/v1alpha1, kind: "${kind}", spec: { mode: one, ${spec} } }`

const OPTIONS = { allowRun: true, allowShell: true }
const tools = toolsFor(OPTIONS)
const ajv = new Ajv({ strict: true, allowUnionTypes: true, strictRequired: false, coerceTypes: true })
const asSent = (value) => JSON.parse(JSON.stringify(value))
const describeTool = (tool, options = OPTIONS) => asSent(toolNamed('describe', tools).call({ tool }, { options }))
const schemaOf = (name) => describeTool(name).input_schema

describe('the list of tools', () => {
  const listings = asSent(tools.map(listing))

  test.for([{}, { allowRun: true }, { allowShell: true }, OPTIONS])('stays under 45 kB with %j', (options) => {
    expect(Buffer.byteLength(JSON.stringify({ tools: toolsFor(options).map(listing) }))).toBeLessThan(45_000)
  })

  /** Each list of choices in a schema, with the path to it. */
  const enumsIn = (schema, path = '') =>
    Object.entries(schema).flatMap(([key, value]) => {
      if (key === 'enum') return [[path, value]]
      return value && typeof value === 'object' ? enumsIn(value, `${path}/${key}`) : []
    })
  const listed = (tool) => listings.find(({ name }) => name === tool)

  test.for(listings)('gives every choice that describe gives for the arguments of $name', ({ name, inputSchema }) => {
    expect(enumsIn(inputSchema)).toEqual(enumsIn(schemaOf(name)))
  })

  test.for([
    ['network_partition', { action: 'ignore' }],
    ['network_latency', { latency: '1s', direction: 'up' }],
    ['process_kill', { signal: 'SIGNAL' }],
    ['disk_stress', { op: 'erase' }],
    ['pod_kill', { target: { mode: 'some' } }],
    ['cpu_stress', { probes: [{ type: 'ping' }] }],
    ['describe', { tool: 'cpu' }],
  ])('%s lists no such choice as %j', ([name, given]) => {
    const check = ajv.compile(listed(name).inputSchema)
    check({ duration: '1s', ...given })
    expect(check.errors).toMatchObject([{ keyword: 'enum' }])
  })

  test.for(listings)('says what the errors of $name look like', ({ outputSchema }) => {
    const answer = (kind) => ({ verdict: 'invalid', warnings: [], errors: [{ message: 'a', hint: 'b', kind }] })
    expect(ajv.validate(outputSchema, answer('retryable'))).toBe(true)
    expect(ajv.validate(outputSchema, answer('odd'))).toBe(false)
  })

  test.for([
    ['cpu_stress', { verdict: undefined }],
    ['cpu_stress', { verdict: 'fine' }],
    ['cpu_stress', { experiments: [{ criteria: [{ status: 'fine' }] }] }],
    ['run_experiment', { experiments: [{ verdict: 'fine' }] }],
    ['scan', { experiments: [{ scan: { findings: [{ finding: 'odd' }] } }] }],
    ['validate', { verdict: 'passed' }],
    ['status', { runs: [{ live: 'perhaps' }] }],
  ])('rules out that %s answers %j', ([name, answer]) => {
    expect(ajv.validate(listed(name).outputSchema, { verdict: 'invalid', warnings: [], ...answer })).toBe(false)
  })

  test.for(listings)('names every argument of $name, with its type', ({ name, inputSchema }) => {
    const { properties, required } = schemaOf(name)
    expect(Object.keys(inputSchema.properties)).toEqual(Object.keys(properties))
    expect(inputSchema.required).toEqual(required)
    for (const { type, items } of Object.values(inputSchema.properties).flatMap((one) => one.anyOf ?? one)) {
      expect(type === 'array' ? items.type : type).toBeDefined()
    }
  })

  test.for([...FAULTS])("accepts %s's example", ([type, { example }]) => {
    const check = ajv.compile(listings.find(({ name }) => name === type).inputSchema)
    check({ ...example, duration: '1m30s' })
    expect(check.errors).toBeNull()
  })
})

describe('describe', () => {
  test.for([...FAULTS])("%s's schema accepts its example and its defaults", ([type, { example }]) => {
    const schema = schemaOf(type)
    const defaults = Object.entries(schema.properties).flatMap(([key, { default: value }]) =>
      value === undefined ? [] : [[key, value]],
    )
    const check = ajv.compile(schema)
    check({ ...Object.fromEntries(defaults), ...example, duration: '1m30s' })
    expect(check.errors).toBeNull()
  })

  test.for([{ latency: '200' }, { direction: 'up' }, { ports: [70_000] }, { interface: 'x'.repeat(5000) }])(
    'a schema rules out bad value %#',
    (bad) => {
      expect(ajv.validate(schemaOf('network_latency'), { latency: '1s', duration: '1s', ...bad })).toBe(false)
    },
  )

  test.for(['run_experiment', 'cpu_stress'])('%s comes with a guide to probes and criteria', (name) => {
    expect(describeTool(name).guide).toMatch(/http \(name, url.*error_rate < 1%/)
  })

  test('a misspelt name gets a suggestion', () => {
    expect(() => describeTool('cpu_stres')).toThrow('Did you mean "cpu_stress"?')
  })

  test('without --allow-shell it shows nothing that needs a shell', () => {
    expect(() => describeTool('command', {})).toThrow('no tool "command"')
    expect(describeTool('run_experiment', {}).guide).not.toMatch(/background|command/)
  })
})

describe('shell commands', () => {
  test.for([
    ['a check', `${CPU}checks: [{ name: c, run: "true" }]`],
    ['a background command', `${CPU}background: ["true"]`],
    ['a command probe', `${CPU}probes: [{ type: " Command ", run: "true" }]`],
    ['the command fault', `{ name: a, duration: 1s, faults: [{ type: command, ${SCRIPTS} }] }`],
    ['the short form', `{ name: a, duration: 1s, type: COMMAND, ${SCRIPTS} }`],
    ['a merge key', `x-a: &a { background: ["true"] }\n<<: *a\n${CPU}`],
    ['an alias', `x-a: &a { type: command, run: "true" }\n${CPU}probes: [*a]`],
    ["a variable's default", `{ name: a, duration: 1s, type: "\${NONE:-comm}and", ${SCRIPTS} }`],
    ['a second document', `${CPU}---\n${CPU}background: ["true"]`],
    [
      'a manifest for a physical machine',
      `${ON_PODS}manifest: ${manifest('PhysicalMachineChaos', 'action: user_defined, user_defined: { attackCmd: x }, address: [lab]')}`,
    ],
    [
      'a manifest for a JVM',
      `${ON_PODS}manifest: ${manifest('${NONE:-JVM}Chaos', 'action: ruleData, ruleData: x, selector: { labelSelectors: { app: a } }')}`,
    ],
  ])('get in through %s only with --allow-shell', async ([, experiment]) => {
    const { errors } = await validate({ experiment })
    expect(errors).toMatchObject([{ kind: 'user_fixable', hint: expect.stringContaining('--allow-shell') }])
    expect(await validate({ experiment }, { allowShell: true })).toMatchObject({ verdict: 'valid' })
  })

  test('are refused in a file too', async (t) => {
    const cwd = tempDir(t, { 'a.yml': `${CPU}probes: [{ type: "\${KIND}", run: "true" }]` })
    expect((await validate({ path: 'a.yml' }, { cwd })).errors).toMatchObject([
      { file: 'a.yml', line: 4, hint: expect.stringContaining('--allow-shell') },
    ])
  })
})

describe("the server's variables and files", () => {
  test.for(['name: ${PRIVATE}\ntype: cpu_stress\nduration: 1s', `${CPU}intensity: \${PRIVATE}`])(
    'text in a call finds no variable set: %j',
    async (experiment) => {
      const answer = await validate({ experiment }, { allowShell: true })
      expect(answer.errors[0].message).toContain('PRIVATE, which is not set')
      expect(JSON.stringify(answer)).not.toContain(SECRET)
    },
  )

  test.for([
    `${ON_PODS}manifest: private.yml`,
    'name: a\nduration: 1s\nfaults: [{ type: chaos_mesh, manifest: "${NONE:-private.yml}" }]',
    `${CPU}probes: [{ type: http, url: "https://127.0.0.1/", ca: private.yml }]`,
  ])('text in a call cannot name a file: %j', async (experiment, t) => {
    const cwd = tempDir(t, { 'private.yml': `kind: ${SECRET}` })
    const { errors } = await validate({ experiment }, { cwd, allowShell: true })
    expect(errors).toMatchObject([{ message: expect.stringContaining('cannot name a file') }])
  })

  test('a path cannot leave the working folder, or show what another kind of file holds', async (t) => {
    const base = tempDir(t, { 'outside.yml': CPU, 'work/.env': CPU, 'work/private.yml': `${SECRET}: 1` })
    const cwd = join(base, 'work')
    symlinkSync(join(base, 'outside.yml'), join(cwd, 'link.yml'))
    for (const path of ['../outside.yml', join(base, 'outside.yml'), '..', '../*.yml', 'link.yml', '.env'])
      expect((await validate({ path }, { cwd })).errors[0].message).toContain("inside the server's working folder")
    expect((await validate({ path: 'private.yml' }, { cwd })).errors).toMatchObject([
      { message: 'private.yml is not an experiment.' },
    ])
  })
})

test('validate warns of a valid experiment that cannot pass', async () => {
  const warnings = []
  const answer = await validate({ experiment: CPU }, { warn: (message) => warnings.push(message) })
  expect(answer.verdict).toBe('valid')
  expect(warnings).toEqual([expect.stringMatching(/^"a": .*it cannot pass\.$/)])
})

test('names one mistake for a text that is given in place of a list', async () => {
  const called = toolNamed('scan', toolsFor({})).call({ url: 'http://127.0.0.1:8080/a/long/path' }, {})
  await expect(called).rejects.toMatchObject({ problems: [{ message: expect.stringContaining('expected array') }] })
})
