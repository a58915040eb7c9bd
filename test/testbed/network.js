// What the network suites share: one target of each kind, each with a station, and a kernel that seems to lack netem.
import { mkdirSync, writeFileSync } from 'node:fs'
import { startDocker } from './docker.js'
import { snapshot } from './namespace.js'
import { findTool, quote } from './process.js'
import { tempDir } from './scope.js'
import { startHosts } from './ssh.js'
import { startStation } from './station.js'

/** The files of a workspace whose policy lets faults reach the test bed's ssh hosts. */
export const HOSTS_ALLOWED = {
  '.github/chaos-policy.yml': { extends: 'default', global: { allowed_targets: { hosts: ['web-*'] } } },
}

/** A workspace's `bin` that fails the product's trial of netem on this machine, whatever the kernel has. */
export const withoutNetem = () => ({
  unshare: `#!/bin/sh\ncase "$*" in *netem*) exit 2 ;; esac\nexec ${quote(findTool('unshare'))} "$@"\n`,
})

export const TARGETS = ['this machine', 'an ssh host', 'a container']

/** `{ a: promise }` to `{ a: value }`, or through `observe`, all at once. */
export const each = async (object, observe = (value) => value) =>
  Object.fromEntries(await Promise.all(Object.entries(object).map(async ([k, v]) => [k, await observe(v)])))

async function realContainer(t, namespace) {
  const docker = await startDocker(t, { namespace, flags: ['--ipv6', '--fixed-cidr-v6=fd78::/64'] })
  const box = await docker.startContainer({ name: 'box' })
  const { GlobalIPv6Address: address6, Gateway: peer } = (await box.inspect()).NetworkSettings
  return { ...box, address6, peer, env: docker.env }
}

/** Emulation is too slow for dockerd. This is a real namespace and a real cgroup v2, behind a `docker` that names them. */
function standInContainer(t, namespace, { PATH }) {
  const { pid, address, address6 } = namespace
  const Id = 'c0ffee'.repeat(11).slice(0, 64)
  const cgroup = `/sys/fs/cgroup/${Id}`
  mkdirSync(cgroup)
  writeFileSync(`${cgroup}/cgroup.procs`, `${pid}`)
  const inspected = [
    { Id, Name: '/box', State: { Running: true, Pid: pid }, Config: {}, HostConfig: {}, NetworkSettings: {} },
  ]
  const docker = `#!/bin/sh\ncase $1 in ps) echo ${Id} ;; inspect) echo '${JSON.stringify(inspected)}' ;; esac\n`
  return { address, address6, cgroup, network: namespace, env: { PATH: `${tempDir(t, { docker })}:${PATH}` } }
}

/**
 * The product runs in `client`, whose `station` reaches each of `targets` at its `address` and `address6`. A target
 * has its `target` key, its own `station`, the client's address as `peer`, and a port of its own for each of `names`,
 * so that a fault on one target matches no other's traffic. Every station listens on all of them.
 */
export async function startTargets(t, names, { count = 1, emulated = false } = {}) {
  const { client, hosts, env } = await startHosts(t, { count: count + Number(emulated) })
  const ports = TARGETS.map((_, nth) => Object.fromEntries(names.map((name, at) => [name, 7001 + nth * 100 + at])))
  const box = emulated ? standInContainer(t, hosts.pop(), env) : await realContainer(t, client)
  const [station, remote, boxed] = await Promise.all(
    [client, hosts[0], box.network].map((namespace) => startStation(t, namespace, ports.flatMap(Object.values))),
  )
  const places = [
    { target: {}, network: client, station, address: '127.0.0.1', address6: '::1' },
    { ...hosts[0], target: { hosts: ['web-1'] }, network: hosts[0], station: remote, peer: client.address },
    { ...box, station: boxed, target: { container: 'box' } },
  ]
  return {
    client,
    hosts,
    station,
    env: { ...env, ...box.env },
    targets: Object.fromEntries(TARGETS.map((name, nth) => [name, { ...places[nth], ports: ports[nth] }])),
    state: () => Promise.all([client, ...hosts, box.network].map(snapshot)),
  }
}
