import { describe, expect, it } from 'vitest'
import { load, mistakesIn } from './loading.js'

const FAULT = { type: 'command', inject: 'on', revert: 'off', check: 'is' }
const file = (fields) => ({
  name: 'Trial',
  duration: 5,
  faults: [FAULT],
  probes: [{ type: 'http', url: 'http://127.0.0.1:9/' }],
  ...fields,
})

it('a background command goes by its name, else by its first words without its variables', () => {
  const background = [
    { name: '${ROLE}', run: 'serve ${PORT}' },
    'PASSWORD="a b" npm start',
    'work',
    'work',
    `node ${'long/'.repeat(20)}`,
  ]
  const [experiment] = load(file({ background }), { ROLE: 'api' })
  expect(experiment.background.map(({ name }) => name)).toEqual(['api', 'npm start', 'work (3)', 'work (4)', 'node …'])
  expect(experiment.background[0].run).toBe('serve ${PORT}')
})

it.each([
  [{ background: [{ name: 'api' }] }, 'background[0].run'],
  [{ background: [{ run: 'a', command: 'b' }] }, 'command'],
  [
    {
      background: [
        { name: 'api', run: 'a' },
        { name: 'api', run: 'b' },
      ],
    },
    '"api" is used twice',
  ],
  [
    {
      faults: [
        { ...FAULT, name: 'x' },
        { ...FAULT, name: 'x' },
      ],
    },
    '"x" is used twice',
  ],
  [{ background: [{ name: 'worker', run: 'a' }], faults: [{ ...FAULT, ends: ['wroker'] }] }, 'Did you mean "worker"?'],
])('%j is refused', (fields, message) => {
  expect(mistakesIn(file(fields))).toEqual([expect.stringContaining(message)])
})

it('`ends` may name a container', () => {
  const faults = [
    { ...FAULT, ends: ['db'] },
    { type: 'container_pause', target: { container: 'cache' } },
  ]
  expect(mistakesIn(file({ faults }))).toEqual([])
})

describe('recovered_when', () => {
  it.each(['error_rate < 1%', 'availability >= 99%', 'errors == 0', 'latency_p95 < 2x baseline', 'host.cpu < 50%'])(
    'takes %s',
    (text) => {
      expect(mistakesIn(file({ recovered_when: [text] }))).toEqual([])
    },
  )

  it.each([
    ['It feels fine', 'cannot be measured'],
    ['error_rate > 5%', 'does not describe a healthy service'],
    ['availability == 0%', 'does not describe a healthy service'],
    ['latency_p95 == 5ms', 'does not describe a healthy service'],
    ['recovery_time < 5s', 'Make it a success criterion'],
    ['error_rate < 1% during', 'Remove its last word'],
    ['pods.ready > 2', 'only on Kubernetes'],
  ])('refuses %s', (text, message) => {
    expect(mistakesIn(file({ recovered_when: [text] }))).toEqual([expect.stringContaining(message)])
  })
})
