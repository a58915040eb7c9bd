// HTTP/2 without TLS, as gRPC uses it. Its headers are compressed, and are not read.
import { createServer, type ServerHttp2Session } from 'node:http2'
import { Unreadable, type Protocol, type Reader, type Session } from './protocol.js'

const PREFACE = 24
const HEAD = 9
const TYPES = { data: 0, headers: 1, resetStream: 3, goAway: 7, highest: 0x10 }
const END_STREAM = 1
const UNAVAILABLE = '14'

function measure(bytes: Buffer) {
  if (bytes.length < HEAD) return undefined
  if (bytes.readUInt8(3) > TYPES.highest) throw new Unreadable()
  return { length: HEAD + bytes.readUIntBE(0, 3), wanted: HEAD }
}

const streamOf = (frame: Buffer) => frame.readUInt32BE(5) & 0x7fffffff

function follow(session: Session): Reader {
  let hasPreface = false
  let lastStream = 0
  const end = (frame: Buffer) => session.unsubscribe((key) => key === String(streamOf(frame)))
  return {
    to: {
      measure: (bytes) => (hasPreface ? measure(bytes) : { length: PREFACE, wanted: 0 }),
      read(frame) {
        hasPreface = true
        if (frame[3] === TYPES.resetStream) end(frame)
        if (frame[3] !== TYPES.headers || streamOf(frame) <= lastStream) return
        lastStream = streamOf(frame)
        session.subscribe(String(lastStream), 'calls or streams')
      },
    },
    from: {
      measure,
      read(frame) {
        const type = frame.readUInt8(3)
        if (type === TYPES.resetStream || (type <= TYPES.headers && frame.readUInt8(4) & END_STREAM)) end(frame)
      },
    },
    goodbye() {
      const frame = Buffer.alloc(HEAD + 8)
      frame.writeUIntBE(8, 0, 3)
      frame.writeUInt8(TYPES.goAway, 3)
      frame.writeUInt32BE(lastStream, HEAD)
      return frame
    },
  }
}

export const http2: Protocol = {
  id: 'http2',
  // A server may send its settings without waiting for the client.
  opening: [
    { way: 'to', text: /^PRI \* HTTP\/2/ },
    { way: 'from', hex: /^0000..040000000000/ },
  ],
  follow,
  standIn(refused) {
    const sessions = new Set<ServerHttp2Session>()
    const server = createServer()
    server.on('session', (session) => sessions.add(session.on('close', () => sessions.delete(session))))
    server.on('stream', (stream, { 'content-type': type = '' }) => {
      const grpc = { 'content-type': 'application/grpc', 'grpc-status': UNAVAILABLE, 'grpc-message': 'unavailable' }
      refused()
      stream.on('error', () => undefined).resume()
      if (!stream.destroyed)
        stream.respond(type.startsWith('application/grpc') ? grpc : { ':status': 503 }, { endStream: true })
    })
    return {
      take: (client) => server.emit('connection', client),
      close: () => sessions.forEach((session) => session.close()),
    }
  },
}
