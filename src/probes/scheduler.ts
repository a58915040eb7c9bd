import type { RequestProbe, Sender } from '../model/probe.js'
import { PENDING, TIMED_OUT, type Sample } from '../model/histogram.js'

// After a longer stall, catching up would be a traffic spike of our own making.
const MOST_BACKLOG = 1000
// Catching up yields this often, or the first answers would wait behind our own sending and look slow.
const LONGEST_TURN = 1
const EXPIRY_CHECK = 25

export interface Schedule {
  sent(): number
  stop(): void
}

/**
 * Starts requests on schedule, whatever the responses do. Latency runs from the real start, so that our own lag
 * is not the service's. `begin` gives the pending sample for each request; its outcome is filled in later.
 */
export function schedule(
  { rate, timeout }: Pick<RequestProbe, 'rate' | 'timeout'>,
  sender: Sender,
  now: () => number,
  begin: (start: number, lag: number) => Sample = (start) => ({ start, latency: PENDING, error: undefined }),
): Schedule {
  const gap = 1000 / rate
  // Oldest first. Settled requests are dropped when they reach the front.
  let started: { sample: Sample; cancel: () => void }[] = []
  let due = now()
  let sent = 0
  let timer: NodeJS.Timeout | undefined
  let immediate: NodeJS.Immediate | undefined

  function settle(sample: Sample, error?: string): void {
    if (sample.latency !== PENDING) return
    const latency = now() - sample.start
    sample.latency = Math.min(latency, timeout)
    sample.error = latency >= timeout ? TIMED_OUT : error
  }

  function tick(): void {
    const began = now()
    due = Math.max(due, began - MOST_BACKLOG)
    for (let start = began; due <= began && start - began < LONGEST_TURN; start = now(), due += gap, sent++) {
      const sample = begin(start, start - due)
      // An answer can come so long after its timeout that the sample has been used again.
      const at = start
      started.push({ sample, cancel: sender.send((error) => sample.start === at && settle(sample, error)) })
    }
    if (due <= began) immediate = setImmediate(tick)
    else timer = setTimeout(tick, Math.max(1, Math.ceil(due - now())))
  }

  const expiry = setInterval(() => {
    let done = 0
    for (const { sample, cancel } of started) {
      if (sample.latency === PENDING) {
        if (now() - sample.start < timeout) break
        settle(sample)
        cancel()
      }
      done++
    }
    started = started.slice(done)
  }, EXPIRY_CHECK)

  tick()
  return {
    sent: () => sent,
    stop() {
      clearTimeout(timer)
      clearImmediate(immediate)
      clearInterval(expiry)
      for (const { sample, cancel } of started) if (sample.latency === PENDING) cancel()
      sender.close()
    },
  }
}
