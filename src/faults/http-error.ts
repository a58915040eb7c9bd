import { integer, matching } from '../schema/fields.js'
import { formatPercent, percent } from '../schema/units.js'
import { defineFault } from './define.js'
import { proxyMistakes, proxySchema } from './network/shared/define.js'

export const httpError = defineFault({
  use: 'Make a plain-HTTP dependency answer with errors, to test retries and circuit breakers.',
  evidence: 'requests answered',
  example: { status: 503, percent: 50, proxy: { listen: 18081, upstream: '127.0.0.1:8081' } },
  sites: ['local'],
  shape: {
    status: integer(200, 599).prefault(503).describe('The status to answer with'),
    percent: percent(0.0001, 1).prefault(100).describe('The share of matching requests, in %'),
    path: matching('a path that starts with /', /^\/\S*$/)
      .optional()
      .describe('A path prefix, or a pattern with `*`'),
    proxy: proxySchema,
  },
  mistakes: ({ proxy }, kind) => proxyMistakes(proxy, kind),
  describe: ({ status, percent, path, proxy }) => ({
    summary: `${status} for ${formatPercent(percent)} of requests${path ? ` to ${path}` : ''} through port ${proxy.listen.port}`,
    proxy,
  }),
  plan: ({ status, percent: share, path, proxy }) => ({
    mechanism: 'proxy',
    steps: [{ kind: 'relay', ...proxy, effect: { httpError: { status, share, path } } }],
  }),
})
