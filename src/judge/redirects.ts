// A service that redirects where its baseline did not is sending its users to an error page.
import { outcomesOf, slicesIn, spanOf, type History, type Period, type RequestHistory } from '../model/history.js'
import { bySection, isRedirect, leadsAlike } from '../model/redirect.js'
import { outcomeInWords, total } from './requests.js'

// With less of the baseline's redirects going to one place, a new place says nothing.
const USUAL_SHARE = 0.9

/** The commonest first. */
const outcomesIn = ({ slices }: RequestHistory, period: Period | undefined) =>
  [...outcomesOf(slicesIn(slices, period))].sort((a, b) => b[1] - a[1])

const sum = (outcomes: [string, number][]) => total(outcomes, ([, count]) => count)

function straysOf(request: RequestHistory, baseline: Period | undefined): string[] {
  const redirects = request.probe.anyStatus ? request.successes.filter(isRedirect) : []
  if (redirects.length === 0) return []
  const before = outcomesIn(request, baseline)
  if (before.some(([outcome]) => /^2\d\d$/.test(outcome))) return redirects
  const led = before.filter(([outcome]) => isRedirect(outcome))
  const commonest = led[0]?.[0]
  if (commonest === undefined) return []
  const isUsual = (place: string) => sum(led.filter(([one]) => leadsAlike(place, one))) >= USUAL_SHARE * sum(led)
  const usual = [commonest, bySection(commonest)].find(isUsual)
  return usual === undefined ? [] : redirects.filter((outcome) => !leadsAlike(usual, outcome))
}

function straysAsErrors(request: RequestHistory, baseline: Period | undefined): RequestHistory {
  const strays = straysOf(request, baseline)
  if (strays.length === 0) return request
  const slices = request.slices.map((slice) => ({
    ...slice,
    errors: slice.errors + total(strays, (outcome) => slice.outcomes.get(outcome) ?? 0),
    late: slice.late.filter(({ outcome }) => !strays.includes(outcome)),
  }))
  return { ...request, slices, failures: [...request.failures, ...strays] }
}

export const withRedirectsJudged = (history: History): History => ({
  ...history,
  requests: history.requests.map((request) => straysAsErrors(request, spanOf(history, 'baseline'))),
})

/** A warning for each single request that may have met only a login, or a move to https. */
export const onlyRedirected = (history: History): string[] =>
  history.requests.flatMap((request) => {
    const { name, anyStatus } = request.probe
    const outcomes = outcomesIn(request, spanOf(history, 'baseline')).map(([outcome]) => outcome)
    const [commonest] = outcomes
    if (!anyStatus || request.steps || commonest === undefined || !outcomes.every(isRedirect)) return []
    return `The probe ${name} got only redirects in the baseline, such as ${outcomeInWords(commonest)}, and does not follow them. If that is a login or a move, probe the URL that does the work.`
  })
