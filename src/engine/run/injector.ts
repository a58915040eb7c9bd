// Puts one fault in, reads it while it is on, and takes it out again whatever happens.
import type { Applied, Operation } from '../../drivers/driver.js'
import { messageOf } from '../../model/errors.js'
import type { Evidence, FaultHistory } from '../../model/history.js'
import { BACKSTOP } from '../../model/step.js'
import { unlessAborted, whenAborted, type AbortScope } from '../../runtime/abort-scope.js'
import { LeftBehind } from '../../targets/host.js'
import type { PlannedFault } from '../plan/plan.js'
import type { Stage } from './stage.js'

const READINGS = 10
const MOST_READINGS = 3600
// The first reading comes early, since a kill's victim may be replaced within the second.
const FIRST_READING = 200
// When a run is cut short, the undo matters more than one last reading.
const LAST_LOOK = 150

type Site = FaultHistory['sites'][number]

/** Often enough for a share of the readings to mean something, and no more than a bounded number of times. */
const intervalFor = (duration: number) =>
  Math.max(FIRST_READING, Math.min(duration / READINGS, 1000), duration / MOST_READINGS)

export class Injector {
  readonly history: FaultHistory
  /** Harm starts while it is being applied. */
  readonly abrupt: boolean
  private readonly steps: { operation: Operation; site: Site }[]
  private readonly applied: Applied[] = []
  private finished: Promise<unknown> = Promise.resolve()

  /** Whatever goes wrong ends the `trial`, and so every other fault is undone too. */
  constructor(
    readonly planned: PlannedFault,
    name: string,
    private readonly stage: Stage,
    private readonly trial: AbortScope,
  ) {
    const plans = planned.sitePlans.map(({ plan }) => plan)
    const victims = plans.flatMap((plan) => plan.victims ?? [])
    const killed = stage.processes.filter(({ id }) => victims.includes(id)).map(({ name }) => name)
    this.abrupt = plans.some((plan) => plan.abrupt)
    this.steps = planned.sitePlans.flatMap(({ site, operations }) =>
      operations.map(({ operation }) => ({ operation, site: { label: site.label, readings: [] } })),
    )
    const sites = this.steps.map(({ site }) => site)
    const label = planned.fault.name === undefined ? name : `"${name}"`
    this.history = {
      name,
      label,
      ...plans[0]?.traits,
      sites,
      undo: 'done',
      indirect: planned.fault.indirect,
      ends: [...killed, ...(planned.fault.ends ?? [])],
    }
  }

  /** Applies it on all its sites at once, and resolves when that is done. It stays until `over` aborts. */
  async inject(over: AbortSignal): Promise<void> {
    const { history } = this
    const { observer } = this.stage
    const began = observer.mark()
    history.beganAt = began
    history.undo = 'unknown'
    const applying = this.steps.map(({ operation }) => this.apply(operation))
    const applied = Promise.all(applying).then((all) => {
      if (!all.some(Boolean)) return
      const window = { start: this.abrupt ? began : observer.mark(), end: Infinity }
      history.appliedAt = this.abrupt ? this.stage.clock.now() : window.start
      history.window = window
      whenAborted(over, () => {
        window.end = observer.markLifting()
      })
    })
    const held = this.steps.map(async ({ site }, index) => this.hold(await applying[index], site, over))
    this.finished = Promise.all([applied, ...held, applied.then(() => this.restart(over))]).then(() => {
      history.removedAt = observer.mark()
      if (history.undo === 'unknown') history.undo = 'done'
    })
    await applied
  }

  /** Resolves once whatever was applied is undone, or has failed to be. */
  async undone(): Promise<void> {
    await this.finished
  }

  /** Ends what it has left in place on purpose. */
  async release(): Promise<void> {
    for (const applied of this.applied.splice(0)) await applied.release?.()
  }

  /** A command that outlives its signal until the fault is over is left as it is. */
  private async restart(over: AbortSignal): Promise<void> {
    const { command, restarts } = this.planned.fault
    const own = this.stage.commands.find(({ process }) => process.name === command)
    if (!restarts || !own || !this.history.window) return
    const hasEnded = () => own.programs().length === 0
    if (await this.stage.clock.eventually(hasEnded, { within: Infinity, every: 50, signal: over }))
      await this.stage.startAgain([own]).catch(this.trial.end)
  }

  private async apply(operation: Operation): Promise<Applied | undefined> {
    try {
      this.trial.signal.throwIfAborted()
      return await operation.apply(this.planned.fault.duration + BACKSTOP, this.trial.signal)
    } catch (error) {
      if (error instanceof LeftBehind) this.history.undo = 'failed'
      this.trial.end(error)
      return undefined
    }
  }

  private async hold(applied: Applied | undefined, site: Site, over: AbortSignal): Promise<void> {
    if (!applied) return
    this.applied.push(applied)
    await this.read(applied, site, over).catch(this.trial.end)
    try {
      await applied.undo()
    } catch (error) {
      this.history.undo = 'failed'
      this.trial.end(error)
    }
  }

  private async read(applied: Applied, { readings }: Site, over: AbortSignal): Promise<void> {
    const { clock } = this.stage
    let lifted = false
    const look = async () => {
      if (this.history.once && readings.some(({ state }) => state === 'on')) return
      const time = clock.now()
      const evidence = await applied
        .evidence?.()
        .catch((error: unknown): Evidence => ({ state: 'unknown', text: messageOf(error) }))
      // A look that the undo overtook would report the fault as absent.
      if (evidence && !lifted) readings.push({ time, ...evidence })
    }
    await clock.pause(FIRST_READING, over)
    while (!over.aborted) {
      await unlessAborted(look(), over).catch((error: unknown) => {
        if (!over.aborted) this.trial.end(error)
      })
      await clock.pause(intervalFor(this.planned.fault.duration), over)
    }
    const last = look()
    await unlessAborted(last, this.trial.signal).catch(() => clock.atMost(LAST_LOOK, last))
    lifted = true
  }
}
