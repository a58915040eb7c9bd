// `proxy` faults. They live in this process, so they end with it and need no guard.
import { ChaosError, codeOf, messageOf } from '../model/errors.js'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'
import type { Effect } from '../model/network.js'
import type { RelayStep } from '../model/step.js'
import type { Applied, Driver, Operation } from './driver.js'
import type { HttpRelay } from './http-relay.js'
import { Relay } from './relay-server.js'

const IDLE = 'nothing went through the relay: check that the application is pointed at it, and is using it'

export function switchOn(relay: Relay, effect: Effect, idle = IDLE): Required<Applied> {
  relay.switch(effect, true)
  return {
    evidence() {
      const count = relay.touchedBy(effect)
      return Promise.resolve({ landed: count > 0, text: count > 0 ? `${count} packets matched in the relay` : idle })
    },
    undo: () => Promise.resolve(relay.switch(effect, false)),
  }
}

async function listen(relay: Relay, { host, port }: RelayStep['listen'], upstream: Endpoint): Promise<void> {
  try {
    await relay.listen({ host: host ?? '127.0.0.1', port }, upstream)
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : messageOf(error)
    throw new ChaosError(
      `The proxy cannot listen on port ${port}: ${cause}.`,
      'Choose a free port above 1023 for proxy.listen.',
    )
  }
  // So that `localhost` works whichever way it resolves. Not every machine has IPv6.
  if (host === undefined) await relay.listen({ host: '::1', port }, upstream).catch(() => undefined)
}

function proxy(steps: [RelayStep, ...RelayStep[]]) {
  const [{ listen: at, upstream }] = steps
  const relay = new Relay()
  let http: HttpRelay | undefined
  const close = () => Promise.resolve((relay.close(), http?.close()))
  const name = formatEndpoint({ host: at.host ?? 'localhost', port: at.port })
  const plumbing: Operation = {
    commands: [`# relay ${name} to ${formatEndpoint(upstream)}, in this process`],
    undo: [`# close the relay on ${name}`],
    async apply() {
      if (steps.some((step) => step.effect.httpError))
        http = await (await import('./http-relay.js')).openHttpRelay(upstream)
      await listen(relay, at, http?.at ?? upstream).catch((error: unknown) =>
        close().then(() => Promise.reject(error as Error)),
      )
      return { undo: close }
    },
  }
  function apply(effect: Effect): Applied {
    const { httpError: rule } = effect
    if (!rule) return switchOn(relay, effect)
    http?.rules.set(rule, 0)
    return {
      evidence() {
        const count = http?.rules.get(rule) ?? 0
        const idle = 'no matching request reached the relay: check `path`, and that the application is pointed at it'
        return Promise.resolve({
          landed: count > 0,
          text: count > 0 ? `${count} requests answered with ${rule.status}` : idle,
        })
      },
      undo: () => Promise.resolve(void http?.rules.delete(rule)),
    }
  }
  const operation = ({ effect }: RelayStep): Operation => ({
    commands: [`# switch the fault on in the relay on ${name}`],
    undo: [`# switch the fault off in the relay on ${name}`],
    apply: () => Promise.resolve(apply(effect)),
  })
  return { plumbing, operation }
}

export const relayDriver: Driver<RelayStep> = async (steps) => {
  const proxies = new Map<number, ReturnType<typeof proxy>>()
  const proxyOf = (step: RelayStep) => {
    const { port } = step.listen
    const known = proxies.get(port) ?? proxy([step, ...steps.filter((other) => other.listen.port === port)])
    proxies.set(port, known)
    return known
  }
  for (const step of steps) {
    const trial = new Relay()
    await listen(trial, step.listen, step.upstream).finally(() => trial.close())
  }
  return { plumbing: (step) => [proxyOf(step).plumbing], operation: (step) => proxyOf(step).operation(step) }
}
