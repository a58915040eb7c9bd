import { describe, test } from 'vitest'
import { killAtRandom, SHARES } from '../testbed/kills.js'
import { needs } from '../testbed/needs.js'

const seed = Number(process.env.CHAOS_SEED ?? 20_240_607)

describe.runIf(needs('containers', 'stress-ng')).concurrent(`100 kills at random moments (CHAOS_SEED=${seed})`, () => {
  test.for(Object.entries(SHARES))(
    'leave nothing unreported of the faults on %s',
    { timeout: 400_000 },
    async ([lane, count], t) => {
      const { held, lost } = await killAtRandom(t, lane, { seed, count })
      t.expect(lost).toEqual([])
      t.expect(held, 'kills that caught a change in place').toBeGreaterThan(0)
    },
  )
})
