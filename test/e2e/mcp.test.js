import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { FAULTS } from '../../src/faults/registry.js'
import { probing, quick } from '../testbed/experiment.js'
import { CLIENTS, connectMcp, IDENTITY } from '../testbed/mcp.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { BUNDLE, createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'

const RUN = { dry_run: false }
const PROBLEM = { kind: 'user_fixable' }

/** A client, talking to the bundle in a namespace that has a service in it. */
async function connectWith(createClient, t, flags = [], files = {}) {
  const namespace = await createNamespace(t)
  const [workspace, service, clean] = await Promise.all([
    createWorkspace(t, { files }),
    startService(t, { namespace }),
    namespace.snapshot(),
  ])
  const { client, transport, noise, tools, call } = await connectMcp(t, createClient, { workspace, namespace, flags })
  const partition = (fields) => quick({ ports: [service.port], action: 'reject', ...probing(service.url), ...fields })
  const audit = () => (workspace.read('reports/audit.jsonl')?.match(/.+/g) ?? []).map((line) => JSON.parse(line))

  /** Resolves once a long fault is in the kernel. */
  async function hold(options) {
    const answer = call('network_partition', { ...partition({ duration: '90s' }), ...RUN }, options)
    answer.catch(() => {})
    await waitFor('the fault', async () => (await namespace.snapshot()).nftables.includes('reject'))
    return { answer }
  }
  const outcome = () => waitFor('the outcome', () => audit().find(({ event }) => event === 'outcome'))
  return {
    namespace,
    workspace,
    service,
    clean,
    client,
    transport,
    noise,
    tools,
    call,
    partition,
    audit,
    hold,
    outcome,
  }
}

describe.runIf(needs('namespaces')).concurrent('the protocol version', () => {
  test('is 2026-07-28 with a current client', async (t) => {
    const { client } = await connectWith(CLIENTS.current, t)
    t.expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28')
    t.expect(client.getInstructions()).toContain('Start with env_info')
  })

  test.for(['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'])(
    'is %s with a client that asks for it, whose call is answered though its input has ended',
    async (protocolVersion, t) => {
      const workspace = await createWorkspace(t)
      const input = [
        { id: 1, method: 'initialize', params: { protocolVersion, capabilities: {}, clientInfo: IDENTITY } },
        { method: 'notifications/initialized' },
        { id: 2, method: 'tools/call', params: { name: 'status' } },
      ]
        .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
        .join('')
      const options = { input, cwd: workspace.dir, env: workspace.environment(), encoding: 'utf8', timeout: 20_000 }
      const { status, stdout } = spawnSync(process.execPath, [join(BUNDLE, 'cli.js'), 'mcp'], options)
      t.expect(stdout.match(/.+/g).map((line) => JSON.parse(line))).toMatchObject([
        { id: 1, result: { protocolVersion } },
        { id: 2, result: { structuredContent: { runs: [] } } },
      ])
      t.expect(status).toBe(0)
    },
  )
})

