import { readdirSync, rmdirSync } from 'node:fs'
import { describe, test } from 'vitest'
import { marked, MARKER, POLICY } from '../policy/marker.js'
import { holdFaults } from '../testbed/experiment.js'
import { startGitHub } from '../testbed/github.js'
import { startHttp } from '../testbed/http.js'
import { createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'

const guarded = (t, global, options) =>
  createWorkspace(t, { ...options, files: { [POLICY]: { extends: 'default', global }, ...options?.files } })

// These are timed, so nothing else runs beside them.
describe("under the policy's own probe and guardrails", () => {
  test.concurrent.for([
    ['an outage', ({ service }) => service.kill('SIGKILL'), 'failed', /SLO guardrail|stop condition/],
    ['a hang', ({ service }) => service.kill('SIGSTOP'), 'failed', /hung/],
    ['the kill-switch file', ({ workspace }) => workspace.write({ stop: '' }), 'aborted', /the file stop exists/],
  ])('%s ends the fault within 1.5 s', async ([what, happen, verdict, reason], t) => {
    const service = await startService(t)
    const workspace = await guarded(t, {
      probes: [{ name: 'canary', type: 'http', url: service.url }],
      stop_conditions: ['error_rate > 5%', 'SLO breach', 'manual abort'],
      slo_guardrails: ['availability > 99.9%'],
      kill_switch: { file: 'stop' },
    })
    // Five seconds fill the window with good requests, which is the hardest case.
    const run = await holdFaults(workspace, { faults: [MARKER], baseline: '5s', recovery_timeout: '2s' })
    const startedAt = Date.now()
    happen({ service, workspace })
    const { result } = await run.done
    const took = Number(workspace.read('removed')) - startedAt
    await t.annotate(`${what}: removed after ${took} ms`)
    t.expect(result.experiments).toMatchObject([
      { verdict, reason: t.expect.stringMatching(reason), faults: [{ removed: true }] },
    ])
    t.expect(took).toBeGreaterThanOrEqual(0)
    t.expect(took).toBeLessThan(1500)
  })
})

describe.concurrent('a run', () => {
  test('ends when the kill-switch URL stops answering 2xx, and the next does not start', async (t) => {
    let status = 200
    const { url } = await startHttp(t, () => [status])
    const workspace = await guarded(t, { kill_switch: { url } })
    const run = await holdFaults(workspace, { faults: [MARKER] })
    status = 503
    t.expect(await run.done).toMatchObject({ code: 130, stdout: t.expect.stringContaining('answered 503') })
    t.expect(workspace.read('on')).toBeUndefined()
    const next = await workspace.cli(['run', 'held.json', '--confirm=true'])
    t.expect(next.result.experiments).toMatchObject([{ verdict: 'blocked', violations: [{ type: 'kill_switch' }] }])
  })

  test('ends when an open issue gets the kill-switch label', async (t) => {
    const policy = { extends: 'default', global: { kill_switch: { label: 'chaos-stop' } } }
    const github = await startGitHub(t, { contents: { main: { [POLICY]: JSON.stringify(policy) } } })
    const checks = [{ name: 'hold', run: 'sleep 60', baseline: false }]
    const workspace = await createWorkspace(t, { files: { 'trial.json': marked({ checks }) } })
    const run = workspace.startAction({ github, inputs: { experiments: 'trial.json', mode: 'run', confirm: true } })
    await waitFor('the fault', () => workspace.read('on') !== undefined)
    github.state.issues.push({ number: 9, labels: ['chaos-stop'] })
    t.expect((await run.done).result).toMatchObject({
      verdict: 'aborted',
      reason: t.expect.stringContaining('chaos-stop'),
    })
    t.expect(workspace.read('on')).toBeUndefined()
    // Only the first look and the change count against the rate limit.
    t.expect(github.requests.filter(({ path, status }) => path.endsWith('/issues') && status !== 304)).toHaveLength(2)
  })

  test('ends at the ttl', async (t) => {
    const files = { 'trial.json': marked({ checks: [{ name: 'hold', run: 'sleep 60', baseline: false }] }) }
    const workspace = await guarded(t, { ttl: '3s' }, { files })
    const { code, result } = await workspace.cli(['run', 'trial.json', '--confirm=true'])
    t.expect([code, result.experiments[0].reason]).toEqual([130, "The run reached the policy's ttl of 3s."])
    t.expect(result.duration).toBeGreaterThanOrEqual(2990)
    t.expect(workspace.read('on')).toBeUndefined()
  })

  test.for([
    ['works', 'passed', false],
    ['does nothing', 'error', true],
  ])('with rollback_verification, on a target whose undo %s, is %s', async ([, verdict, broken], t) => {
    const rmdir = `#!/bin/sh\ncase $1 in /tmp/chaos-action-*) ;; *) exec /bin/rmdir "$@";; esac\nexit`
    const bin = broken ? { rmdir } : {}
    const workspace = await guarded(t, { rollback_verification: true }, { files: { 'trial.json': marked() }, bin })
    const { result, output } = await workspace.cli(['run', 'trial.json', '--confirm=true'])
    const left = readdirSync('/tmp').filter((name) => name.startsWith(`chaos-action-${result.run}`))
    for (const name of left) rmdirSync(`/tmp/${name}`)
    t.expect(result.verdict, output).toBe(verdict)
    t.expect(left).toHaveLength(broken ? 1 : 0)
    t.expect(workspace.read('injected')).toBe(broken ? undefined : '')
  })
})
