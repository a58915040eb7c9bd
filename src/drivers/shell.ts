import { ChaosError } from '../model/errors.js'
import type { ShellStep } from '../model/step.js'
import type { Site } from '../model/target.js'
import { systemClock } from '../runtime/clock.js'
import { described, withoutFixtures, type Driver } from './driver.js'
import { meterReader } from './meter.js'
import { containerTraffic, processTraffic } from './traffic.js'

function trafficOf({ stops }: ShellStep, site: Site) {
  if (!stops || site.kind === 'kubernetes') return undefined
  if (stops !== 'container') return processTraffic(site, stops.pids, stops.as)
  return site.kind === 'container' ? containerTraffic(site) : undefined
}

export const shellDriver: Driver<ShellStep> = (_steps, { site }) =>
  withoutFixtures((step) => ({
    ...described(step),
    traffic: trafficOf(step, site),
    async apply(lifetime) {
      const { host } = site
      // Undoing a state that was there before would touch what this run did not make.
      if (step.gone && (await host.exec(step.gone)).status !== 0) {
        const message = `Did not apply ${step.what} on ${host.label}: the target is in that state already, or is gone.`
        throw new ChaosError(message, 'Bring the target back to its normal state, then run the experiment again.')
      }
      const undo = await host.hold(step, lifetime)
      const interpret = meterReader(step.meter, systemClock.now)
      return { undo, evidence: async () => interpret(await host.exec(step.meter.read)) }
    },
  }))
