import type { FindingType } from './finding-type.js'

export const badWrite: FindingType = {
  id: 'bad_write',
  level: 'error',
  promise: 'every acknowledged write is read back',
  detect: ({ writes: [effect, ...evidence] = [] }) =>
    effect === undefined ? undefined : { isSure: true, effect, evidence },
  fix: (name) =>
    `Make each write to ${name} safe to repeat, as with an idempotency key, and acknowledge it only once it is stored.`,
}
