// Three real programs, each scanned five times with copies and five times without.
import { bugsIn } from '../test/corpus/corpus.js'
import { setUpDjango } from '../test/testbed/django.js'
import { setUpEtcdProxy } from '../test/testbed/etcd-proxy.js'
import { createWorkspace } from '../test/testbed/product.js'
import { scanArguments } from '../test/testbed/sandbox.js'
import { setUpWordPress } from '../test/testbed/wordpress.js'
import { inParallel } from './parallel.js'

const RUNS = Number(process.env.SCAN_RUNS ?? 5)
const AT_ONCE = 3
const PROGRAMS = { Django: setUpDjango, WordPress: setUpWordPress, "etcd's gRPC proxy": setUpEtcdProxy }

const scan = (name, copies) => async (t) => {
  const { namespace, start, url, urls = [url] } = await PROGRAMS[name](t)
  const workspace = await createWorkspace(t, { namespace })
  const { result, output } = await workspace.cli([
    ...scanArguments(start, Object.values(urls)),
    '--copies',
    `${copies}`,
  ])
  const [{ scan }] = result.experiments
  if (!scan) throw new Error(output)
  const bugs = Object.entries(bugsIn(result)).flatMap(([one, own]) =>
    own.length > 0 ? `${one}: ${own.join(', ')}` : [],
  )
  const found = bugs.join('; ') || result.verdict
  // Which runs differ is known only at the end.
  console.error(output)
  return { name, copies, found, hadCopies: scan.copies > 1 }
}

/** Such as "4 × mysql: hang". */
const tally = (results) =>
  [...new Set(results.map(({ found }) => found))]
    .map((found) => `${results.filter((one) => one.found === found).length} × ${found}`)
    .join('<br>')

export default async function agreement(t) {
  const names = Object.keys(PROGRAMS)
  const round = [4, 1].flatMap((copies) => names.map((name) => scan(name, copies)))
  const results = await inParallel(t, AT_ONCE, Array.from({ length: RUNS }, () => round).flat())
  return {
    title: `Real programs, ${RUNS} runs each way`,
    columns: ['program', '`--copies 4`', '`--copies 1`', 'had copies'],
    rows: names.map((name) => {
      const [together, alone] = [4, 1].map((copies) =>
        results.filter((one) => one.name === name && one.copies === copies),
      )
      return [name, tally(together), tally(alone), together.filter(({ hadCopies }) => hadCopies).length]
    }),
  }
}
