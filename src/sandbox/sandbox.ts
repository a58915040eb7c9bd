// A sandbox, as the engine sees it: namespaces in which all that the service dials goes through a relay.
import { openInThread } from '../drivers/relay/remote.js'
import type { Variables } from '../model/environment.js'
import { ChaosError, messageOf } from '../model/errors.js'
import type { ExecContext } from '../model/probe.js'
import { bundled } from '../runtime/files.js'
import type { Remote } from '../runtime/rpc.js'
import type { Dial, Gateway, GatewayOwner } from './gateway.js'
import { NAMESPACES, toolVariables, type Privileges } from './privileges.js'

/** The service cannot be scanned in a sandbox. `why` ends the sentence "The scan ran without its sandbox, since". */
export class SandboxUnfit extends ChaosError {
  constructor(readonly why: string) {
    super(`The service cannot run in the sandbox, since ${why}.`, 'Run the scan with --no-sandbox.')
  }
}

export class Sandbox {
  /** Gets the first connection to each destination, and must give that a route. */
  onDial?: (dial: Dial) => Promise<void>
  private isUp = false
  private opened?: Remote<Gateway> & { id: number }

  /** A copy shares only the real dependencies with the `original`, which must stay open. */
  constructor(
    readonly privileges: Privileges,
    private readonly original?: Sandbox,
  ) {}

  get gateway(): Remote<Gateway> {
    if (!this.opened) throw new Error('the sandbox is not open')
    return this.opened
  }

  /** `entrances` are the ports that the probes go to. Returns what runs a command inside, and what leads the probes to a copy. */
  async open(
    entrances: number[],
    { cwd, env }: { cwd: string; env: Variables },
    fail: (error: unknown) => void,
  ): Promise<Pick<ExecContext, 'launchers' | 'outerPortOf'>> {
    const { privileges } = this
    const original = this.original?.opened?.id
    const folders = [cwd, '/var/tmp', env.HOME, env.TMPDIR, env.XDG_RUNTIME_DIR].flatMap((path) => path ?? [])
    const copying = original === undefined ? undefined : { original, folders }
    const owner: GatewayOwner = {
      dialled: async (dial) =>
        this.onDial?.(dial).catch((error: unknown) => {
          if (this.isUp) fail(error)
        }),
      lost: (why) => {
        if (this.isUp)
          fail(new ChaosError(`The scan's sandbox has failed: ${why}.`, 'Run it again, or with --no-sandbox.'))
      },
    }
    const { remote, ready } = openInThread<Gateway>('gateway', owner, fail)
    this.opened = remote
    await ready
    const launch = {
      unshare: [...privileges.unshare, ...NAMESPACES, ...(copying ? ['--ipc'] : [])],
      script: bundled('sandbox.js'),
      env: toolVariables(env),
    }
    const { init, keeper } = await remote.open(launch, entrances, copying).catch((error: unknown) => {
      throw new SandboxUnfit(`it could not be made (${messageOf(error)})`)
    })
    this.isUp = true
    const ofInit = `/proc/${init}/ns`
    const ofKeeper = `/proc/${init}/root/proc/${keeper}/ns`
    const inside = [`--mount=${ofKeeper}/mnt`, `--net=${ofKeeper}/net`, ...(copying ? [`--ipc=${ofInit}/ipc`] : [])]
    const launchers = {
      service: privileges.enter(init, [`--pid=${ofInit}/pid`, ...inside]),
      check: privileges.enter(init, [`--pid=${ofInit}/pid`, `--mount=${ofInit}/mnt`]),
    }
    return { launchers, outerPortOf: copying && remote.outerPortOf }
  }

  /** Resolves once every process in it has ended. */
  async close(): Promise<void> {
    this.isUp = false
    this.onDial = undefined
    await this.opened?.close()
  }
}
