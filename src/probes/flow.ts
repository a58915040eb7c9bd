import { hostOf, portOf } from '../runtime/proxy.js'
import { defineProbe } from './define.js'
import { flowDoubts, flowMistakes, flowShape, nameOf, splitUrl } from './flow/shape.js'

export const flow = defineProbe({
  use: 'Makes journeys of several requests at a fixed rate. [Flows](flows.md) has the keys of a step.',
  kind: 'request',
  shape: flowShape,
  mistakes: flowMistakes,
  build(params) {
    const steps = params.steps.map((step) => {
      const origin = splitUrl(step.url, params.base_url)?.origin ?? new URL(step.url)
      return { name: nameOf(step), host: hostOf(origin), port: portOf(origin) }
    })
    return {
      kind: 'request',
      rate: params.rate,
      timeout: params.timeout,
      host: steps[0]?.host,
      port: steps[0]?.port,
      steps,
      // A journey that no step led elsewhere has the status of its last, which the file may expect to be a redirect.
      anyStatus: !params.steps.at(-1)?.expect?.status?.some((status) => status.startsWith('3')),
      doubts: flowDoubts(params),
      verifies: params.verify !== undefined,
      open: async (surroundings, tracker) =>
        (await import('./flow/journeys.js')).openJourneys(params, surroundings, tracker),
    }
  },
})
