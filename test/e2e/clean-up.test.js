// What is left when the shell, the machine or the user's own scripts are not as they should be.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { isBroken, journals, killWithGuards, MARKER } from '../testbed/leftovers.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { freePort, quote, run as execute } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'
import { mountSmallDisk } from '../testbed/usage.js'

const HOLD = { name: 'hold', run: 'until [ -e released ]; do sleep 0.05; done', baseline: false }
const RUN = ['run', 'a.json', '--confirm=true']
const has = (workspace, name) => existsSync(join(workspace.dir, name))

describe.concurrent('a command fault', () => {
  test("is kept by a stop that lacks its revert's variables, and removed by one that has them", async (t) => {
    const workspace = await createWorkspace(t)
    const fault = {
      type: 'command',
      inject: 'touch "x$FLAG"',
      revert: 'rm -f "x$FLAG" "$API_TOKEN"',
      check: 'test -e "x$FLAG"',
    }
    const env = { FLAG: 'one', API_TOKEN: 'tok-12345' }
    await killWithGuards(await holdFaults(workspace, { faults: [fault] }, { env }), workspace)
    t.expect(JSON.stringify(journals(workspace))).not.toContain('tok-12345')
    for (const [FLAG, cause] of [
      [undefined, 'FLAG is not set'],
      ['two', 'FLAG has another value'],
    ]) {
      const { code, output } = await workspace.cli(['stop'], { env: { ...env, FLAG } })
      t.expect([code, output, journals(workspace).length]).toEqual([5, t.expect.stringContaining(cause), 1])
    }
    t.expect((await workspace.cli(['stop'], { env: { ...env, API_TOKEN: 'renewed' } })).code).toBe(0)
    t.expect([has(workspace, 'xone'), journals(workspace)]).toEqual([false, []])
  })

  test("is undone on SIGINT while another's inject is still running", async (t) => {
    const slow = {
      type: 'command',
      inject: 'touch began; until [ -e go ]; do sleep 0.05; done',
      revert: 'true',
      check: 'false',
      start_after: '200ms',
    }
    const workspace = await createWorkspace(t, {
      files: { 'a.json': quick({ faults: [MARKER, slow], duration: '60s', checks: [HOLD] }) },
    })
    const run = workspace.startCli(RUN)
    await waitFor('both faults', () => isBroken(workspace) && has(workspace, 'began'))
    run.kill('SIGINT')
    await waitFor('the first to be undone', () => !isBroken(workspace))
    workspace.write({ go: '' })
    t.expect((await run.done).result.verdict).toBe('aborted')
  })

  test('whose first revert fails after kill -9 is reverted again by the guard', async (t) => {
    const workspace = await createWorkspace(t)
    const run = await holdFaults(workspace, { faults: [{ ...MARKER, revert: 'mkdir tried && exit 1; rm -f broken' }] })
    run.killGroup('SIGKILL')
    await waitFor('the second revert', () => !isBroken(workspace))
    t.expect(has(workspace, 'tried')).toBe(true)
  })
})

describe.concurrent('a script under `timeout`, which leaves its process group', () => {
  const sleepers = (workspace) => workspace.processes().filter(({ command }) => command === 'sleep 600')
  const fields = {
    faults: [MARKER],
    background: ['timeout 600 sleep 600; :'],
    checks: [{ ...HOLD, run: `timeout 600 sleep 600 & ${HOLD.run}` }],
  }

  test.for(['its end', 'kill -9'])('is ended by %s', async (how, t) => {
    const workspace = await createWorkspace(t)
    const run = await holdFaults(workspace, fields)
    await waitFor('both to start', () => sleepers(workspace).length === 2)
    if (how === 'kill -9') run.kill('SIGKILL')
    await run.release()
    await t.expect.poll(() => sleepers(workspace), { timeout: 20_000 }).toEqual([])
  })
})

