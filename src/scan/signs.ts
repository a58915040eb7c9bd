// What one trial suggests, and which of that is established. A false alarm is worse than a miss.
import type { Experiment } from '../model/experiment.js'
import { FINDINGS, TRIALS, type FindingKind, type TrialKind } from '../model/scan.js'
import { formatDuration, formatValue } from '../schema/units.js'
import type { ProbeReading, Reading } from './reading.js'
import { probeIn, soundTry, triesOf, underSlow, type Subject } from './case.js'

// A retry storm is more than this multiple of the usual load.
const STORM = 5
// A guard judges a fault's average, which may be only four fifths of the storm. This share of the storm leaves room for noise.
const GUARDED = 0.7

/** All that is known of one dependency. */
export interface Case {
  experiment: Experiment
  subject: Subject
  readings: Reading[]
}

export interface Sign {
  finding: FindingKind
  trial: TrialKind
  /** Noise could not have caused it. */
  isSure: boolean
  /** What followed the fault. */
  effect: string
  evidence: string[]
  output?: string
  /** The probes that showed it. */
  probes: string[]
  /** Requests piled up, which is another fault than waiting for ever. */
  isBacklog?: boolean
  /** For a storm: the gauge, what its average must stay under, and over how long. */
  limit?: { gauge: string; rate: number; over: number }
}

/** What messages call a probe: its path, or its name if another probe has the same path. */
export function labelOf({ probes }: Experiment, name: string): string {
  const paths = probes.map((probe) => (probe.kind === 'request' ? probe.path : undefined))
  const path = paths[probes.findIndex((probe) => probe.name === name)]
  return path !== undefined && paths.indexOf(path) === paths.lastIndexOf(path) ? path : name
}

/** It fails when the dependency hangs, and gets no error when that is down: it may not use it at all. */
export const mayBeBystander = (readings: Reading[], { name, fails }: ProbeReading) =>
  fails && soundTry(readings, 'down') !== undefined && !probeIn(soundTry(readings, 'down'), name)?.errs

/** The probes that do not use the dependency, and fail with those that do when it hangs. */
export function bystandersIn(readings: Reading[]): string[] {
  const probes = soundTry(readings, 'hang')?.probes ?? []
  const unaffected = probes.filter(
    (probe) => mayBeBystander(readings, probe) && underSlow(readings, probe.name)?.slowed === false,
  )
  const isUsed = probes.some((probe) => !unaffected.includes(probe) && (probe.fails || probe.slowed))
  return isUsed ? unaffected.map(({ name }) => name) : []
}

/** A client of Redis, say, may connect once for each command while that is down. That is no more than its usual load. */
function usualLoad({ subject, readings }: Case, { usual }: NonNullable<Reading['load']>): number {
  return subject.isHttp ? usual : Math.max(usual, soundTry(readings, 'slow')?.traffic ?? 0)
}

function signsIn(known: Case, reading: Reading): Sign[] {
  const { experiment, subject, readings } = known
  const { trial, crash, unrecovered, load, writes } = reading
  const signs: Sign[] = []
  const add = (finding: FindingKind, isSure: boolean, effect: string, more: Partial<Sign> = {}) =>
    signs.push({ finding, trial, isSure, effect, evidence: [], probes: [], ...more })
  const addFor = (finding: FindingKind, probes: ProbeReading[], effect: (who: string) => string) => {
    const labels = probes.map(({ name }) => labelOf(experiment, name))
    const evidence = probes.flatMap(({ failures }, index) => failures.map((text) => `${labels[index]}: ${text}`))
    const isSure = probes.some(({ clearly }) => (finding === 'hang' ? clearly.hangs : clearly.fails))
    const isBacklog = finding === 'hang' && probes.every(({ queues }) => queues)
    const who = new Intl.ListFormat('en-GB').format(labels)
    if (probes.length > 0)
      add(finding, isSure, effect(who), { evidence, isBacklog, probes: probes.map(({ name }) => name) })
  }

  if (crash) add('crash', crash.isFailure, crash.message, { evidence: [crash.how], output: crash.output })
  if (writes) add('bad_write', true, writes[0] ?? '', { evidence: writes.slice(1) })
  if (unrecovered) {
    const effect = `${formatDuration(experiment.recovery_timeout)} after it was back, ${unrecovered.problem}`
    add('no_recovery', unrecovered.isClear && trial !== 'slow', effect, { isBacklog: trial === 'slow' })
  }

  const bystanders = bystandersIn(readings)
  const users = reading.probes.filter(({ name }) => !bystanders.includes(name))
  // A reset has no duration, so requests that hang for good after it are its lack of recovery.
  const hung = trial === 'reset' && unrecovered ? [] : users.filter(({ hangs }) => hangs)
  const probe = experiment.probes.find(({ name }) => name === hung[0]?.name)
  if (probe?.kind === 'request')
    addFor('hang', hung, (who) => `${who} had no answer after ${formatDuration(probe.timeout)}`)
  if (trial === 'hang') {
    const spilt = reading.probes.filter(({ name, fails }) => fails && bystanders.includes(name))
    addFor('spillover', spilt, (who) => `${who} failed too, without using it`)
  }
  if (['down', 'error'].includes(trial) && experiment.scan?.optional.includes(subject.name)) {
    const failing = users.filter(({ fails }) => fails)
    addFor('now_required', failing, (who) => `${who} failed, though ${subject.name} is listed as optional`)
  }

  const usual = load && usualLoad(known, load)
  if (usual && load.rate > STORM * usual && ['hang', 'down', 'error'].includes(trial)) {
    const what = load.gauge.endsWith('.calls') ? 'calls' : 'connects'
    const effect = `it got ${Math.round(load.rate / usual)}× the ${what}: ${formatValue(Math.round(load.rate), 'per_second')}`
    const limit = { gauge: load.gauge, rate: Math.min(STORM * usual, GUARDED * load.rate), over: load.showsIn }
    add('retry_storm', false, effect, { limit })
  }
  return signs
}

/** For each trial, the signs of findings that were sure or came twice, and those of findings that were neither. */
export function weigh(known: Case): { established: Sign[]; doubtful: Sign[] } {
  const seen = TRIALS.flatMap((trial) => triesOf(known.readings, trial)).flatMap((reading) => signsIn(known, reading))
  // A storm is the same retry loop whichever trial sets it off.
  const cameTwice = ({ finding, trial }: Sign) =>
    seen.filter((other) => other.finding === finding && (other.trial === trial || finding === 'retry_storm')).length > 1
  const all = TRIALS.flatMap((trial) =>
    FINDINGS.flatMap((finding) => {
      const alike = seen.filter((sign) => sign.trial === trial && sign.finding === finding)
      const [first] = alike
      return first ? (alike.find(({ isSure }) => isSure) ?? { ...first, isSure: cameTwice(first) }) : []
    }),
  )
  const shown = (finding: FindingKind) => all.some((sign) => sign.isSure && sign.finding === finding)
  return {
    established: all.filter(({ finding }) => shown(finding)),
    doubtful: all.filter(({ finding }) => !shown(finding)),
  }
}
