// A scan's verdict, from its readings alone.
import type { Experiment } from '../model/experiment.js'
import type { Interruption } from '../model/history.js'
import type { CriterionResult, ExperimentResult } from '../model/result.js'
import type { DependencyResult, ScanSettings } from '../model/scan.js'
import { suggest } from '../schema/fields.js'
import { otherErrors } from '../judge/judge.js'
import { errorFor, verdictOf, type Shortfall } from '../judge/obligations/obligation.js'
import { factsOf } from './facts.js'
import { findingsOf, namesCrash } from './accepted.js'
import type { Reading } from './reading.js'
import {
  happening,
  hasTrait,
  isCalled,
  isService,
  isUsedRarely,
  labelOf,
  triesOf,
  type Case,
  type Subject,
} from './case.js'
import { chattyWarnings } from './chatty.js'
import { countedIn, noneCounted, rankOf, whyFailed, whyPassed, type Table } from './reason.js'
import { isChosen, isNarrowed, isOwn, matches, namesDependency, trialsFor, trialsOf } from './selection.js'
import { weigh, type Sign } from './signs.js'
import { trialNamed, TRIALS } from './trials/registry.js'

export interface ScanRecord {
  subjects: Subject[]
  readings: Reading[]
  /** What ended it early or went wrong in it. */
  interruptions: Interruption[]
  /** Those of the `after` checks. */
  criteria: CriterionResult[]
  isSandboxed: boolean
  /** A date such as 2027-03-01. */
  today: string
}

export const casesOf = (experiment: Experiment, { subjects, readings }: Pick<ScanRecord, 'subjects' | 'readings'>) =>
  subjects.map((subject): Case => ({
    experiment,
    subject,
    readings: readings.filter(({ dependency }) => dependency === subject.id),
  }))

const undecided = (message: string, hint: string): Shortfall => ({ verdict: 'inconclusive', message, hint })

/** What was left untested of a dependency that the probes may use. */
function gapsIn(dependency: Case, { used, trials }: DependencyResult): Shortfall[] {
  const { subject, readings } = dependency
  const { name, obstacle } = subject
  if (!trialsOf(subject).some((trial) => isChosen(dependency, trial))) return []
  if (obstacle)
    return obstacle.isHarmless ? [] : [undecided(`${name} was not tested. ${obstacle.message}`, obstacle.hint)]
  return trials.flatMap(({ trial: id, tested, shard, not_made }) => {
    if (shard ?? not_made) return []
    const trial = trialNamed(id)
    const tries = triesOf(readings, trial)
    const doubt = tries.findLast(({ state }) => state === 'tested')?.readBack?.doubt
    if (doubt) return undecided(`"${happening(subject, trial)}" left the writes in doubt. ${doubt.message}`, doubt.hint)
    const { state, why } = tries.at(-1) ?? {}
    // A short trial may miss a rare use.
    const isExcused = state === 'idle' && isUsedRarely(readings) && !hasTrait(trial, 'stall')
    if (tested || isExcused || (used === false && state !== 'spoilt')) return []
    const cause = why?.message ?? (state ? 'The service sent it nothing.' : 'The scan ended before that.')
    return undecided(`"${happening(subject, trial)}" was not tested. ${cause}`, why?.hint ?? 'Run the scan again.')
  })
}

const seenIn = ({ happening, effect }: Sign) => `${happening} → ${effect}`

/** Only a second try that was really made can put a sign down to noise. */
const unsettledIn = (dependency: Case): Shortfall[] =>
  weigh(dependency).doubtful.flatMap((sign) => {
    const tries = triesOf(dependency.readings, sign.trial)
    if (sign.level === 'warning' || tries.filter(({ state }) => state === 'tested').length > 1) return []
    const why = tries.find(({ state }) => state !== 'tested')?.why
    return undecided(
      `Seen once, and no other try could check it: ${seenIn(sign)}.${why ? ` ${why.message}` : ''}`,
      why?.hint ?? 'Run the scan again.',
    )
  })

