// A suite's experiments: all are authorized and checked first, and then they run in turn.
import { isOnlyNoisy, LONGER, ofRepeats, withFirstLimits, withKnownFailure } from '../judge/suite.js'
import type { ChaosError } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { ExperimentResult } from '../model/result.js'
import { isOnThisMachine } from '../model/target.js'
import { formatDuration, today } from '../schema/units.js'
import { Sites } from '../targets/sites.js'
import { declaredFootprint } from './authorize/footprint.js'
import { authorizeExperiment, runExperiment, type Sharing } from './experiment.js'
import { neighboursOf } from './neighbours.js'
import { skipped } from './result.js'
import type { Suite } from './suite-context.js'

type Answers = Map<Experiment, ExperimentResult>

const scriptsOf = ({ setup, faults, document }: Experiment) => [
  ...setup,
  ...(faults.some(({ type }) => type === 'command') ? [JSON.stringify(document)] : []),
]

/**
 * Plans every experiment but the first in silence, so that a mistake in a later one stops the suite before any fault.
 * A problem does not count if an earlier experiment's script could still mend it.
 */
async function preflight(experiments: Experiment[], suite: Suite, answers: Answers): Promise<void> {
  const ignore = () => undefined
  const looking = {
    ...suite,
    journal: undefined,
    audit: { decision: ignore, outcome: ignore },
    world: { ...suite.world, emit: ignore },
  }
  const earlier = new Set<string>()
  for (const [index, experiment] of experiments.entries()) {
    const isKnowable = [...earlier].every((script) => experiment.setup.includes(script))
    scriptsOf(experiment).forEach((script) => earlier.add(script))
    if (index === 0) continue
    const result = await runExperiment(experiment, looking)
    const isFinal = result.error?.kind !== 'retryable' && isKnowable
    if (result.verdict !== 'planned' && isFinal) answers.set(experiment, result)
  }
}

/** The same with longer phases, as far as the policy allows, if it may run again unasked. */
async function lengthened(experiment: Experiment, suite: Suite): Promise<Experiment | undefined> {
  const { faults, duration, baseline, range } = experiment
  const isHere = faults.every(({ target, demand }) => isOnThisMachine(target) && !demand.hosts?.length)
  if (range || !isHere || faults.some(({ confirm }) => confirm)) return undefined
  const sites = new Sites(suite.world)
  const decide = async (one: Experiment) => suite.authorizer.decide(one, await declaredFootprint(one, sites))
  const { rules } = await decide(experiment)
  const factor = Math.min(LONGER.duration, ...rules.map(({ max_duration = Infinity }) => max_duration / duration))
  const stretch = (time: number) => Math.floor(time * factor)
  const longer = {
    ...experiment,
    baseline: baseline * LONGER.baseline,
    duration: stretch(duration),
    faults: faults.map((fault) => ({
      ...fault,
      start_after: stretch(fault.start_after),
      duration: stretch(fault.duration),
    })),
  }
  const end = Date.now() + 2 * longer.baseline + longer.duration + longer.recovery_timeout + longer.ready_timeout
  const isBarred = rules.some(
    ({ require_confirmation, ttl = Infinity }) => require_confirmation || end > suite.startedAt + ttl,
  )
  return isBarred || (await decide(longer)).violations.length > 0 ? undefined : longer
}

/** Stops the service that was kept running, if there is one. Gives the errors of its context. */
async function closeKept(sharing: Sharing): Promise<ChaosError[]> {
  const { kept } = sharing
  sharing.kept = undefined
  await kept?.stage.close()
  await kept?.context.close()
  return kept?.context.scope.errors ?? []
}

