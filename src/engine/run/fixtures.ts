// The relays and qdiscs that go in before the service starts, and stay for every trial on its stage.
import type { Applied, Operation } from '../../drivers/driver.js'
import { LeftBehind } from '../../targets/host.js'
import type { Setting } from './runtime.js'

/** Nothing here throws: whatever goes wrong ends the setting's scope. */
export class Plumbing {
  /** What could not be taken out again. */
  readonly stuck: Operation[] = []
  private readonly plumbed = new Map<Operation, Applied>()

  constructor(private readonly setting: Setting) {}

  /** What putting it in did to the service. */
  get notes(): string[] {
    return [...this.plumbed.values()].flatMap(({ note }) => note ?? [])
  }

  async apply(operation: Operation, lifetime: number): Promise<void> {
    const { scope } = this.setting
    try {
      const applied = await operation.apply(lifetime, scope.signal)
      this.plumbed.set(operation, applied)
      if (applied.note) this.setting.warn(applied.note)
    } catch (error) {
      if (error instanceof LeftBehind) this.stuck.push(operation)
      scope.end(error)
    }
  }

  async undoAll(): Promise<void> {
    const undo = async ([operation, applied]: [Operation, Applied]) => {
      try {
        await applied.undo()
      } catch (error) {
        this.stuck.push(operation)
        this.setting.scope.end(error)
      }
    }
    await Promise.all([...this.plumbed].reverse().map(undo))
  }
}
