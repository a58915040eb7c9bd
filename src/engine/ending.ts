import { setMaxListeners } from 'node:events'
import { asChaosError, type ChaosError } from '../model/errors.js'

/** The one signal that ends a piece of work, and every reason that was given for it. */
export class Ending {
  readonly errors: ChaosError[] = []
  private readonly controller = new AbortController()
  readonly signal = this.controller.signal
  private readonly follow = () => this.end(this.parent.reason)

  constructor(private readonly parent: AbortSignal) {
    setMaxListeners(0, this.signal)
    if (parent.aborted) this.follow()
    parent.addEventListener('abort', this.follow)
  }

  readonly end = (cause: unknown): void => {
    const error = asChaosError(cause)
    if (!this.errors.includes(error)) this.errors.push(error)
    this.controller.abort(error)
  }

  /** Stops whatever still waits on the signal, with no error. */
  close(): void {
    this.parent.removeEventListener('abort', this.follow)
    this.controller.abort()
  }
}
