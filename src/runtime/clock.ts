// Time, passed in so that a whole run can be simulated.

export interface Timers {
  now: () => number
  /** Returns a way to call it off. */
  after: (ms: number, act: () => void) => () => void
}

interface Polling {
  within: number
  every?: number
  signal?: AbortSignal
}

export class Clock implements Timers {
  readonly now: Timers['now']
  readonly after: Timers['after']

  constructor({ now, after }: Timers) {
    this.now = now
    this.after = after
  }

  /** Resolves after the time, or as soon as the signal aborts. */
  readonly pause = (ms: number, signal?: AbortSignal): Promise<void> =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve()
      const done = () => {
        cancel()
        signal?.removeEventListener('abort', done)
        resolve()
      }
      const cancel = this.after(ms, done)
      signal?.addEventListener('abort', done)
    })

  /** Whether the condition came true before the time ran out or the signal aborted. It is tried at least once. */
  readonly eventually = async (condition: () => boolean | Promise<boolean>, polling: Polling): Promise<boolean> => {
    const { within, every = 50, signal } = polling
    const deadline = this.now() + within
    while (!(await condition())) {
      if (this.now() >= deadline) return false
      await this.pause(every, signal)
      if (signal?.aborted) return false
    }
    return true
  }

  /** The work's value, or undefined if it takes longer than this. */
  readonly atMost = async <T>(ms: number, work: Promise<T>): Promise<T | undefined> => {
    const finished = new AbortController()
    try {
      return await Promise.race([work, this.pause(ms, finished.signal).then(() => undefined)])
    } finally {
      finished.abort()
    }
  }

  /** Acts at this interval, also after a turn that threw. Returns a way to stop. */
  repeat(ms: number, act: () => void): () => void {
    const turn = () => {
      cancel = this.after(ms, turn)
      act()
    }
    let cancel = this.after(ms, turn)
    return () => cancel()
  }
}

const LONGEST_TIMEOUT = 2 ** 31 - 1

export const systemClock = new Clock({
  now: () => performance.now(),
  after(ms, act) {
    if (ms <= 0) {
      const immediate = setImmediate(act)
      return () => clearImmediate(immediate)
    }
    const timer = setTimeout(act, Math.min(ms, LONGEST_TIMEOUT))
    return () => clearTimeout(timer)
  },
})

export const pause = systemClock.pause
export const eventually = systemClock.eventually
export const atMost = systemClock.atMost
