// The engine's one entry for running: load → authorize → (plan → authorize → execute → judge) each → report.
import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { openAudit, type Audit } from '../audit/log.js'
import { loadPolicy } from '../config/policy-source.js'
import { loadExperiments } from '../config/select.js'
import { score, suiteVerdict } from '../judge/verdict.js'
import { aborted, asChaosError, InvalidInput, problemsOf, type ChaosError } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { Policy } from '../model/policy.js'
import { worst, type ExperimentResult, type Result, type Verdict } from '../model/result.js'
import { Secrets } from '../model/secrets.js'
import { unlessAborted } from '../model/wait.js'
import { compare } from '../report/compare.js'
import { Journal, journalFolder } from '../targets/journal.js'
import { Sites } from '../targets/sites.js'
import { Ending } from './ending.js'
import { authorizeExperiment, runExperiment, type Suite } from './experiment.js'
import { actorOf, Gate } from './gate.js'
import { sweepDead } from './leftovers.js'
import { clearReports, readEarlier, writeReports } from './reports.js'
import type { Request, World } from './request.js'

const STOP_POLL = 100

const notRun = (result: ExperimentResult, verdict: Verdict, why: string): ExperimentResult => ({
  ...result,
  verdict,
  reason: `Not run, because ${why}.`,
  faults: [],
  criteria: [],
})

async function runAll(experiments: Experiment[], suite: Suite, results: ExperimentResult[]): Promise<void> {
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
    let result = answer
    world.emit({ type: 'experiment', name: experiment.name })
    if (answer.verdict !== 'planned' || request.mode === 'authorize')
      audit.decision(secrets.hide(answer), parameters, mode)
    else if (refused) result = notRun(answer, 'blocked', `"${refused.name}" was not authorized`)
    else if (halted) result = notRun(answer, 'aborted', `"${halted.name}" ended as ${halted.verdict}`)
    else result = await runExperiment(experiment, suite)
    if (result.verdict === 'aborted' || (result.verdict === 'error' && mode === 'run')) halted ??= result
    results.push(result)
    world.emit({ type: 'outcome', result })
    audit.outcome(secrets.hide(result), parameters, mode)
  }
}

/** Both, or the mistakes in both. */
async function load(
  request: Request,
  world: World,
  secrets: Secrets,
  warn: (message: string) => void,
  onPolicy: (policy: Policy) => void,
) {
  const problems = [...(request.mistakes ?? [])]
  const gather = (error: unknown) => {
    if (!(error instanceof InvalidInput)) throw error
    problems.push(...error.problems)
    return undefined
  }
  const experiments = await loadExperiments(request, { ...world, secrets, monitor: request.monitor }).catch(gather)
  const policy = await loadPolicy(request.safetyConfig, { ...world, secrets, warn }).catch(gather)
  if (policy) onPolicy(policy)
  if (!experiments || !policy || problems.length > 0) throw new InvalidInput(problems)
  return { experiments, policy }
}

/** Three decimals of a millisecond, and six figures of anything smaller, are all that the measurements hold. */
const tidy = (result: Result) =>
  JSON.parse(
    JSON.stringify(result, (_key, value: unknown) =>
      typeof value === 'number' && !Number.isInteger(value)
        ? Number(Math.abs(value) >= 100 ? value.toFixed(3) : value.toPrecision(6))
        : value,
    ),
  ) as Result

/** Never throws: whatever happens is a result, with its reports written and its secrets masked. */
export async function runSuite(request: Request, front: World): Promise<Result> {
  const [run, startedAt] = [randomBytes(4).toString('hex'), Date.now()]
  const secrets = new Secrets(front.env)
  secrets.addFrom(request.monitoringUrl)
  const ending = new Ending(front.signal)
  const world: World = { ...front, signal: ending.signal, emit: (event) => front.emit(secrets.hide(event)) }
  const [experiments, warnings, errors] = [[] as ExperimentResult[], [] as string[], [] as ChaosError[]]
  const warn = (message: string) => (warnings.push(message), world.emit({ type: 'warning', message }))
  const fail = (error: unknown) => void errors.push(asChaosError(error))
  const attempt = (work: () => void) => {
    try {
      work()
    } catch (error) {
      if (!errors.some(({ message }) => message === asChaosError(error).message)) fail(error)
    }
  }
  const reportDir = resolve(world.cwd, request.reportDir)
  const earlier = request.compareTo ? readEarlier(resolve(world.cwd, request.compareTo), request.compareTo, warn) : []
  let policy: Policy | undefined
  let audit: Audit | undefined
  const auditLog = () =>
    (audit ??= openAudit({
      policy,
      cwd: world.cwd,
      reportDir,
      actor: actorOf(world),
      run,
      ticket: request.changeTicket,
      url: world.workflow?.url,
      warn,
    }))
  let journal: Journal | undefined
  let writable = false
  const stopped = aborted('Stopped by `chaos-action stop`.')
  const stopPoll = setInterval(() => journal && existsSync(journal.stopFile) && ending.end(stopped), STOP_POLL)

  try {
    if (request.mode === 'run') {
      const { removed, errors: stuck } = await sweepDead(world.env, warn).catch(
        (error: unknown) => (fail(error), { removed: [], errors: [] }),
      )
      for (const what of removed) warn(`Removed ${what}.`)
      for (const { message, hint } of stuck) warn(`${message} ${hint}`)
    }
    clearReports(reportDir)
    writable = true
    if (errors.length === 0) {
      const loaded = await unlessAborted(
        load(request, world, secrets, warn, (found) => (policy = found)),
        ending.signal,
      )
      if (request.mode === 'run') journal = Journal.begin(journalFolder(world.env), run, world.cwd)
      let tags = 0
      const gate = new Gate(loaded.policy, request, world)
      const suite = {
        run,
        startedAt,
        request,
        world,
        gate,
        audit: auditLog(),
        secrets,
        journal,
        nextTag: () => `${run}-${++tags}`,
      }
      await runAll(loaded.experiments, suite, experiments)
    }
  } catch (error) {
    fail(error)
  }
  clearInterval(stopPoll)
  ending.close()
  attempt(() => journal?.close())

  const assemble = (): Result => {
    const ofSuite = suiteVerdict(experiments)
    const verdict = worst([
      ...errors.map((error) => error.verdict),
      ...(experiments.length > 0 ? [ofSuite.verdict] : []),
    ])
    const problems = errors.flatMap(problemsOf)
    const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : ''
    const chief = errors.find((error) => error.verdict === verdict)
    const result = tidy({
      schema_version: 1,
      verdict,
      reason: chief ? chief.message + more : ofSuite.reason,
      score: score(experiments),
      run,
      started_at: new Date(startedAt).toISOString(),
      duration: Date.now() - startedAt,
      errors: problems,
      warnings,
      experiments,
    })
    return secrets.hide(earlier.length > 0 ? { ...result, comparison: compare(result, earlier) } : result)
  }
  if (writable && errors.length > 0)
    attempt(() => auditLog().refusal(assemble(), request.mode === 'run' ? 'run' : 'plan'))
  await audit?.close()
  if (writable) attempt(() => writeReports(reportDir, assemble()))
  return assemble()
}
