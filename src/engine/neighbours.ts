// Which experiments may share one start of their service.
import { clashOf } from '../config/faults.js'
import { checksIn, type Experiment } from '../model/experiment.js'
import { isOnThisMachine } from '../model/target.js'
import { isRecord } from '../schema/fields.js'

/** Two experiments can share a stage only if this is the same for both. */
function stageOf(experiment: Experiment): string {
  const { family, target, background, setup, teardown, compose, dependencies, document, faults } = experiment
  const { ready_timeout, warmup, baseline } = experiment
  const environments = [...new Set(faults.map((fault) => fault.target.environment))]
  const probes = isRecord(document) ? document.probes : undefined
  return JSON.stringify([
    family,
    target.environment,
    environments,
    background,
    setup,
    teardown,
    compose,
    dependencies,
    probes,
    ready_timeout,
    warmup,
    baseline,
    // If only a later experiment had an `after` check, it would be blamed for an earlier one's damage.
    checksIn(experiment, 'after'),
  ])
}

/** On another machine there is no start to share, and each experiment picks and locks its own targets. */
const canShare = ({ family, isolated, scan, range, faults, dependencies }: Experiment) =>
  family !== undefined &&
  !isolated &&
  !scan &&
  !range &&
  // What stays in place for a fault on a port would keep the traffic from a dependency's relay.
  !faults.some(
    ({ scope, dependency }) => !dependency && dependencies.some(({ port }) => scope?.ports.includes(port)),
  ) &&
  faults.every(({ target }) => isOnThisMachine(target))

/** The experiments that directly follow `first` and can run on its stage. */
export function neighboursOf(first: Experiment, later: Experiment[]): Experiment[] {
  if (!canShare(first)) return []
  const group = [first]
  const stage = stageOf(first)
  for (const next of later) {
    const earlier = group.flatMap(({ faults }) => faults)
    // Faults of two experiments are never on together, but their fixtures are.
    const clashes = next.faults.some((fault) =>
      earlier.some((other) => clashOf({ ...fault, start_after: Infinity }, other)),
    )
    if (!canShare(next) || stageOf(next) !== stage || clashes) break
    group.push(next)
  }
  return group.slice(1)
}
