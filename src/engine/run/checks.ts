// Runs the team's own tests: without the faults, under each of them, and afterwards.
import { ranUnder } from '../../judge/checks.js'
import type { Check } from '../../model/experiment.js'
import type { CheckHistory, FaultHistory } from '../../model/history.js'
import type { ExecContext } from '../../model/probe.js'
import type { MeasuredPhase } from '../../model/result.js'
import { AbortScope, unlessAborted } from '../../runtime/abort-scope.js'
import type { Clock } from '../../runtime/clock.js'

// What a shell exits with when it cannot find or execute a program.
const NOT_STARTED = [126, 127]
const RETRY = 500

export class Checks {
  readonly runs: CheckHistory[] = []

  /** `cut` aborts when the work that the checks belong to is cut short. */
  constructor(
    private readonly clock: Clock,
    private readonly execContext: ExecContext,
    private readonly cut: AbortSignal,
  ) {}

  async inBaseline(check: Check, limit: number): Promise<void> {
    this.runs.push(await this.runFor(limit, check, 'baseline', this.cut))
  }

  /** Again for each fault that begins after it has ended, until it fails or the faults are `over`. */
  async underEach(faults: FaultHistory[], check: Check, over: AbortSignal): Promise<void> {
    let untried = faults
    const isOn = ({ appliedAt, window }: FaultHistory) => appliedAt !== undefined && window?.end === Infinity
    do {
      const run = await this.run(check, 'during', over)
      this.runs.push(run)
      untried = untried.filter((fault) => !ranUnder(run, fault))
      if (run.status !== 'passed' || untried.length === 0) return
    } while (await this.clock.eventually(() => untried.some(isOn), { within: Infinity, every: 10, signal: over }))
  }

  /** Until it passes or the wait is `over`. Only its last whole try is kept. */
  async untilItPasses(check: Check, limit: number, over: AbortSignal): Promise<void> {
    let last: CheckHistory | undefined
    while (!over.aborted) {
      const run = await this.runFor(limit, check, 'after', over)
      if (over.aborted) return
      if (last) this.runs.splice(this.runs.indexOf(last), 1)
      this.runs.push(run)
      if (run.status === 'passed') return
      last = run
      await this.clock.pause(RETRY, over)
    }
  }

  async audit(check: Check, limit: number): Promise<void> {
    this.runs.push({ ...(await this.runFor(limit, check, 'after', this.cut)), audit: true })
  }

  private async runFor(limit: number, check: Check, phase: MeasuredPhase, signal: AbortSignal): Promise<CheckHistory> {
    const allowed = new AbortScope(signal)
    const cancel = this.clock.after(limit, () => allowed.close())
    try {
      return await this.run(check, phase, allowed.signal)
    } finally {
      cancel()
      allowed.close()
    }
  }

  private async run({ name, run }: Check, phase: MeasuredPhase, over: AbortSignal): Promise<CheckHistory> {
    const start = this.clock.now()
    const script = this.execContext.launch(run, this.execContext.forChecks, 'check')
    const exit_code = await unlessAborted(script.exited, over).catch(() => undefined)
    const end = this.clock.now()
    let status: CheckHistory['status'] = exit_code === 0 ? 'passed' : 'failed'
    if (exit_code === undefined) status = this.cut.aborted ? 'interrupted' : 'timed_out'
    else if (NOT_STARTED.includes(exit_code)) status = 'not_started'
    await script.stop(exit_code === undefined ? 300 : 0)
    return { name, phase, start, end, status, exit_code, output: script.output() }
  }
}
