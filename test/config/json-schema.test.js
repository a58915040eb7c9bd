import { Ajv2020 } from 'ajv/dist/2020.js'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { jsonSchemas } from '../../src/config/json-schema.js'
import { PRESETS, presetText } from '../../src/config/presets.js'
import { experimentTemplate } from '../../src/config/template.js'
import { FAULTS } from '../../src/faults/registry.js'
import { mistakesIn } from './loading.js'

const ajv = new Ajv2020({ strict: false, strictSchema: true, code: { optimize: false } })
const schemas = jsonSchemas()
const isExperiment = ajv.compile(schemas.experiment)
const isPolicy = ajv.compile(schemas.policy)

const long = [...FAULTS.keys()].map((type) => parse(experimentTemplate(type)))
const short = long.map(({ faults: [fault], ...rest }) => ({ ...rest, ...fault }))
const tiny = { name: 'a', duration: 60, type: 'network_latency', latency_ms: 100, 'x-note': 1 }
const samples = [...long, ...short, tiny]

const pathsIn = (value, path = []) =>
  typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : []

function changed(sample, path, value) {
  const copy = structuredClone(sample)
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value
  return JSON.parse(JSON.stringify(copy))
}

test('the schemas accept every template, in both forms, and every preset', () => {
  for (const sample of samples) expect(isExperiment(sample), JSON.stringify([sample, isExperiment.errors])).toBe(true)
  for (const name of PRESETS) expect(isPolicy(parse(presetText(name))), name).toBe(true)
})

test('the experiment schema accepts whatever the loader does', () => {
  const values = [
    undefined,
    1,
    60,
    0.5,
    '7',
    true,
    'text',
    '2 MIN',
    '1m30s',
    '50 %',
    '1GiB',
    '2Mbps',
    'Drop',
    '${N}',
    [],
    ['a'],
    [80],
    {},
  ]
  const edits = fc
    .constantFrom(...samples)
    .chain((sample) => fc.tuple(fc.constant(sample), fc.constantFrom(...pathsIn(sample)), fc.constantFrom(...values)))
  let loaded = 0
  const check = (edit) => {
    const document = changed(...edit)
    if (mistakesIn(document, { N: '5' }).length > 0) return
    loaded++
    expect(isExperiment(document), JSON.stringify(isExperiment.errors?.[0])).toBe(true)
  }
  fc.assert(fc.property(edits, check), { seed: 1, numRuns: 600 })
  expect(loaded).toBeGreaterThan(80)
})

test.each([
  ['an unknown key', long[0], ['durration'], 1],
  ['an unknown key in the short form', short[0], ['latency'], '1s'],
  ["an unknown key of a fault's", long[0], ['faults', 0, 'latency'], '1s'],
  ["an unknown key of a probe's", long[0], ['probes', 0, 'query'], 'up'],
  ['an unknown type', long[0], ['faults', 0, 'type'], 'cpu'],
  ['no name', long[0], ['name'], undefined],
  ['no faults', long[0], ['faults'], undefined],
  ['no latency', tiny, ['latency_ms'], undefined],
  ['a duration with a wrong unit', long[0], ['duration'], '5 weeks'],
  ['a latency with no unit', long[4], ['faults', 0, 'latency'], 200],
  ['a port out of range', long[4], ['faults', 0, 'ports'], [70_000]],
])('the experiment schema and the loader both refuse %s', (_, ...edit) => {
  expect(isExperiment(changed(...edit))).toBe(false)
  expect(mistakesIn(changed(...edit))).not.toEqual([])
})

test('the policy schema refuses a misspelt key', () => {
  expect(isPolicy({ environment_policies: { test: { enabld: true } } })).toBe(false)
})
