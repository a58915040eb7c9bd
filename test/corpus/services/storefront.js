// A sound service. Each request uses PostgreSQL, Redis, and the HTTP services at the ports of PORTS.
import { carefulPool, carefulRedis } from './clients.js'
import { inTime, serve } from './serve.js'

const [pool, redis] = [carefulPool(), carefulRedis()]
const ports = (process.env.PORTS ?? '8081').split(',')

async function stockAt(port) {
  const response = await fetch(`http://127.0.0.1:${port}/stock`, inTime())
  if (!response.ok) throw new Error(`${port} answered ${response.status}`)
  return response.json()
}

serve({
  'GET /checkout': async () => [
    (await pool.query('select 1')).rows,
    await redis.get('a'),
    await Promise.all(ports.map(stockAt)),
  ],
})
