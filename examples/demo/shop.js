// A shop whose checkout reads a price from a cache, which it reaches through the experiment's proxy.
import { createServer, get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'

const { SHOP_VERSION = 'naive', SHOP_PORT = 18080, CACHE_PORT = 16380, PROXY_PORT = 16379 } = process.env

const readCache = (signal) =>
  new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port: PROXY_PORT, signal }, (answer) => {
      answer.toArray().then((chunks) => resolve(chunks.join('')), reject)
    }).on('error', reject)
  })

const readDatabase = () => sleep(10, '42')

const versions = {
  naive: () => readCache(),
  resilient: () => readCache(AbortSignal.timeout(50)).catch(readDatabase),
}

createServer((_request, response) => response.end('42')).listen(CACHE_PORT, '127.0.0.1')

createServer(async (_request, response) => {
  try {
    // Stands for the rest of a checkout's work.
    await sleep(20)
    response.end(`Total: ${await versions[SHOP_VERSION]()}\n`)
  } catch {
    response.writeHead(500).end()
  }
}).listen(SHOP_PORT, '127.0.0.1')
