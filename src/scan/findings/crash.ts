import { recovers, type FindingType } from './finding-type.js'

export const crash: FindingType = {
  id: 'crash',
  promise: 'nothing crashes',
  detect: ({ crash }, { experiment }) =>
    crash && {
      isSure: crash.isFailure,
      effect: crash.message,
      evidence: [crash.how],
      output: crash.output,
      // An idle connection or a worker's is enough for a crash.
      test: { criteria: recovers(experiment), indirect: true },
    },
  fix: (name) =>
    `Handle the errors of the ${name} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,
}
