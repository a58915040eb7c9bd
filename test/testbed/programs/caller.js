// A service that calls a dependency for each request, and tells by its status what happened.
// Settings: `port`, `routes` (`{ path: URL, or the name of a variable with one }`), `retries`, `timeout`, `frail`, `ca`.
import http from 'node:http'
import https from 'node:https'

const { port, routes, retries = 0, timeout = 600, frail, ca } = JSON.parse(process.argv[2])
const STATUSES = { ECONNREFUSED: 521, ECONNRESET: 522, ABORT_ERR: 504 }
const SLOW = 203

function call(url) {
  const began = performance.now()
  return new Promise((resolve) => {
    const failed = (error) => resolve([STATUSES[error.code] ?? 500, error.message])
    const request = (url.startsWith('https') ? https : http).get(
      url,
      { ca, signal: AbortSignal.timeout(timeout) },
      (answer) => {
        let body = `${answer.headers['retry-after'] ?? ''} `
        answer.on('data', (chunk) => (body += chunk)).on('error', failed)
        answer.on('end', () =>
          resolve([answer.statusCode === 200 && performance.now() - began > 140 ? SLOW : answer.statusCode, body]),
        )
      },
    )
    request.on('error', (error) => {
      if (frail) throw error
      failed(error)
    })
  })
}

const server = http.createServer(async (request, response) => {
  const route = routes[request.url]
  if (!route) return response.end()
  let [status, body] = await call(process.env[route] ?? route)
  for (let left = retries; left > 0 && status >= 400; left--) [status, body] = await call(process.env[route] ?? route)
  response.writeHead(status).end(body)
})
server.listen(port, () => console.log(`listening on ${port}`))
// As in a container, where it is pid 1.
process.on('SIGTERM', () => process.exit())
// Its pools are full from the start.
for (const route of Object.values(routes)) void call(process.env[route] ?? route)
