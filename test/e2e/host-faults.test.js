import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { timeHttp } from '../testbed/measure.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { freePort, quote } from '../testbed/process.js'
import { createWorkspace, NOBODY } from '../testbed/product.js'
import { tempDir, waitFor } from '../testbed/scope.js'
import { serviceCommand, startService } from '../testbed/service.js'
import { startHosts } from '../testbed/ssh.js'
import * as usage from '../testbed/usage.js'

const { MB, freeBytes, mountSmallDisk, namedSleeper, stateOf, stressors } = usage

const AWKWARD = `-rf $(exit 7) 'a" ; \`b\` *`

const PLACES = {
  async 'this machine'(t) {
    const [machine, neighbour] = await Promise.all([createNamespace(t), createNamespace(t)])
    return { machine, neighbour, workspace: await createWorkspace(t, { namespace: machine }) }
  },
  async 'an ssh host'(t) {
    const { client, hosts, env } = await startHosts(t, { names: ['test-1', 'test-2'] })
    const workspace = await createWorkspace(t, { namespace: client, env })
    return { machine: hosts[0], neighbour: hosts[1], workspace, target: { hosts: ['test-1'] } }
  },
}

async function attempt(workspace, fields, command = 'run') {
  workspace.write({ 'trial.json': quick(fields) })
  const run = await workspace.cli([command, 'trial.json', '--confirm=true'])
  return { ...run, experiment: run.result?.experiments[0] }
}

describe.runIf(needs('hosts', 'stress-ng')).concurrent.each(Object.keys(PLACES))('on %s', (place) => {
  test('CPU, memory and disk faults take what they ask for, there only, and give it back', async (t) => {
    const { expect } = t
    const { machine, neighbour, workspace, target } = await PLACES[place](t)
    const [path, busyPath] = [join(tempDir(t), AWKWARD), tempDir(t)]
    const [disk, otherDisk] = [await mountSmallDisk(machine, path), await mountSmallDisk(neighbour, path)]
    const faults = [
      { type: 'cpu_stress', intensity: 10, workers: 1 },
      { type: 'memory_exhaust', size: '64MB' },
      { type: 'disk_stress', op: target ? 'read' : 'write', path: busyPath, size: '4MB' },
      { type: 'disk_fill', path, size: '75%' },
    ]
    const run = await holdFaults(workspace, { target, faults })

    await waitFor('CPU to be used', () => usage.cpuTicks(stressors(machine, 'cpu')) >= 10)
    await waitFor('memory to be held', () => usage.residentBytes(stressors(machine, 'vm')) >= 64 * MB)
    await waitFor('the disk to be busy', () => usage.bytesMoved(stressors(machine, 'hdd'), faults[2].op) > 2 * MB)
    expect(usage.residentBytes(stressors(machine, 'vm'))).toBeLessThan(72 * MB)
    expect([freeBytes(disk), freeBytes(otherDisk)]).toEqual([8 * MB, 32 * MB])
    expect(stressors(neighbour)).toEqual([])

    const { code, output, result } = await run.release()
    expect(code, output).toBe(0)
    expect(result.experiments[0].faults).toMatchObject(
      faults.map(({ type }) => ({ type, landed: true, removed: true })),
    )
    expect(stressors(machine)).toEqual([])
    expect([freeBytes(disk), readdirSync(disk), readdirSync(busyPath)]).toEqual([32 * MB, [], []])
  })

  test('processes are paused and killed by port, name, pid and pid file, and a command is taken back', async (t) => {
    const { expect } = t
    const { machine, workspace, target } = await PLACES[place](t)
    const [service, bystander] = await Promise.all([1, 2].map(() => startService(t, { namespace: machine })))
    const sleepers = ['a-name-beyond-fifteen-characters', 'b', 'c'].map((prefix) => namedSleeper(t, prefix))
    const [byName, byPid, byFile] = sleepers.map(({ argv }) => machine.start(argv))
    const dir = tempDir(t, { [AWKWARD]: `${byFile.pid}\n` })
    // Each machine has a /run of its own.
    const flag = `/proc/${machine.pid}/root/run/maintenance`
    const faults = [
      { type: 'process_pause', port: service.port },
      { type: 'process_pause', pid_file: join(dir, AWKWARD) },
      { type: 'process_kill', process: sleepers[0].name },
      { type: 'process_kill', pid: byPid.pid, signal: 'SIGTERM' },
      {
        type: 'command',
        inject: 'touch /run/maintenance',
        revert: 'rm -f /run/maintenance',
        check: 'test -e /run/maintenance',
      },
    ]
    const answers = async ({ url }, timeout) => (await timeHttp(machine, url, { count: 1, timeout })).failures === 0
    const run = await holdFaults(workspace, { target, faults })

    expect([await answers(service, 300), await answers(bystander, 10_000)]).toEqual([false, true])
    expect([(await byName.done).signal, (await byPid.done).signal]).toEqual(['SIGKILL', 'SIGTERM'])
    expect([stateOf(byFile.pid), existsSync(flag), existsSync('/run/maintenance')]).toEqual(['T', true, false])

    const { code, output } = await run.release()
    expect(code, output).toBe(0)
    expect([await answers(service, 10_000), stateOf(byFile.pid), existsSync(flag)]).toEqual([true, 'S', false])
  })

  test('host.cpu, host.memory and host.oom_kills are measured with no set-up', async (t) => {
    const { workspace, target } = await PLACES[place](t)
    const success_criteria = ['host.cpu > 0%', 'host.memory < 0.001%', 'host.oom_kills < 1000']
    const fields = { target, type: 'cpu_stress', intensity: 20, workers: 1, duration: '2s', success_criteria }
    const { experiment, output } = await attempt(workspace, fields)

    t.expect(experiment.criteria, output).toMatchObject([{ status: 'met' }, { status: 'missed' }, { status: 'met' }])
    t.expect(experiment.criteria[1].observed).toBeLessThan(1)
  })
})

