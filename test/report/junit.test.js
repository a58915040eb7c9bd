import { expect, it } from 'vitest'
import { renderJunit } from '../../src/report/junit.js'
import { byVerdict, experiment, hostile, result, withCheck } from './results.js'

it('has a case for each criterion, and skips manual checks', () => {
  const xml = renderJunit(result())
  expect(xml).toContain('<testsuites name="chaos-action" tests="4" failures="1" errors="0" skipped="1"')
  expect(xml).toMatch(/name="latency_p95 &lt; 500ms".*<failure message="missed: observed 812ms, limit &lt; 500ms/)
})

it.each(Object.keys(byVerdict))('is red for %s exactly when the build is', (verdict) => {
  expect(/<(failure|error) /.test(renderJunit(byVerdict[verdict]))).toBe(!['passed', 'planned'].includes(verdict))
})

it('fails when every criterion was met but the service did not recover', () => {
  const outcome = { ...experiment({ verdict: 'passed' }), verdict: 'failed', reason: 'It did not recover.' }
  expect(renderJunit(result([outcome]))).toContain('<failure message="failed: It did not recover."')
})

it('has an error when the run was stopped after every experiment passed', () => {
  expect(renderJunit({ ...byVerdict.passed, verdict: 'aborted' })).toContain('<error message="aborted')
})

it("carries a failed check's output", () => {
  expect(renderJunit(result([withCheck('expected 200')]))).toMatch(/<failure [^<]*expected 200/)
})

it('holds no markup or character from a user that XML forbids', () => {
  const xml = renderJunit(hostile())
  expect(xml).not.toMatch(/<img|<\/script|\]\]>|(?!\n)[\p{Cc}\p{Cs}]/u)
})
