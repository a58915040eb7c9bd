// Runs that other tools call green. A port with no traffic and an undo that does nothing are with their drivers' tests.
import { describe, test } from 'vitest'
import { probing, quick } from '../testbed/experiment.js'
import { freePort } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { startService } from '../testbed/service.js'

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
    await run.waitForOutput(/^ {2}during/m)
    await service.set({ delay: 1000 })
    const { code, result } = await run.done
    t.expect([code, result.score, result.reason]).toEqual([
      1,
      100,
      t.expect.stringMatching(/did not recover within 1s/),
    ])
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
