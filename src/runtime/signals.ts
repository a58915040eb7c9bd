import { aborted, asChaosError } from '../model/errors.js'
import { EXIT_CODES } from '../model/verdict.js'

/** Aborts when this process is told to end or something throws that nobody catches, so that a run undoes first and reports after. */
export function processSignal(): AbortSignal {
  const controller = new AbortController()
  let interrupts = 0
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      // Somebody at a terminal who will not wait. The guards finish the undo without us.
      if (name === 'SIGINT' && ++interrupts > 2) process.exit(EXIT_CODES.aborted)
      controller.abort(aborted(`Interrupted by ${name}.`))
    })
  }
  process.on('uncaughtException', (error) => controller.abort(asChaosError(error)))
  return controller.signal
}
