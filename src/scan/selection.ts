// Which of its trials a scan makes: those that `trials` and `skip` leave, and of those its shard's share.
import { createHash } from 'node:crypto'
import type { ScanSettings } from '../model/scan.js'
import { matchesGlob } from '../schema/glob.js'
import { hasTrait, isCalled, isService, triesOf, type Case, type Subject } from './case.js'
import type { TrialInfo } from './traits.js'
import { TRIALS } from './trials/registry.js'
import type { TrialType } from './trials/trial-type.js'

// One start is watched for this long, for a dependency that is dialled late.
const WATCH = 30_000

/** A Unix socket's address has slashes of its own. */
function partsOf(pattern: string): { dependency: string; trial: string } {
  const slash = pattern.lastIndexOf('/')
  return { dependency: slash < 0 ? '*' : pattern.slice(0, slash), trial: pattern.slice(slash + 1) }
}

export const namesDependency = (pattern: string, subject: Subject) => {
  const { dependency } = partsOf(pattern)
  return (
    isCalled(subject, dependency) ||
    [subject.name, ...(subject.aliases ?? [])].some((name) => matchesGlob(dependency, name))
  )
}

const namesTrial = (pattern: string, { id }: TrialInfo) => matchesGlob(partsOf(pattern).trial, id)

/** A trial is the service's own, or any dependency's. */
export const trialsOf = (subject: Subject) => TRIALS.filter((trial) => hasTrait(trial, 'stop') === isService(subject))

export const matches = (pattern: string, subject: Subject, trial: TrialInfo) =>
  namesTrial(pattern, trial) && namesDependency(pattern, subject)

export function isChosen({ experiment, subject }: Case, trial: TrialInfo): boolean {
  const { trials = [], skip = [] } = experiment.scan ?? {}
  const isIn = (patterns: string[]) => patterns.some((pattern) => matches(pattern, subject, trial))
  return (trials.length === 0 || isIn(trials)) && !isIn(skip)
}

/** These are judged by each other, and so stay in one shard. */
const isReadTogether = (trial: TrialInfo) => hasTrait(trial, 'delay', 'stall', 'refusal')

/** The shard that makes it, if that is not this one. It goes by the name alone, since jobs may find dependencies in any order. */
export function otherShardOf({ experiment, subject }: Case, trial: TrialInfo): number | undefined {
  const { index = 1, count = 1 } = experiment.scan?.shard ?? {}
  if (count === 1) return undefined
  const first = createHash('sha256').update(subject.name).digest().readUInt32BE()
  const step = TRIALS.filter((one) => !isReadTogether(one)).findIndex(({ id }) => id === trial.id) + 1
  const owner = ((first + step) % count) + 1
  return owner === index ? undefined : owner
}

export const isOwn = (dependency: Case, trial: TrialInfo) =>
  isChosen(dependency, trial) && otherShardOf(dependency, trial) === undefined

/** The chosen trials, whichever shard makes them. */
export const chosenFor = (dependency: Case) =>
  dependency.subject.obstacle ? [] : trialsOf(dependency.subject).filter((trial) => isChosen(dependency, trial))

/** As far as is known yet. What a later baseline shows does not undo a trial that has been made. */
export const whyNotMade = (dependency: Case, trial: TrialType) =>
  triesOf(dependency.readings, trial).some(({ state }) => state === 'tested') ? undefined : trial.whyNot?.(dependency)

/** Those that apply, and that this scan answers for. */
export const trialsFor = (dependency: Case) =>
  chosenFor(dependency).filter((trial) => isOwn(dependency, trial) && whyNotMade(dependency, trial) === undefined)

/** A shard also makes another's delay, if that tells whether a trial of its own applies. */
export function trialsToMake(dependency: Case) {
  const own = trialsFor(dependency)
  const isNeeded = own.some(({ waitsForDelay }) => waitsForDelay)
  return chosenFor(dependency).filter((trial) => own.includes(trial) || (isNeeded && hasTrait(trial, 'delay')))
}

/** Each of its `trials` names one dependency, so that no other matters. */
export const isNarrowed = ({ trials }: ScanSettings) =>
  trials.length > 0 && trials.every((pattern) => !/[*?]/.test(partsOf(pattern).dependency))

/** How long one start must have been watched, given the dependencies that it has dialled so far. */
export function leastWatch(settings: ScanSettings, subjects: Subject[]): number {
  const mayYetMatch = (pattern: string) =>
    TRIALS.some((trial) => namesTrial(pattern, trial)) && !subjects.some((one) => namesDependency(pattern, one))
  return settings.watch ?? (isNarrowed(settings) && !settings.trials.some(mayYetMatch) ? 0 : WATCH)
}
