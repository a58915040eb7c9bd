// A real API server, etcd and controller manager. The kubelet and Chaos Mesh's controller are stand-ins.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { FAULTS } from '../../src/faults/registry.js'
import { startChaosMesh } from '../testbed/chaos-mesh.js'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { startKubernetes } from '../testbed/kubernetes.js'
import { needs } from '../testbed/needs.js'
import { freePort, quote, ROOT } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope, waitFor } from '../testbed/scope.js'

// A run starts kubectl dozens of times, which takes minutes on a busy machine.
const PATIENCE = 300_000
const MESH = 'chaos-mesh.org/v1alpha1'
const PASSING = { warmup: 0, duration: '60s', checks: [{ name: 'fine', run: 'true', baseline: false }] }
const WEB = { mode: 'all', selector: { labelSelectors: { app: 'web' } } }

const manifest = (kind, spec, metadata) => ({
  type: 'chaos_mesh',
  manifest: { apiVersion: MESH, kind, metadata, spec },
})
const skew = (spec, metadata) => manifest('TimeChaos', { ...WEB, timeOffset: '-10m', ...spec }, metadata)
const manifestOf = (fault) => JSON.parse(/^\{[^]*^\}/m.exec(fault.commands.join('\n'))[0])
const policy = (rules, more) => ({ extends: 'default', environment_policies: { test: rules }, ...more })
const violationsOf = ({ violations }) => violations.map(({ type, value }) => `${type} ${value}`)

