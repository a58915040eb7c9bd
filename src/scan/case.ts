// One dependency of a scan, or its service, and what its trials showed.
import type { Experiment } from '../model/experiment.js'
import type { Problem } from '../model/result.js'
import { SERVICE } from '../model/scan.js'
import { portOf } from '../runtime/proxy.js'
import type { ProbeReading } from './probe-reading.js'
import type { Reading } from './reading.js'
import type { Trait, TrialInfo } from './traits.js'

export interface Subject {
  /** Readings go by this, since a name changes when a namesake is found. */
  id: string
  name: string
  address: string
  aliases?: string[]
  /** What it is, by its protocol or else its port. */
  kind?: string
  /** As its relay has heard it, and why that could not follow it, if it could not. */
  protocol?: string
  whyUnread?: string
  /** The kernel can drop the packets of its connections. */
  canDropPackets?: boolean
  /** The scan has started the service, and so may stop it. */
  isOurs?: boolean
  /** The baseline's exchanges for each request, and whether there had been a write or a lasting connection by its end. */
  usual?: { steps: number; isWritten: boolean; hasLastingConnection: boolean }
  isHttp: boolean
  isRemote?: boolean
  /** The process or container that dialled it first. */
  dialledBy?: string
  /** Why it can have no trial. Unless that `isHarmless`, the scan cannot pass. */
  obstacle?: Pick<Problem, 'message' | 'hint'> & { isHarmless?: boolean }
}

/** The subject of the trials that are not a dependency's. */
export const THE_SERVICE: Subject = { id: '#service', name: SERVICE, address: '', isHttp: false }

export const isService = ({ id }: Pick<Subject, 'id'>) => id === THE_SERVICE.id

export interface Case {
  experiment: Experiment
  subject: Subject
  readings: Reading[]
}

/** Whether a word in a file or a flag means this dependency. An address may be written as a URL. */
export function isCalled({ name, aliases = [] }: Subject, word: string): boolean {
  const url = word.includes('://') && URL.canParse(word) ? new URL(word) : undefined
  const address = url ? `${url.hostname}:${portOf(url)}` : word
  return word === name || aliases.some((alias) => alias === address || alias === address.toLowerCase())
}

export const hasTrait = ({ traits }: TrialInfo, ...wanted: Trait[]) => wanted.some((trait) => traits.includes(trait))

/** Such as "redis hangs". */
export const happening = (
  { name, protocol = '' }: Pick<Subject, 'name' | 'protocol'>,
  { phrase, phrases }: TrialInfo,
) => `${name} ${phrases?.[protocol] ?? phrase}`

export const isListedAsOptional = ({ experiment, subject }: Case) =>
  experiment.scan?.optional.some((word) => isCalled(subject, word)) === true

/** Each time that a trial, or any trial with that trait, was made or refused. */
export const triesOf = (readings: Reading[], which: TrialInfo | Trait) =>
  readings.filter(({ trial }) => (typeof which === 'string' ? hasTrait(trial, which) : trial.id === which.id))

/** The last try in which the probes show the fault's effect, and not a crash's. */
export const soundTry = (readings: Reading[], trait: Trait) =>
  triesOf(readings, trait).findLast(({ state, crash }) => state === 'tested' && !crash)

export const probeIn = (reading: Reading | undefined, name: string) => reading?.probes.find((one) => one.name === name)

export const underDelay = (readings: Reading[], name: string) => probeIn(soundTry(readings, 'delay'), name)

/** How many times its usual load the dependency got in a trial. 0 if that is not known. */
export function loadMultipleIn({ load, usualCommands = 0 }: Reading, { isHttp }: Subject): number {
  // A client of Redis, say, may connect once for each command while that is down. That is no more than its usual load.
  const usual = Math.max(load?.usual ?? 0, isHttp ? 0 : usualCommands)
  return load && usual > 0 ? load.rate / usual : 0
}

/** Whether it got no traffic while it was delayed. */
export const isQuiet = ({ readings }: Pick<Case, 'readings'>) => triesOf(readings, 'delay').at(-1)?.state === 'idle'

/** The probes that wait for it only now and then, as behind a cache: they felt its stall, and none felt its delay. */
export function rareUsersIn(readings: Reading[]): string[] {
  const [stall, delay] = [soundTry(readings, 'stall'), soundTry(readings, 'delay')]
  if (delay ? delay.probes.some(({ slowed, fails }) => slowed || fails) : !isQuiet({ readings })) return []
  // With steady traffic, a slowing in one trial alone is more likely noise.
  const felt = stall?.probes.filter(({ slowed, fails }) => fails || (slowed && stall.waitsForUse)) ?? []
  return felt.map(({ name }) => name)
}

export const isUsedRarely = (readings: Reading[]) => rareUsersIn(readings).length > 0

/** The probe fails when the dependency hangs, but gets no error when that is down: it may not use it at all. */
const mayBeBystander = (readings: Reading[], { name, fails }: ProbeReading) =>
  fails && soundTry(readings, 'refusal') !== undefined && !probeIn(soundTry(readings, 'refusal'), name)?.errs

/** The probes that do not use the dependency, and fail with those that do when it hangs. */
export function bystandersIn(readings: Reading[]): string[] {
  const probes = soundTry(readings, 'stall')?.probes ?? []
  const unaffected = probes.filter(
    (probe) => mayBeBystander(readings, probe) && underDelay(readings, probe.name)?.slowed === false,
  )
  const isUsed = probes.some((probe) => !unaffected.includes(probe) && (probe.fails || probe.slowed))
  return isUsed ? unaffected.map(({ name }) => name) : []
}

/** What messages call a probe: its path, or its name if another probe has the same path. */
export function labelOf({ probes }: Experiment, name: string): string {
  const paths = probes.map((probe) => (probe.kind === 'request' ? probe.path : undefined))
  const path = paths[probes.findIndex((probe) => probe.name === name)]
  return path !== undefined && paths.indexOf(path) === paths.lastIndexOf(path) ? path : name
}
