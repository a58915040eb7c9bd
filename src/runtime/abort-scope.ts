import { setMaxListeners } from 'node:events'
import { asChaosError, ChaosError } from '../model/errors.js'

const CLOSED = new Error('The work is over.')

/** The one signal that ends a piece of work, and every reason that was given for it. It ends with its parent. */
export class AbortScope {
  readonly errors: ChaosError[] = []
  private readonly controller = new AbortController()
  readonly signal = this.controller.signal
  private readonly follow = () => (this.parent.reason === CLOSED ? this.close() : this.end(this.parent.reason))

  constructor(private readonly parent: AbortSignal) {
    setMaxListeners(0, this.signal)
    if (parent.aborted) this.follow()
    else parent.addEventListener('abort', this.follow)
  }

  readonly end = (cause: unknown): void => {
    if (cause === CLOSED) return
    const error = asChaosError(cause)
    if (!this.errors.includes(error)) this.errors.push(error)
    this.controller.abort(error)
  }

  /** Does the work unless the scope has ended, and ends the scope with whatever the work throws. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      if (!this.signal.aborted) await work()
    } catch (error) {
      this.end(error)
    }
  }

  /** Stops whatever still waits on the signal, with no error. */
  close(): void {
    this.parent.removeEventListener('abort', this.follow)
    this.controller.abort(CLOSED)
  }
}

export function whenAborted(signal: AbortSignal, act: () => void): void {
  if (signal.aborted) act()
  else signal.addEventListener('abort', act, { once: true })
}

/** The work's outcome, unless the signal aborts first: then its reason is thrown, and the work is left to itself. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort, { once: true })
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}
