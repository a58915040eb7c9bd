import { execFile } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { tempDir } from '../testbed/scope.js'
import { experiment, refused, startAudit } from './audit.js'

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString()

test("a decision and its outcome are at once in the report folder and in the policy's log", (t) => {
  const { audit, records } = startAudit(t, { audit: { log_file: 'logs/chaos.log' } })
  audit.decision(experiment(), { intensity: 80 }, 'run')
  audit.outcome(experiment(), { intensity: 80 }, 'run')
  const shared = {
    schema_version: 1,
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    actor: 'bob',
    run: 'r1',
    mode: 'run',
    ticket: 'CHG-1',
    experiment: 'Slow cache',
    parameters: { intensity: 80 },
    environment: 'staging',
    environments: [{ name: 'staging', source: 'ENV=stg' }],
    policy: { source: 'policy.yml', digest: 'abc' },
    approvals: ['ann'],
    decision: 'allowed',
  }
  expect(records()).toMatchObject([
    { ...shared, event: 'decision', outcome: null },
    { ...shared, event: 'outcome', outcome: 'passed', faults: [{ landed: true, removed: true }] },
  ])
  expect(records('logs/chaos.log')).toEqual(records())
})

test('a refused plan and a suite without a readable policy are recorded too', (t) => {
  const { audit, records } = startAudit(t, undefined)
  audit.decision(refused(), {}, 'plan')
  audit.refusal({ verdict: 'invalid', reason: 'The policy is broken.', errors: [] })
  expect(records()).toMatchObject([
    { mode: 'plan', decision: 'refused', violations: [{ type: 'duration_exceeded' }] },
    { event: 'refusal', policy: null, outcome: 'invalid', reason: 'The policy is broken.' },
  ])
})

test("a policy can turn off its own log and the parameters, but not the report's log", (t) => {
  const settings = { log_file: 'chaos.log', log_safety_decisions: false, include_experiment_details: false }
  const { audit, records, cwd } = startAudit(t, { audit: settings })
  audit.decision(experiment(), { intensity: 80 }, 'run')
  expect(records()[0]).not.toHaveProperty('parameters')
  expect(existsSync(join(cwd, 'chaos.log'))).toBe(false)
})

test("a log_file that is the report's log gets each record once", (t) => {
  const { audit, records } = startAudit(t, { audit: { log_file: './reports/audit.jsonl' } })
  audit.decision(experiment(), {}, 'run')
  expect(records()).toHaveLength(1)
})

test('a log that cannot be written stops the run', (t) => {
  const { audit } = startAudit(t, { audit: { log_file: 'file/chaos.log' } }, tempDir(t, { file: '' }))
  const failure = { kind: 'user_fixable', hint: expect.stringContaining('audit.log_file') }
  expect(() => audit.decision(experiment(), {}, 'run')).toThrow(expect.objectContaining(failure))
})

test('retention drops only old records of ours, and keeps the mode of the file', (t) => {
  const record = (days) => JSON.stringify({ schema_version: 1, event: 'outcome', time: daysAgo(days), actor: 'zoë' })
  const old = [record(31), record(40)]
  const others = [{ time: daysAgo(31), msg: 'paid' }, { timestamp: daysAgo(40) }].map((line) => JSON.stringify(line))
  const kept = [record(29), 'not JSON', 'null', ...others]
  const cwd = tempDir(t, { 'chaos.log': `${[old[0], ...kept, old[1]].join('\n')}\n` })
  chmodSync(join(cwd, 'chaos.log'), 0o660)
  const { lines } = startAudit(t, { audit: { log_file: 'chaos.log', retain_logs_days: 30 } }, cwd)
  expect(lines('chaos.log')).toEqual(kept)
  expect(statSync(join(cwd, 'chaos.log')).mode & 0o777).toBe(0o660)
  expect(readdirSync(cwd)).toEqual(['chaos.log'])
})

test('runs that append and drop old records at the same time lose nothing', async (t) => {
  const { cwd, records } = startAudit(t, {})
  const script = `
    import { appendLine, dropRecordsBefore } from '${new URL('../../src/audit/log-file.ts', import.meta.url)}'
    for (let turn = 0; turn < 100; turn++) {
      appendLine(process.argv[1], '{"schema_version":1,"event":"outcome","time":"2001-01-01"}')
      appendLine(process.argv[1], JSON.stringify({ time: new Date() }))
      dropRecordsBefore(process.argv[1], Date.parse('2002-01-01'))
    }`
  const args = ['--import=tsx', '--input-type=module', '--eval', script, join(cwd, 'chaos.log')]
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args)))
  expect(records('chaos.log')).toHaveLength(300)
})

test('the lock of a dead run is taken over', (t) => {
  const { audit, records, cwd } = startAudit(t, {})
  mkdirSync(join(cwd, 'reports/audit.jsonl.lock'), { recursive: true })
  audit.decision(experiment(), {}, 'run')
  expect(records()).toHaveLength(1)
  expect(readdirSync(join(cwd, 'reports'))).toEqual(['audit.jsonl'])
})
