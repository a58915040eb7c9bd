import { SERVICES, verdictShares } from '../test/judge/simulation.js'

const RUNS = 400

const percent = (share) => `${(share * 100).toFixed(1)}%`

export default async function () {
  return {
    title: `Verdicts on \`latency_p95 < 2x baseline\`, ${RUNS} runs each (goal: at most 1% wrongly missed, 2% wrongly met)`,
    columns: ['service', 'unchanged: missed', 'unchanged: inconclusive', '3× slower: met', '3× slower: inconclusive'],
    rows: Object.entries(SERVICES).map(([name, service]) => {
      const [same, slower] = [verdictShares(service, 1, RUNS), verdictShares(service, 3, RUNS)]
      return [name, ...[same.missed, same.inconclusive, slower.met, slower.inconclusive].map(percent)]
    }),
  }
}
