import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** A loopback server. `answer(request)` gives `[status, body, headers]`, or nothing to hang. `requests` logs each. */
export async function startHttp(t, answer) {
  const requests = []
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming
    const request = { method, url, headers, body: await text(incoming).catch(() => '') }
    requests.push(request)
    const [status, body = '', extra] = answer(request) ?? []
    if (status) outgoing.writeHead(status, extra).end(typeof body === 'string' ? body : JSON.stringify(body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.onTestFinished(() => void server.close().closeAllConnections())
  const host = `127.0.0.1:${server.address().port}`
  return { url: `http://${host}`, host, requests }
}
