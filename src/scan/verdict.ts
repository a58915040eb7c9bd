// A scan's verdict, from its readings alone.
import type { Experiment } from '../model/experiment.js'
import type { Interruption } from '../model/history.js'
import type { CriterionResult, ExperimentResult } from '../model/result.js'
import type { DependencyResult, ScanSettings } from '../model/scan.js'
import { suggest } from '../schema/fields.js'
import { plural } from '../schema/units.js'
import { otherErrors } from '../judge/judge.js'
import { errorFor, verdictOf, type Shortfall } from '../judge/obligations/obligation.js'
import { factsOf } from './facts.js'
import { findingsOf, type Finding } from './accepted.js'
import type { Reading } from './reading.js'
import { happening, hasTrait, isCalled, isUsedRarely, labelOf, triesOf, type Case, type Subject } from './case.js'
import { chattyWarnings } from './chatty.js'
import { FINDINGS } from './findings/registry.js'
import { shrinkingWarnings } from './shrunk.js'
import { weigh, type Sign } from './signs.js'
import { trialNamed, trialsFor } from './trials/registry.js'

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
function gapsIn({ subject, readings }: Case, { used, trials }: DependencyResult): Shortfall[] {
  const { name, obstacle } = subject
  if (obstacle)
    return obstacle.isHarmless ? [] : [undecided(`${name} was not tested. ${obstacle.message}`, obstacle.hint)]
  return trials.flatMap(({ trial: id, tested }) => {
    const trial = trialNamed(id)
    const tries = triesOf(readings, trial)
    const doubt = tries.findLast(({ state }) => state === 'tested')?.readBack?.doubt
    if (doubt) return undecided(`"${happening(name, trial)}" left the writes in doubt. ${doubt.message}`, doubt.hint)
    const { state, why } = tries.at(-1) ?? {}
    // A client that connects for each request leaves nothing to reset, and a short trial may miss a rare use.
    const isExcused =
      state === 'idle' && (hasTrait(trial, 'instant') || (isUsedRarely(readings) && !hasTrait(trial, 'stall')))
    if (tested || isExcused || (used === false && state !== 'spoilt')) return []
    const cause = why?.message ?? (state ? 'The service sent it nothing.' : 'The scan ended before that.')
    return undecided(`"${happening(name, trial)}" was not tested. ${cause}`, why?.hint ?? 'Run the scan again.')
  })
}

const seenIn = ({ subject }: Case, { trial, effect }: Sign) => `${happening(subject.name, trial)} → ${effect}`

