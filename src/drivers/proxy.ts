// `proxy` faults. They live in this process, so they end with it and need no guard.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { ChaosError, codeOf, messageOf } from '../model/errors.js'
import type { RelayStep } from '../model/step.js'
import { createMemo } from '../runtime/memoize.js'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'
import type { Driver, DriverContext, Operation, RunningRelay } from './driver.js'
import { effectOperation } from './relay/operation.js'
import { openRelay } from './relay/remote.js'

const IDLE = 'nothing went through the relay: check that the application is pointed at it, and is using it'

async function listenOn({ host, port }: RelayStep['listen'], listen: (at: Endpoint) => Promise<unknown>) {
  try {
    await listen({ host: host ?? '127.0.0.1', port })
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : messageOf(error)
    throw new ChaosError(
      `The proxy cannot listen on port ${port}: ${cause}.`,
      'Choose a free port above 1023 for proxy.listen.',
    )
  }
  // So that `localhost` works whichever way it resolves. Not every machine has IPv6.
  if (host === undefined) await listen({ host: '::1', port }).catch(() => undefined)
}

async function tryListening(at: Endpoint): Promise<void> {
  const server = createServer().listen(at)
  await once(server, 'listening')
  await once(server.close(), 'close')
}

function proxy(steps: [RelayStep, ...RelayStep[]], fail: DriverContext['fail']) {
  const [{ listen: at, upstream }] = steps
  const name = formatEndpoint({ host: at.host ?? 'localhost', port: at.port })
  let running: RunningRelay | undefined
  const fixtures: Operation = {
    commands: [`# relay ${name} to ${formatEndpoint(upstream)}, in this process`],
    undo: [`# close the relay on ${name}`],
    async apply() {
      const relay = openRelay({ label: formatEndpoint(upstream), fail })
      try {
        if (steps.some(({ effect }) => ['http_error', 'drip'].includes(effect.kind))) await relay.readHttp()
        await listenOn(at, (address) => relay.listen(address, { hosts: [upstream.host], port: upstream.port }))
      } catch (error) {
        await relay.close()
        throw error
      }
      running = { relay, idle: IDLE }
      return { undo: relay.close }
    },
  }
  return { fixtures, operation: ({ effect }: RelayStep) => effectOperation(effect, `on ${name}`, () => running) }
}

export const proxyDriver: Driver<RelayStep> = async (steps, { fail }) => {
  const perPort = createMemo()
  const proxyOf = (step: RelayStep) => {
    const { port } = step.listen
    return perPort(port, () => proxy([step, ...steps.filter((other) => other.listen.port === port)], fail))
  }
  for (const step of steps) await listenOn(step.listen, tryListening)
  return { fixtures: (step) => [proxyOf(step).fixtures], operation: (step) => proxyOf(step).operation(step) }
}
