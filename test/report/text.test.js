import { stripVTControlCharacters } from 'node:util'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { logLines } from '../../src/report/progress.js'
import { plain, renderExperiment, renderProblem, renderVerdict } from '../../src/report/text.js'
import { byVerdict, experiment, hostile, withCheck } from './results.js'

const UNSAFE = /^\s*::|##\[|(?![\n\t])\p{Cc}/mu
const block = (outcome) => renderExperiment(outcome, { color: false })

describe('plain', () => {
  it('leaves ordinary text alone', () => {
    const text = 'Größe: dial [::1]:80\n\tstd::vector ## 5'
    expect(plain(text)).toBe(text)
  })

  it('leaves nothing that a terminal or the runner would obey', () => {
    const unit = fc.constantFrom(
      ':',
      '::',
      '#',
      '##',
      '[',
      ' ',
      '\n',
      '\r',
      '\u001b[0m',
      '\u001b',
      '\u200b',
      '\u0085',
      'a',
    )
    fc.assert(
      fc.property(fc.string({ unit }), (text) => !UNSAFE.test(plain(text))),
      { numRuns: 2000 },
    )
  })
})

describe("an experiment's block", () => {
  it('has the verdict, the criteria and the evidence', () => {
    expect(block(experiment())).toMatch(
      /^✘ FAILED[^]*✘ latency_p95 < 500ms +12ms +812ms +13ms +< 500ms[^]*6012 packets/,
    )
  })

  it("has a plan's commands, undo, decision and pending consent", () => {
    expect(block(byVerdict.planned.experiments[0])).toMatch(
      /qdisc add[^]*undo[^]*qdisc del[^]*Allowed[^]*confirm: true/,
    )
  })

  it("has hints, the undo of a leftover fault and a failed check's output", () => {
    expect(block(byVerdict.blocked.experiments[0])).toContain('hint: Shorten it.')
    expect(block(byVerdict.error.experiments[0])).toMatch(/NOT REMOVED[^]*tc qdisc del dev lo root handle 7a:/)
    expect(block(withCheck('expected 200'))).toMatch(/exit 3[^]*│ expected 200/)
  })

  it('is coloured when asked, even in a pipe', () => {
    const coloured = renderExperiment(experiment(), { color: true })
    expect(coloured).toContain('\u001b[31m')
    expect(stripVTControlCharacters(coloured)).toBe(block(experiment()))
  })
})

describe('the closing lines', () => {
  it('give positioned errors, then the verdict, and no warnings', () => {
    expect(renderVerdict({ ...byVerdict.invalid, warnings: ['said before'] }, { color: false })).toBe(
      'a.yml:4:5: Unknown key "latncy".\n  hint: Did you mean "latency"?\n\n✘ INVALID  One file has a mistake.',
    )
  })

  it('give the score beside the earlier one', () => {
    const comparison = { score: 100, mttr_reduction: -0.25, experiments: [], trend: [] }
    expect(renderVerdict({ ...byVerdict.failed, comparison }, { color: false })).toContain(
      '67/100 (was 100) · MTTR up 25%',
    )
  })
})

it("no user's text becomes a workflow command", () => {
  const outcome = hostile()
  const problem = renderProblem({ file: ':', line: 1, message: 'x', hint: '' })
  const texts = [...outcome.experiments.map(block), renderVerdict(outcome, { color: false }), problem]
  for (const text of texts) expect(text).not.toMatch(UNSAFE)
})

it('a log gets no progress line that has only the name of a phase', () => {
  const line = logLines(false, () => 60_000)
  expect(line({ type: 'progress', phase: 'during' })).toBeUndefined()
  expect(line({ type: 'progress', phase: 'during', errorRate: 0 })).toBe('  during · errors 0%')
})
