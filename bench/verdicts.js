import { SERVICES, verdictShares } from '../test/judge/simulation.js'

const RUNS = 1000
// No rule was chosen by looking at these.
const SEEDS = { same: 20_270_101, slower: 20_270_102 }

const percent = (share) => `${(share * 100).toFixed(1)}%`

export default async function () {
  return {
    title: `Verdicts on \`latency_p95 < 2x baseline\`, ${RUNS} runs each, second tries counted`,
    columns: ['service', 'unchanged: missed', 'inconclusive', 'tried twice', '3× slower: met', 'inconclusive'],
    rows: Object.entries(SERVICES).map(([name, service]) => {
      const [same, slower] = [
        verdictShares(service, 1, RUNS, SEEDS.same),
        verdictShares(service, 3, RUNS, SEEDS.slower),
      ]
      return [name, ...[same.missed, same.inconclusive, same.again, slower.met, slower.inconclusive].map(percent)]
    }),
  }
}
