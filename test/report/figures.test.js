import { describe, expect, it } from 'vitest'
import { meanRecovery, score } from '../../src/model/figures.js'
import { compare } from '../../src/report/compare.js'
import { FORMATS } from './reading.js'
import { crash, experiment, result, skipped } from './results.js'

const passed = (name) => experiment({ name, verdict: 'passed' })
const unsure = (name) => ({ ...passed(name), verdict: 'inconclusive' })
const scored = (experiments, overrides) => result(experiments, { score: score(experiments), ...overrides })

function compared(now, ...earlier) {
  const results = earlier.map((experiments) => scored(experiments, { run: 'old' }))
  return { ...scored(now), comparison: compare(scored(now), results) }
}

describe('the score', () => {
  it('is the mean share of checkable criteria that were met', () => {
    expect(score([passed('a'), experiment(), skipped('c')])).toBe(83.3)
  })

  it('leaves out an inconclusive experiment, and is null when none is left', () => {
    expect(score([experiment(), unsure('b')])).toBe(66.7)
    expect(score([unsure('a')])).toBeNull()
  })

  it('is compared over the same experiments', () => {
    expect(compared([passed('a')], [experiment({ name: 'a' }), passed('gone')]).comparison.score).toBe(66.7)
    expect(compared([passed('a'), passed('b')], [experiment({ name: 'a' })], [passed('b')]).comparison.score).toBe(83.3)
  })

  it('is not compared when an experiment is new, or was inconclusive', () => {
    expect(compared([passed('a'), passed('new')], [passed('a')]).comparison.score).toBeUndefined()
    expect(compared([passed('a')], [unsure('a')]).comparison.score).toBeUndefined()
  })
})

describe('recovery', () => {
  it('has no mean when a service never recovered', () => {
    expect(meanRecovery([passed('a'), experiment({ recovery_time: 200 })])).toBe(700)
    expect(meanRecovery([passed('a'), crash()])).toBeUndefined()
    expect(FORMATS.html(scored([passed('a'), crash()]))).not.toContain('Mean recovery')
  })

  it('does not count from a fault that never took effect', () => {
    const faults = [{ ...experiment().faults[0], landed: false }]
    expect(meanRecovery([passed('a'), { ...unsure('b'), faults, recovery_time: 0 }])).toBe(1200)
  })

  it('has no change when a service never recovered, now or earlier', () => {
    expect(compared([passed('a')], [passed('a')]).comparison.mttr_reduction).toBe(0)
    expect(compared([passed('a'), crash()], [passed('a')]).comparison.mttr_reduction).toBeUndefined()
    expect(compared([passed('a')], [passed('a'), crash()]).comparison.mttr_reduction).toBeUndefined()
  })
})

describe.each(['terminal', 'comment', 'html'])('the %s', (format) => {
  const read = FORMATS[format]
  const crashedWithAllMet = { ...passed('a'), verdict: 'failed' }

  it('says when the score covers only some of the experiments that ran', () => {
    expect(read(scored([experiment(), unsure('b'), skipped('c')]))).toMatch(
      /66\.7.*over 1 of the 2 experiments that ran/,
    )
    expect(read(scored([experiment(), skipped('c')]))).not.toContain('that ran')
  })

  it('gives full marks only beside a pass', () => {
    expect(read(scored([passed('a')]))).toMatch(/Score\s+100/)
    expect(read(scored([crashedWithAllMet]))).not.toContain('Score')
    expect(read(scored([unsure('a'), passed('b')]))).not.toContain('Score')
    expect(read(compared([passed('a')], [crashedWithAllMet]))).not.toContain('was 100')
  })

  it('says that nothing was in common with the earlier results, and takes no figure from them', () => {
    const text = read(compared([passed('a')], [experiment({ name: 'other' })]))
    expect(text).toContain('no experiment in common')
    expect(text).not.toMatch(/was 66|Trend|MTTR/)
  })
})