describe.runIf(needs('namespaces', 'stress-ng')).concurrent('on this machine', () => {
  test('a traffic spike reaches only its own probe, and ends with the fault', async (t) => {
    const [service, other] = await Promise.all([startService(t), startService(t)])
    const probes = [service, other].map(({ url }, index) => ({ name: `p${index}`, type: 'http', url, rate: 10 }))
    const fields = { type: 'traffic_spike', probe: 'p0', rate: 100, duration: '2s', probes, noise_floor: '1s' }
    const { code, output } = await attempt(await createWorkspace(t), {
      ...fields,
      success_criteria: ['error_rate < 5%'],
    })

    t.expect(code, output).toBe(0)
    // Left on through recovery it would have sent 300 more.
    const extra = (await service.counts()).received - (await other.counts()).received
    t.expect(extra).toBeGreaterThan(150)
    t.expect(extra).toBeLessThan(300)
  })

  test('recovery_time runs from the kill of a background service until its supervisor has it back', async (t) => {
    const port = await freePort()
    const { code, output, experiment } = await attempt(await createWorkspace(t), {
      background: [`while :; do ${serviceCommand({ port })} || sleep 1.5; done`],
      type: 'process_kill',
      port,
      ...probing(`http://127.0.0.1:${port}/`),
      noise_floor: '1s',
      success_criteria: ['recovery_time < 20s', 'recovery_time < 1s'],
    })

    t.expect(code, output).toBe(1)
    t.expect(experiment.faults[0]).toMatchObject({ landed: true, evidence: t.expect.stringMatching(/pid \d+\) ended/) })
    t.expect(experiment.criteria).toMatchObject([{ status: 'met' }, { status: 'missed' }])
    t.expect(experiment.recovery_time).toBeGreaterThan(1400)
  })

  test('a user without root can stress the machine and pause a process that `background` started', async (t) => {
    const port = await freePort()
    const workspace = await createWorkspace(t, { uid: NOBODY })
    const server = `require('http').createServer((_, answer) => answer.end()).listen(${port}, '127.0.0.1')`
    const { experiment, output } = await attempt(workspace, {
      background: [`exec ${quote(process.execPath)} -e ${quote(server)}`],
      faults: [
        { type: 'process_pause', port },
        { type: 'cpu_stress', intensity: 10, workers: 1 },
      ],
      duration: '2s',
      ...probing(`http://127.0.0.1:${port}/`, { timeout: '1500ms' }),
      noise_floor: '1s',
      success_criteria: ['timeouts == 0', 'error_rate < 5% after'],
    })

    t.expect(experiment.criteria, output).toMatchObject([{ status: 'missed' }, { status: 'met' }])
    t.expect(experiment.faults).toMatchObject([{ landed: true, removed: true }, { removed: true }])
  })

  test('a signal that the process survives, or a command that does nothing, is no pass', async (t) => {
    const { machine, workspace } = await PLACES['this machine'](t)
    const stubborn = machine.start(['sh', '-c', 'trap "" TERM; echo up; exec sleep 600'])
    await stubborn.waitForOutput(/up/)
    const faults = [
      { type: 'process_kill', pid: stubborn.pid, signal: 'SIGTERM' },
      { type: 'command', inject: 'true', revert: 'true', check: 'false' },
    ]
    const { result } = await (await holdFaults(workspace, { faults })).release()

    t.expect(result.verdict).toBe('inconclusive')
    t.expect(result.experiments[0].faults).toMatchObject([
      { landed: false, evidence: 'the process outlived the signal' },
      { landed: false },
    ])
  })

  test('two fills that each fit, but not together, never leave the disk without room', async (t) => {
    const { machine, workspace } = await PLACES['this machine'](t)
    const path = tempDir(t)
    const disk = await mountSmallDisk(machine, path)
    const fill = { type: 'disk_fill', path, size: '60%' }
    const { experiment } = await attempt(workspace, { faults: [fill, fill] })

    t.expect(experiment).toMatchObject({ verdict: 'error', reason: t.expect.stringMatching(/no room/) })
    t.expect(freeBytes(disk)).toBe(32 * MB)
  })

  test('bad input fails preflight by name, and nothing is touched', async (t) => {
    const { expect } = t
    const { machine, workspace } = await PLACES['this machine'](t)
    const path = tempDir(t)
    await mountSmallDisk(machine, path)
    const twin = namedSleeper(t)
    const twins = [machine.start(twin.argv), machine.start(twin.argv)]
    await waitFor('both to start', () => twins.every(({ pid }) => usage.procFile(pid, 'comm').includes(twin.name)))
    const marker = join(workspace.dir, 'ran')
    const cases = [
      [{ type: 'disk_fill', path, size: '100%' }, `would leave no room in ${path}`],
      [{ type: 'disk_stress', path: `/no/$(touch ${quote(marker)})` }, 'is not a folder'],
      [{ type: 'process_kill', process: twin.name }, `process ${twin.name} on this machine is ambiguous`],
      [{ type: 'process_pause', process: `-9 $(touch ${marker})` }, 'No process matches process -9 $(touch'],
      [{ type: 'process_pause', pid: process.pid }, 'an ancestor of chaos-action'],
    ]
    for (const [fault, message] of cases) {
      const { experiment, code } = await attempt(workspace, fault)
      expect(experiment.reason).toContain(message)
      expect([code, experiment.phases ?? []]).toEqual([5, []])
    }
    expect([existsSync(marker), ...twins.map(({ pid }) => stateOf(pid))]).toEqual([false, 'S', 'S'])
  })

  test("the policy sees surplus workers, files in memory and a process's name", async (t) => {
    const { machine, workspace } = await PLACES['this machine'](t)
    const path = tempDir(t)
    await mountSmallDisk(machine, path)
    const policy = {
      extends: 'default',
      environment_policies: { test: { protected_services: ['ledger'] } },
      experiment_safety: { memory_exhaust: { min_free_memory_mb: 100_000_000 } },
    }
    writeFileSync(join(workspace.dir, 'safety_config.yaml'), JSON.stringify(policy))
    const refusals = async (fault) => (await attempt(workspace, fault, 'plan')).experiment.violations.map((v) => v.type)

    t.expect(await refusals({ type: 'cpu_stress', intensity: 50, workers: 1024 })).toContain('cpu_intensity_exceeded')
    t.expect(await refusals({ type: 'disk_fill', path, size: '8MB' })).toEqual(['memory_amount_excessive'])
    t.expect(await refusals({ type: 'process_pause', process: 'ledger-api' })).toEqual(['protected_service'])
  })
})
