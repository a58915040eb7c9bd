// Runs a planned experiment from its plumbing to its verdict.
import { judgeCheck, judgeCriterion } from '../judge/criteria.js'
import { summariseGauge, summariseProbe } from '../judge/summary.js'
import { decide } from '../judge/verdict.js'
import { lastLines } from '../model/command.js'
import { ChaosError } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { Gauge, Script, Surroundings } from '../model/probe.js'
import type { CriterionResult, ExperimentResult } from '../model/result.js'
import { BACKSTOP } from '../model/step.js'
import { formatDuration } from '../schema/units.js'
import { eventually, unlessAborted } from '../model/wait.js'
import { guardrailsFor } from '../policy/guardrails.js'
import type { Rules } from '../policy/rules.js'
import { hostGauges, readyPods } from '../probes/targets.js'
import type { Ending } from './ending.js'
import { Injector } from './injector.js'
import { Observer } from './observer.js'
import { Phases, type Stage } from './phases.js'
import { planDeferred, podsOf, type PlannedFault, type Planning } from './plan.js'
import { lockRemote, verifyRollback } from './safeguards.js'
import { Watch } from './watch.js'

interface Execution extends Pick<Stage, 'experiment' | 'planned' | 'ending' | 'surroundings' | 'emit'> {
  rules: Rules[]
  planning: Planning
  warn: (message: string) => void
}

const BACKGROUND_GRACE = 2000
// How long a run that a stop condition ended waits for its requests in flight, so that the report can show them.
const LAST_REQUESTS = 2000
const NOTABLE_LAG = 100
// Plumbing must outlast waits that no setting bounds, such as for a slow probe's last requests.
const SLACK = 600_000

function targetGauges(planned: PlannedFault[], wanted: string[]): Gauge[] {
  const all = planned.flatMap(({ placed }) => placed)
  // A relay or a spike needs no shell and works on any system, so the machine is read only if a criterion asks.
  const asked = wanted.some((name) => name.startsWith('host.'))
  const touched = all.filter(
    ({ plan }) => asked || plan.deferred || plan.steps.some(({ kind }) => kind !== 'relay' && kind !== 'load'),
  )
  const machines = [...new Set(touched.map(({ site }) => site))].filter((site) => site.kind !== 'kubernetes')
  const groups = all.flatMap((placed) => {
    const { site } = placed
    if (site.kind !== 'kubernetes') return []
    const pods = site.pods.length > 0 ? site.pods : podsOf(placed)
    return pods.map(
      ({ namespace, selector }) =>
        [`${site.context} ${namespace} ${selector}`, { site: { ...site, selector }, namespace }] as const,
    )
  })
  return [
    ...(machines.length > 0 ? hostGauges(machines) : []),
    ...(groups.length > 0 ? [readyPods([...new Map(groups).values()])] : []),
  ]
}

function startBackground(
  { background }: Experiment,
  surroundings: Surroundings,
  observer: Observer,
  ending: Ending,
): Script[] {
  return background.map((command, index) => {
    const script = surroundings.launch(command)
    void script.exited.then((status) => {
      // Once the faults are on, its death is the probes' to judge.
      if (status === 0 || observer.span('during') || ending.signal.aborted) return
      const message = `The background command ${index + 1} exited with status ${status}: ${lastLines(script.output(), 8) || 'it printed nothing'}`
      ending.end(new ChaosError(message, 'Run it by hand to see why.'))
    })
    return script
  })
}

function judge(experiment: Experiment, observer: Observer, phases: Phases): CriterionResult[] {
  const { recording } = observer
  const requests = recording.requests.filter(({ probe }) => experiment.probes.some(({ name }) => name === probe.name))
  const seen = { ...recording, requests, noiseFloor: experiment.noise_floor, recovery: phases.recoveryTimes }
  const criteria = experiment.success_criteria.map((criterion): CriterionResult => {
    if (!criterion.subject) return { text: criterion.text, status: 'manual' }
    const result = judgeCriterion(criterion, seen)
    // Part of a phase can show that a criterion is missed, but not that it is met.
    const whole = criterion.phase === 'during' ? observer.span('recovery') : phases.finished
    return result.status === 'met' && !whole
      ? { ...result, status: 'inconclusive', note: 'the run ended early' }
      : result
  })
  return [...criteria, ...phases.checks.map(({ name, during }) => judgeCheck(name, during))]
}

