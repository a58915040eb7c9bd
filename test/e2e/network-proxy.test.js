// `proxy` faults, run by a user with no rights where the tests have root to give up.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { text } from 'node:stream/consumers'
import { describe, test } from 'vitest'
import { holdFaults, quick } from '../testbed/experiment.js'
import { freePort } from '../testbed/process.js'
import { createWorkspace, NOBODY } from '../testbed/product.js'
import { measurements } from '../testbed/programs/measurements.js'
import { startService } from '../testbed/service.js'

const host = '127.0.0.1'
const trips = (port, more) => measurements.tcp({ host, port, count: 1, timeout: 5000, ...more })
const get = (port, path, count = 1) => measurements.http({ url: `http://${host}:${port}${path}`, count, timeout: 5000 })
const proxyTo = async (port) => ({ listen: await freePort(), upstream: `${host}:${port}` })
const userWorkspace = (t) => createWorkspace(t, { uid: process.getuid?.() === 0 ? NOBODY : undefined })

async function expectPassed({ expect }, run) {
  const { result } = await run.release()
  for (const fault of result.experiments[0].faults) expect(fault).toMatchObject({ mechanism: 'proxy', landed: true })
  expect(result.verdict).toBe('passed')
}

describe('a proxy', () => {
  test('adds 150 ms within 5%, limits bandwidth, and leaves the upstream alone', async (t) => {
    const { port, echoPort } = await startService(t)
    const [slow, narrow] = await Promise.all([echoPort, port].map(proxyTo))
    const run = await holdFaults(await userWorkspace(t), {
      faults: [
        { type: 'network_latency', latency: '150ms', proxy: slow },
        { type: 'network_bandwidth', rate: '4mbit', proxy: narrow },
      ],
    })
    // A busy machine only ever adds time, so the quickest trip is the one that shows the delay.
    const { min } = await trips(slow.listen, { count: 15 })
    t.expect(Math.abs(min - 150)).toBeLessThan(7.5)
    t.expect((await trips(echoPort, { count: 5 })).min).toBeLessThan(50)
    const url = `http://${host}:${narrow.listen}/download?bytes=500000`
    const { bytes, bitsPerSecond } = await measurements.download({ url, timeout: 20_000 })
    t.expect(bytes).toBe(500_000)
    t.expect(bitsPerSecond).toBeGreaterThan(2.4e6)
    t.expect(bitsPerSecond).toBeLessThan(4.2e6)
    await expectPassed(t, run)
    t.expect((await trips(slow.listen)).errors).toEqual(['ECONNREFUSED'])
  })

  test.concurrent('partitions by drop or reject, in the direction asked', async (t) => {
    const service = await startService(t)
    const [to, from, both, reject] = await Promise.all(Array(4).fill(service.port).map(proxyTo))
    const type = 'network_partition'
    const run = await holdFaults(await userWorkspace(t), {
      faults: [
        ...Object.entries({ to, from, both }).map(([direction, proxy]) => ({ type, direction, proxy })),
        { type, action: 'reject', proxy: reject },
      ],
    })
    const ask = async ({ listen }) =>
      (await measurements.http({ url: `http://${host}:${listen}/`, count: 1, timeout: 1500 })).errors
    t.expect(await Promise.all([to, from, both, reject].map(ask))).toEqual([
      ['timeout'],
      ['timeout'],
      ['timeout'],
      ['ECONNRESET'],
    ])
    // Only `from` lets the request through.
    t.expect((await service.counts()).received).toBe(1)
    await expectPassed(t, run)
  })

  test.concurrent('answers the share of requests asked with an error, on the path asked only', async (t) => {
    const service = await startService(t)
    const proxy = await proxyTo(service.port)
    const run = await holdFaults(await userWorkspace(t), {
      faults: [
        { type: 'http_error', path: '/pay', proxy },
        { type: 'http_error', status: 429, percent: 50, path: '/users/*/cart', proxy },
      ],
    })
    t.expect((await get(proxy.listen, '/pay/now?x=1', 3)).statuses).toEqual([503, 503, 503])
    t.expect((await service.counts()).received).toBe(0)
    t.expect(await get(proxy.listen, '/users/7', 3)).toMatchObject({ statuses: [200, 200, 200], body: 'ok' })
    const refused = (await get(proxy.listen, '/users/7/cart', 200)).statuses.filter((status) => status === 429)
    t.expect(Math.abs(refused.length - 100)).toBeLessThan(36)
    t.expect((await service.counts()).received).toBe(203 - refused.length)

    // The service answers in chunks, which a client of HTTP/1.0 must not be given.
    const old = connect({ host, port: proxy.listen })
    old.write('GET / HTTP/1.0\r\nHost: shop\r\n\r\n')
    t.expect(await text(old)).toMatch(/^HTTP\/1.1 200[^]*\r\n\r\nok$/)
    await expectPassed(t, run)
  })

  test.concurrent('is refused in preflight when its port is taken', async (t) => {
    const taken = createServer().listen(0, host)
    t.onTestFinished(() => taken.close())
    await once(taken, 'listening')
    const proxy = { listen: taken.address().port, upstream: `${host}:${await freePort()}` }
    const workspace = await createWorkspace(t, { files: { 'trial.json': quick({ type: 'http_error', proxy }) } })
    const { code, output } = await workspace.cli(['run', 'trial.json'])
    t.expect(output).toContain(`The proxy cannot listen on port ${proxy.listen}: it is in use.`)
    t.expect(code).toBe(5)
  })
})
