import { setPriority } from 'node:os'
import { describe, test } from 'vitest'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { guardsIn, isBroken, journals, MARKER, QDISC, STRESSOR, watchLeftovers } from '../testbed/leftovers.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { signal } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'

const isFault = (leftover) => /^stress-ng|qdisc htb/.test(leftover)

// What makes a run stay in each phase.
const STAY = {
  after: { baseline: '6s' },
  recovery: {},
  during: { duration: '60s' },
  baseline: { baseline: '60s' },
  warmup: { warmup: '60s' },
  ready: probing('http://127.0.0.1:9'),
  preflight: { warmup: '60s' },
}
const BLOWS = ['process', 'group'].flatMap((whom) => ['SIGINT', 'SIGTERM', 'SIGKILL'].map((name) => ({ name, whom })))
// Every blow while the faults are on; in each other phase one that can be handled and one that cannot.
const CASES = Object.keys(STAY).flatMap((phase, index) =>
  (phase === 'during' ? BLOWS : [BLOWS[[0, 1, 3, 4][index % 4]], BLOWS[index % 2 ? 2 : 5]]).map((blow) => ({
    phase,
    ...blow,
  })),
)

describe.runIf(needs('namespaces', 'stress-ng')).concurrent('a run that is ended from outside', () => {
  async function arrange(t) {
    const namespace = await createNamespace(t)
    return { namespace, workspace: await createWorkspace(t, { namespace }) }
  }

  test('loses its faults to the guard when it stalls, and cannot pass when it wakes', async (t) => {
    const { namespace, workspace } = await arrange(t)
    const leftovers = await watchLeftovers(namespace)
    const run = await holdFaults(workspace, { faults: [QDISC, STRESSOR] })
    run.kill('SIGSTOP')
    t.expect((await leftovers()).some(isFault)).toBe(true)
    await waitFor('the guard to undo', async () => !(await leftovers()).some(isFault), { interval: 250 })
    workspace.write({ released: '' })
    run.kill('SIGCONT')
    const { code, result } = await run.done
    t.expect({ code, reason: result.reason }).toEqual({ code: 5, reason: t.expect.stringContaining('Lost the guard') })
    t.expect(journals(workspace)).toEqual([])
  })

  test('is swept by `stop` when it does not answer', async (t) => {
    const workspace = await createWorkspace(t)
    const run = await holdFaults(workspace, { faults: [MARKER] })
    run.kill('SIGSTOP')
    // Frozen too, or they would undo it first.
    const guards = guardsIn(workspace)
    for (const { pid } of guards) signal(pid, 'SIGSTOP')
    const stop = await workspace.cli(['stop'])
    t.expect(stop.output).toMatch(new RegExp(`does not answer.*pid ${run.pid}[^]*Removed the command fault`))
    t.expect(isBroken(workspace)).toBe(false)
    for (const { pid } of [...guards, run]) signal(pid, 'SIGCONT')
    t.expect(['aborted', 'error']).toContain((await run.done).result.verdict)
  })

  test('gives up on a frozen guard and removes the fault itself', async (t) => {
    const workspace = await createWorkspace(t)
    const run = await holdFaults(workspace, { faults: [{ ...MARKER, timeout: '2s' }] })
    for (const { pid } of guardsIn(workspace)) signal(pid, 'SIGSTOP')
    run.kill('SIGTERM')
    const { result } = await run.done
    t.expect(result.reason).toContain('it stopped answering')
    t.expect({ broken: isBroken(workspace), journal: journals(workspace) }).toEqual({ broken: false, journal: [] })
  })

  test.for(CASES)(
    'leaves nothing within a second of $name to its $whom in $phase',
    async ({ phase, name, whom }, t) => {
      const { namespace, workspace } = await arrange(t)
      const service = await startService(t, { namespace })
      const leftovers = await watchLeftovers(namespace)
      const faults = [{ ...QDISC, ports: [service.port] }, STRESSOR]
      const phases = { warmup: 0, baseline: '300ms', duration: '300ms', noise_floor: '1s' }
      workspace.write({ 'a.json': quick({ faults, ...probing(service.url), ...phases, ...STAY[phase] }) })
      const run = workspace.startCli(['run', 'a.json'])
      // The second is the product's, and must not go to the tests that start up beside this one.
      setPriority(run.pid, -10)
      await run.waitForOutput(new RegExp(`^ {2}${phase}`, 'm'))
      if (phase === 'during') t.expect((await leftovers()).join('\n')).toMatch(/qdisc htb[^]*stress-ng/)

      const struck = performance.now()
      run[whom === 'group' ? 'killGroup' : 'kill'](name)
      let lastSeen = 0
      await waitFor('the faults to go', async () => {
        const looked = performance.now()
        if (!(await leftovers()).some(isFault)) return true
        lastSeen = looked - struck
      })
      t.expect(lastSeen).toBeLessThan(1000)

      const { code, result } = await run.done
      await t.expect.poll(leftovers, { timeout: 10_000, interval: 200 }).toEqual([])
      if (name === 'SIGKILL') return
      t.expect({ code, reason: result.reason }).toEqual({ code: 130, reason: t.expect.stringContaining(name) })
      t.expect(journals(workspace)).toEqual([])
    },
  )

  test.for(['SIGTERM', 'SIGKILL'])('does not let a check that hangs hold up the undo after %s', async (name, t) => {
    const workspace = await createWorkspace(t)
    const check = 'test -e broken; touch checking; until [ ! -e broken ]; do sleep 0.05; done'
    const run = await holdFaults(workspace, { faults: [{ ...MARKER, check }] })
    await waitFor('the check to hang', () => workspace.read('checking') !== undefined)
    run.kill(name)
    await t.expect.poll(() => isBroken(workspace), { timeout: 10_000 }).toBe(false)
  })

  test.for(['its end', 'SIGTERM', 'SIGKILL'])('takes stubborn background commands with it at %s', async (end, t) => {
    const workspace = await createWorkspace(t)
    const background = ["trap '' TERM; sleep 601 & sleep 602", 'sleep 603 &']
    const run = await holdFaults(workspace, { faults: [MARKER], background })
    await waitFor(
      'all three',
      () => workspace.processes().filter(({ command }) => /^sleep 60\d/.test(command)).length === 3,
    )
    if (end === 'its end') await run.release()
    else run.kill(end)
    await t.expect.poll(workspace.processes, { timeout: 10_000 }).toEqual([])
  })
})
