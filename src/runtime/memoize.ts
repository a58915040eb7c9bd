/** Asks once for each key, and gives the same answer from then on. An object's answer lives as long as it does. */
export function createMemo(): <Answer>(key: object | string | number, ask: () => Answer) => Answer {
  const byIdentity = new WeakMap<object, unknown>()
  const byValue = new Map<string | number, unknown>()
  return <Answer>(key: object | string | number, ask: () => Answer) => {
    const answers = (typeof key === 'object' ? byIdentity : byValue) as Map<typeof key, Answer>
    if (!answers.has(key)) answers.set(key, ask())
    return answers.get(key) as Answer
  }
}

/** The same for one question with one argument. */
export function memoize<Key extends object | string | number, Answer>(ask: (key: Key) => Answer): (key: Key) => Answer {
  const once = createMemo()
  return (key) => once(key, () => ask(key))
}

/** Runs one at a time. Those who ask meanwhile share the next answer, which is thus newer than their question. */
export function inBatches<T>(work: () => Promise<T>): () => Promise<T> {
  let running: Promise<unknown> = Promise.resolve()
  let next: Promise<T> | undefined
  function begin(): Promise<T> {
    next = undefined
    const answer = work()
    running = answer
    return answer
  }
  return () => (next ??= running.then(begin, begin))
}
