// Makes the trial in which the service is told to end, as in a deploy, while a request waits for a dependency.
import { outcomeInWords, total } from '../../judge/requests.js'
import type { Outcome } from '../../model/probe.js'
import type { Reading } from '../../scan/reading.js'
import { drain, runTrial } from '../run/trial.js'
import { endsScanOn, type Attempt, type Made, type RunningCopy } from './attempt.js'
import { activitiesOf } from './measuring.js'

// A request is held for so long before the signal, and after it.
const HELD = { before: 100, after: 250 }
const LONGEST_HOLD = 500
// A proxy says this when what stands behind it has gone.
const BAD_GATEWAY = /(^|: )502\b/
const HAS_STATUS = /(^|: )\d{3}\b/

interface InFlight {
  probe: string
  sentAt: number
  ending: Promise<unknown>
  outcome?: Outcome
  endedAt?: number
}

/** One alone, since a request that waits to be accepted is lost at any stop. A journey's later steps would be new requests. */
async function putInFlight({ stage, service }: RunningCopy, over: AbortSignal): Promise<InFlight | undefined> {
  const { clock, observer, experiment } = stage
  const messages = async () => total([...(await activitiesOf(service)).values()], (one) => one.messages)
  for (const probe of experiment.probes) {
    if (probe.kind !== 'request' || Number(probe.steps?.length) > 1) continue
    const before = await messages()
    const ending = observer
      .sendNow(probe.name)
      .then((outcome) => Object.assign(request, { outcome, endedAt: clock.now() }))
    const request: InFlight = { probe: probe.name, sentAt: clock.now(), ending }
    const hasArrived = async () => request.endedAt !== undefined || (await messages()) > before
    await clock.eventually(hasArrived, { within: probe.timeout, every: 20, signal: over })
    await clock.pause(HELD.before, over)
    if (request.endedAt === undefined) return request
  }
  return undefined
}

/** An error that came while the dependency was still held may be the service's own timeout, and on a busy machine so may a later one. */
function cutOffIn({ probe, outcome, endedAt = 0 }: InFlight, released: number): NonNullable<Reading['stop']>['cutOff'] {
  if (!outcome?.failed || outcome.timedOut) return undefined
  const isSure = !HAS_STATUS.test(outcome.name) || BAD_GATEWAY.test(outcome.name)
  return isSure || endedAt > released ? { probe, outcome: outcomeInWords(outcome.name), isSure } : undefined
}

export async function stopWithRequest(copy: RunningCopy, { choice, plan }: Attempt): Promise<Made> {
  const { stage, service, runtime } = copy
  const { clock, experiment } = stage
  const { signal } = runtime.scope
  let request: InFlight | undefined
  let hasEnded: (() => boolean) | undefined
  let [told, released] = [0, 0]
  async function send(over: AbortSignal): Promise<void> {
    stage.observer.hold(true)
    request = await putInFlight(copy, over)
  }
  async function linger(): Promise<void> {
    stage.stopped = { start: clock.now(), end: Infinity }
    hasEnded = await service.processes.terminate(stage)
    told = clock.now()
    await clock.pause(HELD.after, signal)
    released = plan.faults.length > 0 ? clock.now() : told
  }
  await drain(stage, signal)
  if (plan.faults.length === 0) await send(signal).then(linger)
  else await runTrial(stage, { ...plan, send, linger, isFinal: true })
  if (plan.faults.length > 0) stage.trial?.scope.errors.filter(endsScanOn(stage)).forEach(runtime.scope.end)
  const within = told + (experiment.scan?.patience ?? 0) - clock.now()
  const isGone = !hasEnded || (await clock.eventually(hasEnded, { within, every: 20, signal }))
  const took = isGone ? clock.now() - told : undefined
  await request?.ending
  const history = { ...stage.history(), ...(plan.faults.length === 0 && { faults: [] }) }
  if (signal.aborted) return { history, reading: { ...choice, state: 'spoilt', probes: [] } }
  const isTested = hasEnded !== undefined && (request !== undefined || !isGone)
  // A request that had waited far longer than was meant may have run out of its own time.
  const isLate = released - (request?.sentAt ?? 0) > LONGEST_HOLD
  const stop = { took, cutOff: request && cutOffIn(request, isLate ? Infinity : released) }
  return { history, reading: { ...choice, probes: [], ...(isTested ? { state: 'tested', stop } : { state: 'idle' }) } }
}
