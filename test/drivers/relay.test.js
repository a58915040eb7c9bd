import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { connect, createServer, getDefaultAutoSelectFamilyAttemptTimeout } from 'node:net'
import { buffer, text } from 'node:stream/consumers'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { connect as connectTls } from 'node:tls'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Relay } from '../../src/drivers/relay/relay.js'
import { PARTING } from '../../src/drivers/relay/strangers.js'
import { freePort } from '../testbed/process.js'
import { waitFor } from '../testbed/scope.js'

const host = '127.0.0.1'
const drop = (direction) => ({ kind: 'drop', direction })
const failing = (more) => ({ kind: 'http_error', status: 503, share: 1, headers: {}, ...more })

async function throughRelay(t, serve = (socket) => socket.pipe(socket), { http } = {}) {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => serve(socket.on('error', () => {})))
  await once(server.listen(0, host), 'listening')
  const relay = new Relay(() => {})
  t.onTestFinished(() => {
    void relay.close()
    server.close()
  })
  if (http) relay.readHttp(http.host)
  const direct = server.address().port
  const port = await relay.listen({ host, port: 0 }, { hosts: [host], port: direct })
  const dial = (to = port) => connect({ host, port: to, allowHalfOpen: true, noDelay: true }).on('error', () => {})
  return { relay, dial, port, direct, touched: (id) => relay.counts().touched[id] }
}

test('delivers every byte in order under jitter and a rate, after the client has closed its half', async (t) => {
  const { relay, dial } = await throughRelay(t)
  relay.switchOn(1, { kind: 'bandwidth', rate: 80e6 })
  relay.switchOn(2, { kind: 'latency', latency: 20, jitter: 20 })
  const sent = randomBytes(2e6)
  expect((await buffer(dial().end(sent))).equals(sent)).toBe(true)
})

test.for([
  [1, 3],
  [4, 1],
  [3, 2],
])('counts the round trips of %i clients side by side, with %i delayed calls each', async ([clients, calls], t) => {
  const { relay, dial } = await throughRelay(t)
  relay.switchOn(1, { kind: 'latency', latency: 300, jitter: 0 })
  async function inTurn(client) {
    for (let call = 0; call < calls; call++) {
      client.write('?')
      await once(client, 'data')
    }
  }
  await Promise.all(Array.from({ length: clients }, () => inTurn(dial())))
  expect(relay.activity()).toMatchObject({ exchanges: clients * calls, roundTrips: calls })
})

test('delivers what a client wrote before it went away, though the answers find nobody', async (t) => {
  let got = ''
  const { relay, dial, touched } = await throughRelay(t, (socket) =>
    socket.on('data', (bytes) => socket.write((got += bytes))),
  )
  relay.switchOn(1, { kind: 'latency', latency: 200, jitter: 0 })
  const client = dial()
  for (let count = 1; count <= 20; count++) {
    client.write('x')
    await waitFor('the byte to arrive', () => touched(1) === count, { interval: 2 })
  }
  client.destroy()
  await expect.poll(() => got.length).toBe(20)
})

test('keeps what it holds after the fault, and lets other connections through', async (t) => {
  const { relay, dial, touched } = await throughRelay(t)
  relay.switchOn(1, { kind: 'hold' })
  const [early, late] = [dial(), dial()]
  early.write('early')
  await waitFor('the bytes to arrive', () => touched(1) === 1)
  relay.lift(1)
  late.write('late')
  expect([`${await once(late, 'data')}`, early.bytesRead]).toEqual(['late', 0])
  relay.switchOff(1)
  expect(`${await once(early, 'data')}`).toBe('early')
})

test('holds both ways under two one-way partitions, counts for each apart, and then delivers', async (t) => {
  const { relay, dial, touched } = await throughRelay(t)
  relay.switchOn(1, drop('to'))
  relay.switchOn(2, drop('from'))
  const client = dial().end('held')
  await waitFor('the request to be held', () => touched(1))
  expect(touched(2)).toBe(0)
  relay.switchOff(1)
  await waitFor('the answer to be held', () => touched(2))
  expect(client.readableLength).toBe(0)
  relay.switchOff(2)
  expect(await text(client)).toBe('held')
})

