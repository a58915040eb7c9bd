// Makes the trial in which the service is started while a dependency is down.
import { spanOf, type History } from '../../model/history.js'
import { firstMet, type Reading } from '../../scan/reading.js'
import { drain, runTrial } from '../run/trial.js'
import { endsScanOn, type Attempt, type Made, type RunningCopy } from './attempt.js'
import { followRecovery } from './under-fault.js'

// A start that has answered for this long, and has not dialled, is not going to.
const UNDIALLED = 3500

/** From when every probe has had a success in this trial. */
function readyAt({ requests, began }: History): number {
  const times = requests.map(
    ({ slices }) => slices.find(({ start, count, errors }) => start >= began && count > errors)?.start,
  )
  return Math.max(...times.map((time) => time ?? Infinity))
}

export async function startUnderFault(copy: RunningCopy, attempt: Attempt): Promise<Made> {
  const { choice, timing, plan } = attempt
  const { stage, service, runtime } = copy
  const { clock, observer, experiment } = stage
  const startTime = spanOf(stage.history(), 'ready')?.end ?? 0
  const { linger, read } = await followRecovery(copy, attempt)
  await drain(stage, runtime.scope.signal)
  observer.hold(true)
  const stopped = { start: clock.now(), end: Infinity }
  stage.stopped = stopped
  const halted = await service.processes.halt(stage, choice.dependency)
  stage.experiment = { ...experiment, recovery_timeout: experiment.recovery_timeout + startTime }

  function isDecided(): boolean {
    const history = stage.history()
    const met = history.faults[0] && firstMet(history.faults[0])
    return met === undefined ? history.now >= readyAt(history) + UNDIALLED : history.now >= met + timing.least
  }
  async function send(over: AbortSignal): Promise<void> {
    stopped.end = clock.now()
    await halted.launch()
    observer.limitInFlight(1)
    observer.hold(false)
    await clock.eventually(isDecided, { within: Infinity, signal: over })
  }
  const history = await runTrial(stage, { ...plan, send, linger, brief: true, endsAtCrash: true })
  stage.trial?.scope.errors.filter(endsScanOn(stage)).forEach(runtime.scope.end)
  const { crash, unrecovered, stall, recoveryTime, ...rest } = read(history)
  const hasLostAny = (unrecovered ?? stall) !== undefined && halted.hasLostAny()
  const exitAtStart = crash ?? (hasLostAny ? { message: 'one of its programs ended', output: '' } : undefined)
  stopped.end = Infinity
  const recovery: Partial<Reading> = {
    unrecovered: unrecovered && { ...unrecovered, waited: experiment.recovery_timeout },
    stall: stall && { ...stall, waited: experiment.recovery_timeout, age: 0 },
    recoveryTime: recoveryTime && Math.max(0, recoveryTime - startTime),
  }
  return { history, reading: { ...rest, strayCrash: undefined, ...(exitAtStart ? { exitAtStart } : recovery) } }
}
