import { expect, test } from 'vitest'
import { parsePortForward, portForwardAt } from '../../src/targets/port-forward.js'
import { startHttp } from '../testbed/http.js'

test.for([
  ['kubectl port-forward svc/shop 8080:80', { resource: 'svc/shop' }],
  [
    'kubectl -n shop --context kind-a port-forward web-0 80',
    { resource: 'web-0', namespace: 'shop', context: 'kind-a' },
  ],
  [
    'kubectl port-forward --address 0.0.0.0 --namespace=shop deploy/web :80',
    { resource: 'deploy/web', namespace: 'shop' },
  ],
  ['k3s kubectl port-forward -v 6 pod/web 80 -n=shop', { resource: 'pod/web', namespace: 'shop' }],
  ['kubectl port-forward -nshop --insecure-skip-tls-verify svc/web 80', { resource: 'svc/web', namespace: 'shop' }],
  ['kubectl proxy --port 8001', undefined],
  ['node server.js -- --name', undefined],
])('%s is read as %j', ([line, forward]) => {
  expect(parsePortForward(line.split(' '))).toEqual(forward)
})

test('an ordinary server is no forward', async (t) => {
  const { port } = new URL((await startHttp(t, () => [200])).url)
  expect(await portForwardAt({ host: '127.0.0.1', port: Number(port) })).toBeUndefined()
})
