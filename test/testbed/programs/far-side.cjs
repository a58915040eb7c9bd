// Servers for a service to use: HTTP, which calls back when asked to, an echo over UDP, and DNS that knows `pricing`.
const { createSocket } = require('node:dgram')
const { createServer, get } = require('node:http')

createServer(({ url }, response) => {
  const callback = new URL(url, 'http://far').searchParams.get('callback')
  if (callback) get(callback, (answer) => answer.pipe(response)).on('error', ({ code }) => response.end(code))
  else response.end('far')
}).listen(9000, () => console.log('listening'))

const echo = createSocket('udp6').bind(8125)
echo.on('message', (metric, { port, address }) => echo.send(`got ${metric}`, port, address))

const dns = createSocket('udp4').bind(53)
dns.on('message', (query, { port, address }) => {
  const question = query.subarray(12, query.indexOf(0, 12) + 5)
  const isKnown = question.includes('pricing')
  const hasAddress = isKnown && question.at(-3) === 1
  const header = [0x81, isKnown ? 0x80 : 0x83, 0, 1, 0, Number(hasAddress), 0, 0, 0, 0]
  const answer = hasAddress ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 9, 0, 4, ...process.argv[2].split('.').map(Number)] : []
  dns.send(Buffer.from([...query.subarray(0, 2), ...header, ...question, ...answer]), port, address)
})
