import { costOf, GENERATORS, startSink } from './load.js'

const RATE = 2000
// Start-up and compilation are part of the cost, and weigh more in a short run.
const LENGTHS = [10, 30]

export default async function (t) {
  const rows = []
  for (const seconds of LENGTHS) {
    const runs = []
    for (const [name, startLoad] of Object.entries(GENERATORS)) {
      const sink = await startSink(t)
      const { cpu, memory } = await costOf(await startLoad(t, { url: sink.url, rate: RATE, seconds }))
      const { received } = await sink.ask()
      runs.push({ name, received, memory, each: (cpu * 1000) / received })
    }
    for (const { name, received, each, memory } of runs) {
      const ratio = `${(each / runs.at(-1).each).toFixed(2)}×`
      rows.push([name, `${seconds} s`, received, `${each.toFixed(0)} µs`, ratio, `${memory.toFixed(0)} MB`])
    }
  }
  return {
    title: 'CPU for each request at 2,000 a second (goal: at most 0.75× k6)',
    columns: ['generator', 'length', 'requests', 'CPU for each', 'against k6', 'peak memory'],
    rows,
  }
}
