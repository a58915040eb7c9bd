/** Resolves after the time, or as soon as the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve()
    const done = () => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', done)
      resolve()
    }
    const timer = setTimeout(done, Math.min(Math.max(0, ms), 2 ** 31 - 1))
    signal?.addEventListener('abort', done)
  })
}

/** Whether the condition came true before the time ran out or the signal aborted. It is tried at least once. */
export async function eventually(
  condition: () => boolean | Promise<boolean>,
  { within, every = 50, signal }: { within: number; every?: number; signal?: AbortSignal },
): Promise<boolean> {
  const deadline = performance.now() + within
  while (!(await condition())) {
    if (performance.now() >= deadline) return false
    await pause(every, signal)
    if (signal?.aborted) return false
  }
  return true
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

/** The work's value, or undefined if it takes longer than this. */
export async function atMost<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const finished = new AbortController()
  try {
    return await Promise.race([work, pause(ms, finished.signal).then(() => undefined)])
  } finally {
    finished.abort()
  }
}
