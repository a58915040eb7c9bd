import { describe, expect, test } from 'vitest'
import { discoverProtected } from '../../src/environment/discovery.js'
import { startHttp } from '../testbed/http.js'
import { tempDir } from '../testbed/scope.js'

const blocked = (hint) => ({ verdict: 'blocked', hint: expect.stringContaining(hint) })

test('discovery that is not enabled asks nobody', async (t) => {
  const { url, requests } = await startHttp(t, () => [500])
  const policy = { service_discovery: { consul: { enabled: false, url }, kubernetes: { namespace_patterns: ['*'] } } }
  expect(await discoverProtected(policy, { PATH: tempDir(t) }, [])).toEqual([])
  expect(requests).toEqual([])
})

describe('Consul', () => {
  const policy = (url) => ({ service_discovery: { consul: { enabled: true, url, protected_service_tags: ['crit*'] } } })

  test('protects the services with a protected tag, at the address and with the token of its variables', async (t) => {
    const catalog = { consul: [], ledger: ['v2', 'critical'], web: ['public'] }
    const { host, requests } = await startHttp(t, () => [200, catalog, { 'x-consul-default-acl-policy': 'deny' }])
    const found = await discoverProtected(policy(), { CONSUL_HTTP_ADDR: host, CONSUL_HTTP_TOKEN: 'reader' }, [])
    expect(found).toEqual([{ name: 'ledger', source: 'Consul tag critical' }])
    expect(requests).toMatchObject([{ url: '/v1/catalog/services', headers: { 'x-consul-token': 'reader' } }])
  })

  test.for([
    ['filters its answer', [200, { consul: [] }, { 'x-consul-results-filtered-by-acls': 'true' }], 'CONSUL_HTTP_TOKEN'],
    [
      'denies by default and gets no token',
      [200, { consul: [] }, { 'x-consul-default-acl-policy': 'deny' }],
      'CONSUL_HTTP_TOKEN',
    ],
    ['leaves services out without saying so', [200, { web: [] }], 'CONSUL_HTTP_TOKEN'],
    ['refuses', [403], 'CONSUL_HTTP_TOKEN'],
    ['fails', [500], 'consul.url'],
    ['is some other server', [200, '<html>'], 'consul.url'],
  ])('blocks the run when it %s', async ([, answer, hint], t) => {
    const { host, requests } = await startHttp(t, () => answer)
    const error = await discoverProtected(policy(`http://ops:hunter22@${host}/consul/`), {}, []).catch((e) => e)
    expect(error).toMatchObject(blocked(hint))
    expect(error.message).not.toContain('hunter22')
    expect(requests[0].url).toBe('/consul/v1/catalog/services')
  })
})

describe('Kubernetes', () => {
  const policy = { service_discovery: { kubernetes: { enabled: true, namespace_patterns: ['prod-*'] } } }
  const withKubectl = (t, script) => ({ PATH: tempDir(t, { kubectl: `#!/bin/sh\n${script}\n` }) })
  const service = (name, namespace) => ({ metadata: { name, namespace } })
  const list = JSON.stringify({ items: [service('%s-db', 'prod-eu'), service('web', 'sandbox')] })
  const byContext = `case $1 in --context=*) name=\${1#*=};; *) name=current;; esac; printf '${list}' "$name"`

  test.for([
    [[], ['current-db']],
    [
      ['a', 'b', 'a'],
      ['a-db', 'b-db'],
    ],
  ])('the contexts %o protect %o, from matching namespaces', async ([contexts, names], t) => {
    const found = await discoverProtected(policy, withKubectl(t, byContext), contexts)
    expect(found).toEqual(names.map((name) => ({ name, source: 'Kubernetes namespace prod-eu' })))
  })

  test('blocks the run with what kubectl said', async (t) => {
    const env = withKubectl(t, 'echo "services is forbidden" >&2; exit 1')
    const failure = { ...blocked('`list`'), kind: 'user_fixable', message: expect.stringContaining('forbidden') }
    await expect(discoverProtected(policy, env, [])).rejects.toMatchObject(failure)
  })

  test('blocks the run without kubectl', async (t) => {
    await expect(discoverProtected(policy, { PATH: tempDir(t) }, [])).rejects.toMatchObject(blocked('Install kubectl'))
  })
})
