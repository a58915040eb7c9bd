// What a stage needs for a planned experiment.
import { healthProbes } from '../../config/scan.js'
import type { Variables } from '../../model/environment.js'
import { measurable, type Experiment } from '../../model/experiment.js'
import type { Gauge } from '../../model/probe.js'
import { mostSteps } from '../../model/range.js'
import { BACKSTOP } from '../../model/step.js'
import { guardrailsFor } from '../../policy/guardrails.js'
import type { Rules } from '../../policy/rules.js'
import { hostGauges, readyPods } from '../../probes/targets.js'
import { dockerIn } from '../../targets/docker.js'
import type { Provision } from '../provision.js'
import type { StagePlan } from '../run/stage.js'
import { fixturesOf, podsOf, sitesOf, type PlannedFault } from './plan.js'

// Fixtures must outlast waits that no setting bounds, such as for a slow probe's last requests.
const SLACK = 600_000

/** Generous, since the number of a scan's trials is not known beforehand. */
export const SCAN_LIFETIME = 6 * 3_600_000

/** What is measured on the targets with no set-up. `wanted` are the gauges that the file or the policy names. */
function targetGauges(planned: PlannedFault[], wanted: string[]): Gauge[] {
  const all = planned.flatMap(({ sitePlans }) => sitePlans)
  // A relay or a spike needs no shell and works on any system, so the machine is read only if a criterion asks.
  const asked = wanted.some((name) => name.startsWith('host.'))
  const touched = all.filter(
    ({ plan }) =>
      asked || plan.deferred || plan.steps.some(({ kind }) => !['relay', 'dependency', 'load'].includes(kind)),
  )
  const machines = [...new Set(touched.map(({ site }) => site))].filter((site) => site.kind !== 'kubernetes')
  const groups = all.flatMap((sitePlan) => {
    const { site } = sitePlan
    if (site.kind !== 'kubernetes') return []
    const pods = site.pods.length > 0 ? site.pods : podsOf(sitePlan)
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

/** The longest that a stage can last. A check may be run in the baseline, for recovery, and as an audit. */
export const lifetimeOf = ({
  ready_timeout,
  warmup,
  baseline,
  duration,
  recovery_timeout,
  checks,
  range,
}: Experiment) =>
  2 * ready_timeout +
  warmup +
  2 * baseline +
  (2 + mostSteps(range) + checks.length) * (duration + recovery_timeout) +
  BACKSTOP +
  SLACK

/** One stage for the first of these and for those that follow it. */
export function jointStage([first, ...others]: [StagePlan, ...StagePlan[]]): StagePlan {
  const all = [first, ...others]
  const distinct = <T>(items: T[], keyOf: (item: T) => unknown) =>
    items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index)
  return {
    ...first,
    probes: distinct(
      all.flatMap(({ probes }) => probes),
      ({ name }) => name,
    ),
    fixtures: [...new Set(all.flatMap(({ fixtures }) => fixtures))],
    containers: {
      ...first.containers,
      members: distinct(all.flatMap(({ containers }) => containers.members).reverse(), ({ id }) => id).reverse(),
    },
    lifetime: all.reduce((sum, { lifetime }) => sum + lifetime, 0),
  }
}

export function planStage(
  experiment: Experiment,
  planned: PlannedFault[],
  rules: Rules[],
  provision: Provision,
  env: Variables,
): StagePlan {
  const guardrails = guardrailsFor(rules, experiment)
  const own = experiment.stop_conditions.map((criterion) => ({ criterion, firesWhen: true }))
  const stopConditions = [...guardrails.stopConditions, ...own]
  const criteria = [
    ...measurable(experiment),
    ...experiment.recovered_when,
    ...stopConditions.map(({ criterion }) => criterion),
  ]
  const named = criteria.flatMap(({ subject }) => (subject.kind === 'gauge' ? subject.gauge : []))
  const targets = sitesOf(planned).filter((site) => site.kind === 'container')
  const bystanders = targets.flatMap(({ project }) => project).map((member) => ({ ...member, bystander: true }))
  // A scan adds these once it knows their names.
  const rates = experiment.scan ? [] : [...provision.relays.byName.values()].flatMap((relayed) => relayed.gauges())
  return {
    experiment,
    probes: [
      ...experiment.probes,
      ...healthProbes(experiment),
      ...guardrails.probes,
      ...rates,
      ...targetGauges(planned, named),
    ],
    stopConditions,
    fixtures: [...new Set(planned.flatMap(fixturesOf))],
    containers: { members: [...bystanders, ...provision.members], docker: dockerIn(env) },
    notes: provision.relays.notes,
    findDependencies: provision.relays.findDependencies,
    checkCommands: provision.checkCommands,
    lifetime: lifetimeOf(experiment),
  }
}
