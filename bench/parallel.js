import { inScope } from '../test/testbed/scope.js'

/** Runs the jobs so many at a time, each in a scope of its own. */
export async function inParallel(t, atOnce, jobs) {
  const results = []
  const queue = jobs.entries()
  const work = async () => {
    for (const [index, job] of queue) results[index] = await inScope(t, job)
  }
  await Promise.all(Array.from({ length: atOnce }, work))
  return results
}
