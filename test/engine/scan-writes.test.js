import { expect, test } from 'vitest'
import { judgeScan } from '../../src/scan/verdict.js'
import { trialNamed } from '../../src/scan/trials/registry.js'
import { writesShownBy } from '../../src/judge/writes.js'
import { groupsOf } from '../../src/report/scan-table.js'
import { load } from '../config/loading.js'

const FLOW = {
  name: 'order',
  type: 'flow',
  base_url: 'http://127.0.0.1:9',
  steps: [{ method: 'POST', url: '/{{uuid}}' }],
  verify: { url: '/{{uuid}}' },
}
const SOUND = { acknowledged: 2, read: 2, times: [5, 15], lost: 0, doubled: 0, changed: 0, unanswered: 0, examples: [] }

/** A scan with nothing wrong in it, except for what was `found` of the writes after one trial. */
function scanned(flawed, found) {
  const trials = ['slow', 'hang', 'down', 'reset', 'lost_reply']
  const [experiment] = load({ name: 'Scan', probes: [FLOW], background: ['api'], scan: { trials } })
  const readings = trials.map((trial) => ({
    dependency: 'db',
    trial: trialNamed(trial),
    state: 'tested',
    probes: [{ name: 'order', slowed: true, wait: 100, added: 100, failures: [] }],
    readBack: writesShownBy({
      phases: [{ name: 'during', start: 10, end: 20 }],
      verifications: { order: { ...SOUND, ...(trial === flawed && found) } },
    }),
  }))
  const subjects = [{ id: 'db', name: 'db', address: '127.0.0.1:1', isHttp: false }]
  const { outcome, ...scan } = judgeScan(experiment, experiment.scan, {
    subjects,
    readings,
    interruptions: [],
    criteria: [],
  })
  const { state, outcome: text } = groupsOf(scan).find((group) => group.trials.includes(flawed))
  return { ...outcome, cell: { text, status: state === 'other' ? undefined : state } }
}

test.for([
  ['writes read back', {}],
  ['takes no write', { times: [5, 25] }],
])('a scan that passes says only "%s"', ([text, found]) => {
  expect(scanned('lost_reply', found)).toMatchObject({ verdict: 'passed', cell: { text, status: 'met' } })
})

test.for([
  ['lost_reply', 'took a retry', { retried: 1 }],
  ['lost_reply', 'had the id of an earlier one', { alike: 1 }],
  ['down', 'failed after POST /carts', { unseen: { step: 'POST /carts', count: 3 } }],
  ['reset', 'could not be read', { unanswered: 1 }],
])('a scan is inconclusive if under %s a write %s', ([trial, words, found]) => {
  const { verdict, reason, error, cell } = scanned(trial, found)
  expect([verdict, reason, cell]).toEqual(['inconclusive', expect.stringContaining(words), { text: 'writes in doubt' }])
  expect(error.hint).toContain('`verify`')
})