const unjudgedIn = (dependency: Case): Shortfall[] =>
  weigh(dependency).unjudged.map(({ finding, why }) =>
    undecided(
      `The finding ${finding.id} could not be judged for ${dependency.subject.name}: ${why}.`,
      'This looks like a bug in chaos-action: please report it with this message.',
    ),
  )

/** A clean second try does not undo a crash, which an earlier trial may have caused. */
const strayCrashesIn = ({ readings }: Case): Shortfall[] =>
  readings.flatMap(({ strayCrash }) =>
    strayCrash
      ? undecided(
          `Between two faults, ${strayCrash}`,
          'An earlier trial may have broken a connection that it used only later. Its log says which dependency.',
        )
      : [],
  )

const isIdle = (cases: Case[]) => (pattern: string) =>
  !cases.some(({ subject }) => trialsOf(subject).some((trial) => matches(pattern, subject, trial)))

/** For a pattern that matches nothing. */
function nearestTo(pattern: string, cases: Case[]): string {
  const ids = TRIALS.map(({ id }) => id)
  const named = cases.flatMap(({ subject }) => trialsOf(subject).map(({ id }) => `${subject.name}/${id}`))
  const all = [...ids, ...named, ...ids.map((id) => `*/${id}`)]
  const isDependency = cases.some(({ subject }) => namesDependency(`${pattern}/`, subject))
  return isDependency ? ` Did you mean "${pattern}/*"?` : suggest(pattern, all)
}

/** A misspelt name must not leave a trial out in silence. */
const unmatched = (pattern: string, cases: Case[]) =>
  undecided(
    `No trial matches "${pattern}".${nearestTo(pattern, cases)}`,
    `Give DEPENDENCY/TRIAL, or service/stop. The dependencies are ${cases.flatMap(({ subject }) => (isService(subject) ? [] : subject.name)).join(', ')}, and the trials ${TRIALS.map(({ id }) => id).join(', ')}.`,
  )

function nothingTested({ background, compose }: Experiment, table: Table, isSandboxed: boolean): Shortfall {
  if (table.dependencies.length > 0) return { verdict: 'inconclusive', ...noneCounted(table) }
  const advice = 'Scan a URL that makes it use a database, a cache or another service.'
  if (isSandboxed) return undecided('The service connected to nothing.', advice)
  if (compose !== undefined) return undecided('The service was not seen to connect to anything.', advice)
  const hidden = background.length > 0 ? ' For a service in containers, use `compose` in place of a start command.' : ''
  return undecided(
    'The service was not seen to connect to anything.',
    `${advice} Without its sandbox, a scan sees TCP on Linux, and no Unix socket.${hidden}`,
  )
}

/** What the file says of things that were not found, and what was seen only once, unless that has been `said`. */
function warningsOn(settings: ScanSettings, cases: Case[], said: string): string[] {
  const { optional, known, skip } = settings
  const names = cases.map(({ subject }) => subject.name)
  const caseOf = (word: string) => cases.find(({ subject }) => isCalled(subject, word))
  const strangers = [...new Set([...optional, ...known.map(({ dependency }) => dependency)])].filter(
    (word) => !caseOf(word) && !isNarrowed(settings),
  )
  const isWhole = (one: Case) => {
    if (!trialsOf(one.subject).every((trial) => isOwn(one, trial))) return false
    const states = trialsFor(one).map((trial) => triesOf(one.readings, trial).at(-1)?.state)
    return states.includes('tested') && states.every((state) => state === 'tested' || state === 'idle')
  }
  const mended = known.filter(({ dependency, finding, error }) => {
    const own = caseOf(dependency)
    if (!own || !isWhole(own) || settings.levels[finding] === 'off') return false
    const { established, doubtful, unjudged } = weigh(own)
    const signs = [...established, ...doubtful].filter((sign) => error === undefined || namesCrash(error, sign))
    return ![...signs, ...unjudged].some((sign) => sign.finding.id === finding)
  })
  return [
    ...strangers.map((name) => `The scan lists ${name}, and no such dependency was found.${suggest(name, names)}`),
    ...skip
      .filter(isIdle(cases))
      .map((pattern) => `The scan skips "${pattern}", which matches no trial.${nearestTo(pattern, cases)}`),
    ...mended.map(
      ({ dependency, finding, error }) =>
        `The known ${finding} of ${dependency}${error === undefined ? '' : ` with "${error}"`} was not found. Take it out of \`scan.known\`.`,
    ),
    ...cases.flatMap(chattyWarnings),
    ...cases
      .flatMap((one) => weigh(one).doubtful.map(seenIn))
      .filter((seen) => !said.includes(seen))
      .map((seen) => `Seen once and not confirmed, so no finding: ${seen}.`),
  ]
}

