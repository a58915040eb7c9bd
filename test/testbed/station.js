import { program, start } from './process.js'

/**
 * One process in `namespace` that is both ends of a network test, so that a measurement costs no process start.
 * Each of `ports` echoes TCP and UDP on every address, and answers `GET /N` with N bytes. `tcp`, `udp`, `http` and
 * `download` measure from here as in measure.js, any number at once. `udp` ends early on `expected` answers.
 */
export async function startStation(t, namespace, ports = []) {
  const station = start(t, program('station', { ports }), { namespace, ipc: true })
  await station.waitForOutput(/^listening$/m, { timeout: 120_000 })
  const waiting = []
  station.child.on('message', ({ id, value, error }) =>
    error ? waiting[id].reject(new Error(error)) : waiting[id].resolve(value),
  )
  const ask = (verb, settings) =>
    new Promise((resolve, reject) => station.child.send({ id: waiting.push({ resolve, reject }) - 1, verb, settings }))
  return {
    tcp: (host, port, more) => ask('tcp', { host, port, count: 3, timeout: 5000, ...more }),
    udp: (host, port, more) => ask('udp', { host, port, count: 20, interval: 2, timeout: 500, ...more }),
    http: (url, more) => ask('http', { url, count: 3, timeout: 5000, ...more }),
    download: (url, timeout = 20_000) => ask('download', { url, timeout }),
    /** A round trip on a connection that stays open between calls: `answered`, `timeout` or an error's code. */
    reuse: (host, port, timeout = 5000) => ask('reuse', { host, port, timeout }),
    /** How many datagrams have arrived on one of its ports. */
    heard: (port) => ask('heard', { port }),
    /** How many IPv4 datagrams its namespace has thrown away as corrupt. */
    badChecksums: () => ask('badChecksums'),
  }
}
