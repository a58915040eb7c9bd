// Opens TLS on both sides of the relay, so that it can read the requests in between.
import { isIP, type Socket } from 'node:net'
import { connect, createSecureContext, TLSSocket } from 'node:tls'
import { codeOf } from '../../model/errors.js'
import { createAuthority } from './authority.js'
import type { End } from './link.js'
import type { Trouble } from './trouble.js'

export interface TlsOptions {
  /** What clients may call the relay. */
  names: string[]
  /** What the dependency's certificate must name. With `orAsAsked`, the name that a client asks for comes first. */
  host: string
  orAsAsked: boolean
  /** The authorities that the dependency is verified against. */
  ca: string[]
}

export interface Opening {
  authority: string
  /** Calls `then` after the handshake, with the way to open the other side. */
  accept(tcp: Socket, then: (client: End, secure: (tcp: Socket) => End) => void): void
}

const ALPNProtocols = ['http/1.1']
// A client that leaves this soon after our certificate, without a word, did not like it.
const AT_ONCE = 1000

let made: ReturnType<typeof createAuthority> | undefined

export async function opening(
  { names, host, orAsAsked, ca }: TlsOptions,
  report: (trouble: Trouble) => void,
): Promise<Opening> {
  made ??= createAuthority()
  const authority = await made
  const ours = createSecureContext(await authority.issue(names))
  const theirs = createSecureContext({ ca })
  let isTrusted = false

  function secure(tcp: Socket, name: string): End {
    const stream = connect({
      socket: tcp,
      host: name,
      servername: isIP(name) ? undefined : name,
      secureContext: theirs,
      ALPNProtocols,
    })
    stream.on('error', (error: Error) => {
      if (stream.authorizationError || codeOf(error)?.startsWith('ERR_SSL_WRONG'))
        report({ kind: 'unverified', why: codeOf(error) ?? error.message })
    })
    return { tcp, stream }
  }

  return {
    authority: authority.certificate,
    accept(tcp, then) {
      const stream = new TLSSocket(tcp, { isServer: true, secureContext: ours, ALPNProtocols })
      let shownAt = -Infinity
      stream.once('keylog', () => (shownAt = performance.now()))
      stream.on('error', (error: Error) => {
        if (/ALERT_.*(CA|CERTIFICATE)/.test(codeOf(error) ?? '')) report({ kind: 'distrusted' })
      })
      const left = () => {
        if (!isTrusted && performance.now() - shownAt < AT_ONCE) report({ kind: 'distrusted' })
      }
      stream.on('end', left).on('error', left)
      stream.once('secure', () => {
        then({ tcp, stream }, (upstream) => secure(upstream, (orAsAsked && stream.servername) || host))
        stream.once('data', () => (isTrusted = true))
      })
    },
  }
}
