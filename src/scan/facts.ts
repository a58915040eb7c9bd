// A dependency's row in a scan's result: what is true of it, good or bad.
import { SLOW_BY, TRIALS, type DependencyResult, type TrialKind, type TrialResult } from '../model/scan.js'
import { formatDuration } from '../schema/units.js'
import type { Reading } from './reading.js'
import { bystandersIn, weigh, type Case, type Sign } from './signs.js'
import { probeIn, soundTry, triesOf, underSlow, type Subject } from './case.js'

// Added latency counts as a round trip from this share of the delay on, so that a timeout at half of it does not.
const MOST_OF_ONE = 0.7
const LEAST_MULTIPLE = 1.5
const NEVER_REACHED =
  'The probes never waited for it, so what a request does when it fails was not tested. It may be behind a cache, or serve other work.'

/** The trials that apply to the dependency, as far as is known yet. */
export function trialsFor({ experiment, subject, readings }: Case): TrialKind[] {
  const isQuiet = triesOf(readings, 'slow').at(-1)?.state === 'idle'
  const verifies = experiment.probes.some((probe) => probe.kind === 'request' && probe.verifies)
  const applies = {
    slow: true,
    hang: !isQuiet,
    down: true,
    reset: true,
    error: !isQuiet && subject.isHttp,
    lost_reply: !isQuiet && verifies,
  }
  return subject.obstacle ? [] : TRIALS.filter((trial) => applies[trial])
}

const longest = (times: (number | undefined)[]) => {
  const known = times.filter((time) => time !== undefined)
  return known.length > 0 ? Math.max(...known) : undefined
}

const roughly = (ms: number) => formatDuration(Number(ms.toPrecision(2)))

function outcomeOf({ trial, state, probes, readBack }: Reading): string {
  if (state !== 'tested') return { idle: 'no traffic', spoilt: 'not tested', refused: 'refused' }[state]
  if (readBack?.doubt) return 'writes in doubt'
  if (trial === 'reset') return 'recovers'
  if (trial === 'lost_reply') return readBack?.tookWrites ? 'writes read back' : 'takes no write'
  const slowed = probes.filter((probe) => probe.slowed)
  const failing = probes.filter(({ fails }) => fails)
  const added = longest(slowed.map((probe) => probe.added)) ?? 0
  if (trial === 'slow' && failing.length === 0) return added > SLOW_BY / 4 ? `+${roughly(added)}` : 'no effect'
  const wait = longest([...failing, ...slowed].map((probe) => probe.wait)) ?? 0
  if (failing.length > 0) return slowed.length > 0 ? `fails in ${roughly(wait)}` : 'fails fast'
  return slowed.length > 0 ? `works in ${roughly(wait)}` : 'no effect'
}

function trialResult(known: Case, trial: TrialKind): TrialResult {
  const tries = triesOf(known.readings, trial)
  const reading = tries.findLast(({ state }) => state === 'tested') ?? tries.at(-1)
  const tested = reading?.state === 'tested'
  const { established, doubtful } = weigh(known)
  const kindsIn = (signs: Sign[]) => signs.flatMap((sign) => (sign.trial === trial ? sign.finding : []))
  const [findings, unconfirmed] = [kindsIn(established), kindsIn(doubtful)]
  if (findings.length > 0) return { trial, tested, outcome: findings.join(', '), findings }
  if (unconfirmed.length > 0) return { trial, tested, outcome: `${unconfirmed.join(', ')}, seen once`, unconfirmed }
  return { trial, tested: tested && !reading.readBack?.doubt, outcome: reading ? outcomeOf(reading) : 'not tried' }
}

function noteOn({ obstacle }: Subject, used: boolean | undefined): string | undefined {
  if (obstacle) return `Not tested. ${obstacle.message} ${obstacle.hint}`.trim()
  return used === false ? NEVER_REACHED : undefined
}

export function factsOf(known: Case): DependencyResult {
  const { experiment, subject, readings } = known
  const bystanders = bystandersIn(readings)
  const names = experiment.probes.map(({ name }) => name).filter((name) => !bystanders.includes(name))
  const hang = soundTry(readings, 'hang')
  const down = soundTry(readings, 'down')
  const fails = (name: string, trial: TrialKind) => {
    const tries = triesOf(readings, trial).flatMap((reading) => probeIn(reading, name) ?? [])
    return tries.length > 0 && tries.every((probe) => probe.fails)
  }
  // A crash hides what `down` does to the probes, and then `hang` has to tell.
  const absences: TrialKind[] = [
    'down',
    'error',
    ...(triesOf(readings, 'down').some(({ crash }) => crash) ? ['hang' as const] : []),
  ]
  const required = names.filter((name) => absences.some((trial) => fails(name, trial)))
  // Noise may slow a probe in one trial, and hardly in both.
  const waits = (name: string) => underSlow(readings, name)?.slowed && (probeIn(hang, name)?.slowed ?? true)
  const users = names.filter((name) => required.includes(name) || fails(name, 'hang') || waits(name))
  const isSeen = triesOf(readings, 'slow').some(({ state }) => state === 'tested' || state === 'idle')
  const used = users.length > 0 || (isSeen ? false : undefined)

  const trips = users.map(
    (name) => [name, Math.floor((underSlow(readings, name)?.added ?? 0) / SLOW_BY + 1 - MOST_OF_ONE)] as const,
  )
  const waiting = hang?.probes.filter(({ name }) => users.includes(name)) ?? []
  const multiple =
    longest(readings.map(({ trial, load }) => (load && trial !== 'slow' ? load.rate / load.usual : undefined))) ?? 0
  return {
    name: subject.name,
    address: subject.address,
    used,
    required_by: required,
    optional: down !== undefined && required.length === 0,
    round_trips: Object.fromEntries(trips.filter(([, count]) => count > 0)),
    gives_up_after: waiting.some(({ hangs }) => hangs) ? undefined : longest(waiting.map(({ wait }) => wait)),
    recovery_time: readings.some((one) => one.crash ?? one.unrecovered)
      ? undefined
      : longest(readings.map((one) => one.recoveryTime)),
    retries: multiple >= LEAST_MULTIPLE ? Math.round(multiple * 10) / 10 : undefined,
    note: noteOn(subject, used),
    trials: trialsFor(known).map((trial) => trialResult(known, trial)),
  }
}
