// Charges an order each time that it is asked to, unless it has seen the request's Idempotency-Key. It also knows the stock.
import express from 'express'

const { port, ports = [port] } = JSON.parse(process.argv[2])
const charges = new Map()
const keys = new Set()

const app = express()
  .post('/charges/:order', ({ params: { order }, headers: { 'idempotency-key': key } }, response) => {
    if (!keys.has(key)) charges.set(order, (charges.get(order) ?? 0) + 1)
    if (key) keys.add(key)
    response.json({})
  })
  .get('/charges/:order', ({ params }, response) => response.json(charges.get(params.order) ?? 0))
  .get('/catalog', (_, response) => response.json(Array.from({ length: 100 }, (_, id) => id)))
  .get('/stock', (_, response) => response.json(7))
for (const one of ports) app.listen(one, '127.0.0.1', () => console.log(`listening on ${one}`))
