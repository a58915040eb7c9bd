// The outcome of a request that was redirected, such as "303 to /orders/*".

const TO = ' to '
const ANY = '*'
const LONGEST = 80
// The one thing that is taken from a query, as in /cart?error=db.
const TELLS_OF_ERROR = /[?&](err|fail)\w*(=|&|$)/i

export const isRedirect = (outcome: string) => /^3\d\d( to |$)/.test(outcome)

const destinationOf = (outcome: string) => (isRedirect(outcome) ? outcome.split(TO)[1] : undefined)

/** A part of the path that holds a digit is taken for an id. */
export function redirectOutcome(status: number, location: string): string {
  const path = location.replace(/^(\w+:)?\/\/[^/?#]*|[?#].*/g, '') || '/'
  const parts = path.split('/').map((part) => (/\d/.test(part) ? ANY : part))
  return `${status}${TO}${parts.join('/').slice(0, LONGEST)}${TELLS_OF_ERROR.test(location) ? '?error' : ''}`
}

/** For a journey, from the outcomes of its steps: such as "303 to /cart, /orders/*". Undefined if none led anywhere. */
export function redirectsAlong(outcomes: string[]): string | undefined {
  const [first, ...later] = outcomes.filter((outcome) => destinationOf(outcome) !== undefined)
  return first && [first, ...later.map(destinationOf)].join(', ')
}

/** Only the first part of each path is kept, for ids that are words. */
export const bySection = (outcome: string) => outcome.replace(/(?<=[^ ]\/)[^/?,]+/g, ANY)

export const withoutDestination = (outcome: string) => (isRedirect(outcome) ? outcome.slice(0, 3) : outcome)

/** False only if both say where they lead, and that differs. An id may happen to have no digit. */
export function leadsAlike(usual: string, other: string): boolean {
  const [parts, others] = [usual, other].map((outcome) => destinationOf(outcome)?.split(/[/?,]/))
  if (!parts || !others || other === bySection(usual)) return true
  return parts.length === others.length && parts.every((part, index) => part === ANY || part === others[index])
}
