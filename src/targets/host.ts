import type { Change, Command, Host, Output } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import { eventually, pause } from '../runtime/clock.js'
import { createMemo } from '../runtime/memoize.js'
import { lastLines, quote, sh, shellLine, words } from '../runtime/shell.js'
import { LOST, type Guard } from './guard.js'
import type { Hold, Journal } from './journal.js'
import { launchGuard, sshCommand } from './launcher.js'
import { assertSameVariables, variablesOf } from './script-variables.js'
import { failure, KILLED, lostGuard, missingTools, packagesFor } from './remedies.js'

export interface HostOptions {
  env: Variables
  cwd: string
  /** Absent when nothing will be changed. */
  journal?: Journal
  /** Caches the output of each command. Only for a host on which nothing changes while it is in use. */
  remembers?: boolean
  /** Installs Debian packages on this machine. */
  install?: (packages: string[]) => Promise<void>
  /** Paces new ssh connections. */
  inTurn?: <T>(connect: () => Promise<T>) => Promise<T>
  /** Called when a guard dies while it holds a change, which may then have been undone early. */
  onLost?: (error: ChaosError) => void
}

const TIMEOUT = 20_000
const PATIENCE = 1000

const SCRIPT_TRIES = 3

/**
 * True for a user's own script. Its `check` may also fail because it is broken, so only a `revert` that exits 0 proves
 * that the fault is gone.
 */
const isScripted = ({ undo }: Hold) => undo.some(({ as }) => as === 'script')

const timeoutOf = (commands: Command[]) => commands.reduce((sum, command) => sum + (command.timeout ?? TIMEOUT), 0)

const untilFailure = (commands: Command[]) => commands.map((command) => `{ ${shellLine(command)}\n} || exit`).join('\n')

/** Goes on past a failure, and reports it at the end. */
const regardless = (commands: Command[]) =>
  ['failed=0', ...commands.map((command) => `{ ${shellLine(command)}\n} || failed=$?`), 'exit $failed'].join('\n')

/** The undo script that the guard holds. It fails if the change was never made, so a passing `gone` is success too. */
function unattended(entry: Hold): string {
  const undo = regardless(entry.undo)
  return entry.gone && !isScripted(entry) ? `(${undo}) || { ${shellLine(entry.gone)}\n} >/dev/null 2>&1` : undo
}

/** This machine, or one over ssh. Everything runs through a guard, started when first needed. */
export class GuardedHost implements Host {
  readonly label: string
  private readonly guards = new Map<string, Promise<Guard>>()
  private readonly launched: Guard[] = []
  private readonly answered = createMemo()
  private isRoot?: Promise<boolean>
  private closed = false
  private installs = 0
  /** Each user's script is held by a guard of its own, so that a slow one delays no other's undo. */
  private readonly scriptLanes = { started: 0, taken: 0 }

  constructor(
    private readonly address: string | undefined,
    private readonly options: HostOptions,
  ) {
    this.label = address ?? 'this machine'
  }

  async exec(command: Command): Promise<Output> {
    // A user's check may be slow, and the guard that holds the undo must not be busy with it.
    const lane = command.as === 'script' ? 'reads' : 0
    const run = async () => (await this.guard(command.as, lane)).run(shellLine(command), timeoutOf([command]))
    return this.options.remembers ? this.answered(`${this.installs} ${command.as} ${shellLine(command)}`, run) : run()
  }

  async read(command: Command): Promise<string> {
    const output = await this.exec(command)
    if (output.status === 0) return output.stdout
    const program = command.as === 'kubectl' || command.as === 'docker' ? command.as : command.argv[0]
    throw failure(`${program === 'sh' ? 'A command' : program} failed on ${this.label}`, command.as, output)
  }

  async need(tools: string[], as?: Command['as']): Promise<void> {
    const look = sh(`for tool in ${words(tools)}; do command -v "$tool" >/dev/null || echo "$tool"; done`, as)
    const absent = async (): Promise<string[]> => (await this.read(look)).match(/\S+/g) ?? []
    // Start the guard that will hold the change now (`absent` starts the reading one), not later under a fault.
    const lane = as === 'script' && this.options.journal ? this.scriptLanes.started++ : 0
    await this.guard(as, lane)
    let missing = await absent()
    if (packagesFor(missing).length > 0 && this.address === undefined && this.options.install) {
      await this.options.install(packagesFor(missing))
      this.installs++
      missing = await absent()
    }
    if (missing.length > 0) throw missingTools(missing, this.label)
  }

