// Tells what a dependency is from what is said to it. Nothing is sent to find out.
import { amqp } from './amqp.js'
import { http } from './http.js'
import { http2 } from './http2.js'
import { mongodb } from './mongodb.js'
import { mqtt } from './mqtt.js'
import { mysql } from './mysql.js'
import { nats } from './nats.js'
import { postgres } from './postgres.js'
import type { Protocol, Way } from './protocol.js'
import { redis } from './redis.js'

export const PROTOCOLS: Protocol[] = [
  http2,
  http,
  redis,
  amqp,
  { id: 'memcached', opening: { way: 'to', text: /^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/ } },
  nats,
  postgres,
  mysql,
  mongodb,
  mqtt,
  { id: 'tls', opening: { way: 'to', hex: /^1603/ } },
]

/** By the first bytes of a connection. */
export function protocolOf(way: Way, bytes: Buffer): Protocol | undefined {
  const [text, hex] = [bytes.toString('latin1', 0, 8192), bytes.toString('hex', 0, 16)]
  return PROTOCOLS.find(({ opening }) =>
    [opening].flat().some((one) => one.way === way && ('text' in one ? one.text.test(text) : one.hex.test(hex))),
  )
}
