import type { LoadStep } from '../model/step.js'
import { withoutFixtures, type Driver } from './driver.js'

// Less than this share of the asked rate is not the spike that the experiment meant to test.
const ENOUGH = 0.8

export const loadDriver: Driver<LoadStep> = (_steps, on) =>
  withoutFixtures(({ probe, rate }) => ({
    commands: [`# send ${rate} more requests a second like those of the probe ${JSON.stringify(probe)}`],
    undo: ['# stop sending them'],
    async apply() {
      const load = await on.startLoad(probe, rate)
      const began = performance.now()
      return {
        evidence() {
          const sent = load.sent()
          const asked = Math.floor((rate * (performance.now() - began)) / 1000)
          if (sent > 0 && sent >= asked * ENOUGH) return Promise.resolve({ state: 'on', text: `${sent} requests sent` })
          return Promise.resolve({ state: sent > 0 ? 'weak' : 'off', text: `only ${sent} of ${asked} requests sent` })
        },
        undo: () => Promise.resolve(load.stop()),
      }
    },
  }))
