import { generateKeyPairSync, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { Agent, request } from 'undici'
import { findTool, freePort, PATH, quote, run, start } from './process.js'
import { keepDoing, tempDir, waitFor, writeFiles } from './scope.js'

const isReady = (pod) =>
  !pod.metadata.deletionTimestamp &&
  Boolean(pod.status.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True'))

async function startEtcd(t, dir) {
  const [client, peer] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`]
  const flags = [
    ...[`--data-dir=${dir}/etcd`, `--listen-client-urls=${client}`, `--advertise-client-urls=${client}`],
    ...[`--listen-peer-urls=${peer}`, `--initial-advertise-peer-urls=${peer}`, `--initial-cluster=default=${peer}`],
    ...['--heartbeat-interval=20', '--election-timeout=200'],
  ]
  const etcd = start(t, [findTool('etcd'), ...flags])
  await etcd.ready('etcd', async () => (await fetch(`${client}/health`)).ok)
  return client
}

function startApiServer(t, dir, etcd, port) {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  writeFiles(dir, { 'accounts.key': privateKey.export({ type: 'sec1', format: 'pem' }) })
  return start(t, [
    ...[findTool('kube-apiserver'), `--etcd-servers=${etcd}`, `--cert-dir=${dir}`, `--secure-port=${port}`],
    ...['--bind-address=127.0.0.1', '--advertise-address=127.0.0.1', '--endpoint-reconciler-type=none'],
    ...[`--token-auth-file=${dir}/tokens.csv`, '--authorization-mode=RBAC', '--service-cluster-ip-range=10.96.0.0/24'],
    ...['--disable-admission-plugins=ServiceAccount', '--service-account-issuer=https://kubernetes.default.svc'],
    ...[`--service-account-key-file=${dir}/accounts.key`, `--service-account-signing-key-file=${dir}/accounts.key`],
  ])
}

// Pods are never scheduled, so the API server deletes them at once and only their status needs a stand-in.
// A pod in `failing` has had its image swapped. It runs on until `failing` gives the time, as one that ignores SIGTERM.
function startKubelet(t, api) {
  const kubelet = { paused: new Set(), failing: new Map() }
  let addresses = 0
  keepDoing(
    t,
    async () => {
      // A test may take the API away on purpose.
      const pods = await api('GET', '/api/v1/pods').catch(() => undefined)
      for (const pod of pods?.items ?? []) {
        const { namespace, name } = pod.metadata
        const ready = !(kubelet.failing.get(`${namespace}/${name}`) <= Date.now())
        if (kubelet.paused.has(namespace) || ready === isReady(pod)) continue
        const lastTransitionTime = new Date().toISOString()
        const condition = (type) => ({ type, status: ready ? 'True' : 'False', lastTransitionTime })
        // The pause image runs in the container's place, so only the count of restarts tells the two apart.
        const restartCount = (pod.status.containerStatuses?.[0].restartCount ?? -1) + 1
        const containerStatuses = pod.spec.containers.map(({ name, image }) => ({
          name,
          image,
          ready,
          restartCount,
          state: { running: {} },
        }))
        const podIP = pod.status.podIP ?? `10.244.${++addresses >> 8}.${addresses & 255}`
        const conditions = ['Ready', 'ContainersReady'].map(condition)
        const status = { phase: 'Running', podIP, conditions, containerStatuses }
        await api('PATCH', `/api/v1/namespaces/${namespace}/pods/${name}/status`, { status })
      }
    },
    200,
  )
  return kubelet
}

/**
 * A real etcd, API server and controller manager on loopback, with a stand-in kubelet that marks pods Ready except
 * in the namespaces in `kubelet.paused`. Share one in a suite, and give each test its own `createNamespace()`.
 * `env` is for the product, as admin in context `kind-test`. `users` have a token and no rights: see `envFor`.
 */
export async function startKubernetes(t, { users = [] } = {}) {
  const token = (user) => `${user}-token`
  const dir = tempDir(t, {
    'tokens.csv': [
      `${token('admin')},admin,admin,system:masters`,
      ...users.map((user) => `${token(user)},${user},${user}`),
    ].join('\n'),
    // A run starts kubectl dozens of times, and each start is cheaper without the garbage collector.
    'bin/kubectl': `#!/bin/sh\nGOGC=off GOMAXPROCS=1 exec ${quote(findTool('kubectl'))} "$@"\n`,
  })
  const port = await freePort()
  const url = `https://127.0.0.1:${port}`
  const certificate = join(dir, 'apiserver.crt')
  const apiServer = startApiServer(t, dir, await startEtcd(t, dir), port)
  await apiServer.waitForOutput(/Serving securely/, { timeout: 90_000 })
  const dispatcher = new Agent({ connect: { ca: readFileSync(certificate) }, headersTimeout: 5000 })
  t.onTestFinished(() => dispatcher.destroy())

  /** Calls the API as admin; PATCH is a merge patch. Gives undefined for what is gone (404) or has changed (409). */
  async function api(method, path, body) {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json'
    const headers = { authorization: `Bearer ${token('admin')}`, 'content-type': type }
    const response = await request(url + path, { method, headers, dispatcher, body: body && JSON.stringify(body) })
    const text = await response.body.text()
    if ([404, 409].includes(response.statusCode)) return undefined
    if (response.statusCode >= 400) throw new Error(`${method} ${path} gave ${response.statusCode}: ${text}`)
    return response.headers['content-type'].includes('json') ? JSON.parse(text) : text
  }
  await apiServer.ready('the API server', () => api('GET', '/readyz'), { interval: 100, timeout: 90_000 })

  /** The environment in which `kubectl` acts as `user` or with a `bearer` token, in a `context`, through a `server`. */
  function envFor({ user = 'admin', bearer = token(user), context = 'kind-test', namespace, server = url } = {}) {
    const name = `kubeconfig-${randomUUID()}`
    writeFiles(dir, {
      [name]: {
        apiVersion: 'v1',
        kind: 'Config',
        'current-context': context,
        clusters: [{ name: 'testbed', cluster: { server, 'certificate-authority': certificate } }],
        users: [{ name: user, user: { token: bearer } }],
        contexts: [{ name: context, context: { cluster: 'testbed', user, namespace } }],
      },
    })
    return { KUBECONFIG: join(dir, name), KUBECACHEDIR: join(dir, 'cache'), PATH: join(dir, 'bin') + delimiter + PATH }
  }
  const env = envFor()
  const runKubectl = (args, input) => run(['kubectl', ...args], { env: { ...env, HOME: dir }, input })
  const apply = (manifest) =>
    runKubectl(['apply', '-f', '-'], typeof manifest === 'string' ? manifest : JSON.stringify(manifest))

  start(t, [
    ...[findTool('kube-controller-manager'), `--kubeconfig=${env.KUBECONFIG}`, '--leader-elect=false'],
    ...['--secure-port=0', '--controllers=deployment,replicaset,statefulset,garbagecollector,namespace'],
    '--kube-api-qps=200',
    '--kube-api-burst=200',
    `--flex-volume-plugin-dir=${dir}/volumes`,
  ])
  const kubelet = startKubelet(t, api)

  /** The names of the Ready pods in a namespace, or of those labelled `app`. */
  async function readyPods(namespace, app) {
    const { items } = await api('GET', `/api/v1/namespaces/${namespace}/pods?labelSelector=${app ? `app=${app}` : ''}`)
    return items.filter(isReady).map((pod) => pod.metadata.name)
  }

  /** Gives the name, which is unique unless one is asked for. */
  async function createNamespace(name = `test-${randomUUID().slice(0, 8)}`, labels = {}) {
    await api('POST', '/api/v1/namespaces', { metadata: { name, labels } })
    return name
  }

  /** Creates a Deployment whose pods are labelled `app=<name>`, and gives their names once all are Ready. */
  async function deploy({ namespace, name, replicas = 3, containers = ['app'], labels, resources, grace }) {
    const template = {
      metadata: { labels: { app: name, ...labels } },
      spec: {
        terminationGracePeriodSeconds: grace,
        containers: containers.map((name) => ({ name, image: 'testbed/none', resources })),
      },
    }
    const spec = { replicas, selector: { matchLabels: template.metadata.labels }, template }
    await api('POST', `/apis/apps/v1/namespaces/${namespace}/deployments`, { metadata: { name }, spec })
    return waitFor(`the pods of ${name}`, async () => {
      const pods = await readyPods(namespace, template.metadata.labels.app)
      return pods.length === replicas && pods
    })
  }

  /** Creates a Service for the pods labelled `app=<name>`, or by `selector`, and gives its ClusterIP. */
  async function expose({ namespace, name, selector = { app: name } }) {
    const service = { metadata: { name }, spec: { selector, ports: [{ port: 80 }] } }
    return (await api('POST', `/api/v1/namespaces/${namespace}/services`, service)).spec.clusterIP
  }

  const kubectl = (...args) => runKubectl(args)
  return { url, env, envFor, api, kubectl, apply, createNamespace, deploy, expose, readyPods, kubelet, apiServer }
}
