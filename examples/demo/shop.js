// A shop with two common bugs. With FIXED=true it has neither.
import { createServer } from 'node:http'
import { connect } from 'node:net'

const { SHOP_PORT, CACHE_URL, DATABASE_URL } = process.env
const isFixed = process.env.FIXED === 'true'

/** Stands for a client library: one connection that is kept open, and a line in answer to each line. */
function createClient(url, { timeout, onError }) {
  const { hostname, port } = new URL(url)
  const waiting = []
  let socket

  function open() {
    socket = connect(port, hostname)
    if (onError) socket.on('error', onError)
    socket.on('data', (data) => {
      for (const line of String(data).trim().split('\n')) waiting.shift()?.resolve(line)
    })
    socket.on('close', () => {
      for (const { reject } of waiting.splice(0)) reject(new Error('connection lost'))
      setTimeout(open, 100)
    })
  }

  open()
  return (query) =>
    new Promise((resolve, reject) => {
      if (!socket.writable) return reject(new Error('not connected'))
      if (timeout) setTimeout(reject, timeout, new Error('timed out'))
      waiting.push({ resolve, reject })
      socket.write(`${query}\n`)
    })
}

const log = (error) => console.error(error.message)

// The first bug: nothing handles an error of the cache's connection.
const cache = createClient(CACHE_URL, { timeout: 300, onError: isFixed ? log : undefined })
// The second: a query has no timeout.
const database = createClient(DATABASE_URL, { timeout: isFixed ? 500 : undefined, onError: log })

createServer(async (_request, response) => {
  try {
    const price = await cache('price').catch(() => database('price'))
    response.end(`Order ${await database('order')}, at ${price}\n`)
  } catch (error) {
    response.writeHead(503).end(error.message)
  }
}).listen(SHOP_PORT, '127.0.0.1')
