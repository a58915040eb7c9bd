// Runs that other tools call green. A port with no traffic and an undo that does nothing are with their drivers' tests.
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { freePort, signal } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { keepDoing, waitFor } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'
import { MB, residentBytes, stressors } from '../testbed/usage.js'

const stress = { type: 'cpu_stress', intensity: 50, workers: 1 }
const marker = { type: 'command', inject: 'touch on injected', revert: 'rm -f on', check: 'test -e on' }
const RUN = ['run', 'a.json', '--confirm=true']

describe.concurrent('no pass is given for', () => {
  test.for([
    ['does nothing', 'exec sleep 30', /no evidence that cpu_stress landed: only \d+ms of CPU time/],
    [
      'crashes',
      'echo out of luck; exit 3',
      /no evidence that cpu_stress landed: stress-ng is not running.*out of luck/,
    ],
  ])('a stressor that %s', async ([, script, reason], t) => {
    const files = {
      'a.json': quick({
        faults: [stress],
        duration: '20s',
        checks: [{ name: 'fine', run: 'sleep 1', baseline: false }],
      }),
    }
    const workspace = await createWorkspace(t, { files, bin: { 'stress-ng': `#!/bin/sh\n${script}\n` } })
    const { code, result } = await workspace.cli(RUN)
    t.expect([code, result.reason]).toEqual([4, t.expect.stringMatching(reason)])
    t.expect(result.experiments[0].faults).toMatchObject([{ landed: false, removed: true }])
  })

  test('a service that is down from the start, which gets no fault', async (t) => {
    const fields = { faults: [marker], ready_timeout: '500ms', ...probing(`http://127.0.0.1:${await freePort()}/`) }
    const workspace = await createWorkspace(t, { files: { 'a.json': quick(fields) } })
    const { code, result } = await workspace.cli(RUN)
    t.expect([code, workspace.read('injected')]).toEqual([4, undefined])
    t.expect(result.reason).toMatch(/not ready within 500ms \(service: ECONNREFUSED\)/)
  })

  test('a service that already misses a criterion, which gets no fault', async (t) => {
    const { url } = await startService(t, { delay: 100 })
    const fields = { faults: [marker], ...probing(url), success_criteria: ['latency_p50 < 50ms'] }
    const workspace = await createWorkspace(t, { files: { 'a.json': quick(fields) } })
    const { code, result } = await workspace.cli(RUN)
    t.expect([code, workspace.read('injected')]).toEqual([4, undefined])
    t.expect(result.reason).toMatch(/baseline already misses "latency_p50 < 50ms"/)
  })

  test('a service that never recovers, though it met every criterion', async (t) => {
    const service = await startService(t)
    const fields = { faults: [marker], recovery_timeout: '1s', ...probing(service.url) }
    const run = (await createWorkspace(t, { files: { 'a.json': quick(fields) } })).startCli(RUN)
    await run.waitForOutput(/^ {2}recovery/m)
    await service.set({ delay: 1000 })
    const { code, result } = await run.done
    t.expect([code, result.score, result.reason]).toEqual([
      1,
      100,
      t.expect.stringMatching(/did not recover within 1s/),
    ])
  })

  test('a run that was frozen for most of its fault', async (t) => {
    const [service, listen] = await Promise.all([startService(t), freePort()])
    const faults = [
      { type: 'network_latency', latency: '200ms', proxy: { listen, upstream: `127.0.0.1:${service.port}` } },
    ]
    const files = { 'a.json': quick({ faults, duration: '5s', ...probing(`http://127.0.0.1:${listen}/`) }) }
    const run = (await createWorkspace(t, { files })).startCli(RUN)
    await run.waitForOutput(/^ {2}during/m)
    const { received } = await service.counts()
    await waitFor('the fault to meet traffic', async () => (await service.counts()).received > received + 2)
    signal(run.pid, 'SIGSTOP')
    await sleep(4000)
    signal(run.pid, 'SIGCONT')
    const { code, result } = await run.done
    t.expect([code, result.reason]).toEqual([
      4,
      t.expect.stringMatching(/sent only \d+ of the \d+ requests that were due/),
    ])
    t.expect(result.experiments[0].probes[0].during.throughput).toBeLessThan(12)
  })

  test('a kill whose victim nothing restarts, though the check was over before the victim was', async (t) => {
    const { port } = await startService(t)
    const run = `if [ -e checked ] && [ ! -e hurried ]; then touch hurried; else touch checked; curl -fs http://127.0.0.1:${port}/; fi`
    const fields = {
      faults: [{ type: 'process_kill', port }],
      checks: [{ name: 'smoke', run }],
      duration: '30s',
      recovery_timeout: '1s',
    }
    const { code, result } = await (await createWorkspace(t, { files: { 'a.json': quick(fields) } })).cli(RUN)
    t.expect([code, result.reason]).toEqual([
      1,
      'The service did not recover within 1s: the check "smoke" exited with status 7.',
    ])
  })

  test.for([
    ['deletes the file and then fails', 'rm -f on; mv no-backup on'],
    ['fails, though the check cannot tell', 'touch down; exit 7'],
  ])('a revert that %s, which stays in the journal', async ([, revert], t) => {
    const fault = { ...marker, revert: `echo tried >>tries; ${revert}`, check: 'test ! -e down || exit 7; test -e on' }
    const files = { 'a.json': quick({ faults: [fault], checks: [{ name: 'fine', run: 'true' }] }) }
    const workspace = await createWorkspace(t, { files })
    const { code, result } = await workspace.cli(RUN)
    t.expect([code, result.reason]).toEqual([5, t.expect.stringMatching(/^Could not remove .* its undo exited/)])
    t.expect(workspace.read('tries')).toMatch(/^(tried\n){3,}$/)
    t.expect((await workspace.cli(['stop'])).code).toBe(5)
  })

  test('prose alone, which is warned of at the start', async (t) => {
    const files = {
      'a.json': quick({ faults: [marker], baseline: '200ms', success_criteria: ['The service stays up'] }),
    }
    const { code, result, output } = await (await createWorkspace(t, { files })).cli(RUN)
    t.expect([code, result.experiments[0].criteria]).toEqual([4, [{ text: 'The service stays up', status: 'manual' }]])
    t.expect(output).toMatch(/Warning: Nothing can be checked.*during/s)
  })
})

