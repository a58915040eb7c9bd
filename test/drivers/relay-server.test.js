import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { Relay } from '../../src/drivers/relay-server.js'
import { waitFor } from '../testbed/scope.js'

const host = '127.0.0.1'
const drop = (direction) => ({ partition: { action: 'drop', direction } })

async function throughRelay(t) {
  const echo = createServer({ allowHalfOpen: true }, (socket) => socket.on('error', () => {}).pipe(socket))
  await once(echo.listen(0, host), 'listening')
  const relay = new Relay()
  t.onTestFinished(() => (relay.close(), echo.close()))
  const port = await relay.listen({ host, port: 0 }, { host, port: echo.address().port })
  return { relay, client: connect({ host, port }) }
}

test('delivers every byte in order under jitter and a rate, after the client has closed its half', async (t) => {
  const { relay, client } = await throughRelay(t)
  relay.switch({ latency: 20, jitter: 20 }, true)
  relay.switch({ rate: 80e6 }, true)
  const sent = randomBytes(2e6)
  expect((await buffer(client.end(sent))).equals(sent)).toBe(true)
})

test('holds both ways under two one-way partitions, counts for each apart, and then delivers', async (t) => {
  const { relay, client } = await throughRelay(t)
  const [to, from] = [drop('to'), drop('from')]
  for (const effect of [to, from]) relay.switch(effect, true)
  client.end('held')
  await waitFor('the request to be held', () => relay.touchedBy(to))
  expect(relay.touchedBy(from)).toBe(0)
  relay.switch(to, false)
  await waitFor('the answer to be held', () => relay.touchedBy(from))
  expect(client.readableLength).toBe(0)
  relay.switch(from, false)
  expect(`${await buffer(client)}`).toBe('held')
})

test('resets open connections when a rejection starts', async (t) => {
  const { relay, client } = await throughRelay(t)
  client.write('.')
  await once(client, 'data')
  relay.switch({ partition: { action: 'reject', direction: 'to' } }, true)
  expect(await once(client, 'error')).toMatchObject([{ code: 'ECONNRESET' }])
})
