import { inScope } from '../test/testbed/scope.js'

/** Runs the jobs so many at a time, each in a scope of its own. */
export async function inParallel(t, atOnce, jobs) {
  const results = []
  const queue = jobs.entries()
  let isOver = false
  const work = async () => {
    for (const [index, job] of queue) {
      if (isOver) return
      const running = inScope(t, job)
      // A scope ends its parts from the last to the first, so this comes before any job is cut off.
      t.onTestFinished(() => (isOver = true))
      results[index] = await running
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work))
  return results
}
