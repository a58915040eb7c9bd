import { recovers, type FindingType } from './finding-type.js'

export const badWrite: FindingType = {
  id: 'bad_write',
  promise: 'every acknowledged write is read back',
  detect({ writes: [effect, ...evidence] = [] }, { experiment }) {
    return effect === undefined
      ? undefined
      : { isSure: true, effect, evidence, test: { criteria: recovers(experiment) } }
  },
  fix: (name) =>
    `Make each write to ${name} safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,
}
