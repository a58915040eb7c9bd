// The protocols' readers, on traffic that is right, cut anywhere, or damaged.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Conversation } from '../../src/drivers/relay/conversation.js'
import { eachStepInTurn } from '../../src/drivers/relay/effects/in-turn.js'
import { PROTOCOLS } from '../../src/drivers/relay/protocols/registry.js'
import { readStatement } from '../../src/drivers/relay/protocols/sql.js'
import { WorkLog } from '../../src/drivers/relay/work-log.js'

const bytes = (text) => Buffer.from(text, 'latin1')
const int = (value, size, order = 'BE') => {
  const own = Buffer.alloc(size)
  own[`writeUInt${order}`](value, 0, size)
  return own.toString('latin1')
}
const pg = (type, body) => type + int(body.length + 4, 4) + body
const my = (sequence, body) => int(body.length, 3, 'LE') + int(sequence, 1) + body
const resp = (...words) => `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`
const h2 = (type, flags, stream, body) => int(body.length, 3) + int(type, 1) + int(flags, 1) + int(stream, 4) + body
const method = (kind, id, body) => `\x01\0\x01${int(body.length + 4, 4)}${int(kind, 2)}${int(id, 2)}${body}\xce`
const opMsg = (name, text) => {
  const body = `${'\0'.repeat(9)}\x02${name}\0${int(text.length + 1, 4, 'LE')}${text}\0\0`
  return `${int(body.length + 16, 4, 'LE')}\x01\0\0\0\0\0\0\0${int(2013, 4, 'LE')}${body}`
}

/** By protocol: a conversation whose first piece opens it, and the names of its requests. */
const SAMPLES = {
  postgres: {
    said: [
      ['to', '\0\0\0\x08\x04\xd2\x16\x2f'],
      ['from', 'N'],
      ['to', '\0\0\0\x10\0\x03\0\0user\0a\0\0'],
      ['from', pg('R', '\0\0\0\0') + pg('Z', 'I')],
      ['to', pg('P', "\0insert into notes values ('secret', $1)\0\0\0") + pg('B', '\0\0\0\0') + pg('E', '\0\0\0\0\0')],
      ['to', pg('Q', 'LISTEN changes\0') + pg('Q', 'select 1\0')],
    ],
    requests: ['insert into notes', 'LISTEN changes'],
  },
  mysql: {
    said: [
      ['from', my(0, '\x0a10.11.6\0')],
      ['to', my(1, '\x01\x02\0\0shop')],
      ['from', my(2, '\0\0\0')],
      ['to', my(0, '\x16update notes set a = ?')],
      ['from', my(1, '\0\x07\0\0\0')],
      ['to', my(0, '\x17\x07\0\0\0') + my(0, '\x03\0\x01select a from notes where b = "secret"')],
    ],
    requests: ['update notes', 'select a from notes'],
  },
  redis: {
    said: [
      ['to', resp('PING')],
      ['from', '+PONG\r\n'],
      ['to', resp('set', 'page:ann', '*1\r\n$4\r\nsecret') + resp('subscribe', 'a', 'reply.7f3e')],
      ['from', '+OK\r\n*2\r\n$-1\r\n$3\r\n-a\n\r\n'],
    ],
    requests: ['SET page:*', 'SUBSCRIBE a', 'SUBSCRIBE reply.*'],
  },
  http: {
    said: [
      ['to', 'GET / HTTP/1.1\r\n\r\n'],
      ['from', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n'],
    ],
    requests: [],
  },
  http2: {
    said: [
      ['to', 'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n'],
      ['to', h2(4, 0, 0, '') + h2(1, 4, 1, 'head') + h2(0, 1, 1, 'secret')],
      ['from', h2(1, 5, 1, 'head')],
    ],
    requests: ['calls or streams'],
  },
  amqp: {
    said: [
      ['to', 'AMQP\0\0\x09\x01'],
      ['to', method(60, 20, '\0\0\x04mail\0\0') + method(60, 40, '\0\0\0\x04mail')],
      ['from', method(60, 21, '\x03tag')],
    ],
    requests: ['basic.publish', 'the consumer of mail'],
  },
  nats: {
    said: [
      ['from', 'INFO {}\r\n'],
      ['to', 'CONNECT {}\r\nPING\r\nSUB orders.* 1\r\nPUB price 12\r\nSUB secret 2\r\n'],
    ],
    requests: ['SUB orders.*', 'PUB price'],
  },
  mqtt: {
    said: [
      ['to', '\x10\x11\0\x04MQTT\x05\0\0\x3c\0\0\x04shop'],
      ['from', '\x20\x03\0\0\0'],
      ['to', '\x82\x0d\0\x01\0\0\x01a\0\0\x03b/1\0\x30\x0a\0\x01c\0secret'],
    ],
    requests: ['SUBSCRIBE a', 'SUBSCRIBE b/*', 'PUBLISH c'],
  },
  mongodb: {
    said: [
      ['to', opMsg('hello', 'x')],
      ['to', opMsg('find', 'notes')],
    ],
    requests: ['find notes'],
  },
}

/** With a fault that asks about each request and refuses none, so that messages are held until they are whole. */
function follow(pieces, isEditing) {
  const log = new WorkLog()
  const conversation = new Conversation({}, log, { filters: isEditing ? [{ refuses: () => false }] : [] })
  const passed = { to: '', from: '' }
  for (const [way, text] of pieces) passed[way] += conversation.pass(way, bytes(text)).toString('latin1')
  if (isEditing) for (const way of ['to', 'from']) passed[way] += conversation.remainder(way)?.toString('latin1') ?? ''
  return { passed, log }
}

const whole = (pieces) => {
  const of = (wanted) => pieces.flatMap(([way, text]) => (way === wanted ? text : [])).join('')
  return { to: of('to'), from: of('from') }
}
const cutInto = (size, [first, ...rest]) => [
  first,
  ...rest.flatMap(([way, text]) => text.match(new RegExp(`[^]{1,${size}}`, 'g'))?.map((part) => [way, part]) ?? []),
]

test('each protocol that is followed has a sample', () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(PROTOCOLS.flatMap(({ id, follow }) => (follow ? id : [])).sort())
})

