// Echoes on many ports and takes measurements when asked; station.js describes it.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { measurements } from './measurements.js'

const { ports } = JSON.parse(process.argv[2])
const heard = Object.fromEntries(ports.map((port) => [port, 0]))
const kept = new Map()

function serve(socket) {
  socket.on('error', () => {})
  socket.on('data', (chunk) => {
    const [, bytes] = /^GET \/(\d+) /.exec(chunk.toString()) ?? []
    if (bytes) socket.end(`HTTP/1.1 200 OK\r\ncontent-length: ${bytes}\r\n\r\n${'.'.repeat(bytes)}`)
    else socket.write(chunk)
  })
}

for (const port of ports) {
  await once(createServer({ noDelay: true }, serve).listen(port, '::'), 'listening')
  const udp = createSocket('udp6')
  udp.on('message', (message, sender) => {
    heard[port]++
    udp.send(message, sender.port, sender.address, () => {})
  })
  await once(udp.bind(port, '::'), 'listening')
}

async function reuse({ host, port, timeout }) {
  const key = `${host} ${port}`
  if (!kept.has(key))
    kept.set(
      key,
      connect({ host, port }).on('error', () => {}),
    )
  const socket = kept.get(key)
  socket.write('.')
  return once(socket, 'data', { signal: AbortSignal.timeout(timeout) }).then(
    () => 'answered',
    (error) => (error.name === 'AbortError' ? 'timeout' : error.code),
  )
}

function badChecksums() {
  const [names, values] = readFileSync('/proc/net/snmp', 'utf8').match(/^Udp: .*/gm)
  return Number(values.split(' ')[names.split(' ').indexOf('InCsumErrors')])
}

const verbs = { ...measurements, reuse, badChecksums, heard: ({ port }) => heard[port] }

// Questions come over IPC, which no network fault can reach.
process.on('message', async ({ id, verb, settings }) => {
  try {
    process.send({ id, value: await verbs[verb](settings) })
  } catch (error) {
    process.send({ id, error: error.message })
  }
})
process.on('disconnect', () => process.exit())
console.log('listening')
