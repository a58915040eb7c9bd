// Whether the service is fit to get a fault at all.
import { ChaosError, NOTHING_INJECTED } from '../model/errors.js'
import { measurable, type Experiment } from '../model/experiment.js'
import { joined } from '../model/histogram.js'
import { slicesIn, spanOf, type History } from '../model/history.js'
import { destinationsOf } from '../model/probe.js'
import { expectsTrouble } from '../schema/criterion.js'
import { describeCheck } from './checks.js'
import { describeObserved, judgeCriterion } from './criteria.js'
import { crashesOf } from './obligations/alive.js'
import { turnedAway } from './redirects.js'
import { describeFailures, outcomeInWords, ownRequests } from './requests.js'

// With more errors than this before any fault, "back to the baseline" would mean nothing.
const DOWN = 0.5

export const unfit = (message: string) =>
  new ChaosError(
    `${message} ${NOTHING_INJECTED}`,
    'The service must be healthy without faults before it can be judged with them.',
    { kind: 'retryable', verdict: 'inconclusive' },
  )

/** The probes that have not yet had a success, each with what it last saw. */
export function notReady({ requests }: History): string[] {
  return requests
    .filter(({ successes }) => successes.length === 0)
    .map(({ probe, slices, examples }) => {
      const [outcome] = slices.findLast(({ count }) => count > 0)?.outcomes.keys() ?? []
      const example = examples.findLast((one) => one.outcome === outcome)
      return `${probe.name}: ${outcome ? outcomeInWords(outcome) : 'no answer'}${example ? `, "${example.text}"` : ''}`
    })
}

/** What keeps the service from being ready, such as "port 8080". */
export function awaited({ probes }: Experiment, { requests }: History): string {
  const request = requests.find(({ successes }) => successes.length === 0)
  const probe = probes.find(({ name }) => name === request?.probe.name)
  const [outcome = ''] = request?.slices.findLast(({ count }) => count > 0)?.outcomes.keys() ?? []
  const [destination] = probe?.kind === 'request' ? destinationsOf(probe) : []
  if (destination && /^$|ECONNREFUSED/.test(outcome)) return `port ${destination.port}`
  return request ? `${request.probe.name} to succeed${outcome && ` (${outcomeInWords(outcome)})`}` : 'the dependencies'
}

/** Whether the probes that are not ready were all answered, and not with a 5xx: then the service is up. */
const onlyMisunderstood = ({ requests }: History) =>
  requests.every(
    ({ successes, failures }) => successes.length > 0 || failures.some((outcome) => /(^|: )[234]\d\d\b/.test(outcome)),
  )

export function readinessHint({ scan, background }: Experiment, history: History): string {
  if (!onlyMisunderstood(history)) {
    if (background.length > 0)
      return "Check the URL's port against the service's log, and that its dependencies are running."
    return scan
      ? 'Start it first, or give its start command or Compose file. Check the URL too.'
      : "Start it before the experiment or under `background`, and check the probe's address."
  }
  return scan
    ? "It answers, but not with a success. Check the URL. Send a token or a cookie with --header 'Name: value', or log in with a flow in the file that `chaos-action template --type scan` writes."
    : "It answers, but not as the probe expects. Check the probe's URL, its login or headers, and what it expects or captures."
}

/** A background command that has failed though no fault has begun. */
export function earlyCrash(history: History): ChaosError | undefined {
  const [crash] = crashesOf(history)
  if (!crash || history.faults.some(({ beganAt }) => beganAt !== undefined)) return undefined
  const starting = crash.time < (spanOf(history, 'baseline')?.start ?? Infinity)
  return starting
    ? new ChaosError(crash.message, 'Run it by hand to see why.')
    : unfit(crash.message.replace(/\.?$/, '.'))
}

export function baselineProblem(experiment: Experiment, history: History): ChaosError | undefined {
  const failed = history.checks.find(({ status }) => status !== 'passed')
  if (failed) return unfit(`Without any fault, the check "${failed.name}" ${describeCheck(failed)}.`)
  for (const request of ownRequests(experiment, history)) {
    const { name } = request.probe
    const slices = slicesIn(request.slices, spanOf(history, 'baseline'))
    const { count, errors } = joined(slices)
    if (count === 0) return unfit(`The probe ${name} got no sample in the baseline: lengthen \`baseline\`.`)
    if (errors / count > DOWN)
      return unfit(`Most requests of ${name} fail without any fault (${describeFailures(request, slices)}).`)
  }
  const away = turnedAway(experiment, history)
  if (away) return away
  const missed = measurable(experiment)
    .filter(({ subject, bound }) => subject.kind === 'request' && bound.times === undefined)
    .filter((criterion) => !expectsTrouble(criterion))
    .map((criterion) => judgeCriterion(criterion, { experiment, history }, 'baseline'))
    .find(({ status }) => status === 'missed')
  return (
    missed && unfit(`The baseline already misses "${missed.text}" (${describeObserved(missed, history, 'baseline')}).`)
  )
}