describe.runIf(needs('namespaces')).concurrent.for(Object.keys(CLIENTS))('chaos-action mcp, %s client', (age) => {
  const connect = (...args) => connectWith(CLIENTS[age], ...args)

  test('without flags it lists its tools and plans, and refuses to run or stop', async (t) => {
    const { expect } = t
    const { tools, call, partition, audit, namespace, clean, service, noise } = await connect(t)
    expect(tools.map(({ name }) => name).sort()).toEqual(
      [...FAULTS.keys(), 'scan', 'run_experiment', 'validate', 'describe', 'env_info', 'status', 'stop']
        .filter((name) => name !== 'command')
        .sort(),
    )
    for (const tool of tools) {
      expect(tool.annotations.readOnlyHint).toBe(true)
      expect(tool.description.length).toBeGreaterThan(40)
    }

    const plan = await call('network_partition', partition())
    expect(plan).toMatchObject({ verdict: 'planned', isError: false })
    expect(plan.experiments[0].faults[0].commands.join()).toContain('nft')

    const refusal = {
      verdict: 'blocked',
      isError: true,
      errors: [{ ...PROBLEM, hint: expect.stringContaining('--allow-run') }],
    }
    expect(await call('network_partition', { ...partition(), ...RUN, confirm: true })).toMatchObject(refusal)
    expect(audit().at(-1)).toMatchObject({ event: 'refusal', outcome: 'blocked' })
    expect(await call('stop', { ...RUN, confirm: true })).toMatchObject(refusal)
    expect(await call('env_info')).toMatchObject({ allow_run: false, policy: { source: expect.any(String) } })
    expect(await namespace.snapshot()).toEqual(clean)
    expect((await service.counts()).received).toBe(0)
    expect(noise).toEqual([])
  })

  test('with --allow-run it runs a real fault, which the audit log records', async (t) => {
    const { expect } = t
    const { tools, call, partition, audit, namespace, clean, noise } = await connect(t, ['--allow-run'])
    const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.destructiveHint]))
    expect(hints).toMatchObject({ cpu_stress: true, run_experiment: true, stop: true, status: false, validate: false })
    expect(await call('network_partition', partition())).toMatchObject({ verdict: 'planned' })

    const progress = []
    const onprogress = ({ message }) => progress.push(message)
    const answer = await call('network_partition', { ...partition(), ...RUN }, { onprogress })
    expect(answer).toMatchObject({ verdict: 'failed', isError: false })
    expect(answer.experiments[0].probes[0].during.error_rate).toBeGreaterThan(0.5)
    expect(progress.join()).toMatch(/baseline.*during.*recovery/)
    expect(audit().at(-1)).toMatchObject({
      mode: 'run',
      outcome: 'failed',
      faults: [{ type: 'network_partition', landed: true, removed: true }],
    })
    expect(await namespace.snapshot()).toEqual(clean)
    expect(noise).toEqual([])
  })

  test('bad arguments, the policy and missing consent each give an error with a kind and a hint', async (t) => {
    const { expect } = t
    const { call, partition, service } = await connect(t, ['--allow-run'])
    const kill = quick({ pid: service.pid, ...RUN })
    for (const [name, given, verdict, text] of [
      ['network_latency', quick({ latency: 200 }), 'invalid', 'ambiguous'],
      ['network_partition', partition({ dry_run: 'false' }), 'invalid', 'dry_run'],
      ['network_partition', partition({ dryRun: false }), 'invalid', 'not a known key'],
      ['network_partition', partition({ background: ['true'], ...RUN }), 'invalid', '--allow-shell'],
      ['network_partition', partition({ target: { environment: 'production' }, ...RUN }), 'blocked', 'production'],
      ['process_kill', kill, 'blocked', 'confirm: true'],
      ['run_experiment', {}, 'invalid', 'exactly one'],
      ['run_experiment', { experiment: '#'.repeat(2 ** 20 + 1) }, 'invalid', 'experiment'],
      ['describe', { tool: 'command' }, 'invalid', 'no tool'],
      ['stop', RUN, 'blocked', 'confirm: true'],
    ]) {
      const answer = await call(name, given)
      expect(answer).toMatchObject({ verdict, isError: true, errors: [{ ...PROBLEM, hint: expect.any(String) }] })
      expect(JSON.stringify(answer.errors)).toContain(text)
    }
    await expect(call('command')).rejects.toMatchObject({ code: -32602 })
    expect(service.running()).toBe(true)
    const killed = await call('process_kill', { ...kill, confirm: true })
    expect(killed.experiments[0].faults).toMatchObject([{ landed: true }])
    expect(await service.done).toMatchObject({ signal: 'SIGKILL' })
  })

  test('with --allow-shell, commands run and what they print stays off stdout', async (t) => {
    const { expect } = t
    const scripts = { inject: 'echo on; touch on', revert: 'echo off; rm -f on', check: 'test -e on' }
    const checks = [{ name: 'is on', run: 'echo noise; test -e on', baseline: false }]
    const file = quick({ type: 'command', ...scripts, duration: '30s', checks, background: ['echo noise; sleep 60'] })
    const { tools, call, noise } = await connect(t, ['--allow-run', '--allow-shell'], { 'on.json': file })
    expect(tools.map(({ name }) => name)).toContain('command')
    expect(await call('run_experiment', { path: 'on.json', ...RUN, confirm: true })).toMatchObject({
      verdict: 'passed',
    })
    expect(noise).toEqual([])
  })

  test('calls at the same time keep their own reports and their locks, and stop ends the run', async (t) => {
    const { expect } = t
    const { call, hold, partition, workspace, namespace, clean } = await connect(t, ['--allow-run'])
    const { answer } = await hold()
    const [plan, rival, status, dryStop] = await Promise.all([
      call('run_experiment', { experiment: JSON.stringify(quick({ type: 'disk_fill', size: '1MB' })) }),
      call('network_partition', { ...partition(), ...RUN }),
      call('status'),
      call('stop', { confirm: true }),
    ])
    expect(rival).toMatchObject({ verdict: 'blocked', errors: [{ kind: 'retryable' }] })
    for (const { runs } of [status, dryStop])
      expect(runs.some(({ live, holds }) => live && holds.length > 0)).toBe(true)

    expect((await call('stop', { ...RUN, confirm: true })).stopped).toHaveLength(1)
    expect(await namespace.snapshot()).toEqual(clean)
    const verdictIn = ({ report_dir }) => JSON.parse(readFileSync(join(report_dir, 'result.json'), 'utf8')).verdict
    expect([plan, rival, await answer].map(verdictIn)).toEqual(['planned', 'blocked', 'aborted'])
    expect(readdirSync(join(workspace.dir, 'reports'))).toHaveLength(4)
  })

  const undone = (reason) => ({ outcome: 'aborted', reason, faults: [{ removed: true }] })

  test('a cancelled call undoes its fault, and the server goes on', async (t) => {
    const { call, hold, outcome, namespace, clean } = await connect(t, ['--allow-run'])
    const controller = new AbortController()
    await hold({ signal: controller.signal })
    controller.abort()
    t.expect(await outcome()).toMatchObject(undone('The client cancelled the call.'))
    t.expect(await namespace.snapshot()).toEqual(clean)
    await waitFor('status to show no run', async () => (await call('status')).runs.length === 0)
  })

  test('a closed connection undoes the fault, and the server exits', async (t) => {
    const { client, transport, hold, outcome, namespace, clean } = await connect(t, ['--allow-run'])
    const { pid } = transport
    await hold()
    await client.close()
    t.expect(await outcome()).toMatchObject(undone('The client closed the connection.'))
    t.expect(await namespace.snapshot()).toEqual(clean)
    await waitFor('the server to exit', () => namespace.processes().every((process) => process.pid !== pid))
  })

  test('a signal undoes the fault, and the call still gets its answer', async (t) => {
    const { transport, hold, outcome, namespace, clean } = await connect(t, ['--allow-run'])
    const { answer } = await hold()
    process.kill(transport.pid, 'SIGTERM')
    t.expect(await answer).toMatchObject({ verdict: 'aborted', isError: true, errors: [{ kind: 'retryable' }] })
    t.expect(await namespace.snapshot()).toEqual(clean)
    t.expect(await outcome()).toMatchObject(undone('Interrupted by SIGTERM.'))
  })
})
