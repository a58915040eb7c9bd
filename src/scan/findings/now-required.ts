import { hasTrait, isListedAsOptional } from '../case.js'
import { describeProbes, usersIn, type FindingType } from './finding-type.js'

export const nowRequired: FindingType = {
  id: 'now_required',
  level: 'error',
  hasRoutes: true,
  promise: 'no request fails',
  detect(reading, dependency) {
    const { experiment, subject } = dependency
    const though = `though ${subject.name} is listed as optional`
    const { exitAtStart: exit, trial } = reading
    if (!isListedAsOptional(dependency)) return undefined
    if (exit) return { isSure: true, needsAlone: true, effect: `${exit.message}, ${though}`, output: exit.output }
    if (!hasTrait(trial, 'outage')) return undefined
    const failing = usersIn(reading, dependency).filter(({ fails }) => fails)
    if (failing.length === 0) return undefined
    const { who, ...seen } = describeProbes(failing, experiment)
    return {
      isSure: failing.some(({ clearly }) => clearly.fails) && !reading.unrecovered?.asksForLogin,
      effect: `${who} failed, ${though}`,
      ...seen,
    }
  },
  fix: (name) => `Go on without ${name} when it fails. If it is needed now, take it out of \`scan.optional\`.`,
}
