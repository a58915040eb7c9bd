import { describe, expect, test } from 'vitest'
import { cgroupFolders, containerResources } from '../../src/targets/resources.js'

const MACHINE = `/proc/stat:cpu  1 0 1 8 0 0 0 0
/proc/stat:cpu0 1
/proc/stat:cpu1 1
/proc/stat:cpu2 1
/proc/stat:cpu3 1
/proc/meminfo:MemTotal: 4096 kB
/proc/meminfo:MemAvailable: 2048 kB
/proc/vmstat:oom_kill 9
/proc/uptime:50.00 10.00
/proc/7/status:Cpus_allowed_list:\t0-1,3
`

function reading(files) {
  const lines = files.map((line) => `/sys/fs/cgroup/box/${line}\n`)
  return containerResources({ read: async () => MACHINE + lines.join('') }, 7, ['/sys/fs/cgroup/box'])
}

describe('a container', () => {
  test('is accounted for by each v1 controller that limits it, else by the one v2 folder', () => {
    expect(cgroupFolders('3:freezer:/a\n2:cpu,cpuacct:/a\n1:memory:/a\n0::/a\n')).toEqual([
      '/sys/fs/cgroup/cpu,cpuacct/a',
      '/sys/fs/cgroup/memory/a',
    ])
    expect(cgroupFolders('0::/system.slice/a.scope\n')).toEqual(['/sys/fs/cgroup/system.slice/a.scope'])
  })

  test.each(
    Object.entries({
      v1: [
        ...['cpu.cfs_quota_us:50000', 'cpu.cfs_period_us:100000', 'cpuacct.usage:2000000000'],
        ...['memory.limit_in_bytes:1000', 'memory.usage_in_bytes:600', 'memory.oom_control:oom_kill 2'],
        ...['memory.stat:inactive_file 1', 'memory.stat:total_inactive_file 100'],
      ],
      v2: [
        ...['cpu.max:50000 100000', 'cpu.stat:usage_usec 2000000', 'memory.max:1000', 'memory.current:600'],
        ...['memory.events:max 5', 'memory.events:oom_kill 2', 'memory.stat:inactive_file 100'],
      ],
    }),
  )('is measured against its own limits under cgroup %s', async (_, files) => {
    expect(await reading(files).capacity()).toMatchObject({ cores: 0.5, memory: 1000, machineCores: 4 })
    expect(await reading(files).usage()).toMatchObject({ busy: 4, elapsed: 50, memory: 0.5, oomKills: 2 })
  })

  test("without limits has the cores that it is allowed on and the machine's memory", async () => {
    expect(await reading(['cpu.max:max 100000']).capacity()).toMatchObject({ cores: 3, memory: 4096 * 1024 })
  })
})
