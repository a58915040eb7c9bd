// Each official client calls every tool, and `call` holds each answer to the tool's listed output schema.
import { afterAll, beforeAll, describe, test } from 'vitest'
import { startChaosMesh } from '../testbed/chaos-mesh.js'
import { startDocker } from '../testbed/docker.js'
import { probing, quick } from '../testbed/experiment.js'
import { startKubernetes } from '../testbed/kubernetes.js'
import { CLIENTS, connectMcp } from '../testbed/mcp.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope } from '../testbed/scope.js'
import { serviceCommand, startService } from '../testbed/service.js'

const AGES = Object.keys(CLIENTS)
const PATIENCE = { timeout: 300_000 }
const flags = ['--allow-run', '--allow-shell', '--environment', 'test']
const RUN = { dry_run: false, confirm: true }
/** With no probes, the fault ends as soon as its check has. */
const BRIEF = quick({ warmup: 0, duration: '30s', checks: [{ name: 'fine', run: 'true', baseline: false }] })
const SCRIPTS = { inject: 'touch on', revert: 'rm -f on', check: 'test -e on' }

function onThisMachine({ port, pid, url }) {
  const proxy = { listen: 9100, upstream: `127.0.0.1:${port}` }
  return {
    cpu_stress: { intensity: 10, workers: 1 },
    memory_exhaust: { size: '16MB' },
    disk_stress: { path: '.', size: '1MB' },
    disk_fill: { path: '.', size: '1MB' },
    network_latency: { latency: '10ms', proxy },
    network_bandwidth: { rate: '1mbit', proxy },
    network_loss: { loss: '1%', ports: [port] },
    network_partition: { ports: [port] },
    connection_reset: { proxy },
    lost_reply: { proxy },
    half_open: { proxy },
    http_drip: { proxy },
    http_error: { status: 503, proxy },
    traffic_spike: { probe: 'service', rate: 30, ...probing(url), duration: '1s', baseline: '300ms', checks: [] },
    command: SCRIPTS,
    process_pause: { pid },
    process_kill: { pid },
  }
}
const IN_A_CONTAINER = { container_pause: {}, container_kill: {} }
const SKEW = { mode: 'one', selector: { labelSelectors: { app: 'web' } }, timeOffset: '-10m' }
const ON_PODS = {
  network_corrupt: { corrupt: '1%' },
  network_duplicate: { duplicate: '1%' },
  pod_failure: {},
  pod_kill: {},
  chaos_mesh: { manifest: { apiVersion: 'chaos-mesh.org/v1alpha1', kind: 'TimeChaos', spec: SKEW } },
}
const OTHER_TOOLS = ['env_info', 'status', 'stop', 'describe', 'validate', 'run_experiment', 'scan']

/** Gives the answer to the run. */
async function planAndRun({ expect }, call, name, given) {
  const plan = await call(name, given, PATIENCE)
  expect(plan, `${name}: ${plan.reason}`).toMatchObject({ verdict: 'planned', isError: false })
  const run = await call(name, { ...given, ...RUN }, PATIENCE)
  expect(run.isError, `${name}: ${run.reason}`).toBe(false)
  expect(['passed', 'failed', 'inconclusive']).toContain(run.verdict)
  return run
}

async function tryFaults(t, call, faults, target) {
  for (const [name, given] of Object.entries(faults))
    await planAndRun(t, call, name, { ...BRIEF, ...given, ...(target && { target }) })
}

