// Sends a flow's journeys, and reads their writes back.
import { randomUUID } from 'node:crypto'
import { messageOf } from '../../model/errors.js'
import { TIMED_OUT } from '../../model/history.js'
import type { Outcome, Sender, Surroundings, Tracker } from '../../model/probe.js'
import { redirectsAlong } from '../../model/redirect.js'
import { MASK } from '../../runtime/secrets.js'
import { asText } from '../http/json.js'
import { Login, Visitor } from './session.js'
import { BUILT_IN, ownNames, secretNames, usesOf, writes, type Flow } from './shape.js'
import { Step, type Pools } from './step.js'
import { findingIn, readBack, Writes, type Write } from './writes.js'

const UNTRACKED: Tracker = { now: () => performance.now(), begin: () => () => undefined }
const GAVE_UP: Outcome = { name: TIMED_OUT, failed: true, timedOut: true }

export async function openJourneys(flow: Flow, surroundings: Surroundings, tracker = UNTRACKED): Promise<Sender> {
  const { CookieJar } = await import('tough-cookie')
  const newJar = () => new CookieJar(undefined, { rejectPublicSuffixes: false })
  const entry = flow.login.map((step) => new Step(step, flow))
  const steps = flow.steps.map((step) => new Step(step, flow))
  const reading = flow.verify && new Step(flow.verify, flow)
  const pools: Pools = new Map()
  for (const step of [...entry, ...steps, ...(reading ? [reading] : [])]) await step.open(pools, surroundings)
  const connections = await Promise.all(pools.values())
  const close = () => connections.forEach((some) => some.close())

  const login = new Login(entry, { timeout: flow.timeout, newJar, keepSecret: surroundings.keepSecret })
  const acknowledged = new Writes()
  const firstWrite = flow.steps.findIndex(writes)
  const lastWrite = flow.steps.findLastIndex(writes)
  const own = ownNames(flow)
  const secret = secretNames(flow)
  const passing = secret.filter((name) => own.includes(name))
  const needed = flow.verify ? usesOf(flow.verify).flatMap(([, name]) => (own.includes(name) ? name : [])) : []
  const readsByCapture = needed.some((name) => flow.verify?.url.includes(name))
  let journeys = 0

  /** Only what `verify` needs is kept. A later step may yet capture some of it. */
  function keep(write: Write, visitor: Visitor): void {
    write.values = Object.fromEntries([...BUILT_IN, ...needed].map((name) => [name, visitor.values[name]]))
    if (reading && visitor.jar) write.cookies = visitor.cookiesFor(reading.address)
  }

  function keepSecrets({ values, cookies }: Visitor): void {
    for (const name of passing) if (name in values) surroundings.keepPassingSecret(asText(values[name]))
    for (const cookie of cookies.splice(0)) surroundings.keepPassingSecret(cookie)
  }

  function send(done: (outcome: Outcome) => void) {
    const visitor = new Visitor({ uuid: randomUUID(), n: ++journeys }, newJar)
    const began = tracker.now()
    let at: { step: Step; end: ReturnType<Tracker['begin']> } | undefined
    let write: Write | undefined

    async function travel(): Promise<Outcome> {
      const outcomes: string[] = []
      for (const [index, step] of steps.entries()) {
        at = { step, end: tracker.begin(index) }
        const { outcome, answer, atLogin, wasRetried } = await login.send(step, visitor)
        keepSecrets(visitor)
        if (visitor.cancelled) break
        at.end(atLogin ? undefined : outcome)
        at = undefined
        if (reading && index === lastWrite && answer?.isAsExpected) {
          write = { time: tracker.now(), values: {} }
          acknowledged.add(write)
          if (wasRetried && readsByCapture) acknowledged.retried++
        }
        if (write) keep(write, visitor)
        else if (outcome.failed && index > firstWrite) acknowledged.partial++
        if (outcome.failed) return atLogin ? outcome : { ...outcome, name: `${step.name}: ${outcome.name}` }
        outcomes.push(outcome.name)
      }
      return { name: redirectsAlong(outcomes) ?? outcomes.at(-1) ?? TIMED_OUT, failed: false }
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
  const lacking = ({ values }: Write) => needed.find((name) => values[name] === undefined)
  const hidden = Object.fromEntries(secret.map((name) => [name, MASK]))
  const isBare = !flow.verify?.expect
  const reader = {
    describe: (write: Write) => (lacking(write) ? reading.name : reading.describe({ ...write.values, ...hidden })),
    identify: ({ values }: Write) => asText(needed.map((name) => values[name])),
    async read(write: Write) {
      if (lacking(write)) return { flaw: 'unanswered' as const, found: `its journey captured no ${lacking(write)}` }
      const visitor = new Visitor({ ...write.values }, newJar, write.cookies)
      return findingIn(await login.send(reading, visitor, flow.timeout), isBare, surroundings.mask)
    },
  }
  let isClosed = false
  return {
    send,
    close() {
      isClosed = true
      close()
    },
    // Reading opens connections again, which must not outlast a probe that has stopped.
    verify: (since, signal) => readBack(acknowledged.since(since), reader, signal).finally(() => isClosed && close()),
  }
}