export function judgeScan(experiment: Experiment, settings: ScanSettings, record: ScanRecord) {
  const { interruptions, criteria, today } = record
  const cases = casesOf(experiment, record)
  const rows = cases.map((one) => ({ dependency: one, facts: factsOf(one) }))
  const dependencies = rows.flatMap(({ dependency, facts }) => (isService(dependency.subject) ? [] : facts))
  const trials = rows.find(({ dependency }) => isService(dependency.subject))?.facts.trials ?? []
  const service = trials.length > 0 ? { trials } : undefined
  const findings = cases.flatMap((one) => findingsOf(one, settings, today)).sort((a, b) => rankOf(a) - rankOf(b))
  const skipped = settings.skip.filter((pattern) => !isIdle(cases)(pattern))
  const narrowed = isNarrowed(settings) || undefined
  const table = { dependencies, service, findings, narrowed, skipped: skipped.length > 0 ? skipped : undefined }
  const failure = whyFailed(table)
  // Whether any shard's trials count is for the merge to say.
  const isEarned = countedIn(table).length > 0 || (Number(settings.shard?.count) > 1 && cases.length > 0)
  const gaps = rows.flatMap(({ dependency, facts }) => [
    ...gapsIn(dependency, facts),
    ...unsettledIn(dependency),
    ...strayCrashesIn(dependency),
    ...unjudgedIn(dependency),
  ])
  if (cases.length > 0) gaps.push(...settings.trials.filter(isIdle(cases)).map((pattern) => unmatched(pattern, cases)))
  const shortfalls: Shortfall[] = [
    ...(failure ? [{ verdict: 'failed' as const, message: failure }] : []),
    ...interruptions,
    ...gaps,
    ...(isEarned ? [] : [nothingTested(experiment, table, record.isSandboxed)]),
    ...criteria
      .filter(({ status }) => status !== 'met')
      .map(({ text, status, note }): Shortfall => ({
        verdict: status === 'missed' ? 'failed' : 'inconclusive',
        message: `The check "${text}" did not pass after the trials${note ? `: ${note}` : ''}.`,
      })),
  ]
  const { verdict, chief } = verdictOf(shortfalls)
  // A finding must not hide that others may have been missed.
  const [unsaid] = verdict === 'failed' ? [...interruptions, ...gaps].filter((one) => one !== chief) : []
  const outcome: Pick<ExperimentResult, 'verdict' | 'reason' | 'error' | 'warnings'> = {
    verdict,
    reason: chief?.message ?? whyPassed(table),
    error: errorFor(chief),
    warnings: [
      ...otherErrors(interruptions, chief),
      ...(unsaid ? [`${unsaid.message} ${unsaid.hint}`] : []),
      ...(interruptions.length > 0 ? [] : warningsOn(settings, cases, `${chief?.message} ${unsaid?.message}`)),
    ],
  }
  const requests = experiment.probes.filter(({ kind }) => kind === 'request')
  const probes = Object.fromEntries(requests.map(({ name }) => [name, labelOf(experiment, name)]))
  return { outcome, probes, ...table }
}
