import type { FindingType } from './finding-type.js'

export const badLiveness: FindingType = {
  id: 'bad_liveness',
  level: 'error',
  promise: 'the liveness check succeeds',
  shownBestBy: 'refusal',
  detect({ health: { liveness } = {} }) {
    if (!liveness?.fails) return undefined
    return {
      isSure: liveness.clearly.fails,
      effect: `the liveness check ${liveness.errs ? 'failed' : 'hung'}, so every replica would be restarted`,
      evidence: liveness.failures.map((text) => `${liveness.name}: ${text}`),
    }
  },
  fix: (name) =>
    `Let the liveness check answer without ${name}, and without waiting for a worker that waits for it. Ask ${name} in the readiness check, if at all.`,
}
