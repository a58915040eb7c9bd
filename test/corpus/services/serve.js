// What the corpus's Node services share. With FIXED set, each is its own twin, without its bugs. With LOGIN set, it asks for that token.
import { setTimeout as sleep } from 'node:timers/promises'
import express from 'express'

export const { FIXED, LOGIN, PORT = 8080, HOST = '127.0.0.1' } = process.env
export const { REDIS_URL = 'redis://127.0.0.1:6379', STOCK_URL = 'http://127.0.0.1:8081' } = process.env
export const { DATABASE_URL = 'postgres://postgres@127.0.0.1:5432/postgres' } = process.env

export const TIMEOUT = 800
export const ignore = () => {}

// The first fetch loads its library, which on a busy machine would use up a request's time.
await fetch('data:,')

export function stopGently(server) {
  server.close(() => process.exit())
  setInterval(() => server.closeIdleConnections(), 50)
}

export function within(ms, work) {
  const late = sleep(ms).then(() => Promise.reject(new Error('too late')))
  return Promise.race([work, late])
}

/** `routes` maps "GET /path" to what gives its JSON. Whatever that throws is a 503, or has its `answer` as the status. */
export function serve(routes, { onStop = stopGently } = {}) {
  const app = express().use(express.json())
  if (LOGIN)
    app.use(({ headers }, response, next) =>
      headers.authorization === `Bearer ${LOGIN}` ? next() : response.sendStatus(401),
    )
  for (const [route, answer] of Object.entries(routes)) {
    const [method, path] = route.split(' ')
    app[method.toLowerCase()](path, async (request, response) => {
      try {
        response.json((await answer(request)) ?? null)
      } catch (error) {
        response.status(error.answer ?? 503).send(error.message)
      }
    })
  }
  const server = app.listen(PORT, HOST, (error) => {
    if (error) throw error
  })
  process.once('SIGTERM', () => onStop(server))
}

export async function ask(path, options) {
  const response = await fetch(STOCK_URL + path, options)
  if (!response.ok) throw new Error(`stock answered ${response.status}`)
  return response.json()
}

export const inTime = () => ({ signal: AbortSignal.timeout(TIMEOUT) })