/** Tries again if a shared stage or noise may be why there is no verdict. A `failed` one is never run again. */
async function runOnce(experiment: Experiment, suite: Suite, sharing: Sharing): Promise<ExperimentResult> {
  const tell = (text: string) => suite.world.emit({ type: 'step', text })
  const anew = async (one: Experiment) => {
    const [stuck] = await closeKept(sharing)
    if (stuck) throw stuck
    return runExperiment(one, suite, { neighbours: [] })
  }
  let result = await runExperiment(experiment, suite, sharing)
  // What the experiment before it left behind may be why it showed nothing, or could not begin.
  const couldNotBegin =
    result.verdict === 'error' && result.obligations === undefined && result.faults.every(({ removed }) => removed)
  if (result.shared_stage && !isOnlyNoisy(result) && (result.verdict === 'inconclusive' || couldNotBegin)) {
    tell(`${result.reason} Starting the service again, to be sure.`)
    result = await anew(experiment)
  }
  const longer = isOnlyNoisy(result) ? await lengthened(experiment, suite).catch(() => undefined) : undefined
  if (!longer) return result
  const how = `once more, with a baseline of ${formatDuration(longer.baseline)} and faults for ${formatDuration(longer.duration)}`
  tell(`Only noise stood in the way. Running it ${how}.`)
  const second = await anew({ ...longer, success_criteria: withFirstLimits(longer, result) })
  return {
    ...second,
    first_try: result.reason,
    warnings: [`Noise left the first try inconclusive, so it ran ${how}.`, ...second.warnings],
  }
}

const halts = ({ verdict }: ExperimentResult) => verdict === 'aborted' || verdict === 'error'

/** Each on a start of its own, or they would not be independent. */
async function runRepeatedly(experiment: Experiment, suite: Suite, times: number): Promise<ExperimentResult> {
  const run = () => runOnce(experiment, suite, { neighbours: [] })
  const runs: [ExperimentResult, ...ExperimentResult[]] = [await run()]
  while (runs.length < times && !runs.some(halts)) {
    suite.world.emit({ type: 'step', text: `run ${runs.length} of ${times}: ${runs.at(-1)?.verdict}` })
    runs.push(await run())
  }
  return ofRepeats(runs)
}

/** Authorizes `all`, and runs this shard's `own`. `results` is filled as it goes, so that a throw loses none. */
export async function runInTurn(
  all: Experiment[],
  own: Experiment[],
  given: Suite,
  results: ExperimentResult[],
): Promise<void> {
  const { request, world, audit } = given
  const { repeat = 1 } = request
  const mode = request.mode === 'run' ? 'run' : 'plan'
  const readOnlySites = new Sites({ ...world, remembers: true })
  const suite = mode === 'run' ? given : { ...given, readOnlySites }
  const answers: Answers = new Map()
  const sharing: Sharing = { neighbours: [] }
  try {
    for (const experiment of all) answers.set(experiment, await authorizeExperiment(experiment, suite, readOnlySites))
    const firstRefused = () => [...answers.values()].find(({ verdict }) => verdict !== 'planned')
    if (mode === 'run' && !firstRefused()) await preflight(own, { ...suite, readOnlySites }, answers)
    if (mode === 'run') await readOnlySites.close()

    // One refusal keeps the whole suite from running. A plan goes on, to show all that it can.
    const refused = mode === 'run' ? firstRefused() : undefined
    let halted = refused && halts(refused) ? refused : undefined
    for (const [index, experiment] of own.entries()) {
      const { parameters } = experiment
      let result = answers.get(experiment) as ExperimentResult
      world.emit({ type: 'experiment', name: experiment.name })
      sharing.neighbours = mode === 'run' ? neighboursOf(experiment, own.slice(index + 1)) : []
      if (result.verdict !== 'planned' || request.mode === 'authorize') audit.decision(result, parameters, mode)
      else if (halted) result = skipped(result, 'aborted', `"${halted.name}" ended as ${halted.verdict}`)
      else if (refused) result = skipped(result, 'blocked', `"${refused.name}" was not authorized`)
      else if (repeat > 1 && mode === 'run') result = await runRepeatedly(experiment, suite, repeat)
      else result = await runOnce(experiment, suite, sharing)
      if (result.verdict === 'aborted' || (result.verdict === 'error' && mode === 'run')) halted ??= result
      const known = withKnownFailure(result, experiment, today())
      for (const message of known.warnings.slice(result.warnings.length)) world.emit({ type: 'warning', message })
      results.push(known)
      world.emit({ type: 'outcome', result: known })
      audit.outcome(known, parameters, mode)
    }
  } finally {
    await closeKept(sharing)
    await readOnlySites.close()
  }
}
