// A gRPC server with one method, whose messages are plain text. After SIGUSR2 it is unavailable, and SIGTERM shuts it down.
import { Server, ServerCredentials, status } from '@grpc/grpc-js'

const { port } = JSON.parse(process.argv[2])
const server = new Server()
let isAvailable = true
const price = (_, answer) =>
  isAvailable ? answer(null, '12') : answer({ code: status.UNAVAILABLE, details: 'unavailable' })
server.register('/shop/price', price, Buffer.from, String, 'unary')
server.bindAsync(`127.0.0.1:${port}`, ServerCredentials.createInsecure(), () => console.log('listening'))
process.on('SIGUSR2', () => console.log('available:', (isAvailable = false)))
process.on('SIGTERM', () => server.tryShutdown(() => process.exit()))
