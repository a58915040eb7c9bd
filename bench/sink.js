// A server that does as little as HTTP allows, so that the client is always the limit. Each request must come in one piece.
import { createServer } from 'node:net'

const RESPONSE = Buffer.from('HTTP/1.1 200 OK\r\ncontent-length: 10\r\n\r\n{"id":417}')
// A flow's writes must each have an id of their own, or they cannot be read back.
const created = (id) => `HTTP/1.1 200 OK\r\ncontent-length: 16\r\n\r\n{"id":${1e8 + id}}`
const POST = 'P'.charCodeAt(0)
let [received, hanging] = [0, false]

const server = createServer({ noDelay: true }, (socket) => {
  socket.on('error', () => {})
  socket.on('data', (bytes) => {
    received++
    if (!hanging) socket.write(bytes[0] === POST ? created(received) : RESPONSE)
  })
})
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => console.log(`port ${server.address().port}.`))

process.on('message', ({ hang = hanging }) => {
  hanging = hang
  process.send({ received, time: performance.now() })
})
process.on('disconnect', () => process.exit())
