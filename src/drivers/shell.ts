import { lastLines, type Output } from '../model/command.js'
import { ChaosError } from '../model/errors.js'
import type { Meter, ShellStep } from '../model/step.js'
import { formatValue } from '../schema/units.js'
import { described, unplumbed, type Driver, type Evidence } from './driver.js'

/** Turns a meter's readings, one after another, into evidence. */
function reader({ amount, shows, once }: Meter): (output: Output) => Evidence {
  const began = performance.now()
  let peak = 0
  let seen = false
  return ({ status, stdout, stderr }) => {
    seen ||= status === 0
    if (status !== 0 && !(once && seen)) {
      return { landed: false, text: lastLines(`${stdout}\n${stderr}`) || `its check exited with status ${status}` }
    }
    if (!amount) return { landed: true, text: shows }
    const sum = (stdout.match(/\d+/g) ?? []).reduce((total, digits) => total + Number(digits), 0)
    peak = Math.max(peak, sum * amount.scale)
    const needed = amount.level ?? ((amount.growth ?? 0) * (performance.now() - began)) / 1000
    const text = `${formatValue(peak, amount.unit)} ${shows}`
    if (peak > 0 && peak >= needed) return { landed: true, text }
    return { landed: false, text: `only ${text}, of at least ${formatValue(needed, amount.unit)} expected` }
  }
}

export const shellDriver: Driver<ShellStep> = (_steps, { site: { host } }) =>
  unplumbed((step) => ({
    ...described(step),
    async apply(lifetime) {
      // Undoing a state that was there before would touch what this run did not make.
      if (step.gone && (await host.exec(step.gone)).status !== 0) {
        const message = `Did not apply ${step.what} on ${host.label}: the target is in that state already, or is gone.`
        throw new ChaosError(message, 'Bring the target back to its normal state, then run the experiment again.')
      }
      const undo = await host.hold(step, lifetime)
      const judge = reader(step.meter)
      return { undo, evidence: async () => judge(await host.exec(step.meter.read)) }
    },
  }))
