import type { Experiment } from '../../model/experiment.js'
import { bystandersIn, labelOf, type Case } from '../case.js'
import type { ProbeReading } from '../probe-reading.js'
import type { Reading, Trait } from '../reading.js'

/** What one trial showed of a finding. */
export interface Detection {
  /** Noise could not have caused it. Otherwise it counts only if it comes again. */
  isSure: boolean
  /** In a copy, it may come of being one, or of the other copies. A trial that is made alone must then show it too. */
  needsAlone?: boolean
  /** What followed the fault. */
  effect: string
  evidence?: string[]
  output?: string
}

export interface FindingType {
  id: string
  /** What holds without it. It ends the name of its guard: "When redis hangs, …". */
  promise: string
  /** Of several trials that show it, the report names one with this trait. By default it names the first. */
  shownBestBy?: Trait
  /** Two different trials that each show it once confirm each other. */
  confirmsAcrossTrials?: true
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
export function describeProbes(probes: ProbeReading[], experiment: Experiment): { who: string; evidence: string[] } {
  const labels = probes.map(({ name }) => labelOf(experiment, name))
  return {
    who: new Intl.ListFormat('en-GB').format(labels),
    evidence: probes.flatMap(({ failures }, index) => failures.map((text) => `${labels[index]}: ${text}`)),
  }
}
