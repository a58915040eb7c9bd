// Sound services that look as if they had a bug. WAY chooses one.
import { setTimeout as sleep } from 'node:timers/promises'
import { carefulPool } from './clients.js'
import { ask, ignore, inTime, serve, stopGently, TIMEOUT } from './serve.js'

const began = Date.now()

const WAYS = {
  // Its breaker stays open for 6 s, its answer has times in it, its heap grows for 45 s, and it waits before it stops.
  breaker() {
    const pages = []
    let [openUntil, hasWorked] = [0, false]
    async function checkOut() {
      if (Date.now() - began < 45_000) pages.push(Buffer.alloc(200_000, 1))
      if (Date.now() < openUntil) throw Object.assign(new Error('the breaker is open'), { answer: 424 })
      const stock = await ask('/stock', inTime()).catch((error) => {
        if (hasWorked) openUntil = Math.max(openUntil, Date.now() + 6000)
        throw error
      })
      hasWorked = true
      return { stock, at: Date.now(), period: Math.floor(Date.now() / 7000), cached: pages.length }
    }
    serve({ 'GET /checkout': checkOut }, { onStop: (server) => setTimeout(stopGently, 2000, server) })
  },

  // It exits without its database, runs a job for its first 9 s, has a pool that it only pings, keeps a connection that has
  // refused a write for 5 s, and is not ready without the database.
  async lazy() {
    const patient = { connectionTimeoutMillis: 2500, query_timeout: 2500 }
    const [pool, spare] = [carefulPool({ maxLifetimeSeconds: 5, ...patient }), carefulPool(patient)]
    await pool
      .query('create table if not exists visits (n int)')
      .catch((error) => error.code === '23505' || process.exit(1))
    const pinged = await spare.connect().catch(() => process.exit(1))
    setInterval(() => pinged.query('select 1').catch(ignore), 500)
    async function warmUp() {
      while (Date.now() - began < 9000)
        await Promise.all([pool.query('select count(*) from visits').catch(ignore), sleep(300)])
    }
    async function visit() {
      const client = await pool.connect()
      const error = await client.query('insert into visits values ($1)', [1]).then(ignore, (error) => error)
      client.release(error && error.code !== '25006')
      if (error) throw error
    }
    void warmUp()
    serve({
      'GET /checkout': visit,
      'GET /ready': async () => (await pool.query('select 1')).rows,
      'GET /healthz': () => 'ok',
    })
  },

  // Once its first server has worked and then failed, it stays with the other.
  standby() {
    const ports = [8081, 8082]
    let hasWorked = false
    async function stockAt(port) {
      const response = await fetch(`http://127.0.0.1:${port}/stock`, { signal: AbortSignal.timeout(TIMEOUT) })
      if (!response.ok) throw new Error(`${port} answered ${response.status}`)
      hasWorked = true
      return response.json()
    }
    function checkOut() {
      const [port, other] = ports
      return stockAt(port).catch((error) => {
        if (!hasWorked && error.name === 'TimeoutError') throw error
        ports.splice(0, 2, other, port)
        return stockAt(other)
      })
    }
    serve({ 'GET /checkout': checkOut })
  },
}

await WAYS[process.env.WAY]()
