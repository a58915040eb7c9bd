import { hostOf, portOf } from '../runtime/proxy.js'
import { defineProbe } from './define.js'
import { flowDoubts, flowMistakes, flowShape, nameOf, splitUrl } from './flow/shape.js'
import { listsSuccess } from './http/request.js'

export const flow = defineProbe({
  use: 'Makes journeys of several requests at a fixed rate. [Flows](flows.md) has the keys of a step.',
  kind: 'request',
  shape: flowShape,
  mistakes: flowMistakes,
  build(params) {
    const steps = params.steps.map((step) => {
      const origin = splitUrl(step.url, params.base_url)?.origin ?? new URL(step.url)
      const expectsStatus = step.expect?.status !== undefined
      return { name: nameOf(step), host: hostOf(origin), port: portOf(origin), expectsStatus }
    })
    return {
      kind: 'request',
      rate: params.rate,
      timeout: params.timeout,
      host: steps[0]?.host,
      port: steps[0]?.port,
      steps,
      judgesRedirects: params.steps.some(({ expect }) => !listsSuccess(expect)),
      doubts: flowDoubts(params),
      verifies: params.verify !== undefined,
      open: async (execContext, tracker) =>
        (await import('./flow/journeys.js')).openJourneys(params, execContext, tracker),
    }
  },
})
