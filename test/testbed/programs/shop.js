// A shop on real client libraries at their defaults; ../shop.js describes its settings.
import express from 'express'
import { Redis } from 'ioredis'
import pg from 'pg'

const { port, postgres, redis, careful } = JSON.parse(process.argv[2])
const app = express()
app.get('/health', (_, response) => response.send('ok'))

if (postgres) {
  const pool = new pg.Pool({ connectionString: postgres, min: careful ? 0 : 5 })
  // Without a listener, the loss of an idle connection ends the process.
  if (careful) pool.on('error', (error) => console.error(`lost an idle connection: ${error.message}`))
  // The loss of a busy one only fails its query, so the pool gets some to spare.
  else await Promise.all(Array.from({ length: 5 }, () => pool.query('select 1')))
  app.get('/orders', async (_, response) => {
    const { rows } = await pool.query('select generate_series(1, 3) as id')
    response.json(rows)
  })
}

if (redis) {
  const cache = new Redis(redis)
  if (careful) cache.on('error', (error) => console.error(`lost the cache: ${error.message}`))
  let acknowledged = 0
  app.get('/acknowledged', (_, response) => response.json(acknowledged))
  app.get('/cart', async (_, response) => {
    const items = await cache.incr('cart')
    acknowledged++
    response.json({ items })
  })
}

// Express knows an error handler by its four parameters.
// eslint-disable-next-line no-unused-vars
if (careful) app.use((error, request, response, next) => response.status(503).type('text').send(error.message))

app.listen(port, '127.0.0.1', (error) => {
  if (error) throw error
  console.log(`listening on ${port}`)
})
