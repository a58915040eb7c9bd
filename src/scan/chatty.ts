// A request with very many round trips outlasts `patience` under a delay. It has not hung: each call was answered.
import { formatRoughly } from '../schema/units.js'
import { happening, hasTrait, labelOf, soundTry, type Case } from './case.js'
import type { ProbeReading } from './probe-reading.js'
import type { Reading } from './reading.js'
import { SLOW_BY } from './trials/slow.js'

// The round trips and the request's usual time must explain this share of its wait.
const EXPLAINED = 0.7

const tripsOf = ({ calls }: Reading, { name }: ProbeReading) => calls?.[name]?.roundTrips ?? 0

export const isChatty = (reading: Reading, probe: ProbeReading) =>
  hasTrait(reading.trial, 'delay') &&
  probe.hangs &&
  probe.usual + tripsOf(reading, probe) * SLOW_BY >= EXPLAINED * probe.wait

export function chattyWarnings({ experiment, subject, readings }: Case): string[] {
  const reading = soundTry(readings, 'delay')
  if (!reading) return []
  return reading.probes
    .filter((probe) => isChatty(reading, probe))
    .map((probe) => {
      const took = `${labelOf(experiment, probe.name)} took over ${formatRoughly(probe.wait)}`
      return `${happening(subject, reading.trial)} → ${took}, since it waits for at least ${tripsOf(reading, probe)} round trips of ${SLOW_BY} ms. Make fewer calls, or give the request a deadline.`
    })
}