/** Only a second try that was really made can put a sign down to noise. */
const unsettledIn = (dependency: Case): Shortfall[] =>
  weigh(dependency).doubtful.flatMap((sign) => {
    const tries = triesOf(dependency.readings, sign.trial)
    if (tries.filter(({ state }) => state === 'tested').length > 1) return []
    const why = tries.find(({ state }) => state !== 'tested')?.why
    return undecided(
      `Seen once, and no other try could check it: ${seenIn(dependency, sign)}.${why ? ` ${why.message}` : ''}`,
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

function nothingTested(
  { background, compose }: Experiment,
  dependencies: DependencyResult[],
  isSandboxed: boolean,
): Shortfall {
  const names = dependencies.map(({ name }) => name).join(', ')
  if (names)
    return undecided(
      `No dependency that the probes wait for was tested. The service connects to ${names}.`,
      'Scan a URL that makes the service use one, and not a health check or a cached page. Declare one that is on another machine under `dependencies`.',
    )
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
function warningsOn({ optional, known }: ScanSettings, cases: Case[], said: string): string[] {
  const names = cases.map(({ subject }) => subject.name)
  const caseOf = (word: string) => cases.find(({ subject }) => isCalled(subject, word))
  const strangers = [...new Set([...optional, ...known.map(({ dependency }) => dependency)])].filter(
    (word) => !caseOf(word),
  )
  const isWhole = (one: Case) => {
    const states = trialsFor(one).map((trial) => triesOf(one.readings, trial).at(-1)?.state)
    return states.includes('tested') && states.every((state) => state === 'tested' || state === 'idle')
  }
  const mended = known.filter(({ dependency, finding }) => {
    const own = caseOf(dependency)
    if (!own || !isWhole(own)) return false
    const { established, doubtful, unjudged } = weigh(own)
    return ![...established, ...doubtful, ...unjudged].some((sign) => sign.finding.id === finding)
  })
  return [
    ...strangers.map((name) => `The scan lists ${name}, and no such dependency was found.${suggest(name, names)}`),
    ...mended.map(
      ({ dependency, finding }) =>
        `The known ${finding} of ${dependency} was not found. Take it out of \`scan.known\`.`,
    ),
    ...cases.flatMap(shrinkingWarnings),
    ...cases.flatMap(chattyWarnings),
    ...cases
      .flatMap((one) => weigh(one).doubtful.map((sign) => seenIn(one, sign)))
      .filter((seen) => !said.includes(seen))
      .map((seen) => `Seen once and not confirmed, so no finding: ${seen}.`),
  ]
}

function whyPassed(dependencies: DependencyResult[], findings: Finding[], subjects: Subject[]): string {
  const list = (some: { name: string }[]) => new Intl.ListFormat('en-GB').format(some.map(({ name }) => name))
  const used = dependencies.filter((one) => one.used === true)
  const unused = dependencies.filter((one) => one.used === false)
  const trials = used.flatMap((one) => one.trials).filter(({ tested, doubtful }) => tested && !doubtful)
  const shrunk = used.filter((one) => one.trials.some(({ doubtful }) => doubtful))
  const scope = `${plural(trials.length, 'trial')} on ${list(used)}`
  const found =
    findings.length > 0 ? `No new finding in ${scope}; ${findings.length} known.` : `No finding in ${scope}.`
  const remote = subjects.filter(({ isRemote }) => isRemote)
  return [
    found,
    ...(shrunk.length > 0 ? [`Without ${list(shrunk)} the answers were far smaller, and may be error pages.`] : []),
    ...(unused.length > 0 ? [`The probes never waited for ${list(unused)}.`] : []),
    ...(remote.length > 0 ? [`Not tested, being on another machine: ${list(remote)}.`] : []),
  ].join(' ')
}

export function judgeScan(experiment: Experiment, settings: ScanSettings, record: ScanRecord) {
  const { interruptions, criteria, today } = record
  const cases = casesOf(experiment, record)
  const rows = cases.map((one) => ({ dependency: one, facts: factsOf(one) }))
  const dependencies = rows.map(({ facts }) => facts)
  const rank = ({ known, sign }: Finding) => (known ? FINDINGS.length : 0) + FINDINGS.indexOf(sign.finding)
  const findings = cases.flatMap((one) => findingsOf(one, settings, today)).sort((a, b) => rank(a) - rank(b))
  const fresh = findings.filter(({ known }) => !known)
  const more = fresh.length > 1 ? ` (and ${plural(fresh.length - 1, 'more finding')})` : ''
  const gaps = rows.flatMap(({ dependency, facts }) => [
    ...gapsIn(dependency, facts),
    ...unsettledIn(dependency),
    ...strayCrashesIn(dependency),
    ...unjudgedIn(dependency),
  ])
  const shortfalls: Shortfall[] = [
    ...fresh.map(({ message }): Shortfall => ({ verdict: 'failed', message: message + more })),
    ...interruptions,
    ...gaps,
    ...(dependencies.some(({ used }) => used) ? [] : [nothingTested(experiment, dependencies, record.isSandboxed)]),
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
    reason: chief?.message ?? whyPassed(dependencies, findings, record.subjects),
    error: errorFor(chief),
    warnings: [
      ...otherErrors(interruptions, chief),
      ...(unsaid ? [`${unsaid.message} ${unsaid.hint}`] : []),
      ...(interruptions.length > 0 ? [] : warningsOn(settings, cases, `${chief?.message} ${unsaid?.message}`)),
    ],
  }
  const requests = experiment.probes.filter(({ kind }) => kind === 'request')
  const probes = Object.fromEntries(requests.map(({ name }) => [name, labelOf(experiment, name)]))
  return { outcome, probes, dependencies, findings }
}
