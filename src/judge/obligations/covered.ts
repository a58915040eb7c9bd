// The probes and checks were really there while it mattered.
import { checksIn } from '../../model/experiment.js'
import { MEASURED_PHASES } from '../../model/result.js'
import { ranUnder, runsOf } from '../checks.js'
import { coverageOf, ownRequests } from '../requests.js'
import { faultWindows, phaseWindow } from '../windows.js'
import type { Basis, Obligation, Shortfall } from './obligation.js'

function unsent({ experiment, history }: Basis): Shortfall[] {
  const phases = MEASURED_PHASES.flatMap((phase) => phaseWindow(history, phase) ?? [])
  return ownRequests(experiment, history).flatMap((request) =>
    [...phases, ...faultWindows(history)].flatMap((window) => {
      const { sent, due, enough } = coverageOf(request, window)
      if (enough) return []
      const when = window.fault ? `under "${window.fault}"` : `in the ${window.phase} phase`
      return {
        verdict: 'inconclusive',
        message: `The probe ${request.probe.name} sent only ${sent} of the ${Math.round(due)} requests that were due ${when}.`,
        hint: "This process was frozen or short of CPU. Run it again, or lower the probe's rate.",
        kind: 'retryable',
      }
    }),
  )
}

function unchecked({ experiment, history }: Basis): Shortfall[] {
  return checksIn(experiment, 'during').flatMap(({ name }) => {
    const runs = runsOf(history, name, 'during')
    const missed = history.faults.find((fault) => fault.window && !runs.some((run) => ranUnder(run, fault)))
    return missed ? { verdict: 'inconclusive', message: `The check "${name}" did not run under ${missed.label}.` } : []
  })
}

export const covered: Obligation = (basis) => [...unsent(basis), ...unchecked(basis)]
