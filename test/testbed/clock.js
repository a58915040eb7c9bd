import { setImmediate as nextTurn } from 'node:timers/promises'
import { Clock } from '../../src/runtime/clock.js'

/** A clock that jumps from one timer to the next. */
export function simulatedClock() {
  let now = 0
  let timers = []
  function after(ms, act) {
    const timer = { due: now + Math.max(0, ms), act }
    timers.splice(timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer)
    return () => (timers = timers.filter((other) => other !== timer))
  }
  function fireNext() {
    const { due, act } = timers.shift()
    now = Math.max(now, due)
    act()
  }
  return Object.assign(new Clock({ now: () => now, after }), {
    /** Time passes and no timer fires, as in a process that is frozen. */
    stall: (ms) => (now += ms),
    waiting: () => timers.length,
    /** For code that awaits nothing. */
    advance(ms) {
      const end = now + ms
      while (timers[0]?.due <= end) fireNext()
      now = Math.max(now, end)
    },
    /** Runs the timers until the work is done, and gives its value. */
    async finish(work, limit = 3_600_000) {
      let done = false
      const watched = work.finally(() => (done = true))
      watched.catch(() => {})
      for (await nextTurn(); !done; await nextTurn()) {
        if (timers.length === 0 || now > limit) throw new Error(`The work is stuck at ${now} ms.`)
        fireNext()
      }
      return watched
    },
  })
}
