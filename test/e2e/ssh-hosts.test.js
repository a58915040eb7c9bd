import { existsSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { needs } from '../testbed/needs.js'
import { quote } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { tempDir } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'
import { startHosts } from '../testbed/ssh.js'

const FLAG = { type: 'command', inject: 'touch ~/on', revert: 'rm -f ~/on', check: 'test -e ~/on' }

async function fleet(t, count, options) {
  const names = Array.from({ length: count }, (_, index) => `test-${index + 1}`)
  const { client, hosts, env } = await startHosts(t, { names, ...options })
  const newWorkspace = () => createWorkspace(t, { namespace: client, env })
  const having = (file) => hosts.filter(({ home }) => existsSync(join(home, file))).map(({ name }) => name)
  async function attempt(fields) {
    const workspace = await newWorkspace()
    workspace.write({ 'trial.json': quick({ target: { hosts: names }, ...fields }) })
    const run = await workspace.cli(['run', 'trial.json', '--confirm=true'])
    return { ...run, experiment: run.result.experiments[0] }
  }
  return { names, hosts, newWorkspace, having, attempt }
}

const lockOf = ({ pid }) => `chaos-action-${readlinkSync(`/proc/${pid}/ns/net`).replace(/\D/g, '')}.lock`

describe.runIf(needs('hosts')).concurrent('ssh hosts', () => {
  test('mode and value pick the hosts, and the result names those that were hit', async (t) => {
    const { names, newWorkspace, having } = await fleet(t, 4)
    const modes = [{ mode: 'one' }, { mode: 'fixed', value: 3 }, { mode: 'fixed-percent', value: 50 }]
    const flag = (file) => JSON.parse(JSON.stringify(FLAG).replaceAll('~/on', `~/${file}`))
    const faults = modes.map((picking) => ({ ...flag(picking.mode), target: { hosts: names, ...picking } }))
    const run = await holdFaults(await newWorkspace(), { faults })
    const hit = modes.map(({ mode }) => having(mode))
    const { result } = await run.release()

    t.expect(hit.map(({ length }) => length)).toEqual([1, 3, 2])
    t.expect(result.experiments[0]).toMatchObject({ verdict: 'passed', faults: hit.map((targets) => ({ targets })) })
    t.expect(modes.flatMap(({ mode }) => having(mode))).toEqual([])
  })

  test('a network fault lands though one of two hosts is idle, and that one is named', async (t) => {
    const { client, hosts, env } = await startHosts(t, { names: ['test-1', 'test-2'] })
    const { port } = await startService(t, { namespace: hosts[0] })
    const faults = [{ type: 'network_bandwidth', rate: '10mbit', ports: [port] }]
    const fields = {
      target: { hosts: ['test-1', 'test-2'] },
      faults,
      ...probing(`http://${hosts[0].address}:${port}/`),
    }
    const workspace = await createWorkspace(t, { namespace: client, env, files: { 'trial.json': quick(fields) } })
    const { result, output } = await workspace.cli(['run', 'trial.json', '--confirm=true'])
    t.expect(result.experiments[0], output).toMatchObject({ verdict: 'passed', faults: [{ idle: ['test-2'] }] })
    t.expect(output).toContain('no traffic on test-2')
  })

  test('hosts are injected in parallel', async (t) => {
    const { names, newWorkspace, having } = await fleet(t, 3)
    const meeting = tempDir(t)
    // No host's injection can end before every other one's has begun.
    const inject = `touch ${meeting}/$(uname -n); until [ $(ls ${meeting} | wc -l) = 3 ]; do sleep 0.05; done; touch ~/on`
    const run = await holdFaults(await newWorkspace(), { target: { hosts: names }, ...FLAG, inject, timeout: '20s' })

    t.expect(having('on')).toEqual(names)
    t.expect((await run.release()).code).toBe(0)
  })

  test('no more than eight connections are being made at once, which a bastion would refuse', async (t) => {
    const { client, env } = await startHosts(t, { names: ['test-1'] })
    const pending = tempDir(t)
    // An ssh that takes a while to connect, and notes how many others are connecting.
    const ssh = `#!/bin/sh
touch ${pending}/$$; ls ${pending} | wc -l >>counts; sleep 0.3; rm ${pending}/$$
for last; do :; done
PATH=${quote(env.PATH)} exec ssh test-1 "$last"
`
    const hosts = Array.from({ length: 10 }, (_, index) => `test-${index + 1}`)
    const files = { 'trial.json': quick({ target: { hosts }, ...FLAG }) }
    const workspace = await createWorkspace(t, { namespace: client, env, bin: { ssh }, files })
    const { code, output } = await workspace.cli(['plan', 'trial.json', '--confirm=true'])
    const counts = workspace.read('counts').trim().split('\n').map(Number)

    t.expect(code, output).toBe(0)
    t.expect(counts.length).toBeGreaterThan(hosts.length)
    t.expect(Math.max(...counts)).toBeLessThanOrEqual(8)
  })

  test('when one host fails to inject, all are undone', async (t) => {
    const { names, having, attempt } = await fleet(t, 3)
    const inject = 'touch ~/on ~/tried; [ $(uname -n) != test-2 ] || { sleep 0.5; echo out of order >&2; exit 1; }'
    const { code, experiment } = await attempt({ ...FLAG, inject, duration: '10m' })

    t.expect([code, having('tried'), having('on')]).toEqual([5, names, []])
    t.expect(experiment.reason).toMatch(/on test-2: out of order/)
    t.expect(experiment.faults[0].removed).toBe(true)
  })

  test("a host's lock keeps out a run from another machine, but not once its owner is dead", async (t) => {
    const { expect } = t
    const { names, hosts, newWorkspace, having, attempt } = await fleet(t, 1)
    // No pid is this large.
    symlinkSync('dead:99999999', join('/tmp', lockOf(hosts[0])))
    const first = await holdFaults(await newWorkspace(), { target: { hosts: names }, ...FLAG })
    const second = await attempt(FLAG)

    expect([second.code, having('on')]).toEqual([3, names])
    expect(second.experiment.reason).toMatch(/Another run holds test-1/)
    expect((await first.release()).code).toBe(0)
    expect(readdirSync('/tmp')).not.toContain(lockOf(hosts[0]))
  })

  test('bad input fails preflight by name, and no host is touched', async (t) => {
    const { expect } = t
    const { hosts, having, attempt } = await fleet(t, 3, { unknown: ['test-2'] })
    await hosts[2].sshd.stop()
    const tried = { ...FLAG, inject: 'touch ~/tried' }
    const cases = [
      ['test-2', tried, /Cannot reach test-2: [^]*Host key verification failed[^]*known_hosts/],
      ['test-3', tried, /Cannot reach test-3: .*Connection refused/],
      ['test-1', { type: 'process_pause', process: 'sshd' }, /process sshd on test-1 is pid 1 or an ancestor/],
      ['-oProxyCommand=touch ran', tried, /"-oProxyCommand=touch ran" is not a host/],
      ['test-1;touch ran', tried, /"test-1;touch ran" is not a host/],
    ]
    for (const [host, fault, message] of cases) {
      const { code, output } = await attempt({ ...fault, target: { hosts: ['test-1', host] } })
      expect(output).toMatch(message)
      expect(code).toBe(host.includes('touch') ? 2 : 5)
    }
    expect([...having('tried'), ...having('ran')]).toEqual([])
  })

  test.runIf(needs('stress-ng'))('a tool that one host lacks is named, with that host', async (t) => {
    const { hosts, attempt } = await fleet(t, 2)
    await hosts[1].sh('mount --bind /dev/null "$(command -v stress-ng)"')
    const { code, output } = await attempt({ type: 'cpu_stress', intensity: 10 })

    t.expect(code).toBe(5)
    t.expect(output).toMatch(/stress-ng is not installed on test-2[^]*apt-get install stress-ng/)
  })
})
