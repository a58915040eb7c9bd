// Turns a meter's readings, one after another, into evidence.
import type { Output } from '../model/command.js'
import type { Evidence } from '../model/history.js'
import type { Meter } from '../model/step.js'
import { lastLines } from '../runtime/shell.js'
import { formatValue } from '../schema/units.js'

// Below this share of the required amount, the stressor counts as idle (`off`) rather than `weak`.
const NOTICEABLE = 0.25

type Amount = NonNullable<Meter['amount']>

const sumOf = (numbers: string) => (numbers.match(/\d+/g) ?? []).reduce((sum, digits) => sum + Number(digits), 0)

/**
 * Returns the counter's growth since the last reading, as a share of the required growth. Using the total would let
 * early work hide later idleness.
 */
function growthReader({ growth = 0, scale }: Amount, now: () => number) {
  let last = { time: now(), total: 0, share: 0 }
  return (total: number) => {
    const time = now()
    const needed = (growth * (time - last.time)) / 1000
    const share = (total - last.total) / needed
    // The counter moves in steps of `scale`, so a light load takes several readings to show.
    if (share >= 1 || needed >= 2 * scale) last = { time, total, share }
    return last.share
  }
}

export function meterReader({ amount, shows }: Meter, now: () => number): (output: Output) => Evidence {
  const shareOfGrowth = amount && growthReader(amount, now)
  let reaped = 0
  return ({ status, stdout, stderr }) => {
    if (status !== 0)
      return { state: 'off', text: lastLines(`${stdout}\n${stderr}`) || `its check exited with status ${status}` }
    if (!amount || !shareOfGrowth) return { state: 'on', text: shows }

    const [, ended = '', numbers = ''] = /^(?:reaped([^\n]*))?(.*)/s.exec(stdout) ?? []
    const { level, scale, unit } = amount
    const total = scale * sumOf(numbers)
    const share = level === undefined ? shareOfGrowth(total) : total / level
    const earlier = reaped
    reaped = sumOf(ended)
    // stress-ng replaces a killed worker at once, so a reading may never have seen the one that was killed.
    if (reaped > earlier) return { state: 'weak', text: 'its worker was killed' }

    const text = `${formatValue(total, unit)} ${shows}`
    if (share >= 1) return { state: 'on', text }
    const expected =
      level === undefined ? 'and too little of it lately' : `of at least ${formatValue(level, unit)} expected`
    return { state: share >= NOTICEABLE ? 'weak' : 'off', text: `only ${text}, ${expected}` }
  }
}