test('HTTP/2 is read alike if the server sends its settings first', () => {
  const { log } = follow([['from', h2(4, 0, 0, '\0\x03\0\0\0\x64')], ...SAMPLES.http2.said])
  expect([log.protocol.id, [...log.ages().keys()]]).toEqual(['http2', SAMPLES.http2.requests])
})

describe.for(Object.entries(SAMPLES))('%s', ([id, { said, requests }]) => {
  test.for([1, 2, 7, 1000])('is read alike in pieces of %i bytes, and names no value', (size) => {
    for (const isEditing of [false, true]) {
      const { passed, log } = follow(cutInto(size, said), isEditing)
      expect([passed, log.protocol.id, log.whyUnread]).toEqual([whole(said), id, undefined])
      expect([...log.ages().keys()]).toEqual(requests)
    }
  })

  test('passes unchanged however it is damaged', () => {
    const noise = fc.uint8Array({ maxLength: 12 }).map((some) => Buffer.from(some).toString('latin1'))
    const damage = fc.array(fc.record({ piece: fc.nat(said.length - 2), at: fc.nat(60), drops: fc.nat(6), noise }))
    const holds = (damages, size, isEditing) => {
      const pieces = structuredClone(said)
      for (const { piece, at, drops, noise } of damages) {
        const own = pieces[piece + 1]
        own[1] = own[1].slice(0, at) + noise + own[1].slice(at + drops)
      }
      expect(follow(cutInto(size, pieces), isEditing).passed).toEqual(whole(pieces))
    }
    fc.assert(fc.property(damage, fc.integer({ min: 1, max: 40 }), fc.boolean(), holds), { seed: 5, numRuns: 400 })
  })
})

test('Redis is read from a client that writes its commands in one line', () => {
  const said = [
    ['to', 'AUTH "a secret"\r\n'],
    ['from', '+OK\r\n'],
    ['to', `${resp('GET', 'a')}set 'b' 1\r\n`],
  ]
  for (const size of [1, 1000]) {
    const { passed, log } = follow(cutInto(size, said), true)
    expect([passed, log.protocol.id, log.writes, [...log.ages().keys()]]).toEqual([
      whole(said),
      'redis',
      1,
      ['GET a', 'SET b'],
    ])
  }
})

test.for([
  ['its traffic is TLS', [SAMPLES.postgres.said[0], ['from', 'S']]],
  ['its traffic is TLS', [SAMPLES.mysql.said[0], ['to', my(1, '\0\x08\0\0')]]],
  ['its traffic is TLS', [SAMPLES.nats.said[0], ['to', '\x16\x03\x01']]],
  ['its traffic is compressed', [SAMPLES.mysql.said[0], ['to', my(1, '\x20\0\0\0')]]],
  ['it is not AMQP 0-9-1', [['to', 'AMQP\0\x01\0\0']]],
  ['the relay did not understand some of its traffic', [SAMPLES.redis.said[0], ['to', '\x01GET a\r\n']]],
])('a reader gives up, since %s', ([why, said]) => {
  const { passed, log } = follow(said, true)
  expect([passed, log.whyUnread]).toEqual([whole(said), why])
})

test.for([
  ['/* app */ INSERT INTO a VALUES (1)', 'INSERT'],
  ['BEGIN; update a set b = 1', 'UPDATE'],
  ['WITH gone AS (DELETE FROM a RETURNING *) SELECT 1', 'DELETE'],
  ['select * from a for update', 'SELECT FOR UPDATE'],
  ["select 'insert into a', replace(b, 1, 2), (replace (b, 1, 2)) -- ; drop table a", undefined],
  ['select updated, "delete" from a', undefined],
])('the write in %s is %s', ([text, write]) => {
  expect(readStatement(text).write).toBe(write)
})

test('each step of a request gets its turn, when a pick ends the request', () => {
  const isPicked = eachStepInTurn(20)
  const stepOfEach = Array.from({ length: 60 }, () => Array.from({ length: 20 }).findIndex(isPicked))
  expect(new Set(stepOfEach.filter((step) => step >= 0)).size).toBe(20)
})
