/** The ways to say one thing, shortest first. Room goes to the lowest rank first, whichever thing it belongs to. */
export type Forms = { rank: number; text: string }[]

/** The fullest form of each thing that fits in `room`, or '' for a thing that is left out. */
export function fit(things: Forms[], room: number, size: (text: string) => number): string[] {
  const chosen = things.map(() => '')
  const offers = things.flatMap((forms, index) => forms.map((form) => ({ ...form, index })))
  let closed = false
  for (const { text, index } of offers.sort((a, b) => a.rank - b.rank)) {
    const held = chosen[index]
    // Once something is left out, nothing of less weight may take its place.
    if (closed && !held) continue
    const growth = size(text) - (held ? size(held) : 0)
    if (growth <= room) {
      room -= growth
      chosen[index] = text
    } else if (!held) closed = true
  }
  return chosen
}
