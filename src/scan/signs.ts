// What each trial suggests, and which of that is established. A false alarm is worse than a miss.
import { messageOf } from '../model/errors.js'
import { triesOf, type Case } from './case.js'
import type { Detection, FindingType } from './findings/finding-type.js'
import { FINDINGS } from './findings/registry.js'
import type { Reading } from './reading.js'
import { isOwn } from './selection.js'
import { TRIALS } from './trials/registry.js'
import type { TrialType } from './trials/trial-type.js'

export interface Sign extends Detection {
  finding: FindingType
  trial: TrialType
  reading: Reading
}

export interface Weighed {
  /** For each trial, the signs of findings that were sure or came twice. */
  established: Sign[]
  /** Those that were neither. */
  doubtful: Sign[]
  /** The findings whose own code threw, which must cost no other finding. */
  unjudged: { finding: FindingType; why: string }[]
}

/** One for each trial that showed the finding. */
function signsOf(finding: FindingType, dependency: Case): Sign[] {
  const seen = TRIALS.filter((trial) => isOwn(dependency, trial)).flatMap((trial) =>
    triesOf(dependency.readings, trial).flatMap((reading) => {
      const detection = reading.state === 'queued' ? undefined : finding.detect(reading, dependency)
      return detection ? { ...detection, finding, trial, reading } : []
    }),
  )
  const mayBeFromOthers = seen.every(({ needsAlone, reading }) => needsAlone && reading.isSideBySide)
  return TRIALS.flatMap((trial) => {
    const alike = seen.filter((sign) => sign.trial === trial)
    const [first] = alike
    if (first && mayBeFromOthers) return { ...first, isSure: false }
    const cameTwice = (finding.confirmsAcrossTrials ? seen : alike).length > 1
    return first
      ? (alike.find(({ isSure, reading }) => isSure && !reading.isSideBySide) ??
          alike.find(({ isSure }) => isSure) ?? { ...first, isSure: cameTwice })
      : []
  })
}

export function weigh(dependency: Case): Weighed {
  const weighed: Weighed = { established: [], doubtful: [], unjudged: [] }
  for (const finding of FINDINGS) {
    try {
      for (const sign of signsOf(finding, dependency)) weighed[sign.isSure ? 'established' : 'doubtful'].push(sign)
    } catch (error) {
      weighed.unjudged.push({ finding, why: messageOf(error) })
    }
  }
  return weighed
}
