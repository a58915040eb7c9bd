// The service under test; service.js describes its settings.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, createServer as createTcpServer, isIPv6 } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

const settings = { host: '127.0.0.1', port: 0, echoPort: 0, name: 'shop', ...JSON.parse(process.argv[2] ?? '{}') }
const answered = new Map([[200, 0]])
const idle = new Set()
let received = 0
let errorDebt = 0

function openConnection({ host = '127.0.0.1', port }) {
  const socket = connect({ host, port, noDelay: true })
  return socket.on('error', () => {}).on('close', () => idle.delete(socket))
}

// One line out and one back: Redis answers an inline PING, and so does an echo.
function callDependency(dependency) {
  const [socket = openConnection(dependency)] = idle
  idle.delete(socket)
  return new Promise((resolve) => {
    const timer = dependency.timeout && setTimeout(() => socket.destroy(), dependency.timeout)
    const onClose = () => resolve(false)
    socket.once('close', onClose).once('data', () => {
      clearTimeout(timer)
      socket.off('close', onClose)
      if (dependency.pool === false) socket.destroy()
      else idle.add(socket)
      resolve(true)
    })
    socket.write('PING\r\n')
  })
}

async function work() {
  const { delay, errorRate = 0, status = 500, dependency } = settings
  if (delay) await sleep(delay)
  // Errors are spread evenly, not drawn, so that a test knows how many to expect.
  errorDebt += errorRate
  if (errorDebt >= 1) {
    errorDebt -= 1
    return [status, 'error']
  }
  if (!dependency || (await callDependency(dependency))) return [200, 'ok']
  return dependency.fallback ? [200, 'fallback'] : [502, 'dependency failed']
}

function metrics() {
  const lines = [
    '# TYPE http_requests_total counter',
    ...[...answered].map(([code, n]) => `http_requests_total{service="${settings.name}",status="${code}"} ${n}`),
    ...Object.entries(settings.gauges ?? {}).map(([name, value]) => `${name} ${value}`),
  ]
  return `${lines.join('\n')}\n`
}

const server = createServer(async (request, response) => {
  const url = new URL(request.url, 'http://service')
  if (url.pathname === '/metrics') return response.end(metrics())
  if (url.pathname === '/download') return response.end(Buffer.alloc(Number(url.searchParams.get('bytes') ?? 1e6)))
  received++
  if (settings.hang) return
  const [status, body] = await work()
  answered.set(status, (answered.get(status) ?? 0) + 1)
  response.writeHead(status, { 'content-type': 'text/plain' }).end(body)
})
await once(server.listen(settings.port, settings.host), 'listening')

const tcpEcho = createTcpServer({ noDelay: true }, (socket) => socket.on('error', () => {}).pipe(socket))
await once(tcpEcho.listen(settings.echoPort, settings.host), 'listening')
const echoPort = tcpEcho.address().port
const udpEcho = createSocket(isIPv6(settings.host) ? 'udp6' : 'udp4')
udpEcho.on('message', (message, sender) => udpEcho.send(message, sender.port, sender.address, () => {}))
await once(udpEcho.bind(echoPort, settings.host), 'listening')

// Control goes over IPC, which no network fault can reach.
process.on('message', (changes) => {
  Object.assign(settings, changes)
  process.send({ received, answered: Object.fromEntries(answered), pooled: idle.size })
})
process.on('disconnect', () => process.exit())
console.log(`listening on ${server.address().port}, echo on ${echoPort}`)
