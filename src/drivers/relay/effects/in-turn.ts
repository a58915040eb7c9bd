// A new connection's login takes up to so many exchanges.
const LOGIN = 4

/** Picks the first exchange, then the second after that, then the third, and so on: each of a request's `steps` gets its turn. */
export function eachStepInTurn(steps: number): () => boolean {
  let [gap, passed] = [0, 0]
  return () => {
    if (passed++ < gap) return false
    gap = (gap + 1) % (steps + LOGIN)
    passed = 0
    return true
  }
}
