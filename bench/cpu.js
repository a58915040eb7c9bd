import { costOf, GENERATORS, startSink } from './load.js'

const LOAD = { rate: 2000, seconds: 10 }

export default async function (t) {
  const runs = []
  for (const [name, startLoad] of Object.entries(GENERATORS)) {
    const sink = await startSink(t)
    const { cpu, memory } = await costOf(await startLoad(t, { url: sink.url, ...LOAD }))
    const { received } = await sink.ask()
    runs.push({ name, received, memory, each: (cpu * 1000) / received })
  }
  return {
    title: 'CPU for each request at 2,000 a second (goal: at most 0.75× k6)',
    columns: ['generator', 'requests', 'CPU for each', 'against k6', 'peak memory'],
    rows: runs.map(({ name, received, each, memory }) => [
      name,
      received,
      `${each.toFixed(0)} µs`,
      `${(each / runs.at(-1).each).toFixed(2)}×`,
      `${memory.toFixed(0)} MB`,
    ]),
  }
}
