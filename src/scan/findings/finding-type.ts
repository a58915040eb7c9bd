import type { Experiment } from '../../model/experiment.js'
import type { Level } from '../../model/scan.js'
import { bystandersIn, labelOf, type Case } from '../case.js'
import type { ProbeReading } from '../probe-reading.js'
import type { Reading } from '../reading.js'
import type { Trait } from '../traits.js'

/** What one trial showed of a finding. */
export interface Detection {
  /** Noise could not have caused it. Otherwise it counts only if it comes again. */
  isSure: boolean
  /** In a copy, it may come of being one, or of the other copies. A trial that is made alone must then show it too. */
  needsAlone?: boolean
  /** It is only a warning here, whatever the finding's own level. */
  isMild?: boolean
  /** Signs with different errors are different findings. */
  error?: string
  /** The probes that showed it. */
  probes?: string[]
  /** What followed the fault. */
  effect: string
  evidence?: string[]
  output?: string
}

export interface FindingType {
  id: string
  /** An error is wrong in every deployment. */
  level: Level
  /** Its signs name probes, so that an entry of `known` can be narrowed to a route. */
  hasRoutes?: true
  /** What holds without it. It ends the name of its guard: "When redis hangs, …". */
  promise: string
  /** Of several trials that show it, the report names one with this trait. By default it names the first. */
  shownBestBy?: Trait
  /** Two different trials that each show it once confirm each other. */
  confirmsAcrossTrials?: true
  /** Once it is established as an error, one sight in another trial is enough. */
  spreads?: true
  /** It leaves the service unfit. */
  isDamage?: true
  /** The other trials without which it cannot be seen. */
  needs?: Trait[]
  detect(reading: Reading, dependency: Case): Detection | undefined
  /** The usual fix. */
  fix(dependency: string): string
}

/** The probes of a trial, without those that do not use the dependency. */
export function usersIn({ probes }: Reading, { readings }: Case): ProbeReading[] {
  const bystanders = bystandersIn(readings)
  return probes.filter(({ name }) => !bystanders.includes(name))
}

/** `who` lists the probes for a sentence. */
export function describeProbes(probes: ProbeReading[], experiment: Experiment) {
  const labels = probes.map(({ name }) => labelOf(experiment, name))
  return {
    probes: probes.map(({ name }) => name),
    who: new Intl.ListFormat('en-GB').format(labels),
    evidence: probes.flatMap(({ failures }, index) => failures.map((text) => `${labels[index]}: ${text}`)),
  }
}
