// Secrets that come by the thousand, as a token for each journey does. They are found in one pass over a text.

// Each is filed under this many of its last characters, where tokens differ. A shorter secret is not kept.
const END = 8
// A log keeps its start and its end, so this many of the first are kept, and at least as many of the last.
const GENERATION = 10_000

export class PassingSecrets {
  private generations = [new Map<string, string[]>()]
  private count = 0

  add(secret: string): void {
    if (secret.length < END) return
    const known = this.generations.at(-1)?.get(secret.slice(-END)) ?? []
    if (known.includes(secret)) return
    this.generations.at(-1)?.set(secret.slice(-END), [...known.slice(-100), secret])
    this.count++
    if (this.count % GENERATION !== 0) return
    this.generations.push(new Map())
    if (this.generations.length > 3) this.generations.splice(1, 1)
  }

  rangesIn(text: string): [start: number, end: number][] {
    const ranges: [number, number][] = []
    for (const kept of this.generations.filter(({ size }) => size > 0)) {
      for (let end = END; end <= text.length; end++) {
        for (const secret of kept.get(text.slice(end - END, end)) ?? [])
          if (text.endsWith(secret, end)) ranges.push([end - secret.length, end])
      }
    }
    return ranges
  }
}
