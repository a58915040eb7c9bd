// CPU and memory of a machine or a container, from /proc and from cgroups v1 and v2.
import type { Host } from '../model/command.js'
import { ChaosError } from '../model/errors.js'
import type { Capacity, Usage } from '../model/target.js'
import { sh, words } from '../runtime/shell.js'

const ROOT = '/sys/fs/cgroup'
const CONTROLLERS = /\b(cpu|cpuacct|cpuset|memory|blkio|pids)\b/
const FILES = [
  ...['cpu.max', 'cpu.stat', 'memory.max', 'memory.current', 'memory.events', 'memory.stat'],
  ...['cpu.cfs_quota_us', 'cpu.cfs_period_us', 'cpuacct.usage'],
  ...['memory.limit_in_bytes', 'memory.usage_in_bytes', 'memory.oom_control'],
]

/** The folders that account for a process, given its /proc/PID/cgroup. */
export function cgroupFolders(membership: string): string[] {
  const entries = [...membership.matchAll(/^\d+:([^:]*):(.*)$/gm)]
  const v1 = entries.filter(([, controllers = '']) => CONTROLLERS.test(controllers))
  const used = v1.length > 0 ? v1 : entries.filter(([, controllers]) => controllers === '')
  return used.map(([, controllers, path]) => `${ROOT}${controllers && `/${controllers}`}${path}`)
}

/** How many CPUs a list such as 0-3,8 names. */
function countCpus(list: string): number {
  return list.split(',').reduce((sum, range) => {
    const [from = 0, to = from] = range.split('-').map(Number)
    return sum + to - from + 1
  }, 0)
}

async function snapshot(host: Host, pid: string, cgroups: string[]) {
  const files = cgroups.flatMap((folder) => FILES.map((file) => `${folder}/${file}`))
  const wanted = '^(cpu|Mem|oom_kill |Cpus_allowed_list|usage_usec|(total_)?inactive_file|[0-9]|max )'
  const proc = `/proc/stat /proc/meminfo /proc/vmstat /proc/uptime /proc/${pid}/status`
  const text = await host.read(sh(`grep -sE '${wanted}' ${proc} ${words(files)}; true`))
  const match = (file: string, rest: string) => new RegExp(`/${file}:${rest}`).exec(text)?.[1]
  const number = (file: string, key = '') => {
    const digits = match(file, `${key}\\s*([\\d.]+)`)
    return digits === undefined ? undefined : Number(digits)
  }
  const total = (number('meminfo', 'MemTotal:') ?? 0) * 1024
  if (!total) {
    throw new ChaosError(`${host.label} has no Linux /proc to measure.`, 'Use a Linux target, or a `proxy` fault.')
  }
  const online = text.match(/\/proc\/stat:cpu\d/g)?.length ?? 1
  const allowed = countCpus(match('status', 'Cpus_allowed_list:\\s*(\\S+)') ?? `1-${online}`)
  const quota = number('cpu.max') ?? number('cpu.cfs_quota_us') ?? Infinity
  const period = number('cpu.max', '\\S+ ') ?? number('cpu.cfs_period_us') ?? 1
  const charged = number('memory.current') ?? number('memory.usage_in_bytes')
  // The kernel drops this cache before it kills anything, so it does not count as used.
  const cache = number('memory.stat', 'total_inactive_file') ?? number('memory.stat', 'inactive_file') ?? 0
  return {
    match,
    number,
    total,
    online,
    available: (number('meminfo', 'MemAvailable:') ?? 0) * 1024,
    cores: Math.min(online, allowed, quota / period),
    limit: Math.min(total, number('memory.max') ?? number('memory.limit_in_bytes') ?? total),
    used: charged === undefined ? undefined : Math.max(0, charged - cache),
  }
}

export const hostResources = (host: Host) => ({
  async capacity(): Promise<Capacity> {
    // A runner in a pod is a machine only as large as its cgroup.
    const cgroups = cgroupFolders((await host.exec({ argv: ['cat', '/proc/self/cgroup'] })).stdout)
    const { cores, limit, total, used = 0, available } = await snapshot(host, 'self', cgroups)
    const free = limit < total ? Math.min(available, limit - used) : available
    return { cores, memory: limit, machineCores: Math.ceil(cores), available: free }
  },
  async usage(): Promise<Usage> {
    const { match, number, total, available } = await snapshot(host, 'self', [])
    const ticks = (match('stat', 'cpu +(.*)') ?? '').split(' ').slice(0, 8).map(Number)
    const elapsed = ticks.reduce((sum, count) => sum + count, 0)
    const [, , , idle = 0, waiting = 0] = ticks
    const oomKills = number('vmstat', 'oom_kill') ?? NaN
    return { busy: elapsed - idle - waiting, elapsed, memory: 1 - available / total, oomKills }
  },
})

export const containerResources = (host: Host, pid: number, cgroups: string[]) => ({
  async capacity(): Promise<Capacity> {
    const { cores, limit, online, available } = await snapshot(host, String(pid), cgroups)
    return { cores, memory: limit, machineCores: online, available }
  },
  /** `replaced`: its first process is gone, and the cgroup's counters with it. */
  async usage(): Promise<Usage & { replaced: boolean }> {
    const { match, number, cores, limit, used } = await snapshot(host, String(pid), cgroups)
    const microseconds = number('cpu.stat', 'usage_usec') ?? (number('cpuacct.usage') ?? NaN) / 1000
    return {
      busy: microseconds / 1e6 / cores,
      replaced: match('status', '(.)') === undefined,
      elapsed: number('uptime') ?? NaN,
      memory: (used ?? NaN) / limit,
      oomKills: number('memory.events', 'oom_kill') ?? number('memory.oom_control', 'oom_kill') ?? NaN,
    }
  },
})
