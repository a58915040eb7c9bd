import { bystandersIn, hasTrait } from '../case.js'
import { describeProbes, type FindingType } from './finding-type.js'

export const spillover: FindingType = {
  id: 'spillover',
  level: 'error',
  hasRoutes: true,
  promise: 'other requests go on',
  needs: ['delay', 'refusal'],
  detect({ trial, probes }, { experiment, readings }) {
    const bystanders = hasTrait(trial, 'stall') ? bystandersIn(readings) : []
    const failing = probes.filter(({ name, fails }) => fails && bystanders.includes(name))
    if (failing.length === 0) return undefined
    const { who, ...seen } = describeProbes(failing, experiment)
    return {
      isSure: failing.some(({ clearly }) => clearly.fails),
      effect: `${who} failed too, without using it`,
      ...seen,
    }
  },
  fix: (name) =>
    `Give ${name} a pool or workers of its own and a short timeout, so that waiting for it cannot use up what other requests need.`,
}
