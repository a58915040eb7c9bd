// Relays beside Docker's own iptables rules, which lead a published port to its container.
import { afterAll, beforeAll, describe, test } from 'vitest'
import { createProject } from '../testbed/compose.js'
import { callerCommand, startCompose } from '../testbed/dependencies.js'
import { probing } from '../testbed/experiment.js'
import { needs } from '../testbed/needs.js'
import { program } from '../testbed/process.js'
import { createScope } from '../testbed/scope.js'

describe.runIf(needs('containers', 'docker-compose', 'iptables')).concurrent.each([true, false])(
  "with Docker's iptables rules and --userland-proxy=%s",
  (proxy) => {
    const suite = createScope()
    let daemon
    beforeAll(
      async () => (daemon = await startCompose(suite, { iptables: true, flags: [`--userland-proxy=${proxy}`] })),
    )
    afterAll(suite.close)

    test.for(['this machine', 'a container'])('a relay carries and breaks the calls from %s', async (where, t) => {
      const { port, run } = await createProject(t, daemon, ({ name, port }) => ({
        'compose.yml': {
          name,
          services: {
            stock: daemon.service(program('service', { host: '::', port: 8081 }), { ports: [`${port + 1}:8081`] }),
            api: daemon.service(program('caller', { port: 8080, routes: { '/': 'http://stock:8081' } }), {
              ports: [`${port + 2}:8080`],
            }),
          },
        },
      }))
      const isHere = where === 'this machine'
      const address = isHere ? `http://127.0.0.1:${port + 1}` : 'http://stock:8081'
      const { result, output } = await run({
        background: isHere ? [callerCommand({ port, routes: { '/': address } })] : [],
        dependencies: [{ name: 'stock', address }],
        faults: [{ type: 'http_error', dependency: 'stock' }],
        checks: [],
        ...probing(`http://127.0.0.1:${isHere ? port : port + 2}/`),
        success_criteria: ['recovery_time < 1m'],
      })
      t.expect(result.verdict, output).toBe('passed')
      t.expect(result.experiments[0].probes[0].during.outcomes).toHaveProperty('503')
    })
  },
)
