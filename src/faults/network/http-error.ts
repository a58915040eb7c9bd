import { integer, matching } from '../../schema/fields.js'
import { holding } from '../../schema/holds.js'
import { body, headerMap } from '../../schema/http.js'
import { formatPercent, percent } from '../../schema/units.js'
import { defineRelayFault } from './shared/relayed.js'

const FRAMING = /^(content-length|transfer-encoding|connection)$/i

export const httpError = defineRelayFault({
  use: 'Make an HTTP or HTTPS dependency answer with errors, to test retries and circuit breakers.',
  evidence: 'requests answered',
  example: { status: 503, percent: 50, dependency: 'stock' },
  strength: { key: 'percent', unit: 'fraction' },
  readsHttp: true,
  shape: {
    status: integer(200, 599).prefault(503).describe('The status to answer with'),
    percent: percent(0.0001, 1).prefault(100).describe('The share of matching requests, in %'),
    path: matching('a path that starts with /', /^\/\S*$/)
      .optional()
      .describe('A path prefix, or a pattern with `*`'),
    headers: holding('payload', headerMap).optional().describe('Of the answer, such as `Retry-After`'),
    body: body.optional().describe('Of the answer: text, or a map or list to send as JSON'),
  },
  mistakes: ({ headers = {} }) =>
    Object.keys(headers)
      .filter((name) => FRAMING.test(name))
      .map((name) => [['headers', name], 'is set by the relay. Remove it.']),
  effect: ({ status, percent: share, path, headers = {}, body }) => ({
    kind: 'http_error',
    status,
    share,
    path,
    headers,
    body,
  }),
  summary: ({ status, percent, path }) =>
    `${status} for ${formatPercent(percent)} of requests${path ? ` to ${path}` : ''}`,
})
