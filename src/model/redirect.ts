// The outcome of a request that was redirected, such as "303 to /orders/*".

const TO = ' to '
const ANY = '*'
const LONGEST = 80
/** Where a redirect leads that only adds a slash or goes over to https. */
const SAME_PATH = 'the same path'

// What programs print in place of an id that they do not have.
const NO_VALUE = String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`
const NO_ID = new RegExp(`^(${NO_VALUE}|0[0-]*|-1|)$`, 'i')
// Only these two things are taken from a query, as in /cart?error=db and /order?id=undefined.
const QUERY_TELLS_OF_ERROR = new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${NO_VALUE})?(&|$))`, 'i')
const ERROR_PAGE = /(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i
const LOGIN_PAGE =
  /(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i

export const isRedirect = (outcome: string) => /^3\d\d( to |$)/.test(outcome)

const destinationOf = (outcome: string) => (isRedirect(outcome) ? outcome.split(TO)[1] : undefined)

export const leadsToLogin = (outcome: string) => LOGIN_PAGE.test(destinationOf(outcome) ?? '')

export const leadsToError = (outcome: string) => ERROR_PAGE.test(destinationOf(outcome) ?? '')

/** It only says that the work is done at another address. */
export const isMove = (outcome: string) => /^30[18]( to |$)/.test(outcome) || destinationOf(outcome) === SAME_PATH

const canBeId = (part: string) => !NO_ID.test(part) && !ERROR_PAGE.test(part) && !LOGIN_PAGE.test(part)

const withoutId = (part: string) => (/\d/.test(part) && !NO_ID.test(part) ? ANY : part)

/** A part of the path or of a host's name that holds a digit is taken for an id. The request's own host is left out. */
export function redirectOutcome(status: number, location: string, requested: string): string {
  if (!URL.canParse(location, requested)) return `${status}${TO}no valid URL`
  const from = new URL(requested)
  const to = new URL(location, from)
  const isSecured = to.protocol !== from.protocol && to.pathname === from.pathname
  const isSlashed = to.pathname === `${from.pathname}/` || from.pathname === `${to.pathname}/`
  if (to.hostname === from.hostname && status !== 303 && (isSecured || isSlashed) && to.search === from.search)
    return `${status}${TO}${SAME_PATH}`
  const host = to.host === from.host ? '' : to.host.replace(/[^.]+(?=\..*[a-z])/g, withoutId)
  const place = host + to.pathname.split('/').map(withoutId).join('/')
  return `${status}${TO}${place.slice(0, LONGEST)}${QUERY_TELLS_OF_ERROR.test(to.search) ? '?error' : ''}`
}

/** For a journey, from the outcomes of its steps: such as "303 to /cart, /orders/*". Undefined if none led anywhere. */
export function redirectsAlong(outcomes: string[]): string | undefined {
  const [first, ...later] = outcomes.filter((outcome) => destinationOf(outcome) !== undefined)
  return first && [first, ...later.map(destinationOf)].join(', ')
}

/** For ids that are words: after the first part of each path, whatever can be an id is taken for one. */
export const bySection = (outcome: string) =>
  outcome.replace(/(?<=\/[^/,]+\/)[^/?,]+/g, (part) => (canBeId(part) ? ANY : part))

export const withoutDestination = (outcome: string) => (isRedirect(outcome) ? outcome.slice(0, 3) : outcome)

/** Whether it names an error page, a login, or a page with no id, as in /orders/undefined. */
export const looksWrong = (outcome: string) =>
  leadsToError(outcome) ||
  leadsToLogin(outcome) ||
  (destinationOf(outcome) ?? '').split(/[/?,]/).some((part) => part !== '' && NO_ID.test(part))

/** False only if both say where they lead, and that differs. An id may happen to have no digit. */
export function leadsAlike(usual: string, other: string): boolean {
  const [parts, others] = [usual, other].map((outcome) => destinationOf(outcome)?.split(/[/?,]/))
  if (!parts || !others || other === bySection(usual)) return true
  const fits = (own = '', part: string) => part === own || (part === ANY && canBeId(own))
  return parts.length === others.length && parts.every((part, index) => fits(others[index], part))
}
