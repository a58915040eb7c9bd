// Puts plumbing and faults in, gathers their evidence, and takes them out again whatever happens.
import type { Applied, Evidence, Operation } from '../drivers/driver.js'
import { messageOf } from '../model/errors.js'
import type { FaultResult } from '../model/result.js'
import { BACKSTOP } from '../model/step.js'
import { atMost, pause, unlessAborted } from '../model/wait.js'
import { LeftBehind } from '../targets/host.js'
import type { Ending } from './ending.js'
import { describeFault, type PlannedFault } from './plan.js'

const POLL = 1000
// When a run is cut short, the undo matters more than one last reading.
const LAST_LOOK = 150

interface Progress {
  evidence: Map<Operation, Evidence>
  start?: number
  end?: number
}

const operationsOf = ({ placed }: PlannedFault) =>
  placed.flatMap(({ site, rigged }) => rigged.map(({ operation }) => ({ operation, label: site.label })))

const plumbingOf = ({ placed }: PlannedFault) =>
  placed.flatMap(({ rigged }) => rigged.flatMap(({ plumbing }) => plumbing))

export class Injector {
  private readonly plumbed = new Map<Operation, Applied>()
  private readonly stuck = new Set<Operation>()
  private readonly progress = new Map<PlannedFault, Progress>()
  private readonly tasks: Promise<unknown>[] = []

  constructor(
    private readonly planned: PlannedFault[],
    private readonly ending: Ending,
    private readonly now: () => number,
  ) {}

  async plumb(lifetime: number): Promise<void> {
    const apply = async (operation: Operation) => {
      const applied = await this.apply(operation, lifetime)
      if (applied) this.plumbed.set(operation, applied)
    }
    await Promise.all([...new Set(this.planned.flatMap(plumbingOf))].map(apply))
  }

  /**
   * Applies the fault on all its sites at once, and resolves when that is done. It stays until `over` aborts.
   * If one site fails, the run ends, and so every other is undone.
   */
  inject(fault: PlannedFault, over: AbortSignal): Promise<void> {
    const progress: Progress = { evidence: new Map() }
    this.progress.set(fault, progress)
    const began = this.now()
    const applying = operationsOf(fault).map(async ({ operation }) => {
      const applied = await this.apply(operation, fault.fault.duration + BACKSTOP)
      if (applied) progress.start = began
      return { operation, applied }
    })
    const lives = applying.map(async (pending) => {
      const { operation, applied } = await pending
      if (!applied) return
      await this.observe(applied, over, (evidence) => progress.evidence.set(operation, evidence))
      await this.undo(operation, applied)
    })
    this.tasks.push(Promise.all(lives).then(() => (progress.end = this.now())))
    return Promise.all(applying).then(() => undefined)
  }

  /** When the last fault ended, or for a kill when it struck. Undefined while one is still to come or to end. */
  get harmEndedAt(): number | undefined {
    const times = this.planned.map((fault) => {
      const { start, end } = this.progress.get(fault) ?? {}
      return fault.placed.some(({ plan }) => plan.instant) ? start : end
    })
    return times.includes(undefined) ? undefined : Math.max(...(times as number[]))
  }

  /** Resolves once every fault that was injected is undone. */
  async settle(): Promise<void> {
    await Promise.all(this.tasks)
  }

  async unplumb(): Promise<void> {
    await Promise.all([...this.plumbed].reverse().map(([operation, applied]) => this.undo(operation, applied)))
    this.plumbed.clear()
  }

  results(): FaultResult[] {
    return this.planned.map((fault) => {
      const { evidence, start, end } = this.progress.get(fault) ?? {}
      const operations = operationsOf(fault)
      const removed = ![...operations.map(({ operation }) => operation), ...plumbingOf(fault)].some((one) =>
        this.stuck.has(one),
      )
      if (start === undefined) return { ...describeFault(fault), removed }
      const found = operations.map(({ operation, label }) => ({
        label,
        ...(evidence?.get(operation) ?? { landed: false, text: 'the run ended before it was read' }),
      }))
      const lacking = found.filter(({ landed }) => !landed)
      const shown = lacking.length > 0 ? lacking : found
      const texts = shown.slice(0, 3).map(({ label, text }) => (found.length > 1 ? `${label}: ${text}` : text))
      const text = texts.join('; ') + (shown.length > 3 ? `; and ${shown.length - 3} more` : '')
      return { ...describeFault(fault), landed: lacking.length === 0, removed, evidence: text, start, end }
    })
  }

  private async apply(operation: Operation, lifetime: number): Promise<Applied | undefined> {
    try {
      this.ending.signal.throwIfAborted()
      return await operation.apply(lifetime, this.ending.signal)
    } catch (error) {
      if (error instanceof LeftBehind) this.stuck.add(operation)
      this.ending.end(error)
      return undefined
    }
  }

  private async undo(operation: Operation, applied: Applied): Promise<void> {
    await applied.undo().catch((error: unknown) => {
      this.stuck.add(operation)
      this.ending.end(error)
    })
  }

  private async observe(applied: Applied, over: AbortSignal, keep: (evidence: Evidence) => void): Promise<void> {
    const look = async () => {
      const evidence = await applied.evidence?.().catch((error: unknown) => ({ landed: false, text: messageOf(error) }))
      if (evidence) keep(evidence)
    }
    // Soon at first, since a kill's victim may be replaced within the second.
    for (await pause(POLL / 5, over); !over.aborted; await pause(POLL, over)) {
      await unlessAborted(look(), over).catch(() => undefined)
    }
    const last = look()
    await unlessAborted(last, this.ending.signal).catch(() => atMost(LAST_LOOK, last))
  }
}