export async function execute(execution: Execution): Promise<Partial<ExperimentResult>> {
  const { experiment, planned, rules, planning, ending, surroundings, warn } = execution
  const guardrails = guardrailsFor(rules, experiment)
  const wires = [
    ...guardrails.tripwires,
    ...experiment.stop_conditions.map((criterion) => ({ criterion, firesWhen: true })),
  ]
  const subjects = [...experiment.success_criteria, ...wires.map((wire) => wire.criterion)].map(
    ({ subject }) => subject,
  )
  const gauges = targetGauges(
    planned,
    subjects.flatMap((subject) => (subject?.kind === 'gauge' ? subject.gauge : [])),
  )
  const { ready_timeout, warmup, baseline, duration, recovery_timeout } = experiment
  const length = warmup + 2 * baseline + duration
  const lifetime = ready_timeout + length + duration + recovery_timeout + BACKSTOP + SLACK

  const observer = new Observer()
  await unlessAborted(
    observer.open([...experiment.probes, ...guardrails.probes, ...gauges], surroundings, length),
    ending.signal,
  )
  const injector = new Injector(planned, ending, observer.now)
  const phases = new Phases({ ...execution, observer, injector, watch: new Watch(wires, experiment, observer) })
  const sites = [...new Set(planned.flatMap(({ placed }) => placed.map(({ site }) => site)))]
  const unlocks: (() => Promise<void>)[] = []
  let background: Script[] = []
  const onEach = async <T>(items: T[], work: (item: T) => Promise<unknown>) => {
    await Promise.all(items.map((item) => work(item).catch(ending.end)))
    ending.signal.throwIfAborted()
  }
  try {
    const remote = sites.filter(({ kind }) => kind === 'ssh')
    await onEach(remote, async (site) => unlocks.push(await lockRemote(site, planning.run, lifetime)))
    const verified = rules.some((own) => own.rollback_verification) ? new Set(sites.map(({ host }) => host)) : []
    await onEach([...verified], (host) => verifyRollback(host, planning.nextTag()))
    await injector.plumb(lifetime)
    ending.signal.throwIfAborted()
    background = startBackground(experiment, surroundings, observer, ending)
    await phases.run(() => planDeferred(planned, planning))
  } catch (error) {
    ending.end(error)
  }

  observer.leave()
  const cutAt = observer.now()
  await injector.settle()
  if (ending.errors[0]?.verdict === 'failed') await eventually(() => observer.settled(cutAt), { within: LAST_REQUESTS })
  observer.stop()
  await Promise.all([injector.unplumb(), ...background.map((script) => script.stop(BACKGROUND_GRACE))])
  await Promise.all(unlocks.map((unlock) => unlock().catch(ending.end)))

  const { spans, requests } = observer.recording
  const probes = requests.map((recording) => summariseProbe(recording, phases.recoveryTimes.get(recording.probe.name)))
  for (const { name, lag_p99 = 0 } of probes.filter((probe) => Number(probe.lag_p99) > NOTABLE_LAG)) {
    warn(
      `The prober started 1% of the requests of ${name} over ${formatDuration(lag_p99)} late: this machine was short of CPU.`,
    )
  }
  const whole = phases.recoveryTimes.get(undefined)
  const recovery_time = Number.isFinite(whole) ? whole : undefined
  const [faults, criteria] = [injector.results(), judge(experiment, observer, phases)]
  return {
    ...decide({ errors: ending.errors, faults, criteria, recoveryTime: recovery_time }),
    faults,
    phases: spans,
    recovery_time,
    probes,
    metrics: observer.gauges.map((recording) => summariseGauge(recording, spans)),
    checks: phases.checks,
    criteria,
  }
}
