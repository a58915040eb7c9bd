// A dependency's row in a scan's result: what is true of it, good or bad.
import type { DependencyResult, TrialResult } from '../model/scan.js'
import { formatRoughly } from '../schema/units.js'
import {
  bystandersIn,
  hasTrait,
  isListedAsOptional,
  isQuiet,
  isUsedRarely,
  loadMultipleIn,
  probeIn,
  rareUsersIn,
  soundTry,
  triesOf,
  underDelay,
  type Case,
  type Subject,
} from './case.js'
import { isChatty } from './chatty.js'
import { countOf, type Reading } from './reading.js'
import type { TrialInfo } from './traits.js'
import { chosenFor, otherShardOf, whyNotMade } from './selection.js'
import { weigh, type Sign } from './signs.js'
import { TRIALS } from './trials/registry.js'
import { SLOW_BY } from './trials/slow.js'
import type { TrialType } from './trials/trial-type.js'

// Added latency counts as a round trip from this share of the delay on.
const MOST_OF_ONE = 0.7
// A machine that was busier before the delay than under it hides some of the added latency.
const NOISE_MARGIN = 1.25
const FAST = 100
const LEAST_MULTIPLE = 1.5
const NEVER_REACHED =
  'The probes never waited for it, so what a request does when it fails was not tested. It may be behind a cache that lasts over a minute, or serve other work.'

const longest = (times: (number | undefined)[]) => {
  const known = times.filter((time) => time !== undefined)
  return known.length > 0 ? Math.max(...known) : undefined
}

/** The relay also counts the service's other work, for which a request does not wait. */
function mostTripsOf(reading: Reading | undefined, name: string): number {
  const delayed = probeIn(reading, name)
  if (reading && delayed && isChatty(reading, delayed)) return Infinity
  if (delayed?.added === undefined) return 0
  return Math.floor((NOISE_MARGIN * delayed.added + delayed.spread) / SLOW_BY + 1 - MOST_OF_ONE)
}

function outcomeOf(trial: TrialType, reading: Reading): string {
  const { state, probes, readBack } = reading
  if (state !== 'tested')
    return { idle: 'no traffic', spoilt: 'not tested', queued: 'requests queued', refused: 'refused' }[state]
  if (readBack?.doubt) return 'writes in doubt'
  const own = trial.outcome?.(reading)
  if (own !== undefined) return own
  const slowed = probes.filter((probe) => probe.slowed)
  const failing = probes.filter(({ fails }) => fails)
  const waited = longest([...failing, ...slowed].map((probe) => probe.wait)) ?? 0
  const wait = formatRoughly(waited)
  if (failing.some((probe) => isChatty(reading, probe))) return `takes over ${wait}`
  if (failing.length > 0) return slowed.length > 0 && waited > FAST ? `fails in ${wait}` : 'fails fast'
  return slowed.length > 0 ? `works in ${wait}` : 'no effect'
}

const notMade = (trial: string, why: string) => ({ trial, tested: false, outcome: `not made: ${why}`, not_made: why })

/** What a trial was refused by, if it only stops the service: that tells nothing of a dependency. */
function whyNeedless(type: TrialType, reading?: Reading): string | undefined {
  if (reading?.state === 'idle') return type.whyIdle
  return reading?.state === 'refused' && hasTrait(type, 'stop') ? 'the policy refuses it' : undefined
}

function trialResults(dependency: Case): TrialResult[] {
  const { established, doubtful, echoes } = weigh(dependency)
  return chosenFor(dependency).map((type): TrialResult => {
    const trial = type.id
    const tries = triesOf(dependency.readings, type)
    const reading = tries.findLast(({ state }) => state === 'tested') ?? tries.at(-1)
    const why = whyNotMade(dependency, type) ?? whyNeedless(type, reading)
    if (why !== undefined) return notMade(trial, why)
    const shard = otherShardOf(dependency, type)
    if (shard) return { trial, tested: false, outcome: `in shard ${shard}`, shard }
    const tested = reading?.state === 'tested'
    const probes = reading?.probes ?? []
    const { status } = probes.find(({ fails }) => fails) ?? (reading?.unrecovered ? undefined : probes[0]) ?? {}
    const kindsIn = (signs: Sign[]) => [
      ...new Set(signs.flatMap((sign) => (sign.trial === type ? sign.finding.id : []))),
    ]
    const [findings, unconfirmed] = [kindsIn(established), kindsIn([...doubtful, ...echoes])]
    if (findings.length > 0) return { trial, tested, outcome: findings.join(', '), status, findings }
    if (unconfirmed.length > 0)
      return { trial, tested, outcome: `${unconfirmed.join(', ')}, seen once`, status, unconfirmed }
    const outcome = reading ? outcomeOf(type, reading) : 'not tried'
    return { trial, tested: tested && !reading.readBack?.doubt, outcome, status }
  })
}

