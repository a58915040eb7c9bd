import { expect, test } from 'vitest'
import { pick } from '../../src/targets/sites.js'

const HOSTS = [...'abcdefghij']

test.each([
  [{}, 10],
  [{ mode: 'one' }, 1],
  [{ mode: 'fixed', value: 3 }, 3],
  [{ mode: 'fixed', value: 30 }, 10],
  [{ mode: 'fixed-percent', value: 29 }, 2],
  [{ mode: 'fixed-percent', value: 1 }, 1],
])('%j picks %i different hosts of ten', (selection, count) => {
  expect(new Set(pick(HOSTS, selection)).size).toBe(count)
})

test('random-max-percent picks any hosts, from one up to its share', () => {
  const picks = Array.from({ length: 1000 }, () => pick(HOSTS, { mode: 'random-max-percent', value: 30 }))
  expect(new Set(picks.map(({ length }) => length))).toEqual(new Set([1, 2, 3]))
  expect(new Set(picks.flat())).toEqual(new Set(HOSTS))
})
