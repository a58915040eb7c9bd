import { expect, test } from 'vitest'
import { renderScanTable } from '../../src/report/text.js'
import { scanSection } from '../../src/report/markdown-scan.js'
import { TRIALS } from '../../src/scan/trials/registry.js'

const names = Array.from({ length: 10 }, (_, index) => `inventory-service-${index}`)
const finding = (dependency, kind, level, effect) => ({
  dependency,
  finding: kind,
  level,
  trial: 'hang',
  trials: ['hang'],
  message: `${dependency} hangs → ${effect}`,
  evidence: [],
  hint: 'Mend it.',
  known: false,
})
const findings = [
  finding(names[7], 'hang', 'error', '/a had no answer'),
  finding(names[7], 'spillover', 'error', '/b failed too'),
  finding(names[2], 'wrong_status', 'warning', '/a answered 404'),
]
function cell(name, trial, index) {
  const kinds = findings.flatMap((one) => (one.dependency === name && one.trial === trial ? one.finding : []))
  if (kinds.length > 0) return { trial, tested: true, outcome: kinds.join(', '), findings: kinds }
  if (trial === 'failover') return { trial, tested: false, outcome: '', not_made: 'it is not written to' }
  return { trial, tested: true, status: 503, outcome: ['fails fast', 'recovers', 'fails in 800ms'][index % 3] }
}
const scan = {
  probes: {},
  findings,
  dependencies: names.map((name) => ({
    name,
    address: '127.0.0.1:1',
    required_by: [],
    round_trips: {},
    trials: TRIALS.map(({ id }, index) => cell(name, id, index)),
  })),
}

test('16 trials on 10 dependencies fit 100 columns, with what is wrong first', () => {
  const lines = renderScanTable(scan).split('\n')
  expect([TRIALS.length, Math.max(...lines.map(({ length }) => length)) <= 100, lines.length < 40]).toEqual([
    16,
    true,
    true,
  ])
  expect([...lines.slice(0, 2), lines.at(-1)]).toEqual([
    '  ✘ inventory-service-7  hang: hang, spillover',
    '  ! inventory-service-2  hang: wrong_status',
    '  - not made             failover on 10 of them: it is not written to',
  ])
})

test('the comment shows one cause once, and folds warnings and what passed', () => {
  const open = scanSection(scan).replace(/<details><summary>(.*)<\/summary>[^]*?<\/details>/g, 'FOLDED $1')
  expect(open.match(/^\| `.*/gm)).toHaveLength(2)
  expect(open).toContain('❌ <b>inventory-service-7 hangs → /a had no answer<br>→ /b failed too</b>')
  expect(open.match(/^FOLDED.*/gm)).toEqual([
    'FOLDED ⚠️ <b>inventory-service-2 hangs → /a answered 404</b>',
    'FOLDED 148 trials passed, and 10 did not apply',
  ])
})
