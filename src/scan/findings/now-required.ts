import { hasTrait, isCalled } from '../case.js'
import { describeProbes, usersIn, type FindingType } from './finding-type.js'

export const nowRequired: FindingType = {
  id: 'now_required',
  promise: 'no request fails',
  detect(reading, dependency) {
    const { experiment, subject } = dependency
    const isOptional = experiment.scan?.optional.some((word) => isCalled(subject, word))
    if (!isOptional || !hasTrait(reading.trial, 'outage')) return undefined
    const failing = usersIn(reading, dependency).filter(({ fails }) => fails)
    if (failing.length === 0) return undefined
    const { who, evidence } = describeProbes(failing, experiment)
    return {
      isSure: failing.some(({ clearly }) => clearly.fails) && !reading.unrecovered?.asksForLogin,
      effect: `${who} failed, though ${subject.name} is listed as optional`,
      evidence,
    }
  },
  fix: (name) => `Go on without ${name} when it fails. If it is needed now, take it out of \`scan.optional\`.`,
}
