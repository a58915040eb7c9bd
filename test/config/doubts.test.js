import { expect, test } from 'vitest'
import { validationWarnings } from '../../src/config/doubts.js'
import { load } from './loading.js'

const probes = [{ type: 'http', url: 'http://127.0.0.1:8080/' }]
const until = '2027-03-01'
const known = [
  { dependency: 'db', finding: 'hang', until },
  { dependency: 'db', finding: 'crash' },
]
const faulted = { faults: [{ type: 'cpu_stress' }], duration: '5s', success_criteria: ['error_rate < 1%'] }

test.for([
  ['`known_failure`', { ...faulted, known_failure: { reason: 'Planned', until } }],
  ['The known hang of db', { scan: { known } }],
])('%s is warned of from the day after its last', ([what, keys]) => {
  const experiments = load({ name: 'a', probes, ...keys })
  expect(validationWarnings(experiments, until)).toEqual([])
  expect(validationWarnings(experiments, '2027-03-02')).toEqual([
    `"a": ${what} lapsed after ${until}, so it excuses nothing. Take it out, or move that date.`,
  ])
})
