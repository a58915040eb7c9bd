import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { holdFaults, quick } from '../testbed/experiment.js'
import { timeHttp } from '../testbed/measure.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope, waitFor } from '../testbed/scope.js'
import { bytesMoved, cpuTicks, freeBytes, MB, procFile, residentBytes, stressors } from '../testbed/usage.js'

describe.runIf(needs('containers', 'stress-ng')).concurrent('a container target', () => {
  const suite = createScope()
  let daemon, neighbour
  beforeAll(async () => {
    daemon = await startDocker(suite)
    neighbour = await daemon.startContainer({ name: 'neighbour' })
  })
  afterAll(suite.close)

  const workspaceFor = (t) => createWorkspace(t, { namespace: daemon.namespace, env: daemon.env })
  const answers = async (url, timeout = 10_000) =>
    (await timeHttp(daemon.namespace, url, { count: 1, timeout })).failures === 0
  const chargedTo = ({ id }, kind) =>
    stressors(daemon.namespace, kind).filter(({ pid }) => procFile(pid, 'cgroup').includes(id))

  async function attempt(t, container, fields) {
    const workspace = await workspaceFor(t)
    workspace.write({ 'trial.json': quick({ target: { container }, ...fields }) })
    const { result, output } = await workspace.cli(['run', 'trial.json', '--confirm=true'])
    return { ...result.experiments[0], output, workspace }
  }

  test("stressors run in its cgroup, sized by its limit, and disk faults use the container's own paths", async (t) => {
    const { expect } = t
    const container = await daemon.startContainer({ flags: ['--memory=256m', '--tmpfs=/data:size=32m'] })
    const root = `/proc/${container.pid}/root`
    const charged = async () => {
      const files = '/sys/fs/cgroup/memory.current /sys/fs/cgroup/memory/memory.usage_in_bytes'
      return Number(await daemon.docker('exec', container.id, 'sh', '-c', `cat ${files} 2>/dev/null; true`))
    }
    const faults = [
      { type: 'cpu_stress', intensity: 10, workers: 1 },
      { type: 'memory_exhaust', size: '25%' },
      { type: 'disk_stress', op: 'append', path: '/tmp', size: '4MB' },
      { type: 'disk_fill', path: '/data', size: '24MB' },
    ]
    const run = await holdFaults(await workspaceFor(t), { target: { container: container.id.slice(0, 12) }, faults })

    await waitFor('CPU to be used', () => cpuTicks(chargedTo(container, 'cpu')) >= 10)
    await waitFor('memory to be held', () => residentBytes(chargedTo(container, 'vm')) >= 64 * MB)
    await waitFor('the disk to be busy', () => bytesMoved(chargedTo(container, 'hdd'), 'write') > 2 * MB)
    expect(await charged()).toBeGreaterThan(64 * MB)
    expect([freeBytes(`${root}/data`), readdirSync(`${root}/tmp`).length]).toEqual([8 * MB, 1])
    expect([chargedTo(neighbour), await answers(neighbour.url)]).toEqual([[], true])

    const { code, output } = await run.release()
    expect(code, output).toBe(0)
    expect([chargedTo(container), freeBytes(`${root}/data`), readdirSync(`${root}/tmp`)]).toEqual([[], 32 * MB, []])
    expect(await charged()).toBeLessThan(32 * MB)
  })

  test('a disk stressor leaves no folder in a container that was started again under it', async (t) => {
    const { id } = await daemon.startContainer()
    const listed = () => daemon.docker('exec', id, 'ls', '-A', '/tmp')
    const faults = [{ type: 'disk_stress', op: 'append', path: '/tmp', size: '4MB' }]
    const run = await holdFaults(await workspaceFor(t), { target: { container: id }, faults })
    await waitFor('its folder', listed)
    await daemon.docker('restart', '--time=0', id)
    t.expect(await listed()).toContain('.chaos-action-')

    await run.release()
    t.expect(await listed()).toBe('')
  })

  test('an OOM kill shows in host.oom_kills', async (t) => {
    // Files in a tmpfs are memory that the kernel cannot take back.
    const container = await daemon.startContainer({ flags: ['--memory=96m', '--memory-swap=96m', '--tmpfs=/data'] })
    await daemon.docker('exec', container.id, 'dd', 'if=/dev/zero', 'of=/data/held', 'bs=1M', 'count=48')
    const success_criteria = ['host.oom_kills == 0', 'host.memory > 45%', 'host.cpu > 0%']
    const fields = { type: 'memory_exhaust', size: '75%', duration: '3s', success_criteria }
    const { verdict, criteria, output } = await attempt(t, container.id, fields)

    t.expect(verdict, output).toBe('failed')
    t.expect(criteria.slice(0, 2)).toMatchObject([{ status: 'missed' }, { status: 'met' }])
    t.expect(criteria[0].observed).toBeGreaterThanOrEqual(1)
    t.expect(criteria[2].observed).toBeGreaterThanOrEqual(0)
    t.expect(await answers(container.url)).toBe(true)
  })

  test('an OOM kill still counts when it restarts the container, and its cgroup with it', async (t) => {
    const hog =
      'until [ -e /tmp/go ]; do sleep 0.1; done; rm /tmp/go; exec dd if=/dev/zero of=/dev/null bs=200M count=1'
    const flags = ['--memory=32m', '--memory-swap=32m', '--restart=always']
    const container = await daemon.startContainer({
      flags,
      command: ['sh', '-c', `sleep 600 & echo $! >/tmp/pid; ${hog}`],
    })
    const restarted = `[ "$(docker inspect -f '{{.RestartCount}} {{.State.Status}}' ${container.id})" = '1 running' ]`
    const run = `touch /proc/${container.pid}/root/tmp/go; until ${restarted}; do sleep 0.2; done; sleep 1`
    const { criteria, output } = await attempt(t, container.id, {
      type: 'process_pause',
      pid_file: '/tmp/pid',
      duration: '60s',
      checks: [{ name: 'hog', run, baseline: false }],
      success_criteria: ['host.oom_kills == 0'],
    })

    t.expect(criteria[0], output).toMatchObject({ status: 'missed' })
  })

  test('processes in it are paused and killed by its own ports, pids and names', async (t) => {
    const { expect } = t
    const script =
      'httpd -p 8081 -h /www; sleep 600 & echo $! >/tmp/pid; tail -f /dev/null & exec httpd -f -p 8080 -h /www'
    const container = await daemon.startContainer({ command: ['sh', '-c', script] })
    const second = `http://${container.address}:8081/`
    await waitFor('it to serve', () => answers(container.url))
    const faults = [
      { type: 'process_pause', port: 8081 },
      { type: 'process_kill', pid_file: '/tmp/pid' },
      { type: 'process_kill', process: 'tail' },
    ]
    const run = await holdFaults(await workspaceFor(t), { target: { container: container.id }, faults })

    expect([await answers(second, 300), await answers(container.url)]).toEqual([false, true])
    expect(await daemon.docker('exec', container.id, 'ps', '-o', 'stat,comm')).not.toMatch(/^[^Z]\S* +(sleep|tail)/m)

    const { code, output } = await run.release()
    expect(code, output).toBe(0)
    expect(await answers(second)).toBe(true)
  })

  test('a paused and a killed container both come back, found by Compose service and by network alias', async (t) => {
    const { expect } = t
    await daemon.docker('network', 'create', 'job')
    const [frozen, killed] = await Promise.all([
      daemon.startContainer({ flags: ['--label=com.docker.compose.service=cache'] }),
      daemon.startContainer({ flags: ['--network=job', '--network-alias=queue'] }),
    ])
    const states = () => Promise.all([frozen, killed, neighbour].map(async (one) => (await one.inspect()).State.Status))
    const faults = [
      { type: 'container_pause', target: { container: 'cache' } },
      { type: 'container_kill', target: { container: 'queue' } },
    ]
    const run = await holdFaults(await workspaceFor(t), { faults })

    expect(await states()).toEqual(['paused', 'exited', 'running'])
    expect([await answers(frozen.url, 300), await answers(neighbour.url)]).toEqual([false, true])

    const { code, output } = await run.release()
    expect(code, output).toBe(0)
    expect(await states()).toEqual(['running', 'running', 'running'])
    expect(await answers(frozen.url)).toBe(true)
  })

  test('a container that is still shutting down when the fault ends is started again', async (t) => {
    const command = ['sh', '-c', 'trap "sleep 3; exit" TERM; sleep 600 & wait']
    const container = await daemon.startContainer({ command })
    const fault = { target: { container: container.id }, type: 'container_kill', signal: 'SIGTERM' }
    await (await holdFaults(await workspaceFor(t), fault)).release()

    const { State } = await container.inspect()
    t.expect([State.Status, State.Pid === container.pid]).toEqual(['running', false])
  })

  test('bad input fails preflight by name, and nothing is touched', async (t) => {
    const { expect } = t
    const flags = ['--rm', '--label=com.docker.compose.service=worker']
    await Promise.all(['worker-1', 'worker-2'].map((name) => daemon.startContainer({ name, flags })))
    await daemon.docker('exec', 'worker-1', 'ln', '-s', '/tmp', '/link')
    await daemon.startContainer({ flags: ['--publish=127.0.0.1:18080:8080'] })
    const cases = [
      [undefined, { type: 'process_kill', port: 18080 }, /port 18080 on this machine is published by Docker/],
      ['worker', { type: 'container_pause' }, /"worker" is ambiguous: it matches worker-\d .*, worker-\d/],
      ['--all; touch ran', { type: 'container_pause' }, /No running container is called "--all; touch ran"/],
      ['worker-1', { type: 'container_kill' }, /worker-1 was started with --rm/],
      ['worker-1', { type: 'process_kill', port: 8080 }, /port 8080 on container worker-1 is pid 1/],
      ['worker-1', { type: 'disk_fill', path: '/link', size: '1MB' }, /\/link .* symbolic link/],
    ]
    for (const [container, fault, message] of cases) {
      const { verdict, reason, workspace } = await attempt(t, container, fault)
      expect(reason).toMatch(message)
      expect([verdict, existsSync(join(workspace.dir, 'ran'))]).toEqual(['error', false])
    }
    expect(await daemon.docker('ps', '--filter=name=worker-', '--format={{.State}}')).toBe('running\nrunning')
  })
})
