import { MAX_REQUEST_RATE } from '../../model/experiment.js'
import { line } from '../../schema/fields.js'
import { perSecond } from '../../schema/units.js'
import { defineFault } from '../define.js'

export const trafficSpike = defineFault({
  use: "Send more of a probe's own requests, to test rate limits, queues and autoscaling.",
  evidence: 'requests sent',
  example: { probe: 'service', rate: 500 },
  sites: ['local'],
  fromHere: true,
  strength: { key: 'rate', unit: 'per_second' },
  shape: {
    probe: line.describe('The name of an http, flow or tcp probe'),
    rate: perSecond(1, MAX_REQUEST_RATE).describe("Requests a second, on top of the probe's own"),
  },
  describe: ({ probe, rate }) => ({ summary: `${rate} more requests a second to ${probe}`, load: { probe, rate } }),
  plan: ({ probe, rate }) => ({ mechanism: 'prober', steps: [{ kind: 'load', probe, rate }] }),
})
