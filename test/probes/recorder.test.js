import { expect, it } from 'vitest'
import { joined } from '../../src/model/histogram.js'
import { outcomesOf, slicesIn } from '../../src/model/history.js'
import { createRecorder, send } from '../judge/simulation.js'

it('no slice reaches across an edge', () => {
  const web = createRecorder({ rate: 1000, cuts: [30] })
  send(web, 60, (index) => (index < 30 ? 1 : 500))
  expect(web.history.slices).toMatchObject([
    { start: 0, count: 30, max: 1 },
    { start: 30, count: 30, max: 500 },
  ])
})

it('a success is late for each fault that was lifted while it waited', () => {
  const web = createRecorder({ rate: 1000, lifts: [100, 200] })
  send(web, 4, (index) => [50, 150, 250, { latency: 250, error: '500' }][index])
  expect(web.history.slices[0].late).toEqual([
    { lifted: 100, outcome: '200', count: 2 },
    { lifted: 200, outcome: '200', count: 1 },
  ])
})

it('an hour of requests is all counted, on the right side of each edge, in a bounded space', () => {
  const web = createRecorder({ cuts: [1_234_567] })
  send(web, 180_000, (index) => ({
    latency: 10 + (index % 997) / 10,
    error: index % 50 ? undefined : `cause ${index}`,
  }))
  const { slices } = web.history
  expect(joined(slices)).toMatchObject({ count: 180_000, errors: 3600 })
  expect(joined(slicesIn(slices, { start: 0, end: 1_234_567 })).count).toBe(61_729)
  expect(slices.length).toBeLessThan(1800)
  expect(outcomesOf(slices).size).toBe(32)
})
