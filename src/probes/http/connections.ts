// Connections to one origin, for requests that must not wait behind each other.
import type { Socket } from 'node:net'
import type { buildConnector, Client, Dispatcher } from 'undici'
import { codeOf } from '../../model/errors.js'
import { connectOptionsFor } from '../../model/network.js'
import type { ExecContext } from '../../model/probe.js'
import { certificateIn } from '../../runtime/files.js'
import { hostOf, portOf, proxyFor } from '../../runtime/proxy.js'

export interface Request {
  path: string
  method: Dispatcher.HttpMethod
  /** Names and values in turn. */
  headers: string[]
  body?: string
}

export interface Listener {
  onHeaders(status: number, raw: Buffer[]): void
  /** True if that is enough: the answer then counts as complete, and its connection is closed. */
  onData(chunk: Buffer): boolean
  onComplete(): void
  /** With the kind of failure, such as ECONNRESET. */
  onError(kind: string): void
}

export interface Connections {
  /** Returns a way to give the request up. */
  send(request: Request, listener: Listener): () => void
  close(): void
}

export interface Trust {
  ca?: string
  insecure: boolean
}

// Shorter than the idle timeout of common servers, so that a request never races the close of its connection.
const KEEP_ALIVE = 1500
const MOST_HEADERS = 2 ** 20
const CONTINUE = /^HTTP\/1\.\d 100[ \r]/

export function basicLogin({ username, password }: URL): string | undefined {
  const login = Buffer.from(unescape(`${username}:${password}`), 'latin1').toString('base64')
  return username || password ? `Basic ${login}` : undefined
}

/** undici drops a connection on a "100 Continue" that it did not ask for, but skips a 102. So 100 is rewritten as 102. */
function toleratingContinue(socket: Socket, awaitsHead: () => boolean): Socket {
  const read = socket.read.bind(socket)
  socket.read = (size?: number) => {
    const chunk = read(size) as Buffer | null
    for (let at = 0; chunk && awaitsHead() && CONTINUE.test(chunk.toString('latin1', at, at + 13));) {
      chunk.write('102', at + 'HTTP/1.1 '.length)
      at = chunk.indexOf('\r\n\r\n', at) + 4
    }
    return chunk
  }
  return socket
}

/** Makes connections to `url` through a proxy's CONNECT. */
function tunnelling(
  url: URL,
  proxy: Client,
  headers: string[],
  connect: buildConnector.connector,
): buildConnector.connector {
  const path = `${url.hostname}:${portOf(url)}`
  return (options, done) =>
    proxy.connect({ path, headers: [...headers, 'host', path] }, (error, tunnel) => {
      if (error) return done(error, null)
      if (tunnel.statusCode === 200) return connect({ ...options, httpSocket: tunnel.socket as Socket }, done)
      tunnel.socket.destroy()
      done(new Error(`${tunnel.statusCode} from the proxy`), null)
    })
}

/** Only the socket goes elsewhere: the request and its TLS still name the URL's host. */
function toCopy(
  url: URL,
  outerPortOf: NonNullable<ExecContext['outerPortOf']>,
  connect: buildConnector.connector,
): buildConnector.connector {
  const address = { host: hostOf(url), port: portOf(url) }
  return (options, done) =>
    void outerPortOf(address)
      .catch(() => undefined)
      .then((port) =>
        port
          ? connect({ ...options, hostname: '127.0.0.1', port: String(port) }, done)
          : done(new Error('ECONNREFUSED'), null),
      )
}

export async function connectionsTo(
  url: URL,
  trust: Trust,
  timeout: number,
  { cwd, env, outerPortOf }: ExecContext,
): Promise<Connections> {
  // Optimising undici's WebAssembly parser costs a second of CPU and 40 MB in the baseline, and gains less than that.
  const v8 = await import('node:v8')
  v8.setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  const { buildConnector, Client } = await import('undici')
  const asWritten = buildConnector({
    ca: trust.ca && certificateIn(trust.ca, cwd),
    rejectUnauthorized: !trust.insecure,
    timeout,
    ...connectOptionsFor(hostOf(url)),
  })
  const direct = outerPortOf ? toCopy(url, outerPortOf, asWritten) : asWritten
  const proxy = proxyFor(url, env)
  const login = proxy && basicLogin(proxy)
  const forProxy = login ? ['proxy-authorization', login] : []
  // A proxy is sent a plain request with the whole URL in it.
  const forwarder = url.protocol === 'http:' ? proxy : undefined
  const addressed = (request: Request): Request => {
    if (!forwarder) return request
    const host = request.headers.some((text, index) => index % 2 === 0 && text === 'host') ? [] : ['host', url.host]
    return { ...request, path: url.origin + request.path, headers: [...request.headers, ...host, ...forProxy] }
  }

  function open() {
    const tunnel = proxy && !forwarder ? new Client(proxy.origin) : undefined
    const dial = tunnel ? tunnelling(url, tunnel, forProxy, direct) : direct
    const connect: buildConnector.connector = (options, done) =>
      dial(options, (error, socket) => {
        if (error) return done(error, null)
        const tolerant = toleratingContinue(socket, () => connection.awaitsHead)
        done(null, tolerant)
      })
    const limits = { headersTimeout: 0, bodyTimeout: 0, keepAliveTimeout: KEEP_ALIVE, maxHeaderSize: MOST_HEADERS }
    const client = new Client((forwarder ?? url).origin, { connect, ...limits })
    const connection = {
      client,
      awaitsHead: false,
      destroy: () => void Promise.all([client.destroy(), tunnel?.destroy()]),
    }
    return connection
  }

  // A connection for each request in flight. The last one freed is used first.
  const idle: ReturnType<typeof open>[] = []
  return {
    send(request, listener) {
      const connection = idle.pop() ?? open()
      let enough = false
      let isFreed = false
      function free(): void {
        isFreed = true
        idle.push(connection)
      }
      connection.awaitsHead = true
      connection.client.dispatch(addressed(request), {
        onConnect() {},
        onHeaders(status, raw) {
          connection.awaitsHead = status < 200
          if (status >= 200) listener.onHeaders(status, raw)
          return true
        },
        onData(chunk) {
          if (enough || !listener.onData(chunk)) return true
          enough = true
          listener.onComplete()
          queueMicrotask(connection.destroy)
          return true
        },
        onComplete() {
          if (enough) return
          free()
          listener.onComplete()
        },
        onError(cause) {
          if (enough) return
          if (!connection.client.destroyed) free()
          const code = codeOf(cause)
          listener.onError(code === undefined || code.startsWith('UND_') ? cause.message : code)
        },
      })
      // A connection that was freed may carry another request by now.
      return () => void (isFreed || connection.destroy())
    },
    close: () => idle.splice(0).forEach((connection) => connection.destroy()),
  }
}
