// The example flow, against an orders service on real PostgreSQL and Redis.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { parse } from 'yaml'
import { quick } from '../testbed/experiment.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { startPostgres } from '../testbed/postgres.js'
import { program, quote, ROOT } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'

const TEXT = readFileSync(join(ROOT, 'examples/flow.yml'), 'utf8')
const EXAMPLE = parse(TEXT)
const [FLOW] = EXAMPLE.probes
const command = (name, settings) => `exec ${program(name, settings).map(quote).join(' ')}`

/** Runs the example, with `npm start` starting the service with these settings. */
async function order(t, settings, fields) {
  const namespace = await createNamespace(t)
  const postgres = settings.redis ? undefined : (await startPostgres(t, { namespace })).url
  await namespace.start(program('payments', { port: 8082 })).waitForOutput(/listening/)
  const bin = {
    npm: `#!/bin/sh\n${command('orders', { port: 8080, postgres, payments: 'http://127.0.0.1:8082', ...settings })}\n`,
  }
  const workspace = await createWorkspace(t, {
    namespace,
    bin,
    files: { 'a.json': quick({ ...EXAMPLE, duration: '4s', ...fields }) },
  })
  const done = await workspace.cli(['run', 'a.json', '--confirm=true'])
  return { ...done, ...done.result.experiments[0], workspace }
}

describe.runIf(needs('namespaces', 'postgres', 'redis-server')).concurrent('a flow', () => {
  test('renews a token that lasts 2 s once for all journeys, and shows it nowhere', async (t) => {
    const faults = [{ type: 'network_latency', dependency: 'payments', latency: '10ms' }]
    const fields = { faults, baseline: '2s', duration: '15s', success_criteria: ['errors == 0', 'errors == 0 after'] }
    const { verdict, output, workspace, processes, phases } = await order(t, { tokenLife: 2000 }, fields)
    t.expect(verdict, output).toBe('passed')
    const logins = workspace.read(`reports/${processes[0].log}`).match(/issued/g).length
    t.expect(Math.abs(logins - phases.at(-1).end / 2000)).toBeLessThan(3)
    const reports = readdirSync(join(workspace.dir, 'reports'), { recursive: true }).filter((name) =>
      name.includes('.'),
    )
    for (const text of [output, ...reports.map((name) => workspace.read(`reports/${name}`))])
      t.expect(text).not.toMatch(/tk[\da-f]{24}/)
  })

  test('under lost_reply fails a careless service for doubled charges, and passes a careful one', async (t) => {
    t.expect(TEXT.trimEnd().split('\n').length).toBeLessThan(30)
    const [careless, careful] = await Promise.all([order(t, {}), order(t, { careful: true })])
    t.expect([careless.verdict, careless.reason], careless.output).toEqual([
      'failed',
      t.expect.stringMatching(/\d+ doubled; \d+ of \d+ writes were read back/),
    ])
    for (const report of ['summary.md', 'report.html', 'junit.xml'])
      t.expect(careless.workspace.read(`reports/${report}`).replaceAll('\\', '')).toMatch(
        /doubled: GET \/orders\?key=[\da-f-]+: .*charges is \d, not 1; written .* into lost_reply/,
      )
    t.expect(careful.verdict, careful.output).toBe('passed')
    t.expect(careful.output).toMatch(/POST \/orders: .* baseline, .* during/)
  })

  test('fails a service that loses acknowledged writes with Redis, though no request failed', async (t) => {
    const fields = {
      background: ["while :; do redis-server --save '' || true; done", 'npm start'],
      dependencies: [],
      faults: [{ type: 'process_kill', port: 6379 }],
      duration: '2s',
      probes: [{ ...FLOW, steps: FLOW.steps.slice(0, 1) }],
      success_criteria: ['errors == 0'],
    }
    const { verdict, criteria, probes, output } = await order(t, { redis: 'redis://127.0.0.1:6379' }, fields)
    t.expect([verdict, criteria.map(({ status }) => status)], output).toEqual(['failed', ['met', 'missed']])
    t.expect(probes[0].verify.lost).toBeGreaterThan(5)
  })

  test('has stop conditions, recovery and the request metrics, and names the step that hangs', async (t) => {
    const faults = [{ type: 'network_partition', dependency: 'payments' }]
    const probes = [{ ...FLOW, timeout: '700ms' }]
    const stopped = await order(
      t,
      { careful: true },
      { faults, probes, duration: '60s', stop_conditions: ['error_rate > 25%'] },
    )
    t.expect([stopped.reason, stopped.recovered], stopped.output).toEqual([
      t.expect.stringContaining('stop condition'),
      true,
    ])
    const success_criteria = [
      'timeouts == 0',
      'availability > 99% after',
      'throughput > 8 after',
      'latency_p95 < 600ms after',
      'recovery_time < 20s',
    ]
    const {
      criteria,
      probes: [{ during, steps }],
    } = await order(t, { careful: true }, { faults, probes, success_criteria })
    t.expect(criteria.map(({ status }) => status)).toEqual(['missed', 'met', 'met', 'met', 'met', 'met'])
    t.expect(during.outcomes['POST /orders: timeout']).toBeGreaterThan(20)
    t.expect(steps[0].during.timeouts).toBeGreaterThan(20)
  })
})
