// etcd's own gRPC proxy, in front of an etcd.
import { createNamespace } from './namespace.js'
import { findTool, quote } from './process.js'

/** `url` answers once the shell command in `start` runs in the namespace. */
export async function setUpEtcdProxy(t) {
  const namespace = await createNamespace(t, { hostname: 'localhost' })
  const etcd = findTool('etcd')
  await namespace
    .start([etcd, '--data-dir=/run/etcd', '--unsafe-no-fsync'])
    .waitForOutput(/ready to serve client requests/)
  return {
    namespace,
    url: 'http://127.0.0.1:8080/health',
    start: [`${quote(etcd)} grpc-proxy start --endpoints=127.0.0.1:2379 --listen-addr=127.0.0.1:8080`],
  }
}
