// From a target, as the experiment writes it, to the places where its faults land.
import { randomInt } from 'node:crypto'
import { hostname } from 'node:os'
import { ChaosError } from '../model/errors.js'
import type { Aim } from '../model/fault.js'
import {
  mostPicked,
  parseSshAddress,
  podLock,
  type ClusterSite,
  type HostSite,
  type MachineSite,
  type Selection,
  type Session,
  type Site,
  type Target,
} from '../model/target.js'
import { createMemo } from '../runtime/memoize.js'
import { quote, sh } from '../runtime/shell.js'
import { openCluster } from './cluster.js'
import { findContainer } from './container.js'
import { GuardedHost, type HostOptions } from './host.js'
import { occupantsOf } from './occupants.js'
import { hostResources } from './resources.js'

// sshd starts dropping connections at ten unauthenticated ones, which a bastion would reach at once.
const CONNECTING_AT_ONCE = 8

export function pick<T>(candidates: T[], selection: Selection): T[] {
  const most = mostPicked(selection, candidates.length)
  const count = selection.mode === 'random-max-percent' ? randomInt(1, most + 1) : most
  const picked = [...candidates]
  while (picked.length > count) picked.splice(randomInt(picked.length), 1)
  return picked
}

/** Runs tasks in the order in which they come, so many at a time. */
function takingTurns(atOnce: number) {
  const queues: Promise<unknown>[] = []
  let count = 0
  return <T>(task: () => Promise<T>): Promise<T> => {
    const queue = count++ % atOnce
    const done = (queues[queue] ?? Promise.resolve()).then(task)
    queues[queue] = done.catch(() => undefined)
    return done
  }
}

function sessionsOf(connection = ''): Session[] {
  const [client, , server, port] = connection.trim().replace(/%\S+/g, '').split(' ')
  return client && server && port ? [{ port: Number(port), addresses: [...new Set([client, server])] }] : []
}

/** Opens each place once, so that faults with one target share their site, their picks and their fixtures. */
export class Sites {
  readonly local: HostSite
  private readonly hosts: GuardedHost[] = []
  private readonly opened = createMemo()
  private readonly inTurn = takingTurns(CONNECTING_AT_ONCE)

  constructor(private readonly options: HostOptions) {
    const host = this.connect(undefined)
    const sessions = sessionsOf(options.env.SSH_CONNECTION)
    const { label } = host
    this.local = {
      kind: 'local',
      label,
      locks: [label],
      names: [hostname()],
      host,
      sessions,
      cwd: options.cwd,
      ...hostResources(host),
    }
  }

  cluster(wanted: NonNullable<Target['kubernetes']>): Promise<ClusterSite> {
    return this.once(['cluster', wanted], () => openCluster(wanted, this.local.host, this.options))
  }

  of(target: Target): Promise<Site[]> {
    const { hosts, container, kubernetes, service, mode, value } = target
    return this.once<Site[]>([hosts, container, kubernetes, kubernetes && service, mode, value], async () => {
      if (hosts) return Promise.all(pick([...new Set(hosts)], target).map((address) => this.remote(address)))
      if (kubernetes) return [await this.pods(kubernetes, target)]
      if (container === undefined) return [this.local]
      const found = await findContainer(container, this.local.host, this.options.env)
      return [await this.once(['container', found.id], () => Promise.resolve(found))]
    })
  }

  /** The names of what a fault with this aim hits. */
  occupants(site: MachineSite, aim: Aim): Promise<string[]> {
    return occupantsOf(site, aim, site.kind === 'ssh' ? {} : this.options.env)
  }

  async close(): Promise<void> {
    await Promise.all(this.hosts.map((host) => host.close()))
  }

  private once<T>(key: unknown[], open: () => Promise<T>): Promise<T> {
    return this.opened(JSON.stringify(key), open)
  }

  private connect(address: string | undefined): GuardedHost {
    const host = new GuardedHost(address, { ...this.options, inTurn: address === undefined ? undefined : this.inTurn })
    this.hosts.push(host)
    return host
  }

  private remote(address: string): Promise<HostSite> {
    return this.once(['ssh', address], async () => {
      const host = this.connect(address)
      const [name = '', connection] = (await host.read(sh('uname -n; echo "$SSH_CONNECTION"'))).split('\n')
      const sessions = sessionsOf(connection)
      // A fault on this machine must spare the same connection, from its other end.
      this.local.sessions.push(...sessions)
      const names = [parseSshAddress(address).host, name]
      return { kind: 'ssh', label: address, locks: [`host ${address}`], names, host, sessions, ...hostResources(host) }
    })
  }

  private async pods(wanted: NonNullable<Target['kubernetes']>, target: Target): Promise<ClusterSite> {
    const cluster = await this.cluster(wanted)
    const selector = wanted.selector ?? `app=${target.service}`
    const found = await cluster.find(cluster.namespace, selector)
    if (found.length === 0) {
      const hint = `Check the selector with \`kubectl get pods --namespace ${cluster.namespace} --selector ${quote(selector)}\`.`
      throw new ChaosError(`No pod matches ${selector} in ${cluster.label}.`, hint)
    }
    // Breaking a pod that serves nothing would show nothing.
    const ready = found.filter((pod) => pod.ready)
    const mode = target.mode ?? 'one'
    const pods = pick(mode !== 'all' && ready.length > 0 ? ready : found, { mode, value: target.value })
    for (const pod of pods) {
      const names = pod.containers.map(({ name }) => name)
      const absent = wanted.containers?.find((name) => !names.includes(name))
      if (absent)
        throw new ChaosError(`The pod ${pod.name} has no container "${absent}".`, `It has ${names.join(', ')}.`)
    }
    return { ...cluster, selector, pods, locks: pods.map((pod) => podLock(cluster.context, pod)) }
  }
}