describe('a connection that is opened under a drop', () => {
  /** The upstream echoes, after its `greeting`. It has had one connection before the drop. */
  async function underDrop(t, greeting = '') {
    const accepted = []
    const bed = await throughRelay(t, (socket) => {
      accepted.push(socket)
      socket.write(greeting)
      socket.pipe(socket)
    })
    const first = bed.dial()
    if (!greeting) first.write('?')
    await once(first, 'data')
    bed.relay.switchOn(1, drop('both'))
    /** A direct connection is accepted after any that the relay has dialled by now, and is not counted. */
    async function reached() {
      await once(bed.dial(bed.direct).end('?'), 'data')
      return accepted.length - 2
    }
    return { ...bed, reached }
  }

  test('reaches the upstream only afterwards, with all that was sent', async (t) => {
    const { relay, dial, touched, reached } = await underDrop(t)
    const sent = randomBytes(1e6)
    const client = dial().end(sent)
    await waitFor('the request to be held', () => touched(1))
    expect(await reached()).toBe(0)
    relay.switchOff(1)
    expect((await buffer(client)).equals(sent)).toBe(true)
  })

  test('meets the fault by waiting for a greeting, which it gets afterwards', async (t) => {
    const { relay, dial, touched, reached } = await underDrop(t, 'hello')
    const client = dial()
    await waitFor('the wait to be counted', () => touched(1))
    expect(await reached()).toBe(0)
    relay.switchOff(1)
    expect(String(await once(client, 'data'))).toBe('hello')
  })

  test('meets no fault and never reaches the upstream if it ends without a word', async (t) => {
    const { relay, dial, touched, reached } = await underDrop(t)
    await once(dial().end().resume(), 'close')
    relay.switchOff(1)
    expect([touched(1), await reached()]).toEqual([0, 0])
  })

  test('finishes its handshake afterwards with a relay that opens TLS', async (t) => {
    const { relay, port, touched } = await throughRelay(t, (socket) => socket.resume())
    const ca = await relay.openTls({ names: [host], host, orAsAsked: false, ca: [] })
    const dial = () => connectTls({ host, port, ca }).on('error', () => {})
    dial().write('?')
    await waitFor('the first request', () => relay.messages())
    relay.switchOn(1, drop('both'))
    const client = dial()
    await waitFor('the handshake to be held', () => touched(1))
    relay.switchOff(1)
    await once(client, 'secureConnect')
    expect(client.authorized).toBe(true)
  })

  test('is reset with the others', async (t) => {
    const { relay, dial, touched } = await underDrop(t, 'hello')
    const failed = once(dial(), 'error')
    await waitFor('the wait to be counted', () => touched(1))
    relay.switchOn(2, { kind: 'reset' })
    expect(await failed).toMatchObject([{ code: 'ECONNRESET' }])
  })
})

test('keeps a caller waiting under a drop though the upstream closes its connection as idle', async (t) => {
  const accepted = []
  const { relay, dial, touched } = await throughRelay(t, (socket) => accepted.push(socket))
  const client = dial().resume()
  await waitFor('the first connection', () => accepted.length === 1)
  const other = dial()
  await waitFor('the second connection', () => accepted.length === 2)
  relay.switchOn(1, drop('to'))
  client.write('held')
  await waitFor('the request to be held', () => touched(1))
  await once(accepted[0].end(), 'finish')
  // This passes the relay after the close has reached it.
  accepted[1].write('later')
  await once(other, 'data')
  await nextTurn()
  expect(client.readableEnded).toBe(false)
  relay.switchOff(1)
  await once(client, 'end')
})

test.for(['to', 'from', 'both'])(
  'keeps a caller waiting under a drop (%s) though the upstream is down, and resets it afterwards',
  async (direction, t) => {
    const relay = new Relay(() => {})
    t.onTestFinished(() => relay.close())
    const port = await relay.listen({ host, port: 0 }, { hosts: [host], port: await freePort() })
    relay.switchOn(1, drop(direction))
    const client = connect({ host, port })
    const failed = once(client, 'error')
    await waitFor('the connection', () => relay.counts().connections)
    // This dials after the caller's own connection did, so that one has been refused by now.
    expect(await relay.whyUnreachable()).toBe('ECONNREFUSED')
    client.write('hello')
    if (direction !== 'from') await waitFor('the request to be held', () => relay.counts().touched[1])
    expect(await relay.whyUnreachable()).toBe('ECONNREFUSED')
    expect(client.destroyed).toBe(false)
    relay.switchOff(1)
    expect(await failed).toMatchObject([{ code: 'ECONNRESET' }])
  },
)

test.runIf(process.platform === 'linux')(
  "answers other programs' connections that still wait when it closes",
  async (t) => {
    const { relay, dial, port } = await throughRelay(t)
    relay.serveOnly({ service: { sessions: [], ports: [], pids: [] }, port })
    const clients = Array.from({ length: 20 }, () => dial().end('hello'))
    const answers = Promise.all(clients.map((client) => text(client)))
    await once(clients[0], 'connect')
    await relay.close()
    expect(await answers).toEqual(Array(20).fill('hello'))
  },
)

