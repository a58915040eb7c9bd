// What an `http` probe and a step of a flow have in common.
import type * as z from 'zod'
import { USER_AGENT } from '../../model/probe.js'
import { flag, keys, matching, oneOf, oneOrMore, text } from '../../schema/fields.js'
import { holding } from '../../schema/holds.js'
import { body } from '../../schema/http.js'
import { headers } from '../define.js'
import type { Expectation } from './answer.js'
import { basicLogin } from './connections.js'
import { expectedJson } from './json.js'

const status = matching('a status such as 200 or 2xx', /^[1-5](\d\d|xx)$/i)

export const requestShape = {
  method: oneOf(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']).prefault('GET'),
  headers,
  body: body.optional().describe('Text, or a map or list to send as JSON'),
  expect: keys({
    status: oneOrMore(status).optional(),
    body: holding('payload', text).optional(),
    json: expectedJson.optional(),
  })
    .optional()
    .describe(
      '`status` (one or a list, such as 200 or 2xx; default: below 400), text that the `body` contains, and `json`, a map from JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where they did in the baseline](verdict.md#redirects)',
    ),
}

export const trustShape = {
  ca: holding('file', text).optional().describe('A PEM certificate to trust, or the path of one'),
  insecure: flag.prefault(false).describe("Do not check the server's certificate"),
}

type Params = z.output<ReturnType<typeof keys<typeof requestShape>>>

// The client sets these itself, and would refuse every request that had one.
const UNSENDABLE = ['transfer-encoding', 'keep-alive', 'upgrade', 'expect']

function whyUnsendable(name: string, value: string, body = ''): string | undefined {
  const length = Buffer.byteLength(body)
  if (name === 'content-length' && value !== String(length))
    return `is not the body's length, which is ${length}. Remove it: it is set for you.`
  const unsendable = UNSENDABLE.includes(name) || (name === 'connection' && !/^(close|keep-alive)$/i.test(value))
  return unsendable ? 'cannot be sent by a probe, which makes plain requests. Remove it.' : undefined
}

export const headerMistakes = ({ headers = {}, body }: Pick<Params, 'headers' | 'body'>) =>
  Object.entries(headers).flatMap(([name, value]) => {
    const message = whyUnsendable(name.toLowerCase(), value, body)
    return message ? [{ path: ['headers', name], message }] : []
  })

export const looksLikeJson = (text = '') => /^\s*(\[|\{(?!\{))/.test(text)

/** The headers to send, by their names in lower case. Of those `given`, the later win. */
export function headersFor(
  url: URL,
  content: string | undefined,
  ...given: Params['headers'][]
): Record<string, string> {
  const authorization = basicLogin(url)
  const own = given
    .flatMap((some = {}) => Object.entries(some))
    .map(([name, value]) => [name.toLowerCase(), value] as const)
  return {
    'user-agent': USER_AGENT,
    ...(authorization && { authorization }),
    ...(looksLikeJson(content) && { 'content-type': 'application/json' }),
    ...Object.fromEntries(own),
  }
}

export const listsSuccess = ({ status = [] }: Params['expect'] = {}) => status.some((one) => one.startsWith('2'))

export const expectationOf = ({ status, body, json }: Params['expect'] = {}): Expectation => ({
  status: status && new RegExp(status.join('|').replace(/x/gi, '.')),
  listsSuccess: listsSuccess({ status }),
  text: body,
  json,
})
