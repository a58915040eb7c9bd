import { expect, it } from 'vitest'
import { resultSchema } from '../../src/model/result.js'
import { compare } from '../../src/report/compare.js'
import { byVerdict, experiment, result, skipped } from './results.js'

const timed = (name, recovery_time, file = 'a.yml') => experiment({ name, recovery_time, file })
const onDay = (day, experiments, score = day) =>
  result(experiments, { run: `run${day}`, score, started_at: new Date(Date.UTC(2026, 0, day)).toISOString() })

it('takes the MTTR reduction over the experiments that were timed in both', () => {
  const now = result([timed('a', 100), timed('b', 200), timed('new', 9000), timed('untimed', undefined)])
  const earlier = onDay(1, [timed('a', 400), timed('b', 800), timed('gone', 5), timed('untimed', 7000)])
  expect(compare(now, [earlier]).mttr_reduction).toBe(0.75)
})

it('has no reduction from a recovery time of zero', () => {
  expect(compare(result([timed('a', 100)]), [onDay(1, [timed('a', 0)])]).mttr_reduction).toBeUndefined()
})

it('uses the newest outcome in which an experiment ran', () => {
  const earlier = [onDay(2, [timed('a', 200)]), onDay(3, [skipped('a')]), onDay(1, [timed('a', 900)])]
  expect(compare(result([timed('a', 100)]), earlier)).toMatchObject({ score: 66.7, mttr_reduction: 0.5 })
})

it('follows an experiment to another file, but does not mistake a namesake for it', () => {
  const now = result([timed('moved', 1, 'new.yml'), timed('twin', 1, 'b.yml'), timed('twin', 1)])
  expect(compare(now, [onDay(1, [timed('moved', 5), timed('twin', 7)])]).experiments).toMatchObject([
    { name: 'moved', file: 'new.yml', recovery_time: 5 },
    { name: 'twin', file: 'a.yml', recovery_time: 7 },
  ])
})

it('keeps the last 30 results as the trend, oldest first', () => {
  const earlier = Array.from({ length: 40 }, (_, index) => onDay(40 - index, [experiment()]))
  const { comparison } = resultSchema.parse({ ...result(), comparison: compare(result(), earlier) })
  expect(comparison.trend.map(({ score }) => score)).toEqual(Array.from({ length: 30 }, (_, index) => index + 11))
})

it('ignores plans and the result itself', () => {
  expect(compare(result(), [result(), { ...byVerdict.planned, run: 'plan' }])).toEqual({ experiments: [], trend: [] })
})