describe.concurrent('the Action', () => {
  const inputs = { mode: 'run', experiments: 'a.json', confirm: true, comment: 'never' }

  test("has its post step stop its own run, which got no signal, and no other job's", async (t) => {
    const workspace = await createWorkspace(t, {
      files: { 'a.json': quick({ faults: [MARKER], duration: '60s', checks: [HOLD] }) },
    })
    workspace.write({ state: '' })
    const main = workspace.startAction({ inputs, env: { GITHUB_STATE: join(workspace.dir, 'state') } })
    await waitFor('the fault', () => isBroken(workspace))
    await workspace.post({ state: { owner: '1 other' } })
    t.expect(isBroken(workspace)).toBe(true)
    const post = await workspace.post({ state: { owner: workspace.read('state').split('\n')[1] } })
    t.expect([post.stdout, isBroken(workspace)]).toEqual([t.expect.stringContaining('outlived its step'), false])
    t.expect((await main.done).result.verdict).toBe('aborted')
  })

  test("keeps the runner's own tokens from scripts", async (t) => {
    const faults = [{ ...MARKER, inject: 'env >inject.env; touch broken' }]
    const experiment = quick({
      faults,
      background: ['env >background.env; exec sleep 600'],
      checks: [{ name: 'env', run: 'env >check.env' }],
    })
    const workspace = await createWorkspace(t, { files: { 'a.json': experiment } })
    await workspace.action({ inputs, env: { ACTIONS_RUNTIME_TOKEN: 'runtime-token', OWN: 'kept' } })
    for (const name of ['inject', 'background', 'check']) {
      t.expect(workspace.read(`${name}.env`)).toContain('OWN=kept')
      t.expect(workspace.read(`${name}.env`)).not.toContain('runtime-token')
    }
  })
})

test('a journal written under another host name is a warning, and never "nothing is left"', async (t) => {
  const workspace = await createWorkspace(t)
  await killWithGuards(await holdFaults(workspace, { faults: [MARKER] }), workspace)
  const [journal] = journals(workspace)
  writeFileSync(
    join(workspace.stateDir, `journal/${journal.run}.json`),
    JSON.stringify({ ...journal, machine: 'old-name' }),
  )
  for (const { output } of [await workspace.cli(['status']), await workspace.cli(['stop']), await workspace.post()]) {
    t.expect(output).toContain('it lists the command fault, from the host old-name')
    t.expect(output).not.toMatch(/nothing is left/i)
  }
})

describe.runIf(needs('namespaces')).concurrent('a machine that runs short', () => {
  async function onSmallDisk(t, folder, experiment) {
    const namespace = await createNamespace(t)
    const workspace = await createWorkspace(t, { namespace, files: { 'a.json': quick(experiment) } })
    const path = folder === 'state' ? workspace.stateDir : join(workspace.dir, 'reports')
    const disk = await mountSmallDisk(namespace, path)
    await namespace.run(['chmod', '700', path])
    return { namespace, workspace, path, disk }
  }

  test('names a report disk that filled up, and leaves no empty file', async (t) => {
    const checks = [{ name: 'fill', run: 'cat /dev/zero >reports/fill || true', baseline: false }]
    const { workspace, disk } = await onSmallDisk(t, 'reports', { faults: [MARKER], checks })
    const { code, output } = await workspace.cli(RUN)
    t.expect([code, output]).toEqual([5, t.expect.stringContaining('The disk is full.')])
    t.expect(readdirSync(disk).filter((name) => readFileSync(join(disk, name)).length === 0)).toEqual([])
  })

  test('names a state disk that became read-only, and undoes the fault', async (t) => {
    const { namespace, workspace, path } = await onSmallDisk(t, 'state', {})
    const run = await holdFaults(workspace, { faults: [MARKER] })
    await namespace.run(['mount', '-o', 'remount,ro', path])
    const { output } = await run.release()
    for (const text of [output, (await workspace.cli(['stop'])).output]) {
      t.expect(text).toContain('The disk is read-only.')
      t.expect(text).not.toContain('bug')
    }
    t.expect(isBroken(workspace)).toBe(false)
  })

  test.for(['relay', 'probe'])('does not blame the service when the %s runs out of descriptors', async (who, t) => {
    const [service, listen] = await Promise.all([startService(t), freePort()])
    const faults = [{ type: 'network_partition', proxy: { listen, upstream: `127.0.0.1:${service.port}` } }]
    const flood = `for (let n = 0; n < 150; n++) require('net').connect(${listen}).on('error', () => {}); setTimeout(process.exit, 5000)`
    const load =
      who === 'relay'
        ? {
            checks: [
              {
                name: 'flood',
                run: `until [ -e go ]; do sleep 0.05; done; ulimit -n 1000; ${quote(process.execPath)} -e ${quote(flood)}`,
                baseline: false,
              },
            ],
          }
        : probing(`http://127.0.0.1:${listen}/`, { rate: 100, timeout: '20s' })
    const workspace = await createWorkspace(t, { files: { 'a.json': quick({ faults, duration: '20s', ...load }) } })
    const run = workspace.startCli(RUN)
    await run.waitForOutput(/^ {2}baseline/m)
    await execute(['prlimit', `--pid=${run.pid}`, '--nofile=100:'])
    workspace.write({ go: '' })
    const { result } = await run.done
    t.expect(result).toMatchObject({
      verdict: 'error',
      reason: t.expect.stringContaining('ran out of file descriptors'),
    })
  })
})
