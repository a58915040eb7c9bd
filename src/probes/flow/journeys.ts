// Sends a flow's journeys, and reads their writes back.
import { randomUUID } from 'node:crypto'
import { messageOf } from '../../model/errors.js'
import { TIMED_OUT } from '../../model/history.js'
import type { Outcome, Sender, ExecContext, Tracker } from '../../model/probe.js'
import { isRedirect, redirectsAlong } from '../../model/redirect.js'
import { asText } from '../http/json.js'
import { readerOf } from './reader.js'
import { Login, Visitor } from './session.js'
import { BUILT_IN, hidesTries, namesOfWrite, ownNames, secretNames, writes, type Flow } from './shape.js'
import { Step, type Pools } from './step.js'
import { readBack, Writes, type Write } from './writes.js'

const UNTRACKED: Tracker = { now: () => performance.now(), begin: () => () => undefined }
const GAVE_UP: Outcome = { name: TIMED_OUT, failed: true, timedOut: true }

/** The outcome name of a successful journey: where its steps were redirected to, or else its last status. */
function nameOf(outcomes: string[]): string {
  // A 3xx with no destination was expected by its step. Skip it, or it would be judged again as the journey's outcome.
  const last = outcomes.findLast((outcome) => !isRedirect(outcome)) ?? outcomes.at(-1)
  return redirectsAlong(outcomes) ?? last ?? TIMED_OUT
}

export async function openJourneys(flow: Flow, execContext: ExecContext, tracker = UNTRACKED): Promise<Sender> {
  const { CookieJar } = await import('tough-cookie')
  const newJar = () => new CookieJar(undefined, { rejectPublicSuffixes: false })
  const loginSteps = flow.login.map((step) => new Step(step, flow))
  const steps = flow.steps.map((step) => new Step(step, flow))
  const reading = flow.verify && new Step(flow.verify, flow)
  const pools: Pools = new Map()
  for (const step of [...loginSteps, ...steps, ...(reading ? [reading] : [])]) await step.open(pools, execContext)
  const connections = await Promise.all(pools.values())
  const close = () => connections.forEach((some) => some.close())

  const login = new Login(loginSteps, { timeout: flow.timeout, newJar, keepSecret: execContext.keepSecret })
  const written = new Writes()
  const firstWrite = flow.steps.findIndex(writes)
  const lastWrite = flow.steps.findLastIndex(writes)
  const hidesTriesByStep = flow.steps.map((_, index) => hidesTries(flow, index))
  const journeyNames = ownNames(flow)
  const passing = secretNames(flow).filter((name) => journeyNames.includes(name))
  const needed = [...BUILT_IN, ...namesOfWrite(flow).all]
  let journeys = 0
  const newVisitor = () => new Visitor({ uuid: randomUUID(), n: ++journeys }, newJar)

  /** The part of a journey's state that `verify` needs to read its write back. */
  const keptOf = (visitor: Visitor) => ({
    values: Object.fromEntries(needed.map((name) => [name, visitor.values[name]])),
    cookies: reading && visitor.jar && visitor.cookiesFor(reading.address),
  })

  function keepSecrets({ values, cookies }: Visitor): void {
    for (const name of passing) if (name in values) execContext.keepPassingSecret(asText(values[name]))
    for (const cookie of cookies.splice(0)) execContext.keepPassingSecret(cookie)
  }

  function send(done: (outcome: Outcome) => void) {
    const visitor = newVisitor()
    const began = tracker.now()
    let at: { step: Step; end: ReturnType<Tracker['begin']> } | undefined
    /** The name of the last step whose write was acknowledged. */
    let acknowledged: string | undefined
    let hidesTry = false
    let write: Write | undefined

    function record(stop?: Write['stop']): Write {
      const made = { time: tracker.now(), ...keptOf(visitor), stop, hidesTry }
      written.add(made)
      return made
    }

    async function travel(): Promise<Outcome> {
      const outcomes: string[] = []
      for (const [index, step] of steps.entries()) {
        at = { step, end: tracker.begin(index) }
        const { outcome, atLogin, wasRetried, isAcknowledged, isLast } = await login.send(step, visitor)
        keepSecrets(visitor)
        if (!visitor.cancelled) at.end(atLogin ? undefined : outcome)
        at = undefined
        const stops = visitor.cancelled || outcome.failed || isLast
        if (reading) {
          if (wasRetried && hidesTriesByStep[index]) hidesTry = true
          if (isAcknowledged && writes(step.params)) acknowledged = step.name
          // A later step may capture some of what `verify` needs.
          if (write) Object.assign(write, keptOf(visitor))
          else if (index === lastWrite && isAcknowledged) write = record()
          else if (index >= firstWrite && (stops || index === lastWrite))
            write = record({ steps: isAcknowledged ? index + 1 : index, acknowledged })
        }
        if (stops) return atLogin ? outcome : { ...outcome, name: `${step.name}: ${outcome.name}` }
        outcomes.push(outcome.name)
      }
      return { name: nameOf(outcomes), failed: false }
    }

    void travel().then(done, (error: unknown) => done({ name: messageOf(error), failed: true }))
    function cancel(): void {
      visitor.cancelled = true
      const isOverdue = tracker.now() - began >= flow.timeout
      at?.end(isOverdue && visitor.abort ? GAVE_UP : undefined)
      at = undefined
      visitor.abort?.()
    }
    return Object.assign(cancel, {
      waitsFor: () => (login.isPending && !visitor.abort ? 'login' : (at?.step.name ?? '')),
    })
  }

  if (!reading) return { send, close }

  async function rehearse(count: number): Promise<Write | undefined> {
    const visitor = newVisitor()
    for (const step of steps.slice(0, count)) {
      const { outcome, isLast } = await login.send(step, visitor, flow.timeout)
      keepSecrets(visitor)
      if (outcome.failed || isLast) return undefined
    }
    return { time: tracker.now(), ...keptOf(visitor) }
  }

  const ask = ({ values, cookies }: Write) =>
    login.send(reading, new Visitor({ ...values }, newJar, cookies), flow.timeout)
  const newReader = () => readerOf(flow, reading, { ...execContext, ask, rehearse })
  let isClosed = false
  return {
    send,
    close() {
      isClosed = true
      close()
    },
    // Reading back reopens connections, so close them again if the probe has already been closed.
    verify: (since, signal) => readBack(written.since(since), newReader, signal).finally(() => isClosed && close()),
  }
}
