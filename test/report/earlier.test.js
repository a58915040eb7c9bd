// fixtures/released-result.json is what `demo` wrote for the naive shop, in the release at 865d2c2.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { readEarlier } from '../../src/engine/reports.js'
import { compare } from '../../src/report/compare.js'
import { FORMATS } from './reading.js'
import { experiment, result } from './results.js'

const FIXTURE = join(import.meta.dirname, 'fixtures/released-result.json')
const released = JSON.parse(readFileSync(FIXTURE, 'utf8'))

const read = (file) => readEarlier(file, 'earlier', expect.fail)[0]

function readWith(overrides) {
  const folder = mkdtempSync(join(tmpdir(), 'chaos-earlier-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const experiments = [{ ...released.experiments[0], ...overrides }]
  writeFileSync(join(folder, 'result.json'), JSON.stringify({ ...released, experiments }))
  return read(folder)
}

it("reads a released version's result as it is", () => {
  expect(read(FIXTURE)).toEqual(released)
})

it.each(Object.keys(FORMATS))('renders it for the %s', (format) => {
  expect(FORMATS[format](read(FIXTURE))).toMatch(/Checkout survives a slow cache[^]*625ms/)
})

it('compares with it', () => {
  const now = result([experiment({ verdict: 'passed' })], { score: 100 })
  const comment = FORMATS.comment({ ...now, comparison: compare(now, [read(FIXTURE)]) })
  expect(comment).toMatch(/Score 100\/100 \(was 66.7\)[^]*failed → passed/)
})

it('takes an old experiment without faults for one that was not run', () => {
  expect(readWith({ faults: [] }).experiments[0].skipped).toBe(true)
  expect(readWith({ faults: [], processes: [] }).experiments[0].skipped).toBeUndefined()
})

it('takes an old failure that waited for recovery and has no time for one that never recovered', () => {
  const recoveredWith = (overrides) => readWith({ recovery_time: undefined, ...overrides }).experiments[0].recovered
  expect(recoveredWith({})).toBe(false)
  for (const other of [{ probes: [] }, { phases: [] }, { verdict: 'aborted' }, { processes: [] }]) {
    expect(recoveredWith(other)).toBeUndefined()
  }
})

it('drops the score of an old inconclusive result', () => {
  expect(readWith({ verdict: 'inconclusive' }).score).toBeNull()
})
