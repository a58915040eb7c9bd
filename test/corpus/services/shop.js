// It holds a database connection while it waits for another service, and so starves the page that needs only that.
import { carefulPool } from './clients.js'
import { ask, FIXED, inTime, serve } from './serve.js'

const pool = carefulPool()

async function checkOut() {
  const client = await pool.connect()
  try {
    return await ask('/stock')
  } finally {
    client.release()
  }
}

serve({
  'GET /checkout': FIXED ? () => ask('/stock', inTime()) : checkOut,
  'GET /products': async () => (await pool.query('select 1')).rows,
})