  async hold({ what, run, undo, gone, patience }: Change, lifetime: number): Promise<() => Promise<void>> {
    const { journal, onLost } = this.options
    if (!journal) throw new Error('a change was made without a journal')
    const as = run[0]?.as
    const { scriptLanes: lanes, address } = this
    const lane = as === 'script' ? lanes.taken++ % Math.max(1, lanes.started) : 0
    const guard = await this.guard(as, lane)
    const entry: Hold = { what, address, undo, gone, patience }
    if (isScripted(entry) && address === undefined) entry.variables = variablesOf(entry, this.options.env)
    journal.add(entry)
    const undoNow = guard.hold(unattended(entry), timeoutOf(undo) || TIMEOUT, lifetime + timeoutOf(run))
    const release = async () => {
      let output = await undoNow()
      const mayRetry = () => isScripted(entry) && output.status > 0 && output.status !== KILLED
      for (let tries = 1; tries < SCRIPT_TRIES && mayRetry(); tries++) {
        await pause(PATIENCE / 4)
        output = await undoNow()
      }
      await (output.status === LOST ? this.sweep(entry) : this.readBack(entry, output))
      journal.remove(entry)
    }
    const output = await guard.run(untilFailure(run), timeoutOf(run))
    if (output.status !== 0) {
      await release()
      throw failure(`Could not apply ${what} on ${this.label}`, as, output)
    }
    // Report the loss even if it is noticed only during the undo: the change may have ended long before.
    void guard.ended.then((said) => {
      if (!this.closed && journal.record.holds.includes(entry)) onLost?.(lostGuard(this.label, what, said))
    })
    let releasing: Promise<void> | undefined
    return () => (releasing ??= release())
  }

  /** Takes back a change whose guard is gone, unless the guard already did. True if there was something to do. */
  async sweep(entry: Hold): Promise<boolean> {
    const [first] = entry.undo
    assertSameVariables(entry, this.options.env)
    try {
      const looksGone = entry.gone !== undefined && first !== undefined && (await this.exec(entry.gone)).status === 0
      if (!first || (looksGone && !isScripted(entry))) return false
      const guard = await this.guard(first.as)
      await this.readBack(entry, await guard.run(regardless(entry.undo), timeoutOf(entry.undo)))
      return !looksGone
    } catch (error) {
      if (error instanceof LeftBehind || !(error instanceof ChaosError)) throw error
      throw this.leftBehind(entry, error.message, error.kind)
    }
  }

  async close(): Promise<void> {
    this.closed = true
    await Promise.all(this.launched.map((guard) => guard.close()))
  }

  private async readBack(entry: Hold, undone: Output): Promise<void> {
    const { gone, patience = PATIENCE } = entry
    if (isScripted(entry) && undone.status !== 0) {
      const said = lastLines(undone.stderr) || lastLines(undone.stdout)
      const ended = undone.status === KILLED ? 'timed out' : `exited with status ${undone.status}`
      throw this.leftBehind(entry, `its undo ${ended}${said ? `: ${said}` : '.'}`, 'user_fixable')
    }
    let last = undone
    const isGone = async () => {
      if (gone)
        last = await this.exec(gone).catch((error: Error) => ({ status: LOST, stdout: '', stderr: error.message }))
      return last.status === 0
    }
    if (await eventually(isGone, { within: gone ? patience : 0, every: patience / 50 })) return
    const said = lastLines(undone.status === 0 ? '' : undone.stderr) || lastLines(last.stderr) || lastLines(last.stdout)
    throw this.leftBehind(entry, said || 'it is still there after its undo.', failure('', gone?.as, last).kind)
  }

  private leftBehind({ what, undo }: Hold, cause: string, kind: ChaosError['kind']): ChaosError {
    const byHand = undo.map((command) => {
      const line = command.stdin === undefined ? words(command.argv) : shellLine(command)
      const whole = command.as === 'root' ? `sudo ${line}` : line
      if (this.address !== undefined) return `${words(sshCommand(this.address))} ${quote(whole)}`
      return command.as === 'script' ? `cd ${quote(this.options.cwd)} && ${whole}` : whole
    })
    const message = `Could not remove ${what} on ${this.label}: ${cause}`
    return new LeftBehind(message, `Run \`chaos-action stop\`, or remove it by hand:\n${byHand.join('\n')}`, { kind })
  }

  private async guard(wanted: Command['as'], lane: number | 'reads' = 0): Promise<Guard> {
    const as = wanted === 'root' && (await this.runsAsRoot()) ? undefined : wanted
    const key = `${as} ${lane}`
    const known = this.guards.get(key)
    const current = await known?.catch(() => undefined)
    if (current?.alive) return current
    // Another caller may have replaced it while we waited.
    const latest = this.guards.get(key)
    if (latest && latest !== known) return latest
    // A reconnection may be for an undo, so it waits in no queue.
    const { inTurn } = this.options
    const starting = known || !inTurn ? this.start(as) : inTurn(() => this.start(as))
    this.guards.set(key, starting)
    return starting
  }

  private runsAsRoot(): Promise<boolean> {
    if (this.address === undefined) return Promise.resolve(process.getuid?.() === 0)
    this.isRoot ??= this.read({ argv: ['id', '-u'] }).then((uid) => uid.trim() === '0')
    return this.isRoot
  }

  private async start(as: Command['as']): Promise<Guard> {
    if (this.closed) throw new ChaosError(`The connection to ${this.label} is closed.`, 'Run the experiment again.')
    const guard = launchGuard({ ...this.options, address: this.address, as, sudo: as === 'root' })
    this.launched.push(guard)
    // Running a no-op also discards whatever a login script printed.
    const hello = await guard.run(':', TIMEOUT)
    if (hello.status === 0) return guard
    throw failure(as === 'root' ? `Cannot become root on ${this.label}` : `Cannot reach ${this.label}`, as, hello)
  }
}

/** A change that is, or may be, still in place. */
export class LeftBehind extends ChaosError {}
