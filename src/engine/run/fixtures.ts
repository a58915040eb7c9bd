// The relays and qdiscs that go in before the service starts, and stay for every trial on its stage.
import type { Applied, Operation } from '../../drivers/driver.js'
import { LeftBehind } from '../../targets/host.js'
import type { Runtime } from './runtime.js'

/** Nothing here throws: whatever goes wrong ends the runtime's scope. */
export class Fixtures {
  /** What could not be taken out again. */
  readonly stuck: Operation[] = []
  private readonly applied = new Map<Operation, Applied>()

  constructor(private readonly runtime: Runtime) {}

  /** What putting it in did to the service. */
  get notes(): string[] {
    return [...this.applied.values()].flatMap(({ note }) => note ?? [])
  }

  async apply(operation: Operation, lifetime: number): Promise<void> {
    const { scope } = this.runtime
    try {
      const applied = await operation.apply(lifetime, scope.signal)
      this.applied.set(operation, applied)
      if (applied.note) this.runtime.warn(applied.note)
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
        this.runtime.scope.end(error)
      }
    }
    await Promise.all([...this.applied].reverse().map(undo))
  }
}
