import { costOf, startProber, startSink } from './load.js'

const RATE = 2000

async function peak(t, seconds) {
  const { url } = await startSink(t)
  return (await costOf(await startProber(t, { url, rate: RATE, seconds }))).memory
}

/** The service stops answering as the fault begins, and no stop condition ends the run. */
async function peakWhileHanging(t, duration) {
  const sink = await startSink(t)
  const fields = { baseline: 1, duration, recovery_timeout: '100ms', stop_conditions: [] }
  const run = await startProber(t, { url: sink.url, rate: RATE, seconds: duration, ...fields })
  await run.waitForOutput(/^ {2}during/m)
  await sink.ask({ hang: true })
  return (await costOf(run, [1])).memory
}

export default async function (t) {
  // The long run goes on beside the others, which hardly changes what a process holds.
  const [long, [short, hung, hungLong]] = await Promise.all([
    peak(t, 100),
    (async () => [await peak(t, 10), await peakWhileHanging(t, 20), await peakWhileHanging(t, 55)])(),
  ])
  const row = (name, memory, against) => [
    name,
    `${memory.toFixed(0)} MB`,
    against ? `${(memory / against).toFixed(2)}×` : '',
  ]
  return {
    title: 'Peak memory at 2,000 a second (goal: under 150 MB, within 10% over ten times as long, bounded in a hang)',
    columns: ['run', 'peak memory', 'against the shorter run'],
    rows: [
      row('10 s', short),
      row('100 s', long, short),
      row('the service hangs for 20 s', hung),
      row('the service hangs for 55 s', hungLong, hung),
    ],
  }
}