describe.runIf(needs('kubernetes')).concurrent('on Kubernetes', { timeout: PATIENCE }, () => {
  const suite = createScope()
  let cluster, mesh, withoutMesh

  /** A namespace with a Deployment `web`, and a workspace whose experiments aim at it. */
  async function shop(t, { env = cluster.env, ...deployment } = {}) {
    const namespace = await cluster.createNamespace()
    const pods = await cluster.deploy({ namespace, name: 'web', ...deployment })
    // The stand-in kubelet reads every pod on each pass.
    t.onTestFinished(() => cluster.api('DELETE', `/apis/apps/v1/namespaces/${namespace}/deployments`))
    const workspace = await createWorkspace(t, { env })
    const aimed = (fields) => ({ ...fields, target: { service: 'web', kubernetes: { namespace }, ...fields.target } })
    function start(command, experiments, { args = ['--confirm=true'], ...options } = {}) {
      const documents = [experiments]
        .flat()
        .map((fields, n) => quick({ name: `Trial ${n}`, ...PASSING, ...aimed(fields) }))
      workspace.write({ 'trial.yml': documents.map((document) => JSON.stringify(document)).join('\n---\n') })
      return workspace.startCli([command, 'trial.yml', ...args], options)
    }
    const finish = async (run) => {
      const done = await run.done
      return { ...done, ...done.result.experiments[0], all: done.result.experiments }
    }
    return {
      namespace,
      pods,
      workspace,
      start,
      finish,
      run: (...given) => finish(start('run', ...given)),
      plan: (...given) => finish(start('plan', ...given)),
      hold: (fields, options) => holdFaults(workspace, aimed(fields), options),
    }
  }

  /** An environment that reaches the API server through a relay, until `cut()`. */
  async function throughRelay(t) {
    const sockets = []
    const server = createServer((near) => {
      const far = connect(new URL(cluster.url).port, '127.0.0.1')
      for (const socket of [near, far]) sockets.push(socket.on('error', () => {}))
      near.pipe(far).pipe(near)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const env = cluster.envFor({ server: `https://127.0.0.1:${server.address().port}` })
    const cut = () => void (server.close(), sockets.forEach((socket) => socket.destroy()))
    t.onTestFinished(cut)
    return { env, cut }
  }

  /** Applies the documented Role, and gives an environment with its service account's token and nothing else. */
  async function withRole(namespace) {
    await cluster.kubectl('apply', '--namespace', namespace, '--filename', join(ROOT, 'examples/kubernetes/rbac.yml'))
    const bearer = await cluster.kubectl('create', 'token', 'chaos-action', '--namespace', namespace)
    return cluster.envFor({ bearer, namespace })
  }

  beforeAll(async () => {
    cluster = await startKubernetes(suite, { users: ['nobody'] })
    // The only time at which the cluster has no Chaos Mesh.
    const bare = await shop(suite)
    withoutMesh = { kill: await bare.run({ type: 'pod_kill' }), failure: await bare.plan({ type: 'pod_failure' }) }
    mesh = await startChaosMesh(suite, cluster)
  }, PATIENCE)
  afterAll(suite.close)

  // The tests that must wait out a time limit come first, so that the others run beside them.
  test('a stuck finalizer ends in a bounded wait and an error that names the resource', async (t) => {
    const { namespace, run } = await shop(t)
    mesh.behave(namespace, { stuckFinalizer: true })
    const { code, error, faults } = await run({ type: 'cpu_stress' })
    const [{ metadata }] = await mesh.resources(namespace)
    t.expect(code).toBe(5)
    t.expect(error.message).toMatch(`Could not remove StressChaos ${namespace}/${metadata.name}`)
    t.expect(error.message).toMatch('finalizer')
    t.expect(error.hint).toMatch(`delete stresschaos.chaos-mesh.org ${metadata.name}`)
    t.expect(faults).toMatchObject([{ landed: true, removed: false }])
    t.expect(metadata.finalizers).toEqual(['chaos-mesh/records'])
    mesh.behave(namespace, {})
  })

  test("a network injection that fails gives the controller's reason and the way out", async (t) => {
    const { namespace, run } = await shop(t)
    mesh.behave(namespace, { failsWith: 'failed to apply tc: Specified qdisc kind is unknown' })
    const { code, reason } = await run({ type: 'network_latency', latency: '50ms' })
    t.expect(code).toBe(5)
    t.expect(reason).toMatch('Specified qdisc kind is unknown')
    await cluster.kubectl(.../`kubectl (.*?)`/.exec(reason)[1].split(' '))
    await waitFor('the resource to go', async () => (await mesh.resources(namespace)).length === 0)
  })

  test('under pod_failure, the phase starts when a container that ignores SIGTERM is down', async (t) => {
    const { namespace, hold } = await shop(t, { grace: 6 })
    mesh.behave(namespace, { ignoresSigterm: true })
    const run = await hold({ type: 'pod_failure' })
    t.expect(await cluster.readyPods(namespace)).toHaveLength(2)
    t.expect((await run.release()).result.verdict).toBe('passed')
  })

  const slow = { type: 'network_latency', latency: '200ms' }
  const delayed = (spec) => manifest('NetworkChaos', { ...WEB, action: 'delay', delay: { latency: '0.2s' }, ...spec })

  test.for([
    ['a peer', () => ({ ...slow, peer: { service: 'cache' } }), 0],
    ['a Service whose pods have another label', () => ({ ...slow, peer: { service: 'sessions' } }), 0],
    ['a peer in both directions', () => ({ ...slow, peer: { service: 'cache' }, direction: 'both' }), 200],
    ["a Service's name", (namespace) => ({ ...slow, external_targets: [`cache.${namespace}.svc.cluster.local`] }), 0],
    [
      'a manifest in seconds',
      () => delayed({ target: { mode: 'all', selector: { labelSelectors: { app: 'cache' } } } }),
      0,
    ],
  ])('traffic through a ClusterIP is delayed, and no other, for %s', async ([, fault, back], t) => {
    const { namespace, pods, hold } = await shop(t, { replicas: 1 })
    const [cache] = await cluster.deploy({ namespace, name: 'cache', replicas: 1 })
    const address = await cluster.expose({ namespace, name: 'cache' })
    await cluster.expose({ namespace, name: 'sessions', selector: { app: 'cache' } })
    const web = (await cluster.api('GET', `/api/v1/namespaces/${namespace}/pods/${pods[0]}`)).status.podIP
    const run = await hold(fault(namespace))
    const sent = [
      [pods[0], address],
      [pods[0], '192.0.2.1'],
      [cache, web],
    ]
    t.expect(await Promise.all(sent.map((packet) => mesh.delay(namespace, ...packet)))).toEqual([200, 0, back])
    t.expect((await run.release()).result.verdict).toBe('passed')
  })

  test('traffic that Chaos Mesh could not tell apart is refused', async (t) => {
    const { namespace, plan } = await shop(t, { replicas: 1, labels: { tier: 'all' } })
    await cluster.deploy({ namespace, name: 'cache', replicas: 1, labels: { tier: 'all' } })
    await cluster.expose({ namespace, name: 'everything', selector: { tier: 'all' } })
    const { all } = await plan([
      { ...slow, peer: { service: 'cache' } },
      { ...slow, external_targets: ['fd77::1'] },
      { ...slow, external_targets: [`nothing.${namespace}.svc`] },
      delayed({ externalTargets: ['[fd77::1]:80'] }),
    ])
    t.expect(all.map(({ verdict }) => verdict)).toEqual(Array(4).fill('error'))
    t.expect(all[0].reason).toMatch('behind the Service everything')
    for (const { reason } of all.slice(1)) t.expect(reason).toMatch('has no IPv4 address')
  })

  test('every fault on pods is refused when they are protected, whether chosen by service, selector or as a peer', async (t) => {
    const { namespace, workspace, plan } = await shop(t, { replicas: 1 })
    await cluster.deploy({ namespace, name: 'ledger', replicas: 1, labels: { app: 'checkout', tier: 'back' } })
    workspace.write({ 'policy.json': policy({ protected_services: ['ledger'] }) })
    const cases = [...FAULTS]
      .filter(([, { sites }]) => sites.includes('kubernetes'))
      .flatMap(([type, { shape, example }]) => {
        const size = example.size && '1MB'
        const fault = { type, ...example, size, ports: undefined, action: undefined }
        if ('manifest' in shape) return fault
        const targets = [{ service: 'checkout' }, { kubernetes: { namespace, selector: 'tier=back' } }]
        return [
          ...targets.map((target) => ({ ...fault, target })),
          ...('peer' in shape ? [{ ...fault, peer: { selector: 'tier=back' } }] : []),
        ]
      })
    const { all } = await plan(cases, { args: ['--safety-config=policy.json'] })
    t.expect(all.map(violationsOf)).toEqual(cases.map(() => [t.expect.stringMatching(/^protected_service ledger-/)]))
  })

  test('the limits apply to workers that share a core, and to what a pod with no limit may lose', async (t) => {
    const { namespace, plan } = await shop(t, { replicas: 1 })
    await cluster.deploy({ namespace, name: 'capped', replicas: 1, resources: { limits: { cpu: '2' } } })
    const cpu = (intensity, workers, service = 'web') => ({
      type: 'cpu_stress',
      intensity,
      workers,
      target: { service },
    })
    const aim = (fault) => ({ ...fault, target: { ...fault.target, kubernetes: { namespace } } })
    const cases = [
      [cpu(90, 1024, 'capped'), ['cpu_intensity_exceeded 100%']],
      [cpu(90, 2, 'capped'), []],
      [cpu(90, 1024), ['cpu_intensity_exceeded unknown']],
      [cpu(40, 2), []],
      [{ faults: [aim(cpu(60, 2, 'capped')), aim(cpu(60, 2, 'capped'))] }, ['cpu_intensity_exceeded 100%']],
      [{ faults: [aim(cpu(60, 1)), aim(cpu(60, 1))] }, ['cpu_intensity_exceeded 100%']],
      [{ faults: [aim(cpu(60, 1)), aim(cpu(60, 2, 'capped'))] }, []],
      [
        manifest('StressChaos', { ...WEB, stressors: { cpu: { workers: 1024, load: 90 } } }),
        ['cpu_intensity_exceeded unknown'],
      ],
      [{ type: 'memory_exhaust', size: '64GB' }, ['memory_amount_excessive unknown']],
      [{ type: 'memory_exhaust', size: '256MB' }, []],
    ]
    const { all } = await plan(cases.map(([fields]) => fields))
    t.expect(all.map(violationsOf)).toEqual(cases.map(([, violations]) => violations))
  })

  const cache = { peer: { service: 'cache' } }
  const everyPod = { target: { mode: 'all' } }

  test.for([
    ['a Service whose own network is slow', () => 'svc/web', { ...slow, ...everyPod }, "bypasses the pod's network"],
    ['a pod that a manifest slows', ([pod]) => pod, delayed(), "bypasses the pod's network"],
    ['pods of which one is hit', () => 'deploy/web', { type: 'cpu_stress' }, 'keeps to one of 3 pods'],
    ['pods whose calls to a peer are slow', () => 'svc/web', { ...slow, ...cache, ...everyPod }],
    ['a pod in front of the slow ones', () => 'deploy/cache', { ...slow, ...everyPod }],
  ])('a probe through kubectl port-forward to %s', async ([, resourceOf, fault, refusal], t) => {
    const { namespace, pods, run } = await shop(t)
    await cluster.expose({ namespace, name: 'web' })
    await cluster.deploy({ namespace, name: 'cache', replicas: 1 })
    const port = await freePort()
    const kubectl = [process.execPath, join(ROOT, 'test/testbed/programs/port-forward.js')].map(quote).join(' ')
    const background = [`${kubectl} port-forward -n ${namespace} ${resourceOf(pods)} ${port}:80`]
    const probed = { ...probing(`http://127.0.0.1:${port}/`), checks: [], duration: '2s' }
    const { verdict, reason, faults } = await run({ ...fault, ...probed, background })
    t.expect([verdict, faults[0].landed], reason).toEqual(refusal ? ['inconclusive', false] : ['passed', true])
    if (refusal) t.expect(reason).toContain(refusal)
  })

  test('an API that goes away during a fault is a retryable error, and stop removes the fault later', async (t) => {
    const { env, cut } = await throughRelay(t)
    const { namespace, hold } = await shop(t, { env })
    const run = await hold({ type: 'cpu_stress' })
    cut()
    const { code, result } = await run.release()
    t.expect(code).toBe(5)
    t.expect(result.experiments[0].error).toMatchObject({ kind: 'retryable', hint: t.expect.stringMatching(/stop/) })
    t.expect(result.experiments[0].faults[0].removed).toBe(false)
    const elsewhere = await createWorkspace(t, { env: cluster.env })
    t.expect((await elsewhere.cli(['stop', '--namespace', namespace])).code).toBe(0)
    t.expect(await mesh.resources(namespace)).toEqual([])
  })

  test('a resource that selects nothing, or is never injected, cannot pass and is deleted', async (t) => {
    const cases = { selectsNothing: 'selected no pod', neverInjects: '0 of 1 Chaos Mesh record injected' }
    const attempt = async ([behaviour, why]) => {
      const { namespace, run } = await shop(t)
      mesh.behave(namespace, { [behaviour]: true })
      const { code, reason, faults } = await run({ type: 'network_loss', loss: 10 })
      t.expect(reason).toMatch(why)
      t.expect(code).toBe(4)
      t.expect(faults).toMatchObject([{ landed: false, removed: true }])
      t.expect(mesh.seen(namespace)).toHaveLength(1)
      t.expect(await mesh.resources(namespace)).toEqual([])
    }
    const replacedInTheBaseline = async () => {
      const { namespace, pods, workspace, start, finish } = await shop(t)
      const checks = [{ name: 'wait', run: 'until [ -e go ]; do sleep 0.05; done' }]
      const run = start('run', { type: 'cpu_stress', target: { mode: 'all' }, checks })
      await run.waitForOutput(/^ {2}baseline/m)
      await cluster.api('DELETE', `/api/v1/namespaces/${namespace}/pods/${pods[0]}`)
      workspace.write({ go: '' })
      const { code, reason } = await finish(run)
      t.expect(reason).toMatch(`did not select the pod ${namespace}/${pods[0]}`)
      t.expect(code).toBe(4)
    }
    await Promise.all([...Object.entries(cases).map(attempt), replacedInTheBaseline()])
  })

  test('the API server accepts the manifest of every fault in every mode, and plan changes nothing', async (t) => {
    const resources = { limits: { cpu: '1500m', memory: '512Mi' } }
    const { namespace, pods, plan } = await shop(t, { replicas: 5, containers: ['app', 'proxy'], resources })
    const peers = await cluster.deploy({ namespace, name: 'cache', replicas: 2 })
    const peer = { service: 'cache' }
    const target = { mode: 'all', selector: { pods: { [namespace]: peers } } }
    const external = { external_targets: ['192.0.2.0/24'] }
    const network = [
      [
        { type: 'network_latency', latency: '200ms', jitter: '0.5ms', peer, direction: 'both', interface: 'net1' },
        {
          delay: { latency: '200ms', jitter: '500us' },
          direction: 'both',
          device: 'net1',
          targetDevice: 'net1',
          target,
        },
      ],
      [
        { type: 'network_loss', loss: 12.5, ...external },
        { loss: { loss: '12.5' }, externalTargets: ['192.0.2.0/24'] },
      ],
      [
        { type: 'network_corrupt', corrupt: 7, ...external },
        { action: 'corrupt', corrupt: { corrupt: '7' } },
      ],
      [
        { type: 'network_duplicate', duplicate: 29, ...external },
        { action: 'duplicate', duplicate: { duplicate: '29' } },
      ],
      [{ type: 'network_bandwidth', rate: '1mbps', ...external }, { bandwidth: { rate: '1000000bit' } }],
      [
        { type: 'network_partition', direction: 'from', ...external },
        { action: 'partition', direction: 'from' },
      ],
    ]
    const cases = [
      [{ type: 'pod_failure' }, { action: 'pod-failure', duration: '120s' }],
      [{ type: 'container_kill' }, { action: 'container-kill', containerNames: ['app'] }],
      [{ type: 'cpu_stress', intensity: 60 }, { stressors: { cpu: { workers: 2, load: 60 } } }],
      [{ type: 'memory_exhaust', size: '25%' }, { stressors: { memory: { size: `${128 * 2 ** 20}B` } } }],
      ...network.map(([fault, spec], n) => [n === 0 ? fault : { ...fault, interface: 'eth0' }, spec]),
    ]
    const modes = [
      [{ mode: 'one' }, [1]],
      [{ mode: 'all' }, [5]],
      [{ mode: 'fixed', value: 3 }, [3]],
      [{ mode: 'fixed-percent', value: 50 }, [2]],
      [{ mode: 'random-max-percent', value: 60 }, [1, 2, 3]],
    ]
    const faults = [...cases.map(([fault]) => fault), { type: 'pod_kill' }]
    const { code, all, output } = await plan(modes.map(([target]) => ({ target, faults })))
    t.expect(code, output).toBe(0)
    modes.forEach(([, counts], index) => {
      const planned = all[index].faults
      const picked = planned.at(-1).targets.map((name) => name.replace('pod ', ''))
      t.expect(counts).toContain(picked.length)
      t.expect(pods).toEqual(t.expect.arrayContaining(picked))
      const ours = { mode: 'all', selector: { pods: { [namespace]: picked } }, duration: '90s' }
      cases.forEach(([, spec], n) => t.expect(manifestOf(planned[n]).spec).toMatchObject({ ...ours, ...spec }))
    })
    for (const shown of [...pods, '"kind": "NetworkChaos"', 'delete pods']) t.expect(output).toMatch(shown)
    t.expect(mesh.seen(namespace)).toEqual([])
    t.expect(await cluster.readyPods(namespace, 'web')).toEqual(pods)
  })

  test.runIf(process.env.CHAOS_MESH_CRDS)('the dry run refuses a key that the real CRD does not know', async (t) => {
    const { code, error } = await (await shop(t)).plan(skew({ clockIDs: ['CLOCK_REALTIME'] }))
    t.expect(code).toBe(5)
    t.expect(error).toMatchObject({
      kind: 'user_fixable',
      message: t.expect.stringMatching(/unknown field "spec.clockIDs"/),
    })
  })

  test('pod_kill needs confirmation, removes the number asked, and recovers when the replacements are Ready', async (t) => {
    const { namespace, pods, run, start, finish } = await shop(t, { replicas: 4 })
    const fields = { type: 'pod_kill', target: { mode: 'fixed', value: 2 }, duration: '1s', baseline: '500ms' }
    const experiment = { ...fields, checks: [], success_criteria: ['recovery_time < 1m'] }
    t.expect(await run(experiment, { args: [] })).toMatchObject({
      code: 3,
      violations: [{ type: 'confirmation_required' }],
    })
    t.expect(await cluster.readyPods(namespace)).toEqual(pods)

    cluster.kubelet.paused.add(namespace)
    const running = start('run', experiment)
    await waitFor('the kill', async () => (await cluster.readyPods(namespace)).length === 2)
    const killedAt = performance.now()
    await running.waitForOutput(/^ {2}recovery/m)
    await waitFor('a clear outage', () => performance.now() - killedAt > 3000)
    cluster.kubelet.paused.delete(namespace)
    await waitFor('the replacements', async () => (await cluster.readyPods(namespace)).length === 4)
    const outage = performance.now() - killedAt
    const { verdict, faults, metrics, recovery_time } = await finish(running)
    const left = await cluster.readyPods(namespace)
    t.expect(verdict).toBe('passed')
    t.expect(faults).toMatchObject([{ landed: true, evidence: '2 pods gone' }])
    t.expect(faults[0].targets).toEqual(pods.filter((pod) => !left.includes(pod)).map((pod) => `pod ${pod}`))
    const counts = metrics.find(({ name }) => name === 'pods.ready').timeline.map(({ min }) => min)
    t.expect([counts[0], Math.min(...counts), counts.at(-1)]).toEqual([4, 2, 4])
    // A count bears the time at which kubectl was started, which is slow on a busy machine.
    t.expect(recovery_time).toBeGreaterThan(outage - 2000)
    t.expect(recovery_time).toBeLessThan(outage + 5000)
  })

  test('replacements that never become Ready fail the run', async (t) => {
    const { namespace, run } = await shop(t)
    await cluster.deploy({ namespace, name: 'bystander', replicas: 1 })
    cluster.kubelet.paused.add(namespace)
    const kills = [{ type: 'pod_kill' }, manifest('PodChaos', { ...WEB, action: 'pod-kill' })]
    const { code, all } = await run(kills.map((kill) => ({ ...kill, recovery_timeout: '2s' })))
    t.expect(code).toBe(1)
    t.expect(all[0].reason).toMatch('2 of 3 pods are Ready')
    t.expect(all[0].recovery_time).toBeUndefined()
    t.expect(all[1].reason).toMatch('0 of 2 pods are Ready')
  })

  test('an API that goes away after a kill, or before the run, is a retryable error and no failure of the service', async (t) => {
    const { env, cut } = await throughRelay(t)
    const { namespace, start, finish, plan } = await shop(t, { env })
    cluster.kubelet.paused.add(namespace)
    const running = start('run', { type: 'pod_kill', recovery_timeout: '3s' })
    await running.waitForOutput(/^ {2}recovery/m)
    cut()
    const retry = { code: 5, error: { kind: 'retryable', hint: t.expect.stringMatching('API server') } }
    t.expect(await finish(running)).toMatchObject(retry)
    t.expect(await plan({ type: 'pod_kill' })).toMatchObject(retry)
  })

  test('after kill -9 in the middle of a fault, the resource is gone and the pods are back', async (t) => {
    const { namespace, pods, hold } = await shop(t)
    const run = await hold({ type: 'pod_failure' })
    await waitFor('a pod to fail', async () => (await cluster.readyPods(namespace)).length === 2)
    run.killGroup('SIGKILL')
    await waitFor('the resource to go', async () => (await mesh.resources(namespace)).length === 0)
    await t.expect.poll(() => cluster.readyPods(namespace), { timeout: 30_000 }).toEqual(pods)
  })

  test('the documented Role is enough to run, and for status and stop', async (t) => {
    const { namespace, workspace, run } = await shop(t)
    const env = await withRole(namespace)
    const faults = [{ type: 'pod_failure' }, { type: 'cpu_stress' }, { ...slow, peer: { service: 'web' } }]
    const { all, output } = await run([{ faults }, { type: 'pod_kill' }], { env })
    t.expect(
      all.map(({ verdict }) => verdict),
      output,
    ).toEqual(['passed', 'passed'])
    t.expect(
      mesh
        .seen(namespace)
        .map(({ kind }) => kind)
        .sort(),
    ).toEqual(['NetworkChaos', 'PodChaos', 'StressChaos'])
    t.expect(await mesh.resources(namespace)).toEqual([])

    const labels = { 'app.kubernetes.io/managed-by': 'chaos-action', 'chaos-action/run': 'lost' }
    await cluster.apply(
      manifest('PodChaos', { ...WEB, action: 'pod-failure' }, { name: 'left', namespace, labels }).manifest,
    )
    t.expect((await workspace.cli(['status'], { env })).stdout).toMatch(
      `PodChaos ${namespace}/left in kind-test, from run lost`,
    )
    t.expect(await workspace.cli(['stop'], { env })).toMatchObject({ code: 0, stderr: '' })
    t.expect(await mesh.resources(namespace)).toEqual([])
  })

  test('a 403 names what is missing, and a fault that could not be deleted is never created', async (t) => {
    const { namespace, run } = await shop(t)
    const env = await withRole(namespace)
    const forbidden = (what) => ({
      code: 5,
      error: { kind: 'user_fixable', message: t.expect.stringMatching(what), hint: t.expect.stringMatching('Role') },
    })
    const nobody = cluster.envFor({ user: 'nobody' })
    t.expect(await run({ type: 'pod_kill' }, { env: nobody })).toMatchObject(forbidden('cannot list resource "pods"'))
    t.expect(await run(skew(), { env })).toMatchObject(forbidden('cannot create resource "timechaos"'))
    const role = `/apis/rbac.authorization.k8s.io/v1/namespaces/${namespace}/roles/chaos-action`
    const { rules } = await cluster.api('GET', role)
    await cluster.api('PATCH', role, {
      rules: rules.map((rule) => ({ ...rule, verbs: rule.verbs.filter((verb) => verb !== 'delete') })),
    })
    t.expect(await run({ type: 'cpu_stress' }, { env })).toMatchObject(forbidden('may not delete stresschaos'))
    t.expect(await run({ type: 'pod_kill' }, { env })).toMatchObject(forbidden('may not delete pods'))
    t.expect(mesh.seen(namespace)).toEqual([])
  })

  test('without Chaos Mesh, its faults say to install it and pod_kill still works', ({ expect }) => {
    expect(withoutMesh.failure).toMatchObject({
      code: 5,
      error: { kind: 'user_fixable', hint: expect.stringMatching('Install Chaos Mesh') },
    })
    expect(withoutMesh.kill).toMatchObject({ code: 0, verdict: 'passed' })
  })

  test.for([
    ['pod', { type: 'pod_kill', target: { service: 'wbe' } }, 'No pod matches app=wbe'],
    ['peer', { type: 'network_partition', peer: { service: 'wbe' } }, 'No pod matches the peer app=wbe'],
    ['pod for a manifest', skew({ selector: { labelSelectors: { app: 'wbe' } } }), "No pod matches the manifest's"],
    ['context', { type: 'pod_kill', target: { kubernetes: { context: 'kind-tset' } } }, 'no context "kind-tset"'],
  ])('no matching %s is an error for the user to fix', async ([, fields, message], t) => {
    const { code, error } = await (await shop(t, { replicas: 1 })).run(fields)
    t.expect(error).toEqual({
      kind: 'user_fixable',
      message: t.expect.stringMatching(message),
      hint: t.expect.stringMatching(/\w/),
    })
    t.expect(code).toBe(5)
  })

  test("a team's manifests run, inline and by path, under our name, labels and duration", async (t) => {
    const { namespace, pods, workspace, run } = await shop(t)
    const dns = { ...WEB, action: 'error', patterns: ['*.example'], duration: '10h' }
    const inFile = [manifest('DNSChaos', dns, { name: 'theirs' }), skew({ mode: 'fixed', value: 2 })]
    workspace.write({ 'mesh/two.yml': inFile.map((one) => JSON.stringify(one.manifest)).join('\n---\n') })
    const faults = [
      { type: 'chaos_mesh', manifest: 'mesh/two.yml' },
      manifest('PodChaos', { ...WEB, action: 'container-kill', containerNames: ['app'] }),
      manifest('HTTPChaos', { ...WEB, target: 'Request', port: 80, abort: true }),
    ]
    const result = await run({ faults })
    t.expect(result.verdict, result.output).toBe('passed')
    t.expect(result.faults[0].evidence).toMatch(`3 of 3 Chaos Mesh records injected: ${namespace}/${pods[0]}/app`)
    t.expect(result.faults[1].evidence).toMatch('2 of 2')
    const ours = {
      metadata: {
        name: t.expect.stringMatching(/^chaos-action-/),
        labels: { 'chaos-action/run': t.expect.any(String) },
      },
      spec: { duration: '90s', selector: { namespaces: [namespace] } },
    }
    t.expect(mesh.seen(namespace)).toMatchObject(Array(4).fill(ours))
    t.expect(await mesh.resources(namespace)).toEqual([])
  })

  test('the policy judges the context, and every namespace that a fault reaches, before any request', async (t) => {
    const workspace = await createWorkspace(t, { env: cluster.envFor({ user: 'nobody' }) })
    const partition = (target) => manifest('NetworkChaos', { ...WEB, action: 'partition', target })
    const cases = [
      [skew({}, { namespace: 'other' }), 'target_not_allowed other'],
      [skew({ selector: { namespaces: ['shop', 'other'] } }), 'target_not_allowed other'],
      [skew({ selector: { namespaces: ['shop'], pods: { other: ['web-1'] } } }), 'target_not_allowed other'],
      [partition({ mode: 'all', selector: { namespaces: ['kube-system'] } }), 'protected_service kube-system'],
      [
        { type: 'network_partition', peer: { service: 'dns', namespace: 'kube-system' } },
        'protected_service kube-system',
      ],
      [manifest('StressChaos', { ...WEB, stressors: { cpu: { workers: 1 } } }), 'cpu_intensity_exceeded 100%'],
      [
        manifest('NetworkChaos', { ...WEB, action: 'netem', delay: { latency: '4s', jitter: '2s' } }),
        'network_latency_exceeded 6s',
      ],
      [manifest('HTTPChaos', { ...WEB, target: 'Request', port: 80, delay: '+1m' }), 'network_latency_exceeded 1m'],
      [
        manifest('PhysicalMachineChaos', {
          mode: 'all',
          action: 'clock',
          clock: {},
          address: ['db.prod.example:31767'],
        }),
        'environment_disabled',
      ],
    ]
    const target = { service: 'web', kubernetes: { namespace: 'shop' } }
    workspace.write({
      'policy.json': policy({ allowed_targets: { namespaces: ['shop', 'kube-system'] } }),
      'trial.yml': cases
        .map(([fault], n) => JSON.stringify(quick({ name: `Trial ${n}`, ...PASSING, target, ...fault })))
        .join('\n---\n'),
      'kill.json': quick({ ...PASSING, target, type: 'pod_kill' }),
    })
    const { code, result, output } = await workspace.cli([
      'run',
      'trial.yml',
      '--confirm=true',
      '--safety-config=policy.json',
    ])
    t.expect(code, output).toBe(3)
    cases.forEach(([, violation], n) => t.expect(violationsOf(result.experiments[n]).join()).toMatch(violation))
    for (const [context, environment] of [
      ['shop-prod', 'production'],
      ['arn-1234', 'unknown'],
    ]) {
      const env = cluster.envFor({ user: 'nobody', context })
      const { result } = await workspace.cli(['run', 'kill.json', '--confirm=true'], { env })
      t.expect(violationsOf(result.experiments[0])).toContain(`environment_disabled ${environment}`)
    }
  })

  test('the policy judges the pods that are really selected', async (t) => {
    const { namespace, workspace, plan } = await shop(t, { replicas: 5, resources: { limits: { memory: '100Mi' } } })
    const [ledger] = await cluster.deploy({ namespace, name: 'ledger', replicas: 1, labels: { tier: 'back' } })
    workspace.write({ 'policy.json': policy({ max_targets: 2, protected_services: ['ledger'] }) })
    const back = { expressionSelectors: [{ key: 'tier', operator: 'In', values: ['back'] }] }
    const cases = [
      [{ type: 'pod_kill', target: { mode: 'fixed', value: 2 } }, []],
      [{ type: 'pod_kill', target: { mode: 'all' } }, ['too_many_targets 5']],
      [
        { type: 'pod_kill', target: { kubernetes: { namespace, selector: 'tier=back' } } },
        [`protected_service ${ledger}`],
      ],
      [
        { type: 'network_loss', loss: 5, direction: 'from', peer: { service: 'web' } },
        [t.expect.stringMatching('too_many')],
      ],
      [{ type: 'memory_exhaust', size: '90MB' }, ['memory_amount_excessive 90%']],
      [skew({ selector: back }), [`protected_service ${ledger}`]],
      // Chaos Mesh rounds 2.5 pods up.
      [skew({ mode: 'fixed-percent', value: '50' }), ['too_many_targets 3']],
      [
        manifest('StressChaos', { ...WEB, mode: 'one', stressors: { memory: { workers: 1, size: '90MiB' } } }),
        ['memory_amount_excessive 90%'],
      ],
    ]
    const { all } = await plan(
      cases.map(([fields]) => fields),
      { args: ['--safety-config=policy.json'] },
    )
    t.expect(all.map(violationsOf)).toEqual(cases.map(([, violations]) => violations))
    const share = await plan(manifest('StressChaos', { ...WEB, stressors: { memory: { workers: 1, size: '10%' } } }))
    t.expect(share).toMatchObject({ code: 5, reason: t.expect.stringMatching("10% of the node's memory") })
  })

  test("another machine is blocked by a live fault, sees it in status, and stops it and nobody else's", async (t) => {
    const { namespace, hold } = await shop(t)
    await cluster.apply(skew({}, { name: 'theirs', namespace }).manifest)
    const run = await hold({ type: 'cpu_stress', target: { mode: 'all' } })
    const { metadata } = (await mesh.resources(namespace)).find(({ kind }) => kind === 'StressChaos')
    const id = metadata.labels['chaos-action/run']
    const target = { service: 'web', kubernetes: { namespace } }
    const files = { 'kill.json': quick({ ...PASSING, target, type: 'pod_kill' }) }
    const elsewhere = await createWorkspace(t, { env: cluster.env, files })

    const blocked = await elsewhere.cli(['run', 'kill.json', '--confirm=true'])
    t.expect(blocked).toMatchObject({ code: 3, result: { reason: t.expect.stringMatching(`from run ${id}`) } })
    const status = JSON.parse((await elsewhere.cli(['status', '--json', '--namespace', namespace])).stdout)
    t.expect(status).toMatchObject({ runs: [], resources: [{ kind: 'StressChaos', name: metadata.name, run: id }] })
    t.expect((await elsewhere.cli(['stop', '--namespace', namespace])).code).toBe(0)
    t.expect(await mesh.resources(namespace)).toMatchObject([{ metadata: { name: 'theirs' } }])
    const { result } = await run.release()
    t.expect(result).toMatchObject({
      verdict: 'inconclusive',
      reason: t.expect.stringMatching('something else deleted'),
    })
  })

  test('a fault that reaches in from another namespace during the baseline blocks the run too', async (t) => {
    const [ours, theirs] = await Promise.all([shop(t), shop(t, { replicas: 1 })])
    const checks = [{ name: 'wait', run: 'until [ -e go ]; do sleep 0.05; done' }]
    const run = ours.start('run', { type: 'cpu_stress', checks })
    await run.waitForOutput(/^ {2}baseline/m)
    const rival = await theirs.hold(skew({ selector: { namespaces: [ours.namespace] } }))
    ours.workspace.write({ go: '' })
    t.expect(await ours.finish(run)).toMatchObject({
      code: 3,
      reason: t.expect.stringMatching('Another run holds the pod'),
    })
    t.expect(mesh.seen(ours.namespace)).toEqual([])
    t.expect((await rival.release()).code).toBe(0)
  })
})
