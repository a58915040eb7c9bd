import { once } from 'node:events'
import { freePort, program, quote, start } from './process.js'
import { tempDir } from './scope.js'

/**
 * A real HTTP service in a process of its own. `/metrics` has `http_requests_total`, `/download?bytes=N` is a large
 * body, any other path does the work, and `echoPort` echoes TCP and UDP. In a namespace it listens on every address.
 *
 * Fixed at the start: `port`, `echoPort`, `host`, `name`. Changeable with `set()`: `delay` (ms), `errorRate` (0 to 1),
 * `status` (of errors), `hang`, `gauges` (`{ metric: value }`), and `dependency`: `{ host, port, timeout, fallback,
 * pool }`, a Redis or an echo that each request calls over pooled connections.
 */
export async function startService(t, { namespace, ...settings } = {}) {
  const argv = program('service', { host: namespace ? '::' : '127.0.0.1', ...settings })
  const service = start(t, argv, { namespace, ipc: true })
  const [, port, echoPort] = (await service.waitForOutput(/listening on (\d+), echo on (\d+)\n/)).map(Number)
  async function set(changes) {
    service.child.send(changes)
    const [counts] = await once(service.child, 'message')
    return counts
  }
  return { ...service, port, echoPort, url: `http://127.0.0.1:${port}`, set, counts: () => set({}) }
}

/** A shell command that runs the same service, for an experiment's `background`. Give it a `port`. */
export function serviceCommand(settings) {
  return program('service', settings).map(quote).join(' ')
}

/** A real Redis that keeps nothing on disk. */
export async function startRedis(t, { namespace, port } = {}) {
  port ??= await freePort()
  const reach = namespace ? ['--protected-mode', 'no'] : ['--bind', '127.0.0.1']
  const redis = start(t, ['redis-server', '--port', `${port}`, '--save', '', ...reach], { namespace, cwd: tempDir(t) })
  await redis.waitForOutput(/Ready to accept connections/)
  return { ...redis, port }
}
