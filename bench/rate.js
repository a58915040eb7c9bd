import { setTimeout as sleep } from 'node:timers/promises'
import { GENERATORS, startSink } from './load.js'

const STEP = 1000
// The most that an experiment may ask for.
const MOST = 20_000
const [WARMUP, WINDOW] = [1500, 2000]

/** Whether the server, on another core, gets 99% of the rate once the generator is warm. */
async function holds(t, startLoad, rate) {
  const sink = await startSink(t, 1)
  const load = await startLoad(t, { url: sink.url, rate, seconds: 20, core: 0 })
  await load.ready('the first request', async () => (await sink.ask()).received > 0)
  await sleep(WARMUP)
  const before = await sink.ask()
  await sleep(WINDOW)
  const after = await sink.ask()
  await load.stop()
  return ((after.received - before.received) * 1000) / (after.time - before.time) >= 0.99 * rate
}

export default async function (t) {
  const rows = []
  for (const [name, startLoad] of Object.entries(GENERATORS)) {
    let [held, missed] = [0, MOST + STEP]
    while (missed - held > STEP) {
      const rate = Math.round((held + missed) / 2 / STEP) * STEP
      if (await holds(t, startLoad, rate)) held = rate
      else missed = rate
    }
    rows.push([name, `${held.toLocaleString('en')}${held === MOST ? ' (the most tried)' : ''}`])
  }
  return {
    title: 'The highest rate held within 1% on one core (goal: above k6)',
    columns: ['generator', 'requests a second'],
    rows,
  }
}