test.runIf(process.platform === 'linux')('waits for a slow answer to another program when it closes', async (t) => {
  const slowly = (socket) => socket.once('data', () => setTimeout(() => socket.end('late'), PARTING + 500))
  const { relay, dial, port } = await throughRelay(t, slowly)
  relay.serveOnly({ service: { sessions: [], ports: [], pids: [] }, port })
  const client = dial().end('hello')
  const answer = text(client)
  await once(client, 'connect')
  await relay.close()
  expect(await answer).toBe('late')
})

test('stays with the address that has accepted, though it had no core for a while', async (t) => {
  const { relay, dial, direct } = await throughRelay(t)
  const port = await relay.listen({ host, port: 0 }, { hosts: [host, '::1'], port: direct })
  const answer = text(dial(port).end('hello'))
  while (relay.counts().connections === 0) await nextTurn()
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 * getDefaultAutoSelectFamilyAttemptTimeout())
  expect(await answer).toBe('hello')
})

test.for([{ kind: 'reject' }, { kind: 'reset' }])(
  '%j resets open connections, and only the first turns new ones away',
  async (effect, t) => {
    const { relay, dial } = await throughRelay(t)
    const client = dial()
    client.write('.')
    await once(client, 'data')
    relay.switchOn(1, effect)
    expect(await once(client, 'error')).toMatchObject([{ code: 'ECONNRESET' }])
    expect(await text(dial().end('new')).catch(() => 'reset')).toBe(effect.kind === 'reset' ? 'new' : 'reset')
  },
)

test('a lost reply comes after the work, and a greeting is no reply', async (t) => {
  let got = ''
  const { relay, dial } = await throughRelay(t, (socket) =>
    socket.on('data', (bytes) => socket.write((got += bytes))).write('hello'),
  )
  relay.switchOn(1, { kind: 'lost_reply', share: 1 })
  const client = dial()
  expect(`${await once(client, 'data')}`).toBe('hello')
  client.write('INCR')
  expect(await once(client, 'error')).toMatchObject([{ code: 'ECONNRESET' }])
  expect(got).toBe('INCR')
})

test('holds little of many uploads under a partition, but takes in a large one under latency', async (t) => {
  const { relay, dial } = await throughRelay(t)
  const upload = Buffer.alloc(32 * 2 ** 20)
  const clients = Array.from({ length: 20 }, () => dial())
  const links = () => [...relay.shared.connections]
  await waitFor('the connections', () => links().length === 20)
  relay.switchOn(1, drop('to'))
  for (const client of clients) client.write(upload)
  await waitFor('every upload to be held', () => links().filter(({ client }) => client.stream.isPaused()).length === 20)
  expect(relay.shared.queued).toBeLessThan(20 * 200_000)
  relay.switchOn(2, { kind: 'reset' })
  relay.switchOff(1)
  relay.switchOn(3, { kind: 'latency', latency: 60_000, jitter: 0 })
  dial().write(upload)
  await expect.poll(() => relay.shared.queued).toBe(upload.length)
})

describe('http_error', () => {
  const GET = (path) => `GET ${path} HTTP/1.1\r\nHost: relay\r\n\r\n`

  test('answers in place of the dependency, swallows the body, and leaves the connection usable', async (t) => {
    const { relay, dial } = await throughRelay(t, undefined, { http: { host: 'stock:1' } })
    relay.switchOn(1, failing({ path: '/a', body: 'no' }))
    const post = 'POST /a?x HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n0\r\nSum: 1\r\n\r\n'
    const head = 'HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nContent-Length: 2\r\n\r\n'
    const said = await text(dial().end(`${post}HEAD /a HTTP/1.1\r\n\r\n${GET('/b')}`))
    expect(said).toBe(`${head}no${head}${GET('/b').replace('relay', 'stock:1')}`)
    expect(relay.counts().calls).toBe(3)
  })

  test('never overtakes the answer to an earlier request', async (t) => {
    const { relay, dial } = await throughRelay(t, undefined, { http: {} })
    relay.switchOn(1, failing({ path: '/a' }))
    expect(await text(dial().end(GET('/b') + GET('/a')))).toBe(GET('/b') + GET('/a'))
  })
})

