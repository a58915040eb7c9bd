// What each trial suggests, and which of that is established. A false alarm is worse than a miss.
import { messageOf } from '../model/errors.js'
import type { Level } from '../model/scan.js'
import { happening, triesOf, type Case } from './case.js'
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
  level: Level
  /** Such as "redis hangs". */
  happening: string
}

export interface Weighed {
  /** For each trial, the signs of findings that were sure or came twice. */
  established: Sign[]
  /** Those that were neither. */
  doubtful: Sign[]
  /** The same, of a finding that another trial has established. Another try would add nothing. */
  echoes: Sign[]
  /** The findings whose own code threw, which must cost no other finding. */
  unjudged: { finding: FindingType; why: string }[]
}

function seenOf(finding: FindingType, dependency: Case, tries: Pick<Sign, 'trial' | 'reading'>[]): Sign[] {
  const chosen = dependency.experiment.scan?.levels[finding.id]
  if (chosen === 'off') return []
  return tries.flatMap(({ trial, reading }) => {
    const detection = finding.detect(reading, dependency)
    if (!detection) return []
    const level = chosen ?? (detection.isMild ? 'warning' : finding.level)
    return { ...detection, finding, trial, reading, level, happening: happening(dependency.subject, trial) }
  })
}

/** Of the signs of one finding, one for each trial that showed it. */
function byTrial(seen: Sign[]): Sign[] {
  const mayBeFromOthers = seen.every(({ needsAlone, reading }) => needsAlone && reading.isSideBySide)
  return TRIALS.flatMap((trial) => {
    const alike = seen.filter((sign) => sign.trial === trial)
    const [first] = alike
    if (first && mayBeFromOthers) return { ...first, isSure: false }
    const cameTwice = (first?.finding.confirmsAcrossTrials ? seen : alike).length > 1
    return first
      ? (alike.find(({ isSure, reading }) => isSure && !reading.isSideBySide) ??
          alike.find(({ isSure }) => isSure) ?? { ...first, isSure: cameTwice })
      : []
  })
}

/** In groups that are each one finding. */
export const byError = (signs: Sign[]) =>
  [...new Set(signs.map(({ error }) => error))].map((error) => signs.filter((sign) => sign.error === error))

export function weigh(dependency: Case): Weighed {
  const weighed: Weighed = { established: [], doubtful: [], echoes: [], unjudged: [] }
  const tries = TRIALS.flatMap((trial) =>
    triesOf(dependency.readings, trial).map((reading) => ({ trial, reading })),
  ).filter(({ trial, reading }) => reading.state !== 'queued' && isOwn(dependency, trial))
  for (const finding of FINDINGS) {
    try {
      for (const signs of byError(seenOf(finding, dependency, tries)).map(byTrial)) {
        const hasSpread = finding.spreads && signs.some(({ isSure, isMild }) => isSure && !isMild)
        const sure = signs.filter(({ isSure }) => isSure || hasSpread)
        const isNews = ({ level }: Sign) => !sure.some((other) => other.level === level || other.level === 'error')
        weighed.established.push(...sure)
        for (const sign of signs.filter((one) => !sure.includes(one)))
          weighed[isNews(sign) ? 'doubtful' : 'echoes'].push(sign)
      }
    } catch (error) {
      weighed.unjudged.push({ finding, why: messageOf(error) })
    }
  }
  return weighed
}
