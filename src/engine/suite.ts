// The engine's one entry for running: sweep → load → authorize, plan, execute and judge each → report.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { openAudit, type Audit } from '../audit/log.js'
import { loadPolicy } from '../config/policy-source.js'
import { loadExperiments } from '../config/select.js'
import { aborted, InvalidInput } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { Policy } from '../model/policy.js'
import type { Result } from '../model/result.js'
import { Secrets } from '../model/secrets.js'
import { unlessAborted } from '../model/wait.js'
import { Journal, journalFolder } from '../targets/journal.js'
import { Ending } from './ending.js'
import { actorOf, Gate } from './authorize/authorizer.js'
import { Ledger } from './suite-record.js'
import { sweepDead } from './leftovers.js'
import { runInTurn } from './queue.js'
import { clearReports, readEarlier, writeReports } from './reports.js'
import type { Request, World } from './request.js'

const STOP_POLL = 100

class SuiteRun {
  private readonly secrets: Secrets
  private readonly ending: Ending
  private readonly world: World
  private readonly ledger: Ledger
  private policy?: Policy
  private audit?: Audit

  constructor(
    private readonly request: Request,
    front: World,
  ) {
    this.secrets = new Secrets(front.env)
    this.secrets.addFrom(request.monitoringUrl)
    this.ending = new Ending(front.signal)
    this.world = { ...front, signal: this.ending.signal, emit: (event) => front.emit(this.secrets.hide(event)) }
    this.ledger = new Ledger(this.secrets, this.world.emit)
  }

  async result(): Promise<Result> {
    const { request, ledger } = this
    const { cwd } = this.world
    const { compareTo, reportDir, folderPerRun, mode } = request
    const folder = resolve(cwd, reportDir, folderPerRun ? ledger.run : '')
    // Before the reports are cleared, since they may be what is compared with.
    if (compareTo) ledger.earlier = readEarlier(resolve(cwd, compareTo), compareTo, ledger.warn)
    const swept = mode !== 'run' || (await ledger.attempt(() => this.sweep()))
    const writable = await ledger.attempt(() => clearReports(folder))
    if (swept && writable) await ledger.attempt(() => this.runAll())
    this.ending.close()

    if (writable && ledger.errors.length > 0) {
      await ledger.attempt(() => this.auditLog().refusal(ledger.result(), mode === 'run' ? 'run' : 'plan'))
    }
    await this.audit?.close()
    if (writable) await ledger.attempt(() => writeReports(folder, ledger.result()))
    return ledger.result()
  }

  private async sweep(): Promise<void> {
    const { warn } = this.ledger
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
    const experiments = await loadExperiments(request, { ...world, secrets, monitor: request.monitor }).catch(gather)
    this.policy = await loadPolicy(request.safetyConfig, { ...world, secrets, warn: this.ledger.warn }).catch(gather)
    if (request.refusal) throw request.refusal
    if (!experiments || !this.policy || problems.length > 0) throw new InvalidInput(problems)
    return [experiments, this.policy]
  }

  private async runAll(): Promise<void> {
    const { request, world, secrets, ending, ledger } = this
    const { run, startedAt } = ledger
    const [experiments, policy] = await unlessAborted(this.load(), ending.signal)
    const [gate, audit] = [new Gate(policy, request, world), this.auditLog()]
    const journal = request.mode === 'run' ? Journal.begin(journalFolder(world.env), run, world.cwd) : undefined
    const stopped = aborted('Stopped by `chaos-action stop`.')
    const stopPoll = setInterval(() => journal && existsSync(journal.stopFile) && ending.end(stopped), STOP_POLL)
    let tags = 0
    const nextTag = () => `${run}-${++tags}`
    const suite = { run, startedAt, request, world, gate, audit, secrets, journal, nextTag }
    await ledger.attempt(() => runInTurn(experiments, suite, ledger.experiments))
    clearInterval(stopPoll)
    journal?.close()
  }

  private auditLog(): Audit {
    const { policy, request, world, ledger } = this
    return (this.audit ??= openAudit({
      policy,
      cwd: world.cwd,
      reportDir: resolve(world.cwd, request.reportDir),
      actor: actorOf(world),
      run: ledger.run,
      ticket: request.changeTicket,
      url: world.workflow?.url,
      warn: ledger.warn,
    }))
  }
}

/** Never throws: whatever happens is a result, with its reports written and its secrets masked. */
export const runSuite = (request: Request, world: World): Promise<Result> => new SuiteRun(request, world).result()
