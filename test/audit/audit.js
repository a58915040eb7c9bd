import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { openAudit } from '../../src/audit/log.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { tempDir } from '../testbed/scope.js'

export const experiment = ({ decision = 'allowed', ...fields } = {}) => ({
  name: 'Slow cache',
  file: 'cache.yml',
  line: 1,
  environment: 'staging',
  verdict: 'passed',
  reason: 'Every criterion was met.',
  policy: {
    source: 'policy.yml',
    digest: 'abc',
    decision,
    environments: [{ name: 'staging', source: 'ENV=stg' }],
    approvals: ['ann'],
    pending: [],
  },
  violations: [],
  faults: [{ type: 'cpu_stress', summary: '80% CPU', targets: ['web-1'], landed: true, removed: true }],
  ...fields,
})

export const refused = (fields) =>
  experiment({
    decision: 'refused',
    verdict: 'blocked',
    violations: [{ type: 'duration_exceeded', message: 'It is too long.', hint: 'Shorten it.' }],
    ...fields,
  })

/** An audit under a policy with these settings, with its warnings and a way to read its files. */
export function startAudit(t, settings, cwd = tempDir(t)) {
  const warnings = []
  const policy = settings && { source: 'policy.yml', digest: 'abc', ...settings }
  const warn = (message) => warnings.push(message)
  const audit = openAudit({
    policy,
    secrets: new Secrets(),
    cwd,
    reportLogs: () => [join(cwd, 'reports/audit.jsonl')],
    actor: 'bob',
    run: 'r1',
    ticket: 'CHG-1',
    warn,
  })
  const lines = (file = 'reports/audit.jsonl') => readFileSync(join(cwd, file), 'utf8').trimEnd().split('\n')
  return { audit, cwd, warnings, lines, records: (file) => lines(file).map((line) => JSON.parse(line)) }
}
