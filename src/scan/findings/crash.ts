import type { FindingType } from './finding-type.js'

export const crash: FindingType = {
  id: 'crash',
  promise: 'nothing crashes',
  isDamage: true,
  detect: ({ crash }) =>
    crash && {
      isSure: crash.isFailure,
      effect: crash.message,
      evidence: [crash.how],
      output: crash.output,
    },
  fix: (name) =>
    `Handle the errors of the ${name} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,
}
