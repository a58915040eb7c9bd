// What every format says about a flow: its flawed writes, and its steps. Nothing here is escaped yet.
import { MEASURED_PHASES, type ExperimentResult } from '../model/result.js'
import { clip, oneLine } from '../runtime/printable.js'
import { figure, join } from './wording.js'

/** A title, and the lines under it. */
export type Listing = [title: string, ...lines: string[]]

const short = (text: string) => clip(oneLine(text), 160)

export const flawedWrites = ({ probes }: ExperimentResult): Listing[] =>
  probes.flatMap(({ name, verify }): Listing[] => {
    const lines = verify?.examples.map(
      ({ flaw, written, time, request, found }) =>
        `${flaw}: ${short(request)}: ${short(found)}; written ${short(written)} (at ${figure(time, 'ms')})`,
    )
    return lines?.length ? [[`Writes of ${short(name)} that were not read back`, ...lines]] : []
  })

export const stepListings = ({ probes }: ExperimentResult): Listing[] =>
  probes.flatMap(({ name, steps = [] }): Listing[] => {
    const lines = steps.map((step) => {
      const phases = MEASURED_PHASES.map((phase) => {
        const summary = step[phase]
        if (!summary) return undefined
        const failures = summary.errors > 0 && `(${summary.errors} of ${summary.samples} failed)`
        return join([`${figure(summary.latency_p95, 'ms')} ${phase}`, failures], ' ')
      })
      return `${short(step.name)}: ${join(phases, ', ') || 'never reached'}`
    })
    const measured = steps.some((step) => MEASURED_PHASES.some((phase) => step[phase]))
    return measured ? [[`Steps of ${short(name)}, with their p95`, ...lines]] : []
  })
