// A thousand runs killed with SIGKILL at random moments. The seed is not the test suite's.
import { killAtRandom, SHARES } from '../test/testbed/kills.js'

const seed = Number(process.env.CHAOS_SEED ?? 90_210)

export default async function (t) {
  const rows = Object.entries(SHARES).map(async ([lane, share]) => {
    const { held, reported, lost } = await killAtRandom(t, lane, { seed, count: share * 10 })
    for (const one of lost) console.error(JSON.stringify(one))
    return [lane, share * 10, held, reported, lost.length]
  })
  return {
    title: `1,000 kills with the seed ${seed} (goal: nothing left that \`status\` does not report)`,
    columns: ['faults', 'kills', 'with a change in place', 'left, and reported', 'left unreported'],
    rows: await Promise.all(rows),
  }
}
