/** Ever longer versions of one item. Across all items, the version with the lowest rank gets room first. */
export type Forms<T> = { rank: number; form: T }[]

/** The longest version of each item that fits in `room`, or undefined for an item that is left out. */
export function fit<T>(items: Forms<T>[], room: number, size: (form: T) => number): (T | undefined)[] {
  const chosen = items.map((): T | undefined => undefined)
  const offers = items.flatMap((forms, index) => forms.map((offer) => ({ ...offer, index })))
  let closed = false
  for (const { form, index } of offers.sort((a, b) => a.rank - b.rank)) {
    const held = chosen[index]
    // Once an item is left out, a less important one may not appear just because it is shorter.
    if (closed && !held) continue
    const growth = size(form) - (held ? size(held) : 0)
    if (growth <= room) {
      room -= growth
      chosen[index] = form
    } else if (!held) {
      closed = true
    }
  }
  return chosen
}
