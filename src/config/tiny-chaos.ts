// Other tools' spellings: Tiny Chaos Framework's load unchanged, and the rest get an error that shows ours.
import { suggest } from '../schema/fields.js'

/** Tiny Chaos's keys, with the key and the unit that each stands for. */
export const TINY_KEYS = {
  latency_ms: { type: 'network_latency', key: 'latency', unit: 'ms' },
  memory_mb: { type: 'memory_exhaust', key: 'size', unit: 'MB' },
}

export const TEMPLATE_NAMES: Record<string, string> = {
  cpu: 'cpu_stress',
  memory: 'memory_exhaust',
  network: 'network_latency',
}

export const POLICY_FILES = ['safety_config.yaml', 'safety_config_default.yaml']

/** What `--monitor` adds. */
export const monitorProbe = (service?: string) => ({
  name: 'request_rate',
  type: 'prometheus',
  query: `sum(rate(http_requests_total${service ? `{service=${JSON.stringify(service)}}` : ''}[1m]))`,
  // It is there to be looked at, so a short phase should still show it.
  lag: 0,
})

const OTHER_NAMES: [RegExp, string][] = [
  [/cpu/, 'cpu_stress'],
  [/mem/, 'memory_exhaust'],
  [/disk.*(fill|full|space)|fill.*disk/, 'disk_fill'],
  [/disk|io.?stress/, 'disk_stress'],
  [/delay|latency/, 'network_latency'],
  [/loss/, 'network_loss'],
  [/corrupt/, 'network_corrupt'],
  [/duplicat/, 'network_duplicate'],
  [/bandwidth|throttl|rate.?limit/, 'network_bandwidth'],
  [/partition|blackhole/, 'network_partition'],
  [/pod.*(kill|delete)/, 'pod_kill'],
  [/pod.*fail/, 'pod_failure'],
  [/container.*(kill|stop)/, 'container_kill'],
  [/container.*pause/, 'container_pause'],
  [/(process|service).*kill/, 'process_kill'],
  [/process.*(stop|pause)/, 'process_pause'],
  [/reset/, 'connection_reset'],
  [/http|abort/, 'http_error'],
  [/traffic|load|spike/, 'traffic_spike'],
  [/dns|time|clock|jvm|kernel|io.?(chaos|fault)/, 'chaos_mesh'],
  [/rotat|cert|failover|script/, 'command'],
]

/** What to say about a fault type that we do not have. */
export function adviseOnType(type: string, types: string[]): string {
  if (/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.test(type)) {
    return ' Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.'
  }
  const [, ours] = OTHER_NAMES.find(([name]) => name.test(type)) ?? []
  return ours ? ` Did you mean "${ours}"?` : suggest(type, types)
}