describe('when idle', () => {
  const bytes = (maxLength) =>
    fc.uint8Array({ minLength: 1, maxLength }).map((array) => Buffer.from(array).toString('latin1'))
  const chunked = (parts) =>
    `${parts.map((part) => `${part.length.toString(16)};x=1\r\n${part}\r\n`).join('')}0\r\nSum: 1\r\n\r\n`
  const request = fc.oneof(
    fc.constantFrom(
      'GET / HTTP/1.0\r\n\r\n',
      'GET /a HTTP/1.1\nHost: a\n\n',
      '\r\nHEAD / HTTP/1.1\r\nX:  odd \r\n\r\n',
      'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n',
    ),
    bytes(70_000).map(
      (body) => `POST / HTTP/1.1\r\nExpect: 100-continue\r\ncontent-length: ${body.length}\r\n\r\n${body}`,
    ),
    fc
      .array(bytes(300), { maxLength: 3 })
      .map((parts) => `PUT / HTTP/1.1\r\nTransfer-Encoding: gzip, chunked\r\n\r\n${chunked(parts)}`),
  )
  const answer = fc.oneof(
    fc.constantFrom(
      'HTTP/1.1 100 Continue\r\n\r\n',
      'HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n',
      'data: 1\n\n',
    ),
    fc
      .array(bytes(300), { maxLength: 3 })
      .map((parts) => `HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n${chunked(parts)}`),
  )
  const turn = (from, said) => fc.record({ from: fc.constant(from), said, cut: fc.nat() })
  const turns = (client, server) => fc.array(fc.oneof(turn('client', client), turn('server', server)), { maxLength: 6 })
  const upgrade = [
    { from: 'client', said: 'GET / HTTP/1.1\r\nUpgrade: x\r\n\r\n', cut: 5 },
    { from: 'server', said: 'HTTP/1.1 101 Switching\r\n\r\n', cut: 0 },
    { from: 'client', said: 'GET', cut: 0 },
  ]
  const raw = turns(bytes(200_000), bytes(200_000))
  const exchange = (script) =>
    fc.record({
      script,
      ender: fc.constantFrom('client', 'server'),
      how: fc.constantFrom('half', 'reset'),
      last: bytes(20),
    })

  /** Each turn waits until the last has arrived whole, so anything that is held back hangs. Gives what each side saw. */
  async function play({ script, ender, how, last }, client, accepted) {
    const sides = { client, server: await accepted }
    const seen = { client: '', server: '' }
    const ends = {}
    const other = { client: 'server', server: 'client' }
    let wake
    const until = async (condition) => {
      while (!condition()) await new Promise((resolve) => (wake = resolve))
    }
    for (const [name, socket] of Object.entries(sides)) {
      const ended = (how) => {
        ends[name] ??= how
        wake?.()
      }
      socket.setEncoding('latin1').on('data', (more) => {
        seen[name] += more
        wake?.()
      })
      socket.on('end', () => ended('end')).on('error', ({ code }) => ended(code))
    }
    for (const { from, said, cut } of script) {
      const expected = seen[other[from]].length + said.length
      await new Promise((resolve) => sides[from].write(said.slice(0, cut % said.length), 'latin1', resolve))
      await new Promise(setImmediate)
      sides[from].write(said.slice(cut % said.length), 'latin1')
      await until(() => seen[other[from]].length >= expected)
    }
    if (how === 'reset') sides[ender].resetAndDestroy()
    else sides[ender].end()
    await until(() => ends[other[ender]])
    if (how === 'half') {
      sides[other[ender]].end(last, 'latin1')
      await until(() => ends[ender])
    }
    return { seen, ends }
  }

  test.for([
    ['TCP', undefined, raw],
    ['HTTP', {}, turns(request, answer)],
    ['HTTP that is upgraded', {}, raw.map((rest) => [...upgrade, ...rest])],
  ])('it gives generated %s exchanges as they go directly', async ([, http, scripts], t) => {
    let accept
    const { dial, direct } = await throughRelay(t, (socket) => accept(socket), { http })
    const through = async (given, port) => {
      const accepted = new Promise((resolve) => (accept = resolve))
      const client = dial(port)
      await once(client, 'connect')
      return play(given, client, accepted)
    }
    const agree = async (given) => void expect(await through(given)).toEqual(await through(given, direct))
    await fc.assert(fc.asyncProperty(exchange(scripts), agree), {
      seed: Number(process.env.SEED ?? 12),
      numRuns: Number(process.env.RUNS ?? 80),
      timeout: 2000,
      endOnFailure: true,
    })
  })
})

test.for([
  ['a stream of events', 'Content-Type: text/event-stream\r\n\r\ndata: 1\n\n', ['GET /feed/*']],
  ['a watch', 'Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n', ['GET /feed/*']],
  ['chunks that have ended', 'Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n', []],
  ['an answer with a length', 'Content-Length: 1\r\n\r\na', []],
])('after %s the client still waits for %j', async ([, rest, waiting], t) => {
  const serve = (socket) => socket.once('data', () => socket.write(`HTTP/1.1 200 OK\r\n${rest}`))
  const { relay, dial } = await throughRelay(t, serve, { http: {} })
  relay.follow()
  const client = dial()
  client.write('GET /feed/17?token=a HTTP/1.1\r\n\r\n')
  await once(client, 'data')
  expect([...relay.work().subscriptions.keys()]).toEqual(waiting)
})
