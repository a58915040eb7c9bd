// Answers whose headers come at once, and whose body comes late, in pieces, or not at all.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { constants, createBrotliCompress, createGzip } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { EventReader } from '../../src/probes/http/events.js'
import { probeSchema } from '../../src/probes/registry.js'

const STREAM = { 'content-type': 'text/event-stream' }

test.for([
  [': connected\n\nretry: 1000\n\nid: 1\ndata:\n\n', []],
  ['event: ping\ndata: {}\n\ndata: keep-alive\n\nevent: heartbeat\ndata: 1\n\nevent: order\n\n', []],
  ['data: half\n', []],
  ['data: half\r\n', []],
  ['data: a\r\ndata:é\r\n\r\n', ['a\né']],
  ['\uFEFFdata: a\r\r', ['a']],
  ['event: ping\n\ndata: a\n\nevent: refresh\ndata\n\n', ['a', '']],
])('%j has the events %j, wherever it is split', ([text, expected]) => {
  const bytes = Buffer.from(text)
  for (let at = 0; at <= bytes.length; at++) {
    const reader = new EventReader()
    const events = [bytes.subarray(0, at), bytes.subarray(at)].flatMap((part) => reader.read(part))
    expect(events.map(({ data }) => data)).toEqual(expected)
  }
})

const PROBES = {
  'an http probe': (url, request) => ({ type: 'http', url, ...request }),
  "a flow's step": (url, request) => ({ type: 'flow', steps: [{ name: 'step', url, ...request }] }),
}

describe.for(Object.keys(PROBES))('%s', (kind) => {
  /** The kind of failure of one request, or "ok". */
  async function outcome(t, respond, request) {
    const server = createServer((_, response) => respond(response)).listen(0, '127.0.0.1')
    t.onTestFinished(() => void server.close().closeAllConnections())
    await once(server, 'listening')
    const probe = probeSchema.parse(PROBES[kind](`http://127.0.0.1:${server.address().port}/`, request))
    const sender = await probe.open({ cwd: '.', env: {} })
    const { name, failed } = await new Promise((resolve) => sender.send(resolve)).finally(sender.close)
    return failed ? name.replace('step: ', '') : 'ok'
  }
  const endless = (text, headers) => (response) => response.writeHead(200, { ...STREAM, ...headers }).write(text)
  const ending = (text) => (response) => response.writeHead(200, STREAM).end(text)
  const cut = (headers, close) => (response) =>
    response.writeHead(200, headers).write(': connected\n\n', () => close(response.socket))
  const end = (socket) => socket.end()

  test.for([
    ['ok', 'an event after a comment', endless(': connected\n\ndata: 1\n\n')],
    ['ok', 'an event that is not packed', endless('data: 1\n\n', { 'content-encoding': 'identity' })],
    ['ok', 'an error after the first event', endless('data: 1\n\nevent: error\ndata: no\n\n')],
    ['ok', 'a keep-alive that is expected', endless(': ping\n\n'), { expect: { body: 'ping' } }],
    ['ok', 'the expected JSON', endless(':\n\ndata: {"a":1}\n\n'), { expect: { json: { '$.a': 1 } } }],
    ['ok', 'the head of a stream', ending(''), { method: 'HEAD' }],
    ['ok', 'a whole answer that closes', (response) => response.writeHead(200, { connection: 'close' }).end('a')],
    ['ok', 'an answer that ends with its connection', ({ socket }) => socket.end('HTTP/1.0 200 OK\r\n\r\na')],
    ['200 with no event', 'an empty stream', ending('')],
    ['200 with no event', 'a stream that ends within its event', ending(': connected\n\ndata: 1\n')],
    ['200 with an error event', 'an error', endless('event: error\ndata: no\n\n')],
    [
      '200 with an error event',
      'an error before the text',
      endless('data: 1\n\nevent: error\n\n'),
      { expect: { body: 'done' } },
    ],
    ['other side closed', 'a stream that is cut', cut(STREAM, end)],
    ['other side closed', 'a body that is cut', cut({ 'content-length': 99 }, end)],
    ['HPE_INVALID_EOF_STATE', 'a body that is cut, and was to close', cut({ connection: 'close' }, end)],
  ])('gives "%s" for %s', async ([expected, , respond, request], t) => {
    expect(await outcome(t, respond, request)).toBe(expected)
  })

  test.for([
    ['gzip', () => createGzip({ flush: constants.Z_SYNC_FLUSH })],
    ['br', () => createBrotliCompress({ flush: constants.BROTLI_OPERATION_FLUSH })],
  ])('finds the events of a stream in %s', async ([encoding, newPacker], t) => {
    const packed = (finish) => (response) => {
      const packer = newPacker()
      packer.pipe(response.writeHead(200, { ...STREAM, 'content-encoding': encoding }))
      packer.write(': connected\n\n', () => finish(packer))
    }
    expect(
      await outcome(
        t,
        packed((packer) => packer.write('data: 1\n\n')),
      ),
    ).toBe('ok')
    expect(
      await outcome(
        t,
        packed((packer) => packer.end()),
      ),
    ).toBe('200 with no event')
  })
})
