// The engine's one entry for running: sweep → load → authorize, plan, execute and judge each → report.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { openAudit, type Audit } from '../audit/log.js'
import { loadPolicy } from '../config/policy-source.js'
import { loadExperiments } from '../config/select.js'
import { displayPath } from '../config/text.js'
import { aborted, InvalidInput } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import type { Experiment } from '../model/experiment.js'
import type { Policy } from '../model/policy.js'
import type { ExperimentResult, Result } from '../model/result.js'
import { AbortScope, unlessAborted } from '../runtime/abort-scope.js'
import { Secrets } from '../runtime/secrets.js'
import { LogFiles } from '../service/logs.js'
import { dotenvsFor } from '../service/secret-files.js'
import { Journal, journalFolder } from '../targets/journal.js'
import { actorOf, Authorizer } from './authorize/authorizer.js'
import { sweepDead } from './commands/stop.js'
import type { Suite } from './suite-context.js'
import { ReportFolder } from './report-folder.js'
import { readEarlier, reportsOf, resultFileOf, withPathsIn } from './reports.js'
import type { Request, World } from './request.js'
import { ExportedFiles } from './scan/exported.js'
import { mergeShards, readShards } from './shards/merge.js'
import { EVERY_SHARD, originOf, splitSuite } from './shards/split.js'
import { SuiteRecord } from './suite-record.js'
import { runInTurn } from './turns.js'

const STOP_POLL = 100
const FORKS_FILES = { env: {}, withheld: "but on this event a fork's files get none, lest they read a secret" }

interface Finished {
  /** As in result.json. */
  result: Result
  /** The same for people: if the reports had to move, the paths of logs say where they are. */
  shown: Result
  /** The folder that holds the reports, in full. */
  folder: string
}

class SuiteRun {
  private readonly secrets: Secrets
  private readonly scope: AbortScope
  private readonly world: World
  private readonly record: SuiteRecord
  private readonly folder: ReportFolder
  private policy?: Policy
  private audit?: Audit

  constructor(
    private readonly request: Request,
    front: World,
  ) {
    this.secrets = new Secrets(front.env)
    this.secrets.addUrl(request.monitoringUrl)
    this.scope = new AbortScope(front.signal)
    const emit = (event: RunEvent) =>
      front.emit(this.secrets.hide(event.type === 'outcome' ? { ...event, result: this.shown(event.result) } : event))
    this.world = { ...front, signal: this.scope.signal, emit }
    this.record = new SuiteRecord(this.secrets, emit)
    this.folder = new ReportFolder({
      root: resolve(front.cwd, request.reportDir),
      run: request.folderPerRun ? this.record.run : undefined,
      onMove: (obstacle, folder) => {
        const [from, to] = [displayPath(front.cwd, obstacle), displayPath(front.cwd, folder)]
        this.secrets.spare(to)
        emit({ type: 'warning', message: `${from} is not a file of chaos-action, so this run's files go to ${to}.` })
      },
    })
  }

  async finish(): Promise<Finished> {
    const { request, record, folder } = this
    const { cwd } = this.world
    const { compareTo, mode, shard, merge } = request
    // Before the reports are cleared, since they may be what is compared with.
    if (compareTo) record.earlier = readEarlier(resolve(cwd, compareTo), compareTo, record.warn)
    if (shard) record.shard = { ...shard, ...originOf(this.world) }
    let shards: ReturnType<typeof readShards> = []
    const isReady = await record.attempt(async () => {
      if (merge && request.mistakes?.length) throw new InvalidInput(request.mistakes)
      if (merge) shards = readShards(merge, cwd)
      else if (mode === 'run') await this.sweep()
    })
    const writable = await record.attempt(() => folder.open())
    const files = { logs: new LogFiles(folder, this.secrets), exported: new ExportedFiles(folder, this.secrets) }
    if (isReady && writable)
      await record.attempt(() => (merge ? mergeShards(shards, record, files) : this.runAll(files)))
    if (merge) for (const result of record.experiments) this.world.emit({ type: 'outcome', result })
    this.scope.close()

    if (writable && record.errors.length > 0) {
      await record.attempt(() => this.auditLog().refusal(record.result(), mode === 'run' ? 'run' : 'plan'))
    }
    await this.audit?.close()
    if (writable) {
      await record.attempt(() => folder.write(reportsOf(record.result())))
      // Last, so that it tells of a report that could not be made.
      await record.attempt(() => folder.write(resultFileOf(record.result())))
    }
    const result = record.result()
    const experiments = result.experiments.map((experiment) => this.shown(experiment))
    return { result, shown: { ...result, experiments }, folder: folder.path }
  }