describe.runIf(needs('namespaces', 'stress-ng')).concurrent('on this machine', PATIENCE, () => {
  async function connect(age, t) {
    const namespace = await createNamespace(t)
    const [workspace, service] = await Promise.all([createWorkspace(t), startService(t, { namespace })])
    return { service, ...(await connectMcp(t, CLIENTS[age], { workspace, namespace, flags })) }
  }

  test.for(AGES)('the %s MCP client accepts the answers of the other tools', async (age, t) => {
    const { call, service } = await connect(age, t)
    const experiment = JSON.stringify({ ...BRIEF, type: 'command', ...SCRIPTS })
    const calls = [['env_info'], ['status'], ['stop'], ['stop', RUN], ['describe', { tool: 'scan' }]]
    for (const [name, given] of [...calls, ['validate', { experiment }]])
      t.expect((await call(name, given)).isError, name).toBe(false)
    const { experiments } = await planAndRun(t, call, 'run_experiment', { experiment })
    t.expect(experiments).toMatchObject([{ criteria: [{ status: 'met' }], faults: [{ landed: true }] }])

    const start = [serviceCommand({ port: 9200, dependency: { port: service.echoPort } })]
    const scan = await planAndRun(t, call, 'scan', {
      url: ['http://127.0.0.1:9200/'],
      start,
      patience: '1s',
      trials: ['hang'],
      watch: '0',
    })
    t.expect(scan.experiments[0].scan.findings, scan.reason).toContainEqual(
      t.expect.objectContaining({ finding: 'hang' }),
    )
  })

  test.for(AGES)(
    "the %s MCP client accepts every tool's errors, and gets -32602 for a tool that there is not",
    async (age, t) => {
      const { tools, call, service } = await connect(age, t)
      const tried = [...Object.keys({ ...onThisMachine(service), ...IN_A_CONTAINER, ...ON_PODS }), ...OTHER_TOOLS]
      t.expect(tools.map(({ name }) => name).sort()).toEqual(tried.sort())
      for (const name of tried) {
        for (const given of [{ nonsense: 1 }, { nonsense: 1, ...RUN }])
          t.expect(await call(name, given), name).toMatchObject({ verdict: 'invalid', isError: true })
      }
      const pods = { ...BRIEF, ...RUN, target: { service: 'web', kubernetes: {} } }
      t.expect(await call('pod_kill', pods)).toMatchObject({ verdict: 'error', isError: true })
      const tooSlow = { ...BRIEF, latency: '1m', ports: [service.port] }
      t.expect(await call('network_latency', tooSlow)).toMatchObject({ verdict: 'blocked', isError: true })
      await t.expect(call('cpu_stres')).rejects.toMatchObject({
        code: -32602,
        message: t.expect.stringContaining('Did you mean "cpu_stress"?'),
      })
    },
  )

  test.for(AGES)('the %s MCP client accepts the plans and runs of the faults on this machine', async (age, t) => {
    const { call, service } = await connect(age, t)
    await tryFaults(t, call, onThisMachine(service))
  })
})

describe.runIf(needs('containers', 'kubernetes')).concurrent('plans and runs on other targets', PATIENCE, () => {
  const suite = createScope()
  let cluster, daemon
  beforeAll(async () => {
    cluster = await startKubernetes(suite)
    await startChaosMesh(suite, cluster)
    daemon = await startDocker(suite)
  }, PATIENCE.timeout)
  afterAll(suite.close)

  test.for(AGES)('are accepted by the %s MCP client, for a container', async (age, t) => {
    const [workspace, { id }] = await Promise.all([createWorkspace(t, { env: daemon.env }), daemon.startContainer()])
    const { call } = await connectMcp(t, CLIENTS[age], { workspace, namespace: daemon.namespace, flags })
    await tryFaults(t, call, IN_A_CONTAINER, { container: id })
  })

  test.for(AGES)('are accepted by the %s MCP client, for pods', async (age, t) => {
    const namespace = await cluster.createNamespace()
    await cluster.deploy({ namespace, name: 'web', replicas: 1 })
    const workspace = await createWorkspace(t, { env: cluster.env })
    const { call } = await connectMcp(t, CLIENTS[age], { workspace, flags })
    await tryFaults(t, call, ON_PODS, { service: 'web', kubernetes: { namespace } })
  })
})
