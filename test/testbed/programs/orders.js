// Takes orders behind a login. With `postgres` it stores them there and charges them at `payments`, trying three times;
// only a `careful` one gives that a key. With `redis` it answers first and stores afterwards.
import { randomBytes } from 'node:crypto'
import express from 'express'
import { Redis } from 'ioredis'
import pg from 'pg'

const { port, postgres, payments, redis, careful, tokenLife = Infinity } = JSON.parse(process.argv[2])
const app = express().use(express.json())
const expiries = new Map()

// The first fetch loads its library, which on a busy machine would use up a request's time.
await fetch('data:,')

app.post('/login', (_, response) => {
  const token = `tk${randomBytes(12).toString('hex')}`
  expiries.set(`Bearer ${token}`, Date.now() + tokenLife)
  console.log(`issued ${token}`)
  response.json({ token })
})
app.use(({ headers: { authorization } }, response, next) =>
  expiries.get(authorization) > Date.now() ? next() : response.status(401).send(`refused ${authorization}`),
)

async function ask(order, options, tries = 3) {
  try {
    return await (await fetch(`${payments}/charges/${order}`, { ...options, signal: AbortSignal.timeout(500) })).json()
  } catch (error) {
    if (tries === 1) throw error
    return ask(order, options, tries - 1)
  }
}

if (postgres) {
  const pool = new pg.Pool({ connectionString: postgres })
  await pool.query('create table if not exists orders (id serial primary key, key text unique)')
  app.post('/orders', async ({ headers }, response) => {
    const insert = 'insert into orders (key) values ($1) on conflict (key) do update set key = $1 returning id'
    const [{ id }] = (await pool.query(insert, [headers['idempotency-key']])).rows
    await ask(id, { method: 'POST', headers: careful ? { 'idempotency-key': `order-${id}` } : {} })
    response.status(201).json({ id })
  })
  app.get('/orders', async ({ query }, response) => {
    const { rows } = await pool.query('select id from orders where key = $1', [query.key])
    response.json(await Promise.all(rows.map(async ({ id }) => ({ id, charges: await ask(id) }))))
  })
  app.get('/orders/:id', async ({ params: { id } }, response) => {
    const { rowCount } = await pool.query('select 1 from orders where id = $1', [id])
    if (rowCount === 0) response.sendStatus(404)
    else response.json({ charges: await ask(id) })
  })
} else {
  const store = new Redis(redis, { retryStrategy: () => 50 }).on('error', () => {})
  app.post('/orders', ({ headers }, response) => {
    const id = headers['idempotency-key']
    response.status(201).json({ id })
    store.set(id, 1).catch(() => {})
  })
  app.get('/orders', async ({ query }, response) => response.json((await store.get(query.key)) ? [{ charges: 1 }] : []))
}
app.listen(port, '127.0.0.1', () => console.log(`listening on ${port}`))
