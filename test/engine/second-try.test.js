import { expect, it } from 'vitest'
import { judge } from '../../src/judge/judge.js'
import { isOnlyNoisy, withFirstLimits } from '../../src/judge/suite.js'
import { simulate } from './simulation.js'

/** Latencies are spread evenly, from a fifth under the usual one to a fifth over. */
function tryWith(baseline, during) {
  let count = 0
  const service = ({ on }) => (on ? during : baseline) * (0.8 + 0.04 * ((count++ * 7) % 11))
  return simulate({ success_criteria: ['latency_p50 < 2x baseline'] }, { service })
}

it.for([
  ['is as slow again, under a baseline that noise has lifted', 110, 210, 'inconclusive'],
  ['is within the limits of both', 110, 190, 'passed'],
  ['is far past both', 100, 300, 'failed'],
])(
  'after a try that was right at a relative limit, a second that %s gets its own verdict',
  async ([, baseline, during, verdict]) => {
    const first = await tryWith(100, 210)
    expect(isOnlyNoisy(first)).toBe(true)
    const { experiment, history } = await tryWith(baseline, during)
    const second = judge({ ...experiment, success_criteria: withFirstLimits(experiment, first) }, history)
    expect(second.verdict, second.reason).toBe(verdict)
  },
)
