// Where the service's containers dial, for as long as a scan lasts. Each one's network records that in a table of ours.
import { readFile } from 'node:fs/promises'
import type { Command, Host } from '../../model/command.js'
import { messageOf } from '../../model/errors.js'
import { isProxyProgram } from '../../model/stores.js'
import { processAt } from '../../runtime/sockets.js'
import { DOCKER_DNS } from '../../sandbox/gateway.js'
import { formatEndpoint, isUnixSocket } from '../../schema/fields.js'
import type { Sighting } from '../../service/connections.js'
import {
  isWithin,
  servesUnixSocket,
  SocketTables,
  unixDialsOf,
  type ContainerDial,
  type Watched,
} from './container-connections.js'
import { dialTable, readDialTables } from './dial-table.js'
import { LeftBehind } from '../../targets/host.js'
import { SCAN_LIFETIME } from '../plan/stage.js'
import type { Runtime } from '../run/runtime.js'
import type { Containers } from './containers.js'

// How often Docker is asked whether a container that has ended is back.
const RETURN_POLL = 3000

interface Recording {
  container: Watched
  list: Command
  release: () => Promise<void>
}

/** A daemon on another machine gives pids that mean other processes here. */
const runsHere = async ({ id, pid }: Watched) =>
  (await readFile(`/proc/${pid}/cgroup`, 'utf8').catch(() => '')).includes(id)

export class ContainerWatch {
  /** Why some container has no table, so that only its open and just closed connections are seen. */
  whyUnrecorded?: string
  private readonly recordings = new Set<Recording>()
  private readonly sockets = new SocketTables()
  /** What was dialled before the tables were in. */
  private readonly earlier: ContainerDial[] = []
  private readonly reported = new Set<string>()
  private hasSeenAny = false
  private listedAt = -Infinity

  constructor(
    private readonly containers: Containers,
    private readonly host: Host,
    private readonly tag: string,
    private readonly runtime: Runtime,
  ) {}

  get isRecording(): boolean {
    return this.recordings.size > 0
  }

  /** Puts a table into each container that has none, as they were last listed. */
  async begin(): Promise<void> {
    const { watched } = this.containers
    for (const recording of this.recordings)
      if (!watched.some(({ pid }) => pid === recording.container.pid)) await this.release(recording)
    const { unrecorded } = this
    if (unrecorded.length === 0) return
    await this.host.need(['nft', 'nsenter'], 'root').catch(() => (this.whyUnrecorded = 'that takes root and nftables'))
    for (const container of unrecorded) if (await runsHere(container)) await this.record(container)
    if (!this.hasSeenAny) this.whyUnrecorded = 'their processes cannot be seen from here'
    this.earlier.push(...(await this.sockets.dialsOf(watched)))
  }

  /** What has been dialled since the last call. Docker is asked only if something has changed. */
  async news(): Promise<Sighting[]> {
    const { containers } = this
    const dials = [...this.earlier.splice(0), ...(await this.read())].filter((dial) => this.isNew(dial))
    const now = this.runtime.clock.now()
    const mayBeBack = containers.isAnyDown && now - this.listedAt > RETURN_POLL
    if (dials.length > 0 || this.unrecorded.length > 0 || mayBeBack) {
      this.listedAt = now
      await containers.refresh()
      await this.begin()
      dials.push(...this.earlier.splice(0).filter((dial) => this.isNew(dial)))
    }
    return (await Promise.all(dials.map((dial) => this.sightingsOf(dial)))).flat()
  }

  /** Takes the tables out. An undo that fails ends the scope, and the others are still run. */
  async close(): Promise<void> {
    for (const recording of this.recordings) await this.release(recording).catch(this.runtime.scope.end)
  }

  /** Those that should have a table and have none. A container that restarts gets a new network, and loses it. */
  private get unrecorded(): Watched[] {
    const pids = [...this.recordings].map(({ container }) => container.pid)
    return this.whyUnrecorded ? [] : this.containers.watched.filter(({ pid }) => !pids.includes(pid))
  }

  private async record(container: Watched): Promise<void> {
    this.hasSeenAny = true
    if (this.whyUnrecorded) return
    const table = dialTable(container.pid, `chaos_${this.tag.replaceAll('-', '_')}_dials`)
    try {
      this.recordings.add({ container, list: table.list, release: await this.host.hold(table, SCAN_LIFETIME) })
    } catch (error) {
      if (error instanceof LeftBehind) throw error
      const network = await this.host.exec({ argv: ['test', '-e', `/proc/${container.pid}/ns/net`], as: 'root' })
      if (network.status === 0) this.whyUnrecorded = `nftables failed (${messageOf(error)})`
    }
  }

  private release(recording: Recording): Promise<void> {
    this.recordings.delete(recording)
    return recording.release()
  }

  private async read(): Promise<ContainerDial[]> {
    const { watched } = this.containers
    const recordings = [...this.recordings]
    const listed = await readDialTables(this.host, recordings)
    const dials = (await Promise.all(watched.map(unixDialsOf))).flat()
    for (const [index, recording] of recordings.entries()) {
      const destinations = listed[index]
      if (destinations) dials.push(...destinations.map((to) => ({ ...to, from: recording.container })))
      else await this.release(recording)
    }
    return this.whyUnrecorded ? [...dials, ...(await this.sockets.dialsOf(watched))] : dials
  }

  private isNew(dial: ContainerDial): boolean {
    const key = `${dial.from.pid} ${formatEndpoint(dial)}`
    if (this.reported.has(key)) return false
    this.reported.add(key)
    return true
  }

  /** None if the container only talks to itself, or hands its requests on over a Unix socket. */
  private async sightingsOf({ host, port, from }: ContainerDial): Promise<Sighting[]> {
    const sighting = { host, port, from: from.id }
    if (isUnixSocket(sighting)) {
      if (isProxyProgram(processAt(from.pid)?.name)) return []
      if (await servesUnixSocket('self', host)) return [sighting]
      for (const { Id, State } of this.containers.all)
        if (await servesUnixSocket(State.Pid, host)) return [{ ...sighting, servedBy: Id }]
      return []
    }
    if (!isWithin(from, host)) return [sighting]
    const isOwn = !from.shares || from.shares.includes(port) || host === DOCKER_DNS
    return isOwn ? [] : from.addresses.slice(0, 1).map((address) => ({ ...sighting, host: address }))
  }
}
