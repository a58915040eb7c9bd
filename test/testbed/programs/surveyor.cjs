// A service that tries everything which a sandbox could change, and writes what it saw to the file that it is given.
const { execSync } = require('node:child_process')
const { createSocket } = require('node:dgram')
const { lookup } = require('node:dns/promises')
const { once } = require('node:events')
const { renameSync, writeFileSync } = require('node:fs')
const { createServer, get } = require('node:http')
const { connect, isIPv6 } = require('node:net')
const { hostname, networkInterfaces } = require('node:os')
const { text } = require('node:stream/consumers')

const [file, near, far, far6] = process.argv.slice(2)
const ask = (url) =>
  new Promise((resolve, reject) => get(url, { agent: false }, resolve).on('error', reject)).then(text)
const dial = (port, host) => once(connect(port, host), 'connect').then(() => 'connected')
const shell = (script) => execSync(script, { encoding: 'utf8' })

async function count(...hosts) {
  const socket = createSocket(isIPv6(hosts[0]) ? 'udp6' : 'udp4')
  const answers = []
  for (const host of hosts) {
    socket.send('orders:1|c', 8125, host)
    const [answer, { address, port }] = await once(socket, 'message', { signal: AbortSignal.timeout(5000) })
    answers.push(`${answer} from ${address} ${port}`)
  }
  return answers
}

const TRIES = {
  name: () => lookup('pricing'),
  'no such name': () => lookup('nowhere'),
  'by name': () => ask('http://pricing:9000/'),
  'by IPv6': () => ask(`http://[${far6}]:9000/`),
  'on ::1': () => ask('http://[::1]:9000/'),
  'on its own address': () => ask(`http://${near}:9000/`),
  'a closed port': () => dial(9, '127.0.0.1'),
  'a closed port on ::1': () => dial(9, '::1'),
  'no route': () => dial(80, '2001:db8::1'),
  metrics: () => count('127.0.0.1', far, '127.0.0.1', far),
  'metrics by IPv6': () => count('::1', far6),
  'a call to itself': () => ask('http://127.0.0.1:8080/self'),
  'a callback': () => ask(`http://${far}:9000/?callback=http://${near}:8080/self`),
  'a callback to a new port': async () => {
    const server = createServer((_, response) => response.end('new')).listen(0)
    await once(server, 'listening')
    // A sandbox opens the port outside a moment later.
    for (const began = Date.now(); ;) {
      const answer = await ask(`http://${far}:9000/?callback=http://${near}:${server.address().port}/`)
      if (answer !== 'ECONNREFUSED' || Date.now() - began > 3000) return answer
    }
  },
  addresses: () => networkInterfaces().eth0.flatMap(({ cidr }) => (cidr.startsWith('fe80') ? [] : cidr)),
  machine: () => [
    hostname(),
    process.cwd(),
    process.env.ODD,
    process.env.HOME,
    process.env.PATH,
    process.env.SUDO_USER,
  ],
  rights: () =>
    shell('id -u; id -g; umask; ulimit -Hn; grep CapEff /proc/self/status | grep -c 0000000000000000 || true'),
}

async function survey() {
  const seen = {}
  for (const [name, attempt] of Object.entries(TRIES))
    seen[name] = await Promise.resolve()
      .then(attempt)
      .catch(({ code, message }) => code ?? message)
  writeFileSync(`${file}.new`, JSON.stringify(seen))
  renameSync(`${file}.new`, file)
}

let surveyed
createServer(async ({ url }, response) => {
  if (url !== '/self') await (surveyed ??= survey())
  response.end(url)
}).listen(8080)
