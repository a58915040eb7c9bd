// A stage that carries several trials. Fixtures go in before the service starts, so all must be known beforehand.
import type { Experiment } from '../model/experiment.js'
import type { Period } from '../model/history.js'
import type { ExperimentRun } from './experiment-run.js'
import { Planner, type Plan } from './plan/planner.js'
import { jointStage } from './plan/stage.js'
import type { RunContext } from './run-context.js'
import type { Stage, StagePlan } from './run/stage.js'

/** A service that an experiment left sound and running. Whoever holds it must close the stage, and then the context. */
export interface KeptStage {
  context: RunContext
  stage: Stage
  /** The neighbours whose fixtures and gauges it has. */
  plannedFor: Experiment[]
  /** The last after phase, which is the next experiment's baseline. */
  after?: Period
}

/** A stage with the fixtures and the gauges of as many neighbours as can be planned now. */
export async function planSharedStage(
  run: ExperimentRun,
  plan: Plan,
  neighbours: Experiment[],
): Promise<{ stagePlan: StagePlan; plannedFor: Experiment[] }> {
  const { experiment, suite, context } = run
  let others: [Experiment, Plan][] = []
  for (const neighbour of neighbours) {
    // A neighbour reports its errors and claims its targets in its own turn, so it gets no journal here.
    const silent = new Planner(neighbour, { ...suite, journal: undefined }, { ...context, progress: { warnings: [] } })
    const theirs = await silent.ofNeighbour(plan.rules).catch(() => undefined)
    if (!theirs || context.scope.signal.aborted) break
    others.push([neighbour, theirs])
  }
  const shareFixtures = () =>
    run.planner().shareFixtures([...plan.planned, ...others.flatMap(([, { planned }]) => planned)], plan.rules)
  if (others.length > 0 || experiment.range) {
    context.sharedDrivers = await shareFixtures().catch(() => {
      others = []
      return shareFixtures()
    })
  }
  const joint = jointStage([run.planStage(plan), ...others.map(([one, theirs]) => run.planStage(theirs, one))])
  // The traffic to each dependency shows whether the service still uses it as before, and so can be kept.
  const relayed = others.length > 0 ? [...context.provision.relays.byName.values()] : []
  return {
    stagePlan: { ...joint, probes: [...joint.probes, ...relayed.map((one) => one.traffic())] },
    plannedFor: others.map(([neighbour]) => neighbour),
  }
}