function noteOn({ obstacle }: Subject, used: boolean | undefined): string | undefined {
  if (obstacle) return `Not tested. ${obstacle.message} ${obstacle.hint}`.trim()
  return used === false ? NEVER_REACHED : undefined
}

/** An outage shows that only if something would have used the dependency meanwhile, the answers stayed whole, and the service starts without it. */
function didWithout(dependency: Case): boolean {
  const { readings } = dependency
  const down = soundTry(readings, 'refusal')
  const isUseKnown = triesOf(readings, 'delay').length > 0 && triesOf(readings, 'stall').length > 0
  const isMissed = ({ probes, exitAtStart }: Reading) =>
    exitAtStart ?? (!isListedAsOptional(dependency) && probes.some(({ wrongAnswer }) => wrongAnswer))
  if (!down || !isUseKnown || readings.some(isMissed)) return false
  return isUsedRarely(readings) ? Boolean(down.waitsForUse && !down.isShortened) : !isQuiet(dependency)
}

export function factsOf(dependency: Case): DependencyResult {
  const { experiment, subject, readings } = dependency
  const bystanders = bystandersIn(readings)
  const names = experiment.probes.map(({ name }) => name).filter((name) => !bystanders.includes(name))
  const hang = soundTry(readings, 'stall')
  const failsUnder = (name: string) => (trial: TrialInfo) => {
    const all = triesOf(readings, trial).filter(({ state }) => state === 'tested')
    // A try that waited for the dependency's next use outweighs one that may have missed it.
    const patient = all.filter(({ waitsForUse }) => waitsForUse)
    const tries = (patient.length > 0 ? patient : all).flatMap((reading) => probeIn(reading, name) ?? [])
    return tries.length > 0 && tries.every((probe) => probe.fails)
  }
  const stalls = TRIALS.filter((trial) => hasTrait(trial, 'stall'))
  // A crash hides what a refusal does to the probes, and then a stall has to tell.
  const hasCrashed = triesOf(readings, 'refusal').some(({ crash }) => crash)
  const absences = [...TRIALS.filter((trial) => hasTrait(trial, 'outage')), ...(hasCrashed ? stalls : [])]
  const required = names.filter((name) => absences.some(failsUnder(name)))
  // Noise may slow a probe in one trial, and hardly in both.
  const waits = (name: string) =>
    rareUsersIn(readings).includes(name) ||
    (underDelay(readings, name)?.slowed && (probeIn(hang, name)?.slowed ?? true))
  const users = names.filter((name) => required.includes(name) || stalls.some(failsUnder(name)) || waits(name))
  const isSeen = triesOf(readings, 'delay').some(({ state }) => state === 'tested' || state === 'idle')
  const isUnused = isSeen || triesOf(readings, 'stall').at(-1)?.state === 'idle'
  const used = users.length > 0 || (isUnused ? false : undefined)

  const delay = soundTry(readings, 'delay')
  const counted = delay?.calls ?? {}
  const byUser = (count: (name: string) => number) =>
    Object.fromEntries(users.map((name) => [name, count(name)] as const).filter(([, number]) => number > 0))
  const waiting =
    hang?.probes.filter(({ name, slowed, fails }) => users.includes(name) && (fails || (slowed && waits(name)))) ?? []
  const sound = readings.filter(({ state }) => state !== 'queued')
  const failures = sound.filter(({ trial }) => !hasTrait(trial, 'delay'))
  // Requests that hung are worked off afterwards, and that time is of our own making.
  const withoutBacklog = failures.filter(
    ({ trial, probes }) => !hasTrait(trial, 'start') && !probes.some(({ hangs }) => hangs),
  )
  const readiness = soundTry(readings, 'refusal')?.health?.readiness
  const multiple =
    longest(failures.flatMap((one) => (hasTrait(one.trial, 'stall', 'outage') ? loadMultipleIn(one, subject) : []))) ??
    0
  return {
    name: subject.name,
    address: subject.address,
    protocol: subject.protocol,
    remote: subject.isRemote,
    dialled_by: subject.dialledBy,
    used,
    required_by: required,
    optional: required.length === 0 && didWithout(dependency),
    round_trips: byUser((name) => Math.min(counted[name]?.roundTrips ?? 0, mostTripsOf(delay, name))),
    calls: byUser((name) => countOf(counted[name])),
    gives_up_after: waiting.some(({ hangs }) => hangs) ? undefined : longest(waiting.map(({ wait }) => wait)),
    recovery_time: sound.some((one) => one.crash ?? one.unrecovered ?? one.stall)
      ? undefined
      : longest(withoutBacklog.map((one) => one.recoveryTime)),
    stays_ready: readiness && !readiness.fails,
    retries: multiple >= LEAST_MULTIPLE ? Math.round(multiple * 10) / 10 : undefined,
    note: noteOn(subject, used),
    trials: trialResults(dependency),
  }
}
