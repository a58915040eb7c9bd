// Makes a trial in which the service runs on under a fault, and reads it.
import { assessRecovery } from '../../judge/recovery/assess.js'
import { spanOf, type History } from '../../model/history.js'
import { hasTrait } from '../../scan/case.js'
import { isSteady } from '../../scan/interference.js'
import { readTrial, type Calls, type Reading } from '../../scan/reading.js'
import { trialWithReadBack } from '../run/read-back.js'
import type { Trial } from '../run/trial.js'
import { expectWork } from './await-work.js'
import { endsScanOn, type Attempt, type Made, type RunningCopy } from './attempt.js'
import { countIdleCores } from './measuring.js'
import { sendOneAtATime } from './one-at-a-time.js'

// With fewer idle cores than this, the service may be slow, and its own timeouts run out, for want of a core.
const STARVED = 0.2

/** What a trial does once the probes' recovery is settled, and what reads its history after that. */
export async function followRecovery(
  { stage, service, steadyWork, usual }: RunningCopy,
  { choice, knownToStall }: Attempt,
) {
  const { dependency, trial, stalled = [] } = choice
  const expected = new Map(steadyWork).set(dependency, [...(steadyWork.get(dependency) ?? []), ...stalled])
  const awaitWork = await expectWork(stage, service, dependency, expected)
  let work: Awaited<ReturnType<typeof awaitWork>> = {}
  let idleFor = 0
  const idleCores = countIdleCores(service, stage.clock)
  async function linger(): Promise<void> {
    const history = stage.history()
    const over = spanOf(history, 'recovery')?.start ?? history.now
    idleFor = (await service.activityOf(dependency)).idleFor
    if (stage.hasEnded || assessRecovery(stage.experiment, history)?.state === 'overdue') return
    if (stage.experiment.scan?.levels.stalled !== 'off')
      work = await awaitWork(over, hasTrait(trial, 'silence'), knownToStall)
  }
  function read(history: History): Reading {
    const reading = readTrial(stage.experiment, service.withoutJobs(history), choice)
    const { state, crash, unrecovered, recoveryTime = 0, wasOnlySlow } = reading
    if (crash ?? !['tested', 'queued'].includes(state)) return reading
    if (!unrecovered) {
      if (Number(work.recoveryTime) >= recoveryTime) return { ...reading, ...work, wasOnlySlow: false }
      const isNoise = wasOnlySlow && idleCores() < STARVED
      return { ...reading, stall: work.stall, ...(isNoise && { recoveryTime: undefined, wasOnlySlow: false }) }
    }
    // A service that works off a backlog would be asking.
    const isSilent = isSteady(usual.get(dependency)?.messages ?? 0) && idleFor >= unrecovered.waited / 2
    const isClear = isSilent || (unrecovered.isClear && idleCores() >= STARVED)
    return { ...reading, unrecovered: { ...unrecovered, isSilent, isClear } }
  }
  return { linger, read }
}

export async function makeUnderFault(copy: RunningCopy, attempt: Attempt): Promise<Made> {
  const { choice, timing, plan } = attempt
  const { stage, service } = copy
  const { linger, read } = await followRecovery(copy, attempt)
  const calls: Record<string, Calls> = {}
  const count = () => service.activityOf(choice.dependency)
  const pace: Partial<Trial> = choice.isOneAtATime
    ? { send: (over) => sendOneAtATime(stage, timing, count, calls, over) }
    : { isDecided: timing.isDecided, beginsIdle: choice.trial.beginsIdle }
  const trial: Trial = { ...plan, ...pace, linger, brief: true, endsAtCrash: true }
  let { history } = await trialWithReadBack(stage, trial, endsScanOn(stage))
  const ended = history.faults[0]?.window?.end ?? history.now
  const within = ended + (choice.watchFor ?? 0) - stage.clock.now()
  await stage.clock.eventually(() => stage.hasEnded, { within, signal: stage.runtime.scope.signal })
  if (stage.hasEnded) history = { ...history, processes: (await stage.snapshot()).processes }
  return { history, reading: { ...read(history), calls } }
}
