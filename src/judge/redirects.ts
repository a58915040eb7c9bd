// A service that redirects otherwise than in its baseline is sending its users to an error page.
import { ChaosError, NOTHING_INJECTED } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import { outcomesOf, slicesIn, spanOf, type History, type Period, type RequestHistory } from '../model/history.js'
import { bySection, isMove, isRedirect, leadsAlike, leadsToError, leadsToLogin, looksWrong } from '../model/redirect.js'
import { outcomeInWords, total } from './requests.js'

const RARE = 0.1
const MOST = 0.5
// With fewer requests than this, chance may send most of them to a rare place.
const ENOUGH = 8
// Such a request may end on the login page when all is well.
const ABOUT_LOGIN = /(^|[^a-z])((log|sign)[-_ ]?(in|on|out|off|up)|register)\b/i

type Counts = [outcome: string, count: number][]

const isAnswer = (outcome: string) => /^2\d\d$/.test(outcome)

/** What the probe took for successes and is a 2xx or a redirect, the commonest first. */
const outcomesIn = ({ slices, successes, misdirected = [] }: RequestHistory, period: Period | undefined): Counts =>
  [...outcomesOf(slicesIn(slices, period))]
    .filter(([outcome]) => misdirected.includes(outcome) || successes.includes(outcome))
    .filter(([outcome]) => isAnswer(outcome) || isRedirect(outcome))
    .sort((a, b) => b[1] - a[1])

const countOf = (counts: Counts, counted: (outcome: string) => boolean = () => true) =>
  total(counts, ([outcome, count]) => (counted(outcome) ? count : 0))

const shareOf = (counts: Counts, counted: (outcome: string) => boolean) => countOf(counts, counted) / countOf(counts)

/** For an outcome, the share of the baseline that went the same way. */
function sharesIn(before: Counts): (outcome: string) => number {
  const places = before.map(([outcome]) => outcome).filter(isRedirect)
  const sections = places.map(bySection)
  // Several places in one section, such as /posts/, are ids that are words.
  const isWord = (place: string) => sections.indexOf(bySection(place)) !== sections.lastIndexOf(bySection(place))
  const usual = before.map(([one, count]): Counts[number] => [isWord(one) ? bySection(one) : one, count])
  // Where many requests each led to a new place, one more says nothing.
  const lone = before.filter(([one, count]) => count === 1 && isRedirect(one) && !isWord(one))
  const isVaried = lone.length > Math.max(1, RARE * countOf(before))
  // A few visits to an error page do not make that page right.
  const mayLookWrong = shareOf(before, looksWrong) > MOST
  return (outcome) => {
    if (isAnswer(outcome)) return shareOf(before, isAnswer)
    if (looksWrong(outcome) && !mayLookWrong) return 0
    return isVaried ? 1 : shareOf(usual, (one) => isRedirect(one) && leadsAlike(one, outcome))
  }
}

function straysAsErrors(request: RequestHistory, history: History): RequestHistory {
  if (!request.probe.judgesRedirects || !request.successes.some(isRedirect)) return request
  const before = outcomesIn(request, spanOf(history, 'baseline'))
  if (before.length === 0) return request
  const usualShare = sharesIn(before)
  const judged = request.successes.filter((outcome) => isAnswer(outcome) || isRedirect(outcome))
  const uncommon = judged.filter((outcome) => usualShare(outcome) < RARE)
  const strays = uncommon.filter((outcome) => usualShare(outcome) === 0)
  const rare = uncommon.filter((outcome) => !strays.includes(outcome))
  // What was rare in the baseline is an error for as long as a fault sends most requests that way.
  const surges = history.faults.flatMap(({ window }) => {
    const under = rare.length > 0 ? outcomesIn(request, window) : []
    const outcome = rare.find((one) => shareOf(under, (other) => other === one) > MOST)
    return window && outcome && countOf(under) >= ENOUGH ? { ...window, outcome } : []
  })
  if (strays.length + surges.length === 0) return request
  const slices = request.slices.map((slice) => {
    const surging = surges.filter(({ start, end }) => start <= slice.start && slice.start < end)
    const wrong = [...new Set([...strays, ...surging.map(({ outcome }) => outcome)])]
    return {
      ...slice,
      errors: slice.errors + total(wrong, (outcome) => slice.outcomes.get(outcome) ?? 0),
      late: slice.late.filter(({ outcome }) => !wrong.includes(outcome)),
    }
  })
  const misdirected = [...strays, ...surges.map(({ outcome }) => outcome)]
  const failures = [...new Set([...request.failures, ...misdirected])]
  const successes = request.successes.filter((one) => !failures.includes(one))
  return { ...request, slices, successes, failures, misdirected }
}

/** Counts as errors the requests that led elsewhere than in the baseline. A stage does this to every history. */
export const withRedirectsJudged = (history: History): History => ({
  ...history,
  requests: history.requests.map((request) => straysAsErrors(request, history)),
})

const DEAD_ENDS = [
  {
    leadsThere: leadsToLogin,
    place: 'a login',
    remedy: "Log in, with `headers` or a flow's `login`. A scan takes --header 'Cookie: …'.",
  },
  { leadsThere: leadsToError, place: 'an error page', remedy: "Check the request, and read the service's log." },
  { leadsThere: isMove, place: 'another address', remedy: 'Probe the URL that it leads to.' },
]

function deadEndOf(who: string, before: Counts): ChaosError | undefined {
  const end = DEAD_ENDS.find(({ leadsThere }) => shareOf(before, leadsThere) > MOST)
  const [outcome] = before.find(([one]) => end?.leadsThere(one)) ?? []
  if (!end || outcome === undefined) return undefined
  return new ChaosError(
    `${who} is only sent on to ${end.place} (${outcomeInWords(outcome)}), which shows nothing of the service. ${NOTHING_INJECTED}`,
    `${end.remedy} If this redirect is the work to be tested, say so with \`expect: { status: ${outcome.slice(0, 3)} }\`.`,
    { verdict: 'inconclusive' },
  )
}

/** A request that met only a login, an error page or a move in the baseline shows nothing of the service. */
export function turnedAway({ probes }: Experiment, history: History): ChaosError | undefined {
  const [first] = probes.flatMap((probe) => {
    const request = history.requests.find((one) => one.probe.name === probe.name)
    if (probe.kind !== 'request' || !request) return []
    return (probe.steps ?? [probe]).flatMap(({ name, expectsStatus }, index) => {
      if (expectsStatus || ABOUT_LOGIN.test(probe.path ?? name)) return []
      const who = probe.steps ? `The step ${name} of ${probe.name}` : `The probe ${name}`
      return deadEndOf(who, outcomesIn(request.steps?.[index] ?? request, spanOf(history, 'baseline'))) ?? []
    })
  })
  return first
}
