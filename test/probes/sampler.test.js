import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Observer } from '../../src/engine/run/observer.js'
import { averageOf, samplesIn } from '../../src/judge/gauges.js'
import { RATE_SAMPLING } from '../../src/model/dependency.js'
import { simulatedClock } from '../testbed/clock.js'

async function observeRate() {
  const clock = simulatedClock()
  const observer = new Observer(clock, expect.unreachable)
  let total = 0
  const read = async () => ({ values: [total] })
  await observer.open([{ kind: 'gauge', name: 'calls', ...RATE_SAMPLING, open: async () => read }])
  observer.start(() => undefined)
  return { clock, observer, count: (more) => (total += more) }
}

test("a rate's average over a phase is what was counted in it, wherever the edges and the burst fall", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(2000), fc.integer({ min: 500, max: 3000 }), fc.nat(100), async (before, length, share) => {
      const { clock, observer, count } = await observeRate()
      const early = 1 + Math.floor(((length - 2) * share) / 100)
      const during = async () => {
        await clock.pause(before + 1)
        observer.mark()
        const start = observer.mark()
        await clock.pause(early)
        count(100)
        await clock.pause(length - early)
        const end = observer.mark()
        await clock.pause(1)
        count(7)
        await clock.pause(1000)
        return { name: 'during', start, end }
      }
      const span = await clock.finish(during())
      observer.stop()
      expect(averageOf(samplesIn(observer.gauges[0], [span], 'during'))).toBeCloseTo((100 * 1000) / length)
    }),
    { seed: 1, numRuns: 200 },
  ))

test.for([0, 100, 200, 1000])(
  'what a start-up counted stays out of the baseline, after a warm-up of %i ms',
  async (warmup) => {
    const { clock, observer, count } = await observeRate()
    const baseline = async () => {
      await clock.pause(100)
      count(40)
      await clock.pause(100)
      observer.mark()
      await clock.pause(warmup)
      const start = observer.markWarm()
      await clock.pause(300)
      count(2)
      await clock.pause(700)
      const end = observer.mark()
      await clock.pause(1000)
      return { name: 'baseline', start, end }
    }
    const span = await clock.finish(baseline())
    observer.stop()
    expect(averageOf(samplesIn(observer.gauges[0], [span], 'baseline'))).toBeCloseTo(2)
  },
)
