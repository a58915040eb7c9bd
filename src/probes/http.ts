import type { Sender } from '../model/probe.js'
import { hostOf, portOf } from '../runtime/proxy.js'
import { httpUrl } from '../schema/fields.js'
import { defineProbe, rate, timeout } from './define.js'
import { Answer } from './http/answer.js'
import { connectionsTo } from './http/connections.js'
import { expectationOf, headerMistakes, headersFor, requestShape, trustShape } from './http/request.js'

export const http = defineProbe({
  use: 'Sends requests at a fixed rate.',
  kind: 'request',
  shape: { url: httpUrl.describe('Redirects are not followed'), ...requestShape, rate, timeout, ...trustShape },
  mistakes: headerMistakes,
  build(params) {
    const { rate, timeout, method, body } = params
    const url = new URL(params.url)
    const request = {
      path: url.pathname + url.search,
      method,
      headers: Object.entries(headersFor(url, body, params.headers)).flat(),
      body,
    }
    const expected = expectationOf(params.expect)
    const asked = { origin: url.origin, request }
    return {
      kind: 'request',
      rate,
      timeout,
      host: hostOf(url),
      port: portOf(url),
      method,
      path: url.pathname,
      expectsStatus: expected.status !== undefined,
      judgesRedirects: !expected.listsSuccess,
      async open(execContext) {
        const connections = await connectionsTo(url, params, timeout, execContext)
        const wanted = { ...expected, isCompared: execContext.readsAnswers }
        return {
          send(done) {
            const answer = new Answer(wanted, asked, done)
            const cancel: ReturnType<Sender['send']> = connections.send(request, answer)
            cancel.waitsFor = () => (answer.awaitsEvent ? `${answer.status} with no event` : '')
            return cancel
          },
          close: () => connections.close(),
        }
      },
    }
  },
})
