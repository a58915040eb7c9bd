// Whether the service is back. The trial asks this until it is settled, and the judge asks it once more.
import { measurable, type Experiment } from '../../model/experiment.js'
import { isSettled, spanOf, type History, type Period } from '../../model/history.js'
import { describeCheck, recoveryChecks, runsOf } from '../checks.js'
import { followGauges } from './gauges.js'
import { errorsAfter, followRequests, windowFor, type Harm, type Standing } from './requests.js'

// A doubt at the end of the after phase is watched for this many more windows at most.
const DOUBT_WINDOWS = 4

export interface Recovery {
  /** `watching`: it is back, and the after phase is running. `done`: that has ended too. */
  state: 'lagging' | 'watching' | 'done' | 'overdue'
  after: Period
  /** By probe, and for the whole service. Infinity for what did not come back; absent while unknown. */
  times: Map<string, number>
  time?: number
  /** What showed it. Empty if nothing could. */
  standings: Standing[]
  /** What kept it from being back in time, or from staying back. */
  problems: Standing[]
  /** When the faults were over. */
  over: number
}

/** With nothing but checks to measure, no phase waits for the clock. */
export function phaseLength(experiment: Experiment, { requests }: History): number {
  const { checks, probes, baseline } = experiment
  return checks.length === 0 || probes.length + requests.length + measurable(experiment).length > 0 ? baseline : 0
}

function followCheck(name: string, history: History, { over }: Harm, deadline: number): Standing {
  const run = runsOf(history, name, 'after').findLast(({ audit }) => !audit)
  // A try that began in time counts, however long the suite takes.
  if (run?.status === 'passed') return { start: Math.min(run.start, deadline), back: true, problem: '' }
  return { start: run?.end ?? over, back: false, problem: run ? `the check "${name}" ${describeCheck(run)}` : '' }
}

/** Undefined until the faults are over. Redirects must have been judged. */
export function assessRecovery(experiment: Experiment, history: History): Recovery | undefined {
  const over = spanOf(history, 'recovery')?.start
  if (over === undefined) return undefined
  const applied = history.faults.filter(({ window }) => window)
  const origin = Math.max(...applied.map((fault) => (fault.instant ? fault.beganAt : fault.removedAt) ?? over))
  const harm = { origin, over }
  const deadline = over + experiment.recovery_timeout
  const probes = history.requests.map((request) => ({
    probe: request.probe.name,
    ...followRequests(experiment, history, request, harm),
  }))
  const timed = [...probes, ...followGauges(experiment, history, harm)]
  const checks = recoveryChecks(experiment).map(({ name }) => followCheck(name, history, harm, deadline))
  const standings: Standing[] = [...timed, ...checks]

  const start = Math.max(over, ...standings.map((standing) => standing.start))
  const after = { start, end: start + phaseLength(experiment, history) }
  const patience =
    DOUBT_WINDOWS * Math.max(0, ...history.requests.map(({ probe }) => windowFor(probe.rate) + probe.timeout))
  const doubtful = standings.some((standing) => standing.doubtful) && history.now < after.end + patience
  let state: Recovery['state'] = 'done'
  if (start > deadline) state = 'overdue'
  else if (standings.some(({ back }) => !back)) state = 'lagging'
  else if (history.now < after.end || !isSettled(history, after.end) || doubtful) state = 'watching'

  let problems = state === 'overdue' ? standings.filter((standing) => standing.start > deadline) : []
  if (state === 'done') {
    problems = history.requests.flatMap((request) => {
      const problem = errorsAfter(experiment, history, request, after)
      return problem ? { probe: request.probe.name, start, back: false, problem } : []
    })
  }

  const times: Recovery['times'] = new Map()
  let time: number | undefined
  if (state !== 'lagging' && timed.length > 0 && !problems.some(({ blind }) => blind)) {
    for (const { probe, start, back } of probes) {
      if (problems.some((one) => one.probe === probe)) times.set(probe, Infinity)
      else if (back) times.set(probe, start - origin)
    }
    time = problems.length > 0 ? Infinity : Math.max(...timed.map((one) => one.start)) - origin
  }
  return { state, after, times, time, standings, problems, over }
}
