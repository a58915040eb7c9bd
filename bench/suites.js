// How long a suite, a range and a plan take, on real processes at the default phases.
import { createNamespace } from '../test/testbed/namespace.js'
import { createSuite, slowStock } from '../test/testbed/suites.js'

const extending = (name, fields) => ({ 'a.json': { extends: 'base.json', name, ...fields } })
const upTo = (count) => Array.from({ length: count }, (_, index) => `${index + 1}ms`)

const CASES = [
  [
    '8 experiments with 20 s faults',
    'run',
    '270 s',
    extending('Slow', { matrix: { latency: upTo(8) }, faults: [slowStock('${matrix.latency}')], duration: '20s' }),
  ],
  ...[110, 900].map((point) => [
    `10 ms to 1 s in 5 s steps, breaking at ${point} ms`,
    'run',
    '120 s',
    extending('Range', {
      faults: [slowStock({ from: '10ms', to: '1s' })],
      duration: '5s',
      success_criteria: [`latency_p50 < ${2 * point}ms`],
    }),
  ]),
  ...[
    ['on a dependency', slowStock('${matrix.latency}')],
    ['of CPU', { type: 'cpu_stress', name: '${matrix.latency}' }],
    ['on a port', { type: 'network_latency', latency: '${matrix.latency}', ports: [6379] }],
  ].map(([what, fault]) => [
    `500 experiments ${what}, planned`,
    'plan',
    '10 s',
    extending('Plan', { matrix: { latency: upTo(500) }, faults: [fault], duration: '5s' }),
  ]),
]

export default async function suites(t) {
  const rows = []
  for (const [what, command, goal, files] of CASES) {
    // A plan tries its nftables rules out, which takes a network of its own.
    const namespace = command === 'plan' ? await createNamespace(t) : undefined
    const suite = await createSuite(t, files)
    const began = performance.now()
    const { code, result, output } = await suite.cli([command, 'chaos'], { namespace })
    if (code !== 0) throw new Error(output.slice(-2000))
    const point = result.experiments[0].breaking_point
    const found = point ? `holds to ${point.holds} ms, breaks at ${point.breaks} ms` : result.verdict
    rows.push([what, `${((performance.now() - began) / 1000).toFixed(1)} s`, goal, suite.starts(), found])
  }
  return { title: 'Suites and ranges', columns: ['what', 'took', 'goal', 'starts', 'result'], rows }
}
