import { TIMED_OUT } from '../model/history.js'
import type { Outcome, RequestProbe, Sender } from '../model/probe.js'
import { Clock } from '../runtime/clock.js'

// After a longer stall, catching up would be a traffic spike of our own making.
const MOST_BACKLOG = 1000
// Catching up yields this often, or the first answers would wait behind our own sending and look slow.
const LONGEST_TURN = 1
const EXPIRY_CHECK = 25
const STALL = 1000

function givenUp({ cancel }: Request<unknown>): Outcome {
  const step = cancel?.waitsFor?.()
  return { name: step ? `${step}: ${TIMED_OUT}` : TIMED_OUT, failed: true, timedOut: true }
}

export interface Schedule {
  sent(): number
  /** While it is held, what comes due is not sent. */
  hold(on: boolean): void
  /** What comes due while so many requests are in flight is not sent. */
  limitInFlight(most: number): void
  /** The next request is sent after that share of the time between two. */
  setRate(rate: number, share: number): void
  /** One more request. Gives nothing if it is dropped. */
  sendNow(): Promise<Outcome | undefined>
  stop(): void
}

/** Where requests are recorded. Each that begins is later finished or forgotten, unless the schedule stops first. */
export interface RequestLog<Place> {
  begin(start: number, lag: number): Place
  finish(place: Place, start: number, latency: number, outcome: Outcome): void
  forget(place: Place): void
}

export const UNRECORDED: RequestLog<undefined> = { begin: () => undefined, finish() {}, forget() {} }

interface Request<Place> {
  start: number
  place: Place
  open: boolean
  cancel?: ReturnType<Sender['send']>
  onEnd?: (outcome?: Outcome) => void
}

/**
 * Starts requests on schedule, whatever the responses do. Latency runs from the real start, so that our own lag
 * is not the service's.
 */
export function schedule<Place>(
  { rate, timeout }: Pick<RequestProbe, 'rate' | 'timeout'>,
  sender: Sender,
  clock: Clock,
  log: RequestLog<Place>,
): Schedule {
  const { now } = clock
  let gap = 1000 / rate
  // Oldest first. Finished requests are dropped when they reach the front.
  let requests: Request<Place>[] = []
  let due = now()
  let awake = now()
  let sent = 0
  let isHeld = false
  let mostInFlight = Infinity
  let cancelTick: () => void

  /** A request that was young when this process froze says nothing about the service, so it counts as not sent. */
  function wake(): void {
    const asleep = awake
    awake = now()
    if (awake - asleep < STALL) return
    for (const request of requests) {
      if (!request.open || asleep - request.start > Math.min(STALL, timeout / 2)) continue
      request.open = false
      log.forget(request.place)
      request.cancel?.()
      request.onEnd?.()
    }
  }

  function finish(request: Request<Place>, outcome: Outcome): void {
    wake()
    if (!request.open) return
    request.open = false
    const latency = now() - request.start
    const ending = latency >= timeout ? givenUp(request) : outcome
    log.finish(request.place, request.start, Math.min(latency, timeout), ending)
    request.onEnd?.(ending)
  }

  function send(start: number, lag: number, onEnd?: Request<Place>['onEnd']): void {
    const request: Request<Place> = { start, place: log.begin(start, lag), open: true, onEnd }
    requests.push(request)
    request.cancel = sender.send((outcome) => finish(request, outcome))
    sent++
  }

  const isFull = () => mostInFlight < Infinity && requests.filter(({ open }) => open).length >= mostInFlight

  function tick(): void {
    wake()
    const began = now()
    due = Math.max(due, began - MOST_BACKLOG)
    if (isHeld || isFull()) while (due <= began) due += gap
    for (let start = began; due <= began && start - began < LONGEST_TURN; start = now()) {
      send(start, start - due)
      due += gap
    }
    cancelTick = clock.after(due <= began ? 0 : Math.max(1, Math.ceil(due - now())), tick)
  }

  const stopExpiry = clock.repeat(EXPIRY_CHECK, () => {
    wake()
    let done = 0
    for (const request of requests) {
      if (request.open) {
        if (now() - request.start < timeout) break
        finish(request, givenUp(request))
        request.cancel?.()
      }
      done++
    }
    requests = requests.slice(done)
  })

  cancelTick = clock.after(0, tick)
  return {
    sent: () => sent,
    hold: (on) => void (isHeld = on),
    limitInFlight: (most) => void (mostInFlight = most),
    setRate(perSecond, share) {
      cancelTick()
      gap = 1000 / perSecond
      due = now() + share * gap
      cancelTick = clock.after(due - now(), tick)
    },
    sendNow: () => new Promise((resolve) => send(now(), 0, resolve)),
    stop() {
      cancelTick()
      stopExpiry()
      for (const request of requests.filter(({ open }) => open)) {
        request.open = false
        request.cancel?.()
        request.onEnd?.()
      }
      sender.close()
    },
  }
}
