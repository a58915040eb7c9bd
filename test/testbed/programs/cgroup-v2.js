// Runs in the VM. The cgroup is real; Docker, which is too slow to start under emulation, is a stand-in.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { quick } from '../experiment.js'
import { quote, start } from '../process.js'
import { createWorkspace } from '../product.js'

const ID = 'c0ffee'.padEnd(64, '0')

export default async function stressContainer(t) {
  const cgroup = `/sys/fs/cgroup/docker-${ID}.scope`
  const { pid } = start(t, ['sleep', '600'])
  writeFileSync('/sys/fs/cgroup/cgroup.subtree_control', '+cpu +memory')
  mkdirSync(cgroup)
  writeFileSync(`${cgroup}/memory.max`, '128M')
  writeFileSync(`${cgroup}/cgroup.procs`, `${pid}`)
  const inspected = [{ Id: ID, Name: '/box', State: { Pid: pid }, Config: {}, HostConfig: {}, NetworkSettings: {} }]
  const docker = `#!/bin/sh\nif [ "$1" = ps ]; then echo ${ID}; else echo ${quote(JSON.stringify(inspected))}; fi\n`
  // Once the stressor is charged, a lower limit makes the kernel kill it.
  const squeeze = `cd ${cgroup}; until [ $(cat memory.current) -gt 67108864 ]; do sleep 0.5; done; echo 32M >memory.max; sleep 1`
  const experiment = quick({
    target: { container: 'box' },
    type: 'memory_exhaust',
    size: '50%',
    duration: '90s',
    checks: [{ name: 'charged', run: squeeze, baseline: false }],
    success_criteria: ['host.oom_kills == 0'],
  })
  const workspace = await createWorkspace(t, { bin: { docker }, files: { 'trial.json': experiment } })
  const { result, output } = await workspace.cli(['run', 'trial.json'])
  const others = readFileSync(`${cgroup}/cgroup.procs`, 'utf8').replace(`${pid}\n`, '')
  return { criteria: result.experiments[0].criteria, others, output }
}
