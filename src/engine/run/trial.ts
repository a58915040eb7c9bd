// One trial on a stage: inject → observe → undo → recover. It records, and gives no verdict.
import { unfit } from '../../judge/baseline.js'
import { recoveryChecks } from '../../judge/checks.js'
import { assessRecovery, type Recovery } from '../../judge/recovery/assess.js'
import { readyPodsBefore } from '../../judge/recovery/gauges.js'
import { checksIn } from '../../model/experiment.js'
import { isSettled, spanOf, type History, type Span } from '../../model/history.js'
import { AbortScope, unlessAborted, whenAborted } from '../../runtime/abort-scope.js'
import type { PlannedFault } from '../plan/plan.js'
import { Checks } from './checks.js'
import { Injector } from './injector.js'
import type { Stage, TrialRecord } from './stage.js'

const POLL = 100
// How long a trial that has failed waits for its requests in flight, so that the report can show them.
const LAST_REQUESTS = 2000

export interface Trial {
  faults: PlannedFault[]
  duration: number
  /** Ends the faults before `duration` does. */
  isDecided?: (history: History) => boolean
  /** The faults begin at a moment when no request is in flight. */
  beginsIdle?: boolean
  /** It has no after phase. */
  brief?: true
  /** It does not wait for a service of which a process has ended. */
  endsAtCrash?: boolean
  /** Sends the requests under the faults, in place of the probes' schedule. The faults end when it is done. */
  send?: (over: AbortSignal) => Promise<void>
  /** It ends the service, so no recovery is waited for. */
  isFinal?: true
  /** The last step, after the probes have recovered or failed to. What outlasts the faults is still in place. */
  linger?: () => Promise<void>
}

/** An unnamed fault goes by its type, numbered if the trial has several of it. */
function nameOf({ fault: { name, type } }: PlannedFault, index: number, all: PlannedFault[]): string {
  if (name !== undefined) return name
  return all.filter(({ fault }) => fault.type === type).length > 1 ? `${type} (fault ${index + 1})` : type
}

/** Never throws: whatever happens is in the history, and every fault has been undone or says that it was not. */
export async function runTrial(stage: Stage, trial: Trial): Promise<History> {
  const { faults } = trial
  const { clock, runtime } = stage
  const scope = new AbortScope(runtime.scope.signal)
  const injectors = faults.map((fault, index) => new Injector(fault, nameOf(fault, index, faults), stage, scope))
  const checks = new Checks(clock, runtime.execContext, scope.signal)
  const record: TrialRecord = {
    scope,
    began: clock.now(),
    phases: [],
    faults: injectors.map(({ history }) => history),
    checks: checks.runs,
  }
  stage.trial = record

  stage.observer.hold(false)
  if (trial.send ?? trial.beginsIdle) await drain(stage, scope.signal)
  await scope.attempt(() => keepFaultsOn(stage, record, injectors, checks, trial))
  if (!trial.isFinal) stage.observer.hold(false)

  // After a stop condition the service gets its time too, or the next experiment would find it ill.
  const stopped = scope.errors.every(({ verdict }) => verdict === 'failed' || verdict === 'inconclusive')
  if (stopped && record.faults.some(({ window }) => window)) {
    if (!trial.isFinal) {
      await runtime.scope.attempt(() => awaitRecovery(stage, record, checks, trial))
      await awaitLastRequests(stage, record, trial)
    }
    if (trial.linger) await runtime.scope.attempt(trial.linger)
  }
  // A run that is ending closes its relays anyway.
  if (!runtime.scope.signal.aborted) await Promise.all(injectors.map((one) => one.release().catch(runtime.scope.end)))
  scope.close()
  const history = await stage.snapshot()
  return stage.use?.addTo(history) ?? history
}

/**
 * Holds the probes back, and waits for their requests in flight: under the fault, a queue of them would last for long.
 * The policy's own probes go on, since its stop conditions need them.
 */
export async function drain({ observer, experiment, clock }: Stage, signal: AbortSignal): Promise<void> {
  observer.hold(true, experiment.probes)
  const requests = observer.requests.filter(({ probe }) => experiment.probes.some(({ name }) => name === probe.name))
  await clock.eventually(() => isSettled({ requests }, Infinity), { within: Infinity, every: 10, signal })
}

/** An after phase outlasts the requests from under the faults. Without one, those that are never answered would go unseen. */
async function awaitLastRequests(stage: Stage, record: TrialRecord, { brief }: Trial): Promise<void> {
  const { clock, observer, runtime } = stage
  const faultsEnded = spanOf(record, 'during')?.end ?? 0
  const patience = brief && !stage.hasEnded ? Math.max(0, ...observer.requests.map(({ probe }) => probe.timeout)) : 0
  const polling = { within: LAST_REQUESTS + patience, signal: runtime.scope.signal }
  await clock.eventually(() => isSettled(observer, faultsEnded), polling)
}

