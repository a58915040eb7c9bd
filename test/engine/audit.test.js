import { expect, test } from 'vitest'
import { simulate } from './simulation.js'

const checked = (when, behaviour, world) =>
  simulate({ checks: [{ name: 'audit', run: 'audit', when }] }, { checks: { audit: behaviour }, ...world })
const phases = ({ history }) => history.checks.map(({ phase }) => phase)

test('a check with `when: after` runs once, last, and decides', async () => {
  const failing = await checked('after', () => ({ code: 1 }))
  expect([failing.verdict, failing.broken, phases(failing)]).toEqual(['failed', ['met'], ['after']])
  expect(failing.history.checks[0].start).toBeGreaterThan(failing.phases.at(-1).end)
  const passing = await checked(['baseline', 'after'], ({ on }) => ({ code: Number(on) }))
  expect([passing.verdict, phases(passing), passing.left]).toEqual(['passed', ['baseline', 'after'], 0])
})

test('it does not run on a service that has not recovered', async () => {
  const result = await checked('after', () => ({}), { service: ({ since }) => (since < 0 ? 10 : '503') })
  expect([result.verdict, phases(result), result.criteria.at(-1).status]).toEqual(['failed', [], 'inconclusive'])
})

test('a check of the baseline alone earns no pass', async () => {
  const fields = { success_criteria: [], checks: [{ name: 'a', run: 'a', when: 'baseline' }] }
  expect((await simulate(fields, { checks: { a: () => ({}) } })).verdict).toBe('inconclusive')
})
