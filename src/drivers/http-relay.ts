// The part of a relay that understands HTTP: it answers some requests itself and passes on the rest.
import { once } from 'node:events'
import { Agent, createServer, request, STATUS_CODES, type IncomingMessage } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
import { pipeline, type Duplex } from 'node:stream'
import type { Endpoint } from '../schema/fields.js'
import { matchesGlob } from '../schema/glob.js'
import type { Effect } from '../model/network.js'

type Rule = NonNullable<Effect['httpError']>

export interface HttpRelay {
  at: Endpoint
  /** The rules in force, and how many requests each has answered. */
  rules: Map<Rule, number>
  close(): void
}

function covers({ path }: Rule, url = ''): boolean {
  const [asked = ''] = url.split('?')
  return path === undefined || (path.includes('*') ? matchesGlob(path, asked) : asked.startsWith(path))
}

/** Framing and keep-alive belong to each hop: an HTTP/1.0 client cannot read the upstream's chunks. */
const endToEnd = (raw: string[]) =>
  raw.filter((_, index) => !/^(connection|keep-alive|transfer-encoding)$/i.test(raw[index - (index % 2)] ?? ''))

const ignore = () => undefined

export async function openHttpRelay(upstream: Endpoint): Promise<HttpRelay> {
  const rules = new Map<Rule, number>()
  const agent = new Agent({ keepAlive: true, timeout: 4000 })

  function injected({ url }: IncomingMessage): number | undefined {
    for (const [rule, count] of rules) {
      if (!covers(rule, url) || Math.random() >= rule.share) continue
      rules.set(rule, count + 1)
      return rule.status
    }
    return undefined
  }

  // Limits are for the two ends to set, not for the relay between them.
  const maxHeaderSize = 2 ** 20
  const options = { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize, noDelay: true }
  const server = createServer(options, (incoming, response) => {
    const status = injected(incoming)
    if (status)
      return void response.writeHead(status, { 'content-type': 'text/plain' }).end('Injected by chaos-action\n')
    const { method, url: path, rawHeaders } = incoming
    const outgoing = request(
      { ...upstream, agent, maxHeaderSize, method, path, headers: rawHeaders as never },
      (answer) => {
        pipeline(
          answer,
          response.writeHead(Math.max(answer.statusCode ?? 502, 100), endToEnd(answer.rawHeaders)),
          ignore,
        )
      },
    )
    outgoing.on('error', () => response.destroy())
    response.on('close', () => response.writableFinished || outgoing.destroy())
    incoming.pipe(outgoing)
  })

  server.on('upgrade', (incoming: IncomingMessage, client: Duplex, head: Buffer) => {
    const status = injected(incoming)
    if (status) return void client.on('error', ignore).end(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n\r\n`)
    const headers = incoming.rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `)).join('')
    const tunnel = connect(upstream)
    tunnel.write(Buffer.concat([Buffer.from(`${incoming.method} ${incoming.url} HTTP/1.1\r\n${headers}\r\n`), head]))
    pipeline(client, tunnel, client, ignore)
  })

  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    at: { host: '127.0.0.1', port: (server.address() as AddressInfo).port },
    rules,
    close() {
      server.close().closeAllConnections()
      agent.destroy()
    },
  }
}
