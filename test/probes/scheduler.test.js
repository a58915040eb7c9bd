import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { PENDING, TIMED_OUT } from '../../src/model/histogram.js'
import { sample } from '../../src/probes/sampler.js'
import { schedule } from '../../src/probes/scheduler.js'

beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

/** Probes a service that answers after `delay`, or never. `stall(ms)` moves the clock on while no timer runs. */
function probing({ rate = 100, delay, sendingTakes = 0 }) {
  const seen = { samples: [], lags: [], cancelled: 0 }
  let stalled = 0
  const sender = {
    send(done) {
      stalled += sendingTakes
      if (delay !== undefined) setTimeout(done, delay)
      return () => seen.cancelled++
    },
    close() {},
  }
  const onStart = (start, lag) => {
    seen.lags.push(lag)
    seen.samples.push({ start, latency: PENDING, error: undefined })
    return seen.samples.at(-1)
  }
  const running = schedule({ rate, timeout: 2000 }, sender, () => Date.now() + stalled, onStart)
  return Object.assign(seen, running, { stall: (ms) => (stalled += ms) })
}

it.each([0.5, 30, 5000])('%d requests start each second, though none is answered', (rate) => {
  const probe = probing({ rate })
  vi.advanceTimersByTime(3999)
  expect(Math.abs(probe.sent() - rate * 4)).toBeLessThanOrEqual(rate / 1000)
})

it('a request that hangs is given up, as a failure at the full timeout', () => {
  const probe = probing({ rate: 1 })
  vi.advanceTimersByTime(2100)
  expect(probe.samples.slice(0, 2)).toMatchObject([{ latency: 2000, error: TIMED_OUT }, { latency: PENDING }])
  expect(probe.cancelled).toBe(1)
})

it("the prober's own stall is lag, and not the service's latency", () => {
  const probe = probing({ delay: 3 })
  vi.advanceTimersByTime(5)
  probe.stall(500)
  vi.advanceTimersByTime(500)
  expect(Math.max(...probe.lags)).toBe(500)
  expect(Math.max(...probe.samples.map(({ latency }) => latency))).toBe(3)
  expect(probe.sent()).toBe(101)
})

it('only the last second of a long stall is made up for', () => {
  const probe = probing({ delay: 3 })
  probe.stall(60_000)
  vi.advanceTimersByTime(10)
  expect(probe.sent()).toBe(102)
})

it('catching up leaves turns for the answers', () => {
  const probe = probing({ sendingTakes: 0.5 })
  probe.stall(900)
  const turns = []
  setTimeout(() => turns.push(probe.sent()), 10)
  vi.advanceTimersByTime(11)
  expect(turns[0]).toBeLessThan(10)
  vi.advanceTimersByTime(1000)
  expect(probe.sent()).toBeGreaterThan(90)
})

it('stopping gives up what is in flight, and leaves no timer', () => {
  const probe = probing({})
  vi.advanceTimersByTime(95)
  probe.stop()
  expect([probe.cancelled, vi.getTimerCount()]).toEqual([10, 0])
})

it('a metric whose source hangs is recorded as a gap, until the answer comes', async () => {
  const [recording, stop] = [{ gauge: { interval: 1000 }, samples: [] }, new AbortController()]
  const read = () => new Promise((resolve) => setTimeout(resolve, 4000, { values: [1, NaN, 3] }))
  void sample(recording, read, { now: Date.now, changedAt: () => undefined }, stop.signal)
  await vi.advanceTimersByTimeAsync(3500)
  expect(recording.samples).toEqual([{ time: 0, error: 'it does not answer' }])
  await vi.advanceTimersByTimeAsync(1000)
  expect(recording.samples).toMatchObject([{ time: 0, min: 1, max: 3, avg: 2 }])
  stop.abort()
})
