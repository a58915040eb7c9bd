import { freePort, program, quote } from './process.js'

/**
 * An Express shop as a `command` for an experiment's `background`, and its `url`. `/health` needs nothing, `/orders`
 * queries `postgres` through a pg Pool, and `/cart` counts in `redis` through ioredis; give it either or both, as
 * started by the test bed. It crashes when PostgreSQL stops. A `careful` one answers 503 with the error's message.
 */
export async function createShop({ postgres, redis, careful = false }) {
  const port = await freePort()
  const settings = { port, careful, postgres: postgres?.url, redis: redis && `redis://127.0.0.1:${redis.port}` }
  return { port, url: `http://127.0.0.1:${port}`, command: program('shop', settings).map(quote).join(' ') }
}
