import { describe, test } from 'vitest'
import { marked, POLICY } from '../policy/marker.js'
import { startConsul } from '../testbed/consul.js'
import { startKubernetes } from '../testbed/kubernetes.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'

/** Runs a fault on this machine for `service`, and gives the result and whether anything was injected. */
async function runOn(t, service_discovery, service, env) {
  const files = { [POLICY]: { extends: 'default', service_discovery }, 'trial.json': marked({ target: { service } }) }
  const workspace = await createWorkspace(t, { files, env })
  const { result, output } = await workspace.cli(['run', 'trial.json', '--confirm=true'])
  return { verdict: result.verdict, output, injected: workspace.read('injected') !== undefined }
}

const PASSED = { verdict: 'passed', injected: true }
const blocked = (t, words) => ({ verdict: 'blocked', injected: false, output: t.expect.stringContaining(words) })

describe.concurrent('discovery', () => {
  test.runIf(needs('consul'))('protects what Consul tags, and blocks when Consul hides it or is down', async (t) => {
    const token = 'consul-secret-1'
    const consul = await startConsul(t, { token, services: { ledger: ['critical'], shop: ['web'] } })
    const discovery = { consul: { enabled: true, protected_service_tags: ['critical'] } }
    const env = { ...consul.env, CONSUL_HTTP_TOKEN: token }
    const run = (...args) => runOn(t, discovery, ...args)
    t.expect(await Promise.all([run('shop', env), run('ledger', env), run('ledger', consul.env)])).toMatchObject([
      PASSED,
      blocked(t, 'ledger is protected (Consul tag critical)'),
      blocked(t, 'CONSUL_HTTP_TOKEN'),
    ])
    await consul.stop()
    t.expect(await run('shop', env)).toMatchObject(blocked(t, 'Check that Consul is up'))
  })

  test.runIf(needs('kubernetes'))(
    "protects a namespace's services, and blocks when it may not list them",
    async (t) => {
      const cluster = await startKubernetes(t, { users: ['guest'] })
      for (const [namespace, name] of Object.entries({ 'vault-eu': 'ledger', web: 'shop' })) {
        await cluster.createNamespace(namespace)
        const service = { metadata: { name }, spec: { clusterIP: 'None' } }
        await cluster.api('POST', `/api/v1/namespaces/${namespace}/services`, service)
      }
      const run = (...args) => runOn(t, { kubernetes: { enabled: true, namespace_patterns: ['vault-*'] } }, ...args)
      const guest = cluster.envFor({ user: 'guest' })
      t.expect(
        await Promise.all([run('shop', cluster.env), run('ledger', cluster.env), run('shop', guest)]),
      ).toMatchObject([
        PASSED,
        blocked(t, 'ledger is protected (Kubernetes namespace vault-eu)'),
        blocked(t, '`list` on services'),
      ])
    },
  )
})
