import { once } from 'node:events'
import { createServer as createHttp } from 'node:http'
import { connect, createServer } from 'node:net'
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { doubtsAbout } from '../../src/config/doubts.js'
import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { connectionsTo } from '../../src/probes/http/connections.js'
import { probeSchema } from '../../src/probes/registry.js'
import { proxyFor } from '../../src/runtime/proxy.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { startHttp } from '../testbed/http.js'

async function listen(t, server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.onTestFinished(() => void server.close())
  return `127.0.0.1:${server.address().port}`
}

/** A server that answers every request with these bytes, and leaves the connection open. */
const answering = async (t, ...bytes) =>
  `http://${await listen(
    t,
    createServer((socket) =>
      socket.on('error', () => {}).on('data', () => bytes.forEach((part) => socket.write(part))),
    ),
  )}/`

/** The outcomes of two requests in a row, so that the second meets what the first left. */
async function outcomes(probe, env = {}) {
  const sender = await (probe.open ? probe : probeSchema.parse({ type: 'http', ...probe })).open({ cwd: '.', env })
  const send = () => new Promise((resolve) => sender.send(resolve))
  const all = [await send(), await send()]
  sender.close()
  return all
}
const names = async (...given) => (await outcomes(...given)).map(({ name }) => name)

const read = (probe, more = '') =>
  readExperiment(
    parseSources(`{ name: a, type: cpu_stress, duration: 5, probes: [{ type: http, ${probe} }], ${more} }`, 'a.yml')[0],
    {
      cwd: '.',
      env: {},
      secrets: new Secrets(),
    },
  )

const OK = 'HTTP/1.1 200 OK\r\ncontent-length: 2\r\n'
const STREAM = 'HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n'

test.for([
  ['an unrequested 100 Continue', ['HTTP/1.1 100 Continue\r\n\r\n'.repeat(2), `${OK}\r\nok`]],
  ['early hints', ['HTTP/1.1 103 Early Hints\r\nlink: </a>\r\n\r\n', `${OK}\r\nok`]],
  ['20 kB of headers', [`${OK}x-policy: ${'a'.repeat(20_000)}\r\n\r\nok`]],
  ['an event stream with the expected text', [STREAM, '7\r\ndata: o\r\n', '3\r\nk\n\n\r\n']],
])('%s is a success', async ([, bytes], t) => {
  expect(await names({ url: await answering(t, ...bytes), expect: { body: 'ok' } })).toEqual(['200', '200'])
})

test('a page in Latin-1 is searched in Latin-1', async (t) => {
  const url = await answering(
    t,
    `${OK}content-type: text/html; charset=ISO-8859-1\r\n\r\n`,
    Buffer.from('fü', 'latin1'),
  )
  expect(await names({ url, expect: { body: 'fü' } })).toEqual(['200', '200'])
})

test('an event stream with only a comment is still waited for, and a timeout says so', async (t) => {
  const url = await answering(t, STREAM, '3\r\n:\n\n\r\n')
  const sender = await probeSchema.parse({ type: 'http', url }).open({ cwd: '.', env: {} })
  const seen = []
  const cancel = sender.send((outcome) => seen.push(outcome))
  t.onTestFinished(cancel)
  await expect.poll(cancel.waitsFor, { timeout: 10_000 }).toBe('200 with no event')
  expect(seen).toEqual([])
})

test.for([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
  ['br', brotliCompressSync],
])('a body in %s is unpacked, to be searched and to be shown', async ([encoding, pack], t) => {
  const body = pack('all is well '.repeat(50))
  const url = await answering(
    t,
    `HTTP/1.1 200 OK\r\ncontent-encoding: ${encoding}\r\ncontent-length: ${body.length}\r\n\r\n`,
    body,
  )
  expect(await names({ url, expect: { body: 'well all is well' } })).toEqual(['200', '200'])
  const [missed] = await outcomes({ url, expect: { body: 'ill' } })
  expect([missed.name, missed.detail().slice(0, 11)]).toEqual(['200 without the expected text', 'all is well'])
})