  private shown(experiment: ExperimentResult): ExperimentResult {
    const { folder, world } = this
    return folder.hasMoved ? withPathsIn(displayPath(world.cwd, folder.path), experiment) : experiment
  }

  private async sweep(): Promise<void> {
    const { warn } = this.record
    const { removed, errors } = await sweepDead(this.world.env, warn)
    for (const what of removed) warn(`Removed ${what}.`)
    // These stop only an experiment on the same target, when it tries to lock it.
    for (const { message, hint } of errors) warn(`${message} ${hint}`)
  }

  /** The experiments and the policy, or the mistakes in both. */
  private async load(): Promise<[Experiment[], Policy]> {
    const { request, world, secrets } = this
    const problems = [...(request.mistakes ?? [])]
    const gather = (error: unknown) => {
      if (!(error instanceof InvalidInput)) throw error
      problems.push(...error.problems)
      return undefined
    }
    // If GitHub cannot say, assume a fork. The authorizer asks again, and reports the error.
    const fork = await world.workflow?.privilegedFork().catch(() => true)
    const reading = { ...world, ...(fork && FORKS_FILES), secrets, monitor: request.monitor, warn: this.record.warn }
    const experiments = await loadExperiments(request, reading).catch(gather)
    this.policy = await loadPolicy(request.safetyConfig, { ...world, secrets, warn: this.record.warn }).catch(gather)
    if (request.refusal) throw request.refusal
    if (!experiments || !this.policy || problems.length > 0) throw new InvalidInput(problems)
    return [experiments, this.policy]
  }

  private async runAll(files: Pick<Suite, 'logs' | 'exported'>): Promise<void> {
    const { request, world, secrets, scope, record } = this
    const { run, startedAt } = record
    const [experiments, policy] = await unlessAborted(this.load(), scope.signal)
    const commands = experiments.flatMap(({ setup, background }) => [...setup, ...background.map(({ run }) => run)])
    for (const variables of dotenvsFor(commands, world.cwd)) secrets.addVariables(variables)
    for (const { name } of experiments.flatMap(({ background }) => background)) secrets.spareWords(name)
    const authorizer = new Authorizer(policy, request, world)
    const audit = this.auditLog()
    const journal = request.mode === 'run' ? Journal.begin(journalFolder(world.env), run, world.cwd) : undefined
    const stopped = aborted('Stopped by `chaos-action stop`.')
    const stopPoll = setInterval(() => {
      if (journal && existsSync(journal.stopFile)) scope.end(stopped)
    }, STOP_POLL)
    let tags = 0
    const nextTag = () => `${run}-${++tags}`
    const suite = { run, startedAt, request, world, authorizer, audit, secrets, ...files, journal, nextTag }
    const places = splitSuite(experiments, request.shard?.count ?? 1)
    if (record.shard)
      record.shard.suite = experiments.map(({ name, file, digest }, index) => ({
        name,
        file,
        digest,
        shard: places[index] ?? 1,
      }))
    const own = experiments.filter((_, index) => [EVERY_SHARD, request.shard?.index ?? 1].includes(places[index] ?? 1))
    for (const { scan } of own) if (scan) scan.shard = request.shard
    await record.attempt(() => runInTurn(experiments, own, suite, record.experiments))
    clearInterval(stopPoll)
    await record.attempt(() => journal?.close())
  }

  private auditLog(): Audit {
    const { policy, secrets, request, world, record } = this
    this.audit ??= openAudit({
      policy,
      secrets,
      cwd: world.cwd,
      reportLogs: () => this.folder.auditLogs(),
      actor: actorOf(world),
      run: record.run,
      ticket: request.changeTicket,
      url: world.workflow?.url,
      warn: record.warn,
    })
    return this.audit
  }
}

/** Never throws: whatever happens is a result, with its reports written and its secrets masked. */
export const runSuite = (request: Request, world: World): Promise<Finished> => new SuiteRun(request, world).finish()