describe.runIf(needs('stress-ng', 'containers')).concurrent('no pass is given for a memory stressor', () => {
  const faults = [{ type: 'memory_exhaust', size: '32MB' }]
  const holding = (place) => stressors(place, 'vm').find((one) => residentBytes([one]) > 30 * MB)

  test('that is killed whenever it holds its memory', async (t) => {
    const namespace = await createNamespace(t)
    const run = await holdFaults(await createWorkspace(t, { namespace }), { faults })
    const killed = new Set()
    const kill = async () => {
      const worker = holding(namespace)
      if (worker) signal(worker.pid, 'SIGKILL')
      if (worker) killed.add(worker.pid)
    }
    keepDoing(t, kill, 10)
    await waitFor('25 kills', () => killed.size >= 25)
    const { code, result } = await run.release()
    t.expect([code, result.score, result.reason]).toEqual([4, null, t.expect.stringContaining('its worker was killed')])
  })

  test('whose container is stopped early', async (t) => {
    const { namespace, env, docker, startContainer } = await startDocker(t)
    await startContainer({ name: 'box' })
    const fields = { target: { container: 'box' }, faults, duration: '6s', success_criteria: ['host.oom_kills == 0'] }
    const run = (await createWorkspace(t, { namespace, env, files: { 'a.json': quick(fields) } })).startCli(RUN)
    await waitFor('the memory to be held', () => holding(namespace))
    await docker('stop', '--time=0', 'box')
    const { code, result } = await run.done
    t.expect([code, result.reason]).toEqual([4, t.expect.stringContaining('the container has stopped')])
  })
})
