// The outcome of a request that was redirected, such as "303 to /orders/*".

const TO = ' to '
const ANY = '*'
const LONGEST = 80

export const isRedirect = (outcome: string) => /^3\d\d( to |$)/.test(outcome)

/** A part of the path that holds a digit is taken for an id. */
export function redirectOutcome(status: number, location: string): string {
  const path = location.replace(/^(\w+:)?\/\/[^/]*/, '') || '/'
  const parts = path.split('/').map((part) => (/\d/.test(part) ? ANY : part))
  return `${status}${TO}${parts.join('/').slice(0, LONGEST)}`
}

export const withoutDestination = (outcome: string) => (isRedirect(outcome) ? outcome.slice(0, 3) : outcome)

/** False only if both say where they lead, and that differs. An id may happen to have no digit. */
export function leadsAlike(usual: string, other: string): boolean {
  const [parts, others] = [usual, other].map((outcome) => outcome.split(TO)[1]?.split('/'))
  if (!parts || !others) return true
  return parts.length === others.length && parts.every((part, index) => part === ANY || part === others[index])
}
