// MQTT 3 and 5. A broker may keep a client's subscriptions between its connections, and says so when it connects.
import { generalName, remember, Unreadable, type Protocol, type Reader, type Session } from './protocol.js'

const TYPES = { connect: 1, connectAck: 2, publish: 3, subscribe: 8, unsubscribe: 10 }
const SESSION_PRESENT = 1
const WITH_PROPERTIES = 5

/** A number of up to four bytes, and where it ends. */
function numberAt(bytes: Buffer, start: number): { value: number; end: number } | undefined {
  let value = 0
  for (const [index, byte] of bytes.subarray(start, start + 4).entries()) {
    value += (byte & 0x7f) * 128 ** index
    if (byte < 0x80) return { value, end: start + index + 1 }
    if (index === 3) throw new Unreadable()
  }
  return undefined
}

const typeOf = (packet: Buffer) => packet.readUInt8() >> 4
const bodyOf = (packet: Buffer) => numberAt(packet, 1)?.end ?? 0
const textAt = (packet: Buffer, at: number) => packet.toString('latin1', at + 2, at + 2 + packet.readUInt16BE(at))

function measure(bytes: Buffer) {
  const { value, end } = numberAt(bytes, 1) ?? {}
  if (value === undefined || end === undefined) return undefined
  return { length: end + value, wanted: typeOf(bytes) === TYPES.publish ? 512 : 64 * 1024 }
}

function follow(session: Session): Reader {
  let version = 0
  let client = ''
  let isForgotten = false
  const topics = () => session.stored.get(client) ?? []
  const subscribe = (topic: string) => session.subscribe(topic, `SUBSCRIBE ${generalName(topic)}`)

  function afterProperties(packet: Buffer, at: number): number {
    const { value = 0, end = at } = (version >= WITH_PROPERTIES && numberAt(packet, at)) || {}
    return end + value
  }

  function connect(packet: Buffer, body: number): void {
    const afterName = body + 2 + textAt(packet, body).length
    version = packet.readUInt8(afterName)
    client = textAt(packet, afterProperties(packet, afterName + 4))
    isForgotten = session.refuses({ kind: 'recall', key: client })
  }

  function changeTopics(packet: Buffer, body: number, adds: boolean): void {
    const named: string[] = []
    for (
      let at = afterProperties(packet, body + 2);
      at < packet.length;
      at += 2 + packet.readUInt16BE(at) + Number(adds)
    )
      named.push(textAt(packet, at))
    if (adds) named.forEach(subscribe)
    else session.unsubscribe((key) => named.includes(key))
    remember(session.stored, client, [...topics().filter((topic) => !named.includes(topic)), ...(adds ? named : [])])
  }

  return {
    to: {
      measure,
      read(packet) {
        const [type, body] = [typeOf(packet), bodyOf(packet)]
        if (type === TYPES.connect) connect(packet, body)
        else if (type === TYPES.publish) session.note(`PUBLISH ${generalName(textAt(packet, body))}`)
        else if (type === TYPES.subscribe || type === TYPES.unsubscribe)
          changeTopics(packet, body, type === TYPES.subscribe)
      },
    },
    from: {
      measure,
      read(packet) {
        if (typeOf(packet) !== TYPES.connectAck) return undefined
        session.refuses({ kind: 'store', key: client })
        const flags = bodyOf(packet)
        if (packet[flags] === SESSION_PRESENT && !isForgotten) return topics().forEach(subscribe)
        session.stored.delete(client)
        return isForgotten ? Buffer.from(packet).fill(0, flags, flags + 1) : undefined
      },
    },
  }
}

export const mqtt: Protocol = {
  id: 'mqtt',
  opening: { way: 'to', hex: /^10(..){1,3}(00044d515454|00064d51497364)/ },
  follow,
}
