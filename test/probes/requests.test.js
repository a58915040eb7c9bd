import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { probeSchema } from '../../src/probes/registry.js'
import { launch } from '../../src/service/script.js'
import { startHttp } from '../testbed/http.js'
import { needs } from '../testbed/needs.js'
import { findTool, freePort } from '../testbed/process.js'
import { tempDir, waitFor } from '../testbed/scope.js'

const open = (probe, cwd = '.') =>
  probeSchema
    .parse(probe)
    .open({ cwd, env: {}, launch: (script) => launch(script, { cwd, env: process.env, mask: (text) => text }) })

async function sendOne(probe, cwd) {
  const sender = await open(probe, cwd)
  return new Promise((resolve) => sender.send(resolve)).finally(sender.close)
}

/** The kind of failure of one request, or "ok". */
const outcome = (probe, cwd) => sendOne(probe, cwd).then(({ name, failed }) => (failed ? name : 'ok'))

describe('the http probe', () => {
  it.for([
    [302, undefined, 'ok'],
    [404, undefined, '404'],
    [404, { status: 404 }, 'ok'],
    [302, { status: ['2xx', 404] }, '302'],
    [200, { body: 'end' }, 'ok'],
    [200, { body: 'missing' }, '200 without the expected text'],
    [500, { body: 'end' }, '500'],
    [503, { status: [200, 503], body: 'missing', json: { '$.ok': true } }, 'ok'],
    [200, { status: [200, 503], json: { '$.ok': true } }, '200 with another $.ok'],
    [404, { status: 404, json: { '$.ok': true } }, '404 with another $.ok'],
    [404, { status: [302, 404], body: 'missing' }, '404 without the expected text'],
  ])('takes status %i under %j as: %s', async ([status, expected, result], t) => {
    const { url } = await startHttp(t, () => [status, `${'long '.repeat(50_000)}end`])
    expect(await outcome({ type: 'http', url, expect: expected })).toBe(result)
  })

  it('gives only the start of a huge error page, and where a redirect leads without its query', async (t) => {
    const page = await startHttp(t, () => [500, `no pool ${'x'.repeat(5_000_000)}`])
    const detail = (await sendOne({ type: 'http', url: page.url })).detail()
    expect([detail.slice(0, 8), detail.length]).toEqual(['no pool ', 16_384])
    const login = await startHttp(t, () => [302, '', { location: '/login?session=abc' }])
    expect((await sendOne({ type: 'http', url: login.url })).detail()).toBe('Location: /login')
  })

  it.for([
    ['/thanks?order=7', undefined, '303 to /thanks'],
    ['SELF/orders/a81f/receipt', undefined, '303 to /orders/*/receipt'],
    ['SELF', undefined, '303 to /'],
    ['http://127.0.0.1:9/thanks', undefined, '303 to 127.0.0.1:9/thanks'],
    ['//ann:secret@eu2.shop.test/thanks', undefined, '303 to *.shop.test/thanks'],
    ['/orders/[object Object]', undefined, '303 to /orders/[object%20Object]'],
    ['/cart?step=2&error=db', undefined, '303 to /cart?error'],
    ['/order?id=undefined', undefined, '303 to /order?error'],
    ['/thanks', { status: 303 }, '303 to /thanks'],
    ['/thanks', { status: [200, 303] }, '303'],
  ])('names a redirect to %s under %j as: %s', async ([location, expected, name], t) => {
    const { url } = await startHttp(t, () => [303, '', { location: location.replace('SELF', url) }])
    expect(await sendOne({ type: 'http', url, expect: expected })).toMatchObject({ name, failed: false })
  })

  it('finds expected text that spans several chunks', async (t) => {
    const text = 'abcdefg'.repeat(9000)
    const { url } = await startHttp(t, () => [200, ' '.repeat(30_000) + text])
    expect(await outcome({ type: 'http', url, expect: { body: text } })).toBe('ok')
  })

  it("sends the method, headers, a map as JSON, and the URL's login", async (t) => {
    const { host, requests } = await startHttp(t, () => [201])
    const url = `http://ann:p%40ss@${host}/orders?dry=1`
    await outcome({ type: 'http', url, method: 'POST', headers: { 'X-Key': 7 }, body: { item: 1 } })
    const headers = { 'x-key': '7', 'content-type': 'application/json', authorization: `Basic ${btoa('ann:p@ss')}` }
    expect(requests).toMatchObject([{ method: 'POST', url: '/orders?dry=1', body: '{"item":1}', headers }])
  })

  it('queues no request behind one that hangs', async (t) => {
    const { url, requests } = await startHttp(t, () => undefined)
    const sender = await open({ type: 'http', url })
    const cancels = Array.from({ length: 20 }, () => sender.send(() => {}))
    await waitFor('all of them', () => requests.length >= 20)
    for (const cancel of cancels) cancel()
    expect(requests).toHaveLength(20)
  })

  it('names a refused connection', async () => {
    expect(await outcome({ type: 'http', url: `http://127.0.0.1:${await freePort()}` })).toBe('ECONNREFUSED')
  })

  it.runIf(needs('openssl'))('trusts a private certificate only through ca or insecure', async (t) => {
    const dir = tempDir(t)
    const make =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out ca.pem -subj /CN=test'
    const args = [...make.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1']
    execFileSync(findTool('openssl'), args, { cwd: dir, stdio: 'ignore' })
    const [key, cert] = ['key.pem', 'ca.pem'].map((name) => readFileSync(join(dir, name), 'utf8'))
    const server = createServer({ key, cert }, (_, response) => response.end()).listen(0, '127.0.0.1')
    t.onTestFinished(() => void server.close())
    await once(server, 'listening')
    const over = (tls) => outcome({ type: 'http', url: `https://127.0.0.1:${server.address().port}`, ...tls }, dir)

    expect(await over({})).toBe('DEPTH_ZERO_SELF_SIGNED_CERT')
    for (const tls of [{ ca: 'ca.pem' }, { ca: cert }, { insecure: true }]) expect(await over(tls)).toBe('ok')
    await expect(over({ ca: 'nowhere.pem' })).rejects.toThrow('Cannot read the ca')
  })
})

it('the tcp probe succeeds only where something listens', async (t) => {
  const { host } = await startHttp(t, () => [200])
  expect(await outcome({ type: 'tcp', address: host })).toBe('ok')
  expect(await outcome({ type: 'tcp', address: `127.0.0.1:${await freePort()}` })).toBe('ECONNREFUSED')
})

describe('the command probe', () => {
  it.each([
    ['true', 'ok'],
    ['false; true', 'exit 1'],
    ['./no-such-program', 'exit 127'],
  ])('takes `%s` as: %s', async (run, result) => {
    expect(await outcome({ type: 'command', run })).toBe(result)
  })

  it("gives a failing command's error", async () => {
    const { detail } = await sendOne({ type: 'command', run: 'echo trying; echo no route >&2; exit 3' })
    expect(detail()).toBe('no route')
  })

  it('ends a command that is given up', async () => {
    const sender = await open({ type: 'command', run: 'sleep 600' })
    expect(await new Promise((resolve) => sender.send(resolve)())).toMatchObject({ name: 'exit 137' })
  })
})
