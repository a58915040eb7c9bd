import { expect, it } from 'vitest'
import { suiteVerdict } from '../../src/judge/suite.js'

const experiment = (verdict, more) => ({ name: verdict, verdict, reason: 'Why.', ...more })

it("a suite's verdict is the worst one", () => {
  const all = ['passed', 'inconclusive', 'failed'].map((verdict) => experiment(verdict))
  expect(suiteVerdict(all)).toEqual({ verdict: 'failed', reason: 'failed: Why.' })
})

it('its reason is that of the experiment which kept the others from running', () => {
  const all = [experiment('blocked', { name: 'Spared', skipped: true }), experiment('blocked', { name: 'Refused' })]
  expect(suiteVerdict(all).reason).toBe('Refused: Why.')
})
