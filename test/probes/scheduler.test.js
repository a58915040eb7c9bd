import { expect, it } from 'vitest'
import { sample } from '../../src/probes/sampler.js'
import { schedule } from '../../src/probes/scheduler.js'
import { simulatedClock } from '../testbed/clock.js'

/** Probes a service that answers after `delay`, or never. */
function probing({ rate = 100, delay, sendingTakes = 0 }) {
  const clock = simulatedClock()
  const seen = { clock, finished: [], lags: [], cancelled: 0, forgotten: 0 }
  const sender = {
    send(done) {
      clock.stall(sendingTakes)
      if (delay !== undefined) clock.after(delay, () => done({ name: '200', failed: false }))
      return () => seen.cancelled++
    },
    close() {},
  }
  const log = {
    begin: (_, lag) => seen.lags.push(lag),
    finish: (_, start, latency, { name }) => seen.finished.push({ start, latency, name }),
    forget: () => seen.forgotten++,
  }
  return Object.assign(seen, schedule({ rate, timeout: 2000 }, sender, clock, log))
}

it.each([0.5, 30, 5000])('%d requests start each second, though none is answered', (rate) => {
  const probe = probing({ rate })
  probe.clock.advance(3999)
  expect(Math.abs(probe.sent() - rate * 4)).toBeLessThanOrEqual(rate / 1000)
})

it('a request that hangs is given up, as a failure at the full timeout', () => {
  const probe = probing({ rate: 1 })
  probe.clock.advance(2100)
  expect([probe.finished, probe.cancelled]).toEqual([[{ start: 0, latency: 2000, name: 'timeout' }], 1])
})

it("the prober's own stall is lag, and not the service's latency", () => {
  const probe = probing({ delay: 3 })
  probe.clock.advance(5)
  probe.clock.stall(505)
  probe.clock.advance(495)
  expect(Math.max(...probe.lags)).toBe(500)
  expect(Math.max(...probe.finished.map(({ latency }) => latency))).toBe(3)
  expect(probe.sent()).toBe(101)
})

it('only the last second of a long stall is made up for', () => {
  const probe = probing({ delay: 3 })
  probe.clock.stall(60_000)
  probe.clock.advance(10)
  expect(probe.sent()).toBe(102)
})

it('a long stall forgets the requests that were young, and not those that were hanging already', () => {
  const probe = probing({ rate: 10 })
  probe.clock.advance(1550)
  probe.clock.stall(60_000)
  probe.clock.advance(25)
  expect([probe.forgotten, probe.finished.length]).toEqual([10, 6])
})

it('catching up leaves turns for the answers', () => {
  const probe = probing({ sendingTakes: 0.5 })
  probe.clock.stall(900)
  const turns = []
  probe.clock.after(0, () => turns.push(probe.sent()))
  probe.clock.advance(1000)
  expect(turns[0]).toBeLessThan(10)
  expect(probe.sent()).toBeGreaterThan(180)
})

it('stopping gives up what is in flight, and leaves no timer', () => {
  const probe = probing({})
  probe.clock.advance(95)
  probe.stop()
  expect([probe.cancelled, probe.clock.waiting()]).toEqual([10, 0])
})

it('a metric whose source hangs is recorded as a gap, until the answer comes', async () => {
  const clock = simulatedClock()
  const recorded = { gauge: { interval: 1000 }, samples: [] }
  const read = () => clock.pause(4000).then(() => ({ values: [1, NaN, 3] }))
  void sample(recorded, read, clock, () => undefined, new AbortController().signal)
  await clock.finish(clock.pause(3500))
  expect(recorded.samples).toEqual([{ time: 0, error: 'it does not answer' }])
  await clock.finish(clock.pause(1000))
  expect(recorded.samples).toMatchObject([{ time: 0, min: 1, max: 3, avg: 2 }])
})
