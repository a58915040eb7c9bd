import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Client, Dispatcher } from 'undici'
import * as z from 'zod'
import { ChaosError, codeOf, messageOf } from '../model/errors.js'
import { flag, httpUrl, keys, list, matching, oneOf, text } from '../schema/fields.js'
import type { Sender } from '../model/probe.js'
import { defineProbe, headers, rate, timeout } from './define.js'

const status = matching('a status such as 200 or 2xx', /^[1-5](\d\d|xx)$/i)
const statuses = z
  .preprocess((value) => (Array.isArray(value) ? (value as unknown[]) : [value]), list(status, { min: 1 }))
  .meta({ type: ['array', 'string', 'integer'] })

const body = z
  .preprocess((value) => (typeof value === 'object' ? JSON.stringify(value) : value), text)
  .meta({ type: ['string', 'number', 'boolean', 'object', 'array'] })

const shape = {
  url: httpUrl.describe('Redirects are not followed'),
  method: oneOf(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']).prefault('GET'),
  headers,
  body: body.optional().describe('Text, or a map or list to send as JSON'),
  rate,
  timeout,
  expect: keys({ status: statuses.optional(), body: text.optional() })
    .optional()
    .describe('`status` (one or a list, such as 200 or 2xx; default: below 400) and text that the `body` contains'),
  ca: text.optional().describe('A PEM certificate to trust, or the path of one'),
  insecure: flag.prefault(false).describe("Do not check the server's certificate"),
}

type Params = z.output<ReturnType<typeof keys<typeof shape>>>

// Shorter than the idle timeout of common servers, so that a request never races the close of its connection.
const KEEP_ALIVE = 1500

async function certificate(ca: string | undefined, cwd: string): Promise<string | undefined> {
  if (ca === undefined || ca.includes('-----BEGIN')) return ca
  return readFile(resolve(cwd, ca), 'utf8').catch((error: unknown) => {
    throw new ChaosError(`Cannot read the probe's ca: ${messageOf(error)}`, 'Give the path of a PEM file.')
  })
}

function requestOf({ url, method, headers = {}, body }: Params): Dispatcher.DispatchOptions {
  const { pathname, search, username, password } = new URL(url)
  const login = Buffer.from(unescape(`${username}:${password}`), 'latin1').toString('base64')
  const all = {
    'user-agent': 'chaos-action',
    ...((username || password) && { authorization: `Basic ${login}` }),
    ...(/^[[{]/.test(body ?? '') && { 'content-type': 'application/json' }),
    ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
  }
  return { path: pathname + search, method, headers: Object.entries(all).flat(), body }
}

async function open(params: Params, cwd: string): Promise<Sender> {
  // Optimising undici's WebAssembly parser costs a second of CPU and 40 MB in the baseline, and gains less than that.
  const v8 = await import('node:v8')
  v8.setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  const { buildConnector, Client } = await import('undici')
  const { origin } = new URL(params.url)
  const request = requestOf(params)
  const tls = { ca: await certificate(params.ca, cwd), rejectUnauthorized: !params.insecure }
  const connect = buildConnector({ ...tls, timeout: params.timeout })
  const options = { connect, headersTimeout: 0, bodyTimeout: 0, keepAliveTimeout: KEEP_ALIVE }
  const expected = params.expect?.status && new RegExp(params.expect.status.join('|').replace(/x/gi, '.'))
  const needle = params.expect?.body === undefined ? undefined : Buffer.from(params.expect.body)
  // A connection for each request in flight, so that none waits behind another. The last one freed is used first.
  const idle: Client[] = []
  return {
    send(done) {
      const client = idle.pop() ?? new Client(origin, options)
      let error: string | undefined
      let unmatched: Buffer | undefined = needle?.subarray(0, 0)
      client.dispatch(request, {
        onConnect() {},
        onHeaders(code) {
          error = (expected ? expected.test(String(code)) : code < 400) ? undefined : `status ${code}`
          return true
        },
        onData(chunk) {
          if (!needle || !unmatched) return true
          const seen = Buffer.concat([unmatched, chunk])
          unmatched = seen.includes(needle) ? undefined : seen.subarray(-needle.length)
          return true
        },
        onComplete() {
          idle.push(client)
          done(error ?? (unmatched && 'the body lacks the expected text'))
        },
        onError(cause) {
          if (!client.destroyed) idle.push(client)
          const code = codeOf(cause)
          done(code === undefined || code.startsWith('UND_') ? cause.message : code)
        },
      })
      return () => void client.destroy()
    },
    close: () => idle.splice(0).forEach((client) => void client.destroy()),
  }
}

export const http = defineProbe({
  use: 'Sends requests at a fixed rate.',
  kind: 'request',
  shape,
  build: (params) => ({
    kind: 'request',
    rate: params.rate,
    timeout: params.timeout,
    host: new URL(params.url).hostname.replace(/^\[|\]$/g, ''),
    open: ({ cwd }) => open(params, cwd),
  }),
})
