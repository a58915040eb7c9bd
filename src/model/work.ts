/** What a dependency is being asked for. Requests and subscriptions have names that hold no values. */
export interface Work {
  /** By kind: how long ago it was sent, for the last few times and the latest first. */
  requests: Map<string, number[]>
  /** Subscriptions, consumers and open streams, with the age of the oldest of each name. */
  subscriptions: Map<string, number>
}

/** The one kind of request on a connection that cannot be read. */
export const UNREAD = 'traffic'

// So many moments are kept, at least so far apart.
const MOMENTS = { kept: 8, apart: 400 }

/** `moments` are times, the latest first. */
export const withMoment = (moments: number[], time: number) =>
  time - (moments[0] ?? -Infinity) < MOMENTS.apart ? moments : [time, ...moments].slice(0, MOMENTS.kept)
