import { findTool, freePort, start } from './process.js'
import { tempDir } from './scope.js'

/**
 * A real Consul agent on loopback whose catalog holds `services`, given as `{ name: [tags] }`. With `token`, ACLs
 * deny everything to whoever lacks it. `env` points a client at it, without the token.
 */
export async function startConsul(t, { services = {}, token } = {}) {
  const [http, server, serfLan] = await Promise.all([freePort(), freePort(), freePort()])
  const dir = tempDir(t, {
    'consul.json': {
      disable_update_check: true,
      ports: { http, server, serf_lan: serfLan, serf_wan: -1, dns: -1, grpc: -1 },
      ...(token && { acl: { enabled: true, default_policy: 'deny', tokens: { master: token } } }),
    },
  })
  const argv = [findTool('consul'), 'agent', '-dev', '-bind=127.0.0.1', '-node=testbed', '-config-file=consul.json']
  const consul = start(t, argv, { cwd: dir })
  const url = `http://127.0.0.1:${http}`
  const headers = token ? { 'x-consul-token': token } : {}

  async function register(name, tags = []) {
    const body = JSON.stringify({ Node: 'app', Address: '127.0.0.1', Service: { Service: name, Tags: tags } })
    const response = await fetch(`${url}/v1/catalog/register`, { method: 'PUT', headers, body })
    if (!response.ok) throw new Error(`Consul did not register ${name}: ${await response.text()}`)
  }
  const catalog = async () => (await fetch(`${url}/v1/catalog/services`, { headers })).json()
  await consul.ready('a leader', async () => 'consul' in (await catalog()))
  for (const [name, tags] of Object.entries(services)) await register(name, tags)
  return { ...consul, url, register, env: { CONSUL_HTTP_ADDR: `127.0.0.1:${http}` } }
}
