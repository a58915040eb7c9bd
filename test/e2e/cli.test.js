import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { describe, test } from 'vitest'
import { quick } from '../testbed/experiment.js'
import { needs } from '../testbed/needs.js'
import { freePort, quote, ROOT, start } from '../testbed/process.js'
import { BUNDLE, createWorkspace } from '../testbed/product.js'
import { startService } from '../testbed/service.js'

const isResult = new Ajv2020({ allowUnionTypes: true }).compile(
  JSON.parse(readFileSync(join(ROOT, 'schemas/result.schema.json'), 'utf8')),
)

const marker = { type: 'command', inject: 'touch on', revert: 'rm -f on', check: 'test -e on' }
const checked = (name, run = 'test -e on') =>
  quick({ name, warmup: 0, duration: '20s', faults: [marker], checks: [{ name: 'check', run, baseline: false }] })

describe.concurrent('the CLI', () => {
  test('writes a template that validates, and does not replace a file unless told to', async (t) => {
    const workspace = await createWorkspace(t)
    const write = (type, ...more) =>
      workspace.cli(['template', '--type', type, '--output', '.github/chaos/a b.yml', ...more])
    t.expect((await write('cpu')).code).toBe(0)
    t.expect(await write('memory')).toMatchObject({ code: 2, stderr: t.expect.stringContaining('--force') })
    t.expect((await workspace.cli(['validate'])).stdout).toMatch(/a b.yml:2: .*cpu_stress.*\n1 experiment valid/)
    t.expect((await write('memory', '--force')).code).toBe(0)
    t.expect(workspace.read('.github/chaos/a b.yml')).toContain('memory_exhaust')
  })

  test('exits 2 on bad usage and on a bad file, and still writes every report for the file', async (t) => {
    const workspace = await createWorkspace(t, { files: { 'bad.yml': 'name: a\ntype: cpu_stress\nduraton: 5s\n' } })
    t.expect((await workspace.cli(['run', '--allow', 'error'])).code).toBe(2)
    t.expect(await workspace.cli(['validate', 'bad.yml'])).toMatchObject({
      code: 2,
      stderr: t.expect.stringMatching(/^bad.yml:3:1: duraton .*\n.*Did you mean "duration"/),
    })
    const { code, result } = await workspace.cli(['run', '--experiment', 'bad.yml'])
    t.expect([code, result.verdict, isResult(result)]).toEqual([2, 'invalid', true])
    for (const name of ['summary.md', 'report.html', 'junit.xml', 'audit.jsonl']) {
      t.expect(workspace.read(`reports/${name}`), name).toContain('duraton')
    }
  })

  test.for(['plan', 'run --dry-run'])(
    '%s shows the commands, the undo and the policy, and changes nothing',
    async (args, t) => {
      const workspace = await createWorkspace(t, { files: { 'a.json': checked('Plan', 'touch checked') } })
      const { code, stdout, result } = await workspace.cli([...args.split(' '), 'a.json'])
      t.expect([code, result.verdict]).toEqual([0, 'planned'])
      t.expect(stdout).toMatch(/sh -ec 'touch on'.*sh -ec 'rm -f on'.*default preset.*needs confirmation/s)
      t.expect(['on', 'checked'].filter((name) => existsSync(join(workspace.dir, name)))).toEqual([])
    },
  )

  test('with --json prints the result alone, which meets its schema', async (t) => {
    const workspace = await createWorkspace(t, { files: { 'a.json': checked('Json') } })
    const { code, stdout, result } = await workspace.cli(['run', '--json', '--confirm', 'a.json'])
    t.expect(JSON.parse(stdout)).toMatchObject({ verdict: 'passed', score: 100, experiments: result.experiments })
    t.expect([code, isResult(result)]).toEqual([0, true])
  })

  test('runs nothing of a suite in which one experiment is not confirmed', async (t) => {
    const workspace = await createWorkspace(t, {
      files: { 'a.json': checked('One', 'touch ran'), 'b.json': checked('Two') },
    })
    const { code, result } = await workspace.cli(['run', 'a.json', 'b.json', '--confirm', 'One'])
    t.expect([code, result.reason, workspace.read('ran')]).toEqual([3, 'Two: command needs confirmation.', undefined])
  })

  test('does not let an allowed verdict hide one that is not', async (t) => {
    const workspace = await createWorkspace(t, {
      files: { 'a.json': checked('Fails', 'false'), 'b.json': checked('Cannot start', './absent') },
    })
    const codeOf = async (...args) =>
      (await workspace.cli(['run', '--confirm=true', '--allow', 'failed', ...args])).code
    t.expect([await codeOf('a.json'), await codeOf('a.json', 'b.json')]).toEqual([0, 4])
  })

  test.runIf(needs('script'))('on a terminal asks for confirmation, and redraws one line of progress', async (t) => {
    const [service, listen] = [await startService(t), await freePort()]
    const slow = { type: 'network_latency', latency: '100ms', proxy: { listen, upstream: `127.0.0.1:${service.port}` } }
    const probes = [{ type: 'http', url: `http://127.0.0.1:${listen}/` }]
    const files = {
      'a.json': quick({
        name: 'Live',
        duration: '30s',
        faults: [marker, slow],
        probes,
        success_criteria: ['errors < 5'],
      }),
    }
    const workspace = await createWorkspace(t, { files })
    const command = [process.execPath, join(BUNDLE, 'cli.js'), 'run', 'a.json'].map(quote).join(' ')
    const env = workspace.environment({ TERM: 'xterm' })
    const terminal = start(t, ['script', '-qec', `exec ${command}`, '/dev/null'], {
      cwd: workspace.dir,
      env,
      input: null,
    })
    await terminal.waitForOutput(/Run "Live" in test, with command .*\[y\/N\]/)
    terminal.child.stdin.write('y\r')
    await terminal.waitForOutput(/\r.\[J {2}during · \d+s left · p95 [\d.]+m?s · errors [\d.]+%/)
    terminal.child.stdin.write('\u0003')
    t.expect((await terminal.done).code).toBe(130)
    t.expect([workspace.result().verdict, workspace.read('on')]).toEqual(['aborted', undefined])
  })
})
