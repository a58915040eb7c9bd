// A fault must break something that the probes use. The service falls back at once, so they feel nothing either way.
import { describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { probing, quick } from '../testbed/experiment.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { startRedis, startService } from '../testbed/service.js'

const RUN = ['run', 'a.json', '--confirm=true']
const PINGER = `setInterval(() => require('net').connect(6379, '127.0.0.1').on('error', () => {}).end('PING\\r\\n').resume(), 50)`
const REJECT = { type: 'network_partition', action: 'reject' }

async function judged(t, { namespace, env }, dependency, fields) {
  const { url } = await startService(t, { namespace, dependency: dependency && { ...dependency, fallback: true } })
  const files = { 'a.json': quick({ ...probing(url), ...fields }) }
  const { result } = await (await createWorkspace(t, { namespace, env, files })).cli(RUN)
  return `${result.verdict}: ${result.reason}`
}

describe.runIf(needs('namespaces', 'redis-server')).concurrent('beside another client of Redis', () => {
  const byName = {
    dependencies: [{ name: 'redis', address: '127.0.0.1:6379' }],
    faults: [{ ...REJECT, dependency: 'redis' }],
  }
  const byPort = { faults: [{ ...REJECT, ports: [6379] }] }
  const pause = { faults: [{ type: 'process_pause', port: 6379 }] }
  const pooled = { port: 6379, timeout: 10 }
  const unused = /^inconclusive: Nothing shows that the probes use .* went on while they paused/

  test.for([
    ['a dependency that the service never dials', undefined, byName, unused],
    ['a dependency that it uses', pooled, byName, /^passed/],
    ['a port that it never dials', undefined, byPort, unused],
    ['a port that it uses', pooled, byPort, /^passed/],
    ['a process that it never dials', undefined, pause, unused],
    ['a process that it uses', pooled, pause, /^passed/],
  ])('%s', async ([, dependency, fields, outcome], t) => {
    const namespace = await createNamespace(t)
    await startRedis(t, { namespace, port: 6379 })
    namespace.start([process.execPath, '-e', PINGER])
    t.expect(await judged(t, { namespace }, dependency, fields)).toMatch(outcome)
  })
})

describe.runIf(needs('containers')).concurrent('a container', () => {
  // Not Docker's own health check: at this pace a pause can meet one, and Docker then hangs.
  const echo = ['sh', '-c', 'nc -ll -p 7 -e cat & while sleep 0.1; do echo hello | nc 127.0.0.1 7; done']

  test.for([
    ['that only its own health check dials', false, /^inconclusive: .* no traffic in the baseline/],
    ['that the service uses', true, /^passed/],
  ])('%s', async ([, isUsed, outcome], t) => {
    const docker = await startDocker(t)
    const { address } = await docker.startContainer({ name: 'cache', command: echo })
    const fields = { target: { container: 'cache' }, faults: [{ type: 'container_pause' }] }
    t.expect(await judged(t, docker, isUsed && { host: address, port: 7, timeout: 10 }, fields)).toMatch(outcome)
  })

  test('that a kill moves to another published port is not blamed on the service', async (t) => {
    const daemon = await startDocker(t)
    await daemon.startContainer({ name: 'web', flags: ['--publish=127.0.0.1::8080'] })
    const fields = {
      ...probing(`http://${await daemon.docker('port', 'web', '8080')}/`),
      target: { container: 'web' },
      faults: [{ type: 'container_kill' }],
      recovery_timeout: '1s',
    }
    t.expect(await judged(t, daemon, undefined, fields)).toMatch(/^inconclusive: .* at random, and gave it another/)
  })
})