test('numbers in a body are sent as numbers, with every digit', async (t) => {
  const { url, requests } = await startHttp(t, () => [200])
  const body = '{ price: 19.90, big: 12345678901234567890, list: [1.0, 1e3], zip: 0123, text: "19.90" }'
  await outcomes(read(`url: '${url}', method: POST, body: ${body}`).probes[0])
  expect(requests[0].body).toBe('{"price":19.9,"big":12345678901234567890,"list":[1,1000],"zip":"0123","text":"19.90"}')
})

test.for([
  ['Content-Length: 3', "is not the body's length, which is 2"],
  ['Transfer-Encoding: chunked', 'cannot be sent'],
  ['Expect: 100-continue', 'cannot be sent'],
])('the header %s is a mistake in the file', ([header, words]) => {
  expect(() => read(`url: 'http://a/', body: hi, headers: { ${header} }`)).toThrow(words)
  expect(read("url: 'http://a/', body: hi, headers: { Content-Length: 2 }").probes).toHaveLength(1)
})

test('a latency limit beyond the timeout is doubted', () => {
  const doubts = (timeout) =>
    doubtsAbout(read(`url: 'http://a/', timeout: ${timeout}`, 'success_criteria: [latency_p95 < 3s]'))
  expect(doubts('2s')).toEqual([expect.stringContaining('gives a request up after 2s')])
  expect(doubts('5s')).toEqual([])
})

test.for([
  ['http://shop.test/', {}, 'plain:1'],
  ['https://shop.test/', {}, 'secure:2'],
  ['http://127.0.0.1:9090/', {}, undefined],
  ['http://localhost/', {}, undefined],
  ['http://[::1]/', {}, undefined],
  ['http://api.shop.test/', { no_proxy: 'other, .shop.test' }, undefined],
  ['http://api.shop.test/', { NO_PROXY: 'shop.test' }, undefined],
  ['http://workshop.test/', { no_proxy: 'shop.test' }, 'plain:1'],
  ['http://shop.test:81/', { no_proxy: 'shop.test:80' }, 'plain:1'],
  ['http://10.1.2.3/', { no_proxy: '10.0.0.0/8' }, undefined],
  ['http://shop.test/', { no_proxy: '*' }, undefined],
])('%s with %j goes through %s', ([url, env, expected]) => {
  expect(proxyFor(new URL(url), { http_proxy: 'plain:1', HTTPS_PROXY: 'http://secure:2', ...env })?.host).toBe(expected)
})

test('a probe goes through the proxy with its login, and asks it for a tunnel for https', async (t) => {
  const asked = []
  const note = ({ method, url, headers }) => asked.push([method, url, headers.host, headers['proxy-authorization']])
  const server = createHttp((request, response) => note(request) && response.end())
  const plain = await answering(t, 'not TLS\r\n\r\n')
  server.on('connect', (request, socket) => {
    note(request)
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(new URL(plain).port, '127.0.0.1')).pipe(socket)
  })
  const proxy = `http://ann:pw@${await listen(t, server)}`
  const env = { http_proxy: proxy, https_proxy: proxy }
  const login = `Basic ${btoa('ann:pw')}`
  expect(await names({ url: 'http://shop.test/cart?a=1' }, env)).toEqual(['200', '200'])
  expect(await names({ url: 'https://shop.test/' }, env)).toEqual(Array(2).fill(expect.stringContaining('ERR_SSL')))
  expect([asked[0], asked[2]]).toEqual([
    ['GET', 'http://shop.test/cart?a=1', 'shop.test', login],
    ['CONNECT', 'shop.test:443', 'shop.test:443', login],
  ])
})

test('giving up a request that has its answer leaves the next one on that connection alone', async (t) => {
  const url = await answering(t, 'HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n')
  const connections = await connectionsTo(new URL(url), {}, 1000, { cwd: '.', env: {} })
  t.onTestFinished(connections.close)
  let giveUp
  const send = () =>
    new Promise((resolve) => {
      const listener = { onHeaders: () => true, onData: () => true, onComplete: () => resolve('ok'), onError: resolve }
      giveUp = connections.send({ method: 'GET', path: '/', headers: [] }, listener)
    })
  await send()
  const [giveUpFirst, second] = [giveUp, send()]
  giveUpFirst()
  expect(await second).toBe('ok')
})
