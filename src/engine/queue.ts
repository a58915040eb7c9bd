// The order of a suite: every experiment is authorized first, and then they run in turn.
import type { Experiment } from '../model/experiment.js'
import type { ExperimentResult, Verdict } from '../model/result.js'
import { Sites } from '../targets/sites.js'
import { authorizeExperiment, runExperiment, type Suite } from './experiment.js'

const notRun = (result: ExperimentResult, verdict: Verdict, why: string): ExperimentResult => ({
  ...result,
  verdict,
  reason: `Not run, because ${why}.`,
  faults: [],
  criteria: [],
})

/** Adds each outcome to `results` as it comes, so that none is lost if a later step throws. */
export async function runInTurn(experiments: Experiment[], suite: Suite, results: ExperimentResult[]): Promise<void> {
  const { request, world, audit, secrets } = suite
  const mode = request.mode === 'run' ? 'run' : 'plan'
  const sites = new Sites(world)
  const answers: [Experiment, ExperimentResult][] = []
  for (const experiment of experiments) answers.push([experiment, await authorizeExperiment(experiment, suite, sites)])
  await sites.close()

  // One refusal keeps the whole suite from running. A plan goes on, to show all that it can.
  const refused = mode === 'run' ? answers.find(([, { verdict }]) => verdict !== 'planned')?.[1] : undefined
  let halted: ExperimentResult | undefined
  for (const [experiment, answer] of answers) {
    const parameters = secrets.hide(experiment.document)
    const settled = answer.verdict !== 'planned' || request.mode === 'authorize'
    let result = answer
    world.emit({ type: 'experiment', name: experiment.name })
    if (settled) audit.decision(secrets.hide(answer), parameters, mode)
    else if (refused) result = notRun(answer, 'blocked', `"${refused.name}" was not authorized`)
    else if (halted) result = notRun(answer, 'aborted', `"${halted.name}" ended as ${halted.verdict}`)
    else result = await runExperiment(experiment, suite)
    if (result.verdict === 'aborted' || (result.verdict === 'error' && mode === 'run')) halted ??= result
    results.push(result)
    world.emit({ type: 'outcome', result })
    audit.outcome(secrets.hide(result), parameters, mode)
  }
}