async function keepFaultsOn(
  stage: Stage,
  record: TrialRecord,
  injectors: Injector[],
  checks: Checks,
  { duration, isDecided, endsAtCrash, send }: Trial,
) {
  const { clock, observer, experiment } = stage
  const { scope } = record
  if (record.faults.some(({ takesPods }) => takesPods) && readyPodsBefore(stage.history()) === 0) {
    throw unfit('No pod of the target is Ready.')
  }
  // The phase begins with the first fault, so that nothing from before it can meet a criterion.
  const first = Math.min(...injectors.map(({ planned }) => planned.fault.start_after))
  if (first > 0) await clock.pause(first, scope.signal)
  scope.signal.throwIfAborted()

  const phase = new AbortScope(scope.signal)
  const windows = injectors.map((injector) => ({
    injector,
    on: new AbortScope(phase.signal),
    ...injector.planned.fault,
  }))
  const opening = windows.filter(({ start_after }) => start_after === first)
  let during: Span | undefined
  let checking: Promise<unknown> = Promise.resolve()
  whenAborted(phase.signal, () => {
    if (during) during.end = observer.markLifting()
  })
  try {
    if (opening.some(({ injector }) => injector.abrupt)) during = stage.open('during')
    await unlessAborted(Promise.all(opening.map(({ injector, on }) => injector.inject(on.signal))), scope.signal)
    during ??= stage.open('during')
    if (!send) observer.hold(false)
    stage.announce('during', duration - first)

    const at = (time: number, act: () => void) => whenAborted(phase.signal, clock.after(time - first, act))
    for (const { injector, on, start_after, duration: length } of windows) {
      if (start_after > first) at(start_after, () => void injector.inject(on.signal).catch(scope.end))
      if (start_after + length < duration) at(start_after + length, () => on.close())
    }
    const under = checksIn(experiment, 'during')
    checking = Promise.all(under.map((check) => checks.underEach(record.faults, check, phase.signal).catch(scope.end)))
    if (under.length > 0 && experiment.probes.length === 0) void checking.then(() => phase.close())
    const polling = { within: duration - first, every: POLL, signal: phase.signal }
    const hasCrashed = () => endsAtCrash === true && stage.hasEnded
    let isSent = false
    void send?.(phase.signal).then(() => (isSent = true), scope.end)
    const isOver = () => hasCrashed() || isSent || isDecided?.(stage.history()) === true
    if (isDecided ?? send) await clock.eventually(isOver, polling)
    else await clock.pause(polling.within, phase.signal)
    during.whole = !scope.signal.aborted
  } finally {
    phase.close()
    await Promise.all([checking, ...injectors.map((injector) => injector.undone())])
  }
}

async function awaitRecovery(
  stage: Stage,
  record: TrialRecord,
  checks: Checks,
  { duration, brief, endsAtCrash }: Trial,
): Promise<void> {
  const { experiment, clock, runtime } = stage
  const withAfter = !brief && !record.scope.signal.aborted
  const span = stage.enter('recovery')
  const waiting = new AbortScope(runtime.scope.signal)
  const checking = recoveryChecks(experiment).map((check) =>
    checks.untilItPasses(check, duration, waiting.signal).catch(runtime.scope.end),
  )

  /** The after phase starts at recovery, so the windows that proved it are part of it. A relapse takes it back. */
  function follow({ state, after }: Recovery): void {
    const wasBack = spanOf(record, 'after') !== undefined
    const isBack = state === 'watching' || state === 'done'
    const inAfter = isBack && withAfter && after.end > after.start
    span.end = isBack ? after.start : Infinity
    record.phases = [
      ...record.phases.filter(({ name }) => name !== 'after'),
      ...(inAfter ? [{ name: 'after' as const, ...after }] : []),
    ]
    if (inAfter && !wasBack) stage.announce('after', Math.max(0, after.end - clock.now()))
    if (wasBack && !inAfter) stage.announce('recovery')
  }

  function isDecided(): boolean {
    const recovery = assessRecovery(experiment, stage.history())
    if (!recovery || (endsAtCrash && stage.hasEnded)) return true
    follow(recovery)
    return recovery.state !== 'lagging' && (recovery.state !== 'watching' || !withAfter)
  }

  try {
    await clock.eventually(isDecided, { within: Infinity, every: POLL, signal: waiting.signal })
  } finally {
    waiting.close()
    await Promise.all(checking)
  }
}
