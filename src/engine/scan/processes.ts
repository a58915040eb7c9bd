// The processes and containers of a scanned service, as the trials that watch, stop or start them need them.
import { total } from '../../judge/requests.js'
import { isStoreProgram } from '../../model/stores.js'
import { ancestorsOf, descendantsOf, markOf } from '../../runtime/descendants.js'
import { memoryOf, processAt, unlessGone } from '../../runtime/sockets.js'
import { SHELL, type Program } from '../../service/programs.js'
import type { Provision } from '../provision.js'
import type { Stage } from '../run/stage.js'
import type { Containers } from './containers.js'
import type { Inventory } from './inventory.js'
import type { ServiceProcesses } from './service.js'

// These only wait for a command's programs, or pass their output on.
const HELPER = /^(tee|cat|tail|sleep|timeout|sudo|su|runuser|nsenter)$/

const isWrapper = ({ name }: Program) => SHELL.test(name) || HELPER.test(name)

export class RealProcesses implements ServiceProcesses {
  constructor(
    private readonly provision: Provision,
    private readonly inventory: Inventory,
    private readonly containers: Containers,
    private readonly beforeLaunch: () => Promise<unknown>,
  ) {}

  meter(stage: Stage): () => number {
    const inContainers = this.containers.clientsBeside(this.dependencies).map(({ State }) => State.Pid)
    const followed = stage.history().processes.flatMap(({ id }) => (stage.commands.length > 0 ? [] : Number(id)))
    const roots = [...this.headsOf(stage).map(({ pid }) => pid), ...inContainers, ...followed]
    return () =>
      total(
        roots.flatMap((pid) => [pid, ...descendantsOf(pid)]),
        memoryOf,
      )
  }

  async halt(stage: Stage, id: string) {
    const { project, sandbox } = this.provision
    const count = () => stage.commands.flatMap((command) => command.programs()).filter((one) => !isWrapper(one)).length
    const before = count()
    const { dependency } = this.inventory.entries.find((entry) => entry.id === id) ?? {}
    const layers = project?.isOurs && dependency?.inContainer ? this.containers.diallersOf(dependency.host) : []
    await Promise.all([
      ...stage.commands.map((command) => command.stop()),
      layers.length > 0 && project?.stop(layers.flat()),
    ])
    await sandbox?.gateway.endAll()
    return {
      launch: async () => {
        await this.beforeLaunch()
        for (const ids of layers) await project?.launch(ids)
        await stage.startAgain()
      },
      // A shell or a supervisor may outlive a program that has exited.
      hasLostAny: () => count() < before,
    }
  }

  async terminate(stage: Stage) {
    const { project } = this.provision
    const heads = this.headsOf(stage).map(({ pid }) => pid)
    const inContainers = project?.isOurs ? this.containers.clientsBeside(this.dependencies) : []
    const families = heads.map((pid) => [pid, ...descendantsOf(pid)])
    await project?.terminate(inContainers)
    const told = families.filter(([pid]) => pid && unlessGone(() => process.kill(pid, 'SIGTERM')))
    const pids = [...told.flat(), ...inContainers.map(({ State }) => State.Pid)]
    return pids.length > 0 ? () => !pids.some(processAt) : undefined
  }

  private get dependencies(): string[] {
    return this.inventory.found.flatMap(({ dependency, container }) =>
      dependency.inContainer ? dependency.host : (container ?? []),
    )
  }

  /** What a container would have as its first process: a master, and not its workers. */
  private headsOf(stage: Stage): Program[] {
    const all = stage.commands.flatMap((command) => command.programs())
    const servers = this.inventory.found.flatMap(({ server }) => server ?? [])
    const isDependency = ({ pid, name }: Program) =>
      isStoreProgram(name) || servers.some((server) => server.name === name && server.mark === markOf(pid))
    return all.filter((one) => !isWrapper(one) && !isDependency(one) && ancestorsOf(one, all).every(isWrapper))
  }
}
