import { expect, it } from 'vitest'
import { joined } from '../../src/model/histogram.js'
import { Recorder } from '../../src/probes/recorder.js'

const recorder = () => new Recorder({ name: 'web', type: 'http', rate: 50, timeout: 2000 }, 60_000)
const total = ({ blocks }) => joined(blocks)

it('a request belongs to the phase in which it started, and one between phases to none', () => {
  const spans = [
    { name: 'baseline', start: 0, end: 1000 },
    { name: 'during', start: 1200, end: 2000 },
  ]
  const web = recorder()
  const slow = web.begin(990, 0)
  web.begin(1100, 0).latency = 7
  web.begin(1200, 0).latency = 9
  web.fold(spans, 2000, 2000)
  expect(web.settled(1000)).toBe(false)
  slow.latency = 1500
  const { baseline, during } = web.finish(spans).phases
  expect([total(baseline), total(during)]).toMatchObject([
    { count: 1, max: 1500 },
    { count: 1, max: 9 },
  ])
})

it('an hour of requests is all counted, in a bounded space', () => {
  const [web, spans] = [recorder(), [{ name: 'during', start: 0, end: Infinity }]]
  let mostKept = 0
  for (let start = 0; start < 3_600_000; start += 20) {
    Object.assign(web.begin(start, 0), {
      latency: 10 + (start % 997) / 10,
      error: start % 1000 ? undefined : `cause ${start}`,
    })
    if (start % 1000 === 0) web.fold(spans, start, start - 5000)
    mostKept = Math.max(mostKept, web.recent.length)
  }
  const { phases, timeline } = web.finish(spans)
  expect(total(phases.during)).toMatchObject({ count: 180_000, errors: 3600 })
  expect(mostKept).toBeLessThan(310)
  expect(phases.during.blocks.length).toBeLessThanOrEqual(128)
  expect(total(phases.during).buckets.size).toBeLessThan(250)
  expect([phases.during.causes.size, timeline.length]).toEqual([20, 60])
})

it('a point on the timeline never mixes two phases', () => {
  const web = recorder()
  web.begin(90, 0).latency = 1
  web.begin(110, 0).latency = 500
  const spans = [
    { name: 'baseline', start: 0, end: 100 },
    { name: 'during', start: 100, end: 200 },
  ]
  expect(web.finish(spans).timeline).toMatchObject([
    { time: 90, latency_p95: 1 },
    { time: 110, latency_p95: 500 },
  ])
})
