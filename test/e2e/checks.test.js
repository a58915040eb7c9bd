import { describe, test } from 'vitest'
import { quick } from '../testbed/experiment.js'
import { startHttp } from '../testbed/http.js'
import { freePort, quote } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'

const CLIENT = `const [url, tolerant] = process.argv.slice(2)
for (let line = 1; line <= 500; line++) console.log('set-up step', line)
const { status } = await fetch(url)
console.log(status === 200 ? 'got the price' : tolerant ? 'used the cached price' : 'no price: <b>' + status + '</b>')
process.exitCode = status === 200 || tolerant ? 0 : 3`

const marker = { type: 'command', inject: 'touch on', revert: 'rm -f on', check: 'test -e on' }

async function runChecks(t, checks, fields = {}, args = []) {
  const experiment = quick({ faults: [marker], duration: '60s', checks, ...fields })
  const workspace = await createWorkspace(t, { files: { 'trial.json': experiment, 'client.mjs': CLIENT } })
  const again = (...more) => workspace.cli(['run', 'trial.json', '--confirm=true', ...more])
  const run = await again(...args)
  return { ...run, workspace, again, outcome: run.result.experiments[0] }
}

async function runClient(t, flag) {
  const [upstream, listen] = await Promise.all([startHttp(t, () => [200, '9.99']), freePort()])
  const run = `${quote(process.execPath)} client.mjs http://127.0.0.1:${listen}/price ${flag}`
  const faults = [{ type: 'http_error', proxy: { listen, upstream: upstream.host } }]
  return runChecks(t, [{ name: 'prices', run }], { faults })
}

describe.concurrent('an experiment with only checks', () => {
  test('passes for a client that tolerates the fault, and ends when the check does', async (t) => {
    const { code, outcome, workspace, result } = await runClient(t, 'tolerant')
    t.expect(code, outcome.reason).toBe(0)
    t.expect(outcome.faults).toMatchObject([{ landed: true, removed: true }])
    t.expect(outcome.checks[0].baseline.output).toMatch(/got the price$/)
    t.expect(workspace.read('reports/report.html')).toContain('used the cached price')
    t.expect(result.duration).toBeLessThan(45_000)
  })

  test('fails for a client that does not, and every report shows the end of its output', async (t) => {
    const { code, outcome, output, workspace } = await runClient(t, '')
    t.expect(code, outcome.reason).toBe(1)
    t.expect(outcome.reason).toBe('Missed the check "prices" (it exited with status 3).')
    for (const report of [
      output,
      ...['summary.md', 'report.html', 'junit.xml'].map((name) => workspace.read(`reports/${name}`)),
    ]) {
      t.expect(report).toMatch(/no price: .+503/)
      t.expect(report).not.toContain('set-up step 1\n')
    }
    t.expect(workspace.read('reports/report.html')).not.toContain('<b>503')
  })

  test.for([true, false])('is inconclusive when a check cannot start (baseline: %s)', async (baseline, t) => {
    const { code, outcome } = await runChecks(t, [{ name: 'suite', run: './no-such-suite', baseline }])
    t.expect(code).toBe(4)
    t.expect(outcome.reason).toContain('could not start (status 127)')
    t.expect(outcome.faults[0].landed).toBe(!baseline)
  })

  test('fails when a check is still running at the duration, and ends it', async (t) => {
    const check = { name: 'suite', run: 'sleep 600', baseline: false }
    const { code, outcome, workspace } = await runChecks(t, [check], { duration: '500ms' })
    t.expect(code).toBe(1)
    t.expect(outcome.reason).toContain('was still running after')
    t.expect(workspace.processes().filter(({ command }) => command.includes('sleep 600'))).toEqual([])
  })

  test('starts neither its checks nor the during phase before a delayed fault', async (t) => {
    const check = { name: 'suite', run: 'test -e on', baseline: false }
    const { code, outcome } = await runChecks(t, [check], { faults: [{ ...marker, start_after: '600ms' }] })
    const phase = (wanted) => outcome.phases.find(({ name }) => name === wanted)
    t.expect(code, outcome.reason).toBe(0)
    t.expect(phase('during').start - phase('baseline').end).toBeGreaterThan(550)
  })
})

describe.concurrent('compare-to', () => {
  const check = { name: 'suite', run: 'test -e mended', baseline: false }

  test('shows what changed since a file, and the trend over a folder', async (t) => {
    const { workspace, again, result: broken } = await runChecks(t, [check])
    const older = { ...broken, run: 'older', started_at: '2020-01-01T00:00:00.000Z', score: 50 }
    workspace.write({ mended: '', 'days/b/result.json': broken, 'days/a/result.json': older, 'days/notes.json': '{}' })

    const fromFile = await again('--compare-to', 'reports/result.json')
    t.expect(fromFile.output).toContain('Score 100/100 (was 0)')
    t.expect(workspace.read('reports/summary.md')).toContain('failed → passed; suite was missed, now met')

    const { code, result } = await again('--compare-to', 'days')
    t.expect(code).toBe(0)
    t.expect(result.comparison.trend.map(({ score }) => score)).toEqual([50, 0])
    t.expect(result.warnings).toEqual([])
  })

  test.for([
    ['nowhere.json', 'nowhere.json does not exist'],
    ['client.mjs', 'it is not a result.json'],
  ])('only warns about %s', async ([path, warning], t) => {
    const { code, result, output } = await runChecks(t, [{ ...check, run: 'true' }], {}, ['--compare-to', path])
    t.expect(code).toBe(0)
    t.expect(result.comparison).toBeUndefined()
    t.expect(output).toContain(warning)
  })
})
