// It charges again when an answer is lost. The twin sends a key with each charge.
import { randomUUID } from 'node:crypto'
import { ask, FIXED, inTime, serve } from './serve.js'

async function order() {
  const id = randomUUID()
  const charge = () =>
    ask(`/charges/${id}`, { method: 'POST', headers: FIXED ? { 'idempotency-key': id } : {}, ...inTime() })
  await charge().catch(charge)
  return { id }
}

serve({
  'POST /orders': order,
  'GET /orders/:id': async ({ params }) => ({ charges: await ask(`/charges/${params.id}`, inTime()) }),
})
