// What is measured on the targets with no set-up.
import type { Gauge } from '../model/probe.js'
import type { ClusterSite, MachineSite, Usage } from '../model/target.js'
import { HOST_GAUGES, READY_PODS } from '../schema/criterion.js'

const INTERVAL = 500

/** Unknown across a container's restart, which sets its counter back. */
const cpuShare = (now: Usage, before: Usage) =>
  now.busy < before.busy ? NaN : Math.min(1, (now.busy - before.busy) / (now.elapsed - before.elapsed))

export function hostGauges(sites: MachineSite[]): Gauge[] {
  // Each reading forks on every target, which is not free on fifty of them.
  const interval = sites.length > 5 ? 4 * INTERVAL : INTERVAL
  let latest: { at: number; usage: Promise<Usage[]> } | undefined
  const usage = () => {
    const at = performance.now()
    if (!latest || at - latest.at > interval / 2) latest = { at, usage: Promise.all(sites.map((site) => site.usage())) }
    return latest.usage
  }
  const gauge = (name: keyof typeof HOST_GAUGES, value: (now: Usage, before: Usage) => number): Gauge => ({
    kind: 'gauge',
    name,
    unit: HOST_GAUGES[name],
    interval,
    // The first CPU reading of a phase would cover the end of the one before.
    lag: name === 'host.cpu' ? interval : 0,
    ...(name === 'host.oom_kills' && { counter: true }),
    async open() {
      // A target that cannot be measured can still carry its fault: each reading then says why it failed.
      let previous = await usage().catch((): Usage[] => [])
      return async () => {
        const current = await usage()
        const earlier = previous
        previous = current
        return { values: current.map((now, index) => value(now, earlier[index] ?? now)) }
      }
    },
  })
  return [
    gauge('host.cpu', cpuShare),
    gauge('host.memory', (now) => now.memory),
    gauge('host.oom_kills', (now, before) => now.oomKills - before.oomKills),
  ]
}

export function readyPods(groups: { site: ClusterSite; namespace: string }[]): Gauge {
  const count = async ({ site, namespace }: (typeof groups)[number]) =>
    (await site.find(namespace, site.selector)).filter((pod) => pod.ready).length
  return {
    kind: 'gauge',
    name: READY_PODS,
    unit: 'number',
    interval: INTERVAL,
    lag: 0,
    open: () => Promise.resolve(async () => ({ values: await Promise.all(groups.map(count)) })),
  }
}
