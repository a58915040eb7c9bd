// AMQP 0-9-1, as RabbitMQ speaks it.
import { generalName, remember, Unreadable, type Protocol, type Reader, type Session } from './protocol.js'

const GREETING = 'AMQP\0\0\x09\x01'
const HEAD = 7
const METHOD_FRAME = 1
const FRAME_TYPES = [METHOD_FRAME, 2, 3, 8]
const FRAME_END = 0xce
// A method's arguments follow its class and its number.
const ARGUMENTS = HEAD + 4
const CONNECTION_FORCED = 320

const methodOf = (frame: Buffer) =>
  frame.length > ARGUMENTS ? `${frame.readUInt16BE(HEAD)}.${frame.readUInt16BE(HEAD + 2)}` : ''
const METHODS = { closeChannel: '20.40', consume: '60.20', consumeOk: '60.21', cancel: '60.30' }
const REQUESTS: Record<string, string | undefined> = { '60.40': 'basic.publish', '60.70': 'basic.get' }

const stringAt = (frame: Buffer, at: number) => frame.toString('latin1', at + 1, at + 1 + frame.readUInt8(at))

function measure(bytes: Buffer) {
  if (bytes.length < HEAD) return undefined
  if (!FRAME_TYPES.includes(bytes.readUInt8(0))) throw new Unreadable()
  return { length: HEAD + bytes.readUInt32BE(3) + 1, wanted: bytes[0] === METHOD_FRAME ? 1024 : 0 }
}

function goodbye(): Buffer {
  const text = "CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'"
  const frame = Buffer.alloc(ARGUMENTS + 3 + text.length + 5)
  frame.writeUInt8(METHOD_FRAME)
  frame.writeUInt32BE(frame.length - HEAD - 1, 3)
  // connection.close
  frame.writeUInt16BE(10, HEAD)
  frame.writeUInt16BE(50, HEAD + 2)
  frame.writeUInt16BE(CONNECTION_FORCED, ARGUMENTS)
  frame.writeUInt8(text.length, ARGUMENTS + 2)
  frame.write(text, ARGUMENTS + 3)
  frame.writeUInt8(FRAME_END, frame.length - 1)
  return frame
}

function follow(session: Session): Reader {
  let hasGreeted = false
  /** By channel: the queue of a consumer whose tag the broker has yet to give. */
  const untagged = new Map<number, string>()

  function read(frame: Buffer): void {
    const method = methodOf(frame)
    if (!method) return
    const channel = frame.readUInt16BE(1)
    const consume = (tag: string, queue: string) =>
      session.subscribe(`${channel} ${tag}`, `the consumer of ${generalName(queue) || '*'}`)
    const [request, waiting] = [REQUESTS[method], untagged.get(channel)]
    if (request) session.note(request)
    else if (method === METHODS.closeChannel) session.unsubscribe((key) => key.startsWith(`${channel} `))
    else if (method === METHODS.cancel) session.unsubscribe((key) => key === `${channel} ${stringAt(frame, ARGUMENTS)}`)
    else if (method === METHODS.consume) {
      const queue = stringAt(frame, ARGUMENTS + 2)
      const tag = stringAt(frame, ARGUMENTS + 3 + queue.length)
      if (tag) consume(tag, queue)
      else remember(untagged, channel, queue)
    } else if (method === METHODS.consumeOk && waiting !== undefined) {
      consume(stringAt(frame, ARGUMENTS), waiting)
      untagged.delete(channel)
    }
  }

  return {
    to: {
      measure: (bytes) => (hasGreeted ? measure(bytes) : { length: GREETING.length, wanted: GREETING.length }),
      read(start) {
        if (hasGreeted) return read(start)
        if (start.toString('latin1') !== GREETING) throw new Unreadable('it is not AMQP 0-9-1')
        hasGreeted = true
      },
    },
    from: { measure, read },
    goodbye,
  }
}

export const amqp: Protocol = { id: 'amqp', opening: { way: 'to', text: /^AMQP/ }, follow }
