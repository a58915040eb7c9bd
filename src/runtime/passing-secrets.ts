// Short-lived secrets that come by the thousand, such as a token per journey. Only a hash of each is kept, so that a
// long run's fit in memory, and a rolling hash finds them all in one pass over a text.

// A shorter secret would match unrelated text by chance, such as an order's id.
const SHORTEST = 8
// The bases of two 32-bit polynomial hashes. Given the hash of each prefix, that of any substring takes one step.
const BASES = [0x01_00_01_93, 0x5b_d1_e9_95] as const
// Hashes are spread over many Sets: one holds at most 2 ** 24 values, and a large one stalls the run as it grows.
const SETS = 256

function prefixHashes(text: string, base: number): Int32Array {
  const hashes = new Int32Array(text.length + 1)
  for (let at = 0; at < text.length; at++) hashes[at + 1] = Math.imul(hashes[at] ?? 0, base) + text.charCodeAt(at)
  return hashes
}

function power(base: number, exponent: number): number {
  let result = 1
  for (let step = 0; step < exponent; step++) result = Math.imul(result, base)
  return result
}

interface Length {
  length: number
  powers: number[]
}

/** Gives a hash of 53 bits for the part of the text that has this end and length. */
function hasher(text: string): (end: number, of: Length) => number {
  const hashes = BASES.map((base) => prefixHashes(text, base))
  const part = (nth: number, end: number, { length, powers }: Length) =>
    ((hashes[nth]?.[end] ?? 0) - Math.imul(hashes[nth]?.[end - length] ?? 0, powers[nth] ?? 0)) >>> 0
  return (end, of) => (part(1, end, of) >>> 11) * 2 ** 32 + part(0, end, of)
}

export class PassingSecrets {
  private readonly sets = Array.from({ length: SETS }, () => new Set<number>())
  /** Shortest first. */
  private readonly lengths: Length[] = []
  /** Every character that occurs in a secret. A match cannot span any other, so most of a log needs no hashing. */
  private readonly characters = new Set<number>()

  add(secret: string): void {
    const { length } = secret
    if (length < SHORTEST) return
    let known = this.lengths.find((one) => one.length === length)
    if (!known) {
      known = { length, powers: BASES.map((base) => power(base, length)) }
      this.lengths.push(known)
      this.lengths.sort((a, b) => a.length - b.length)
    }
    for (let at = 0; at < length; at++) this.characters.add(secret.charCodeAt(at))
    const hash = hasher(secret)(length, known)
    this.sets[hash % SETS]?.add(hash)
  }

  rangesIn(text: string): [start: number, end: number][] {
    if (this.lengths.length === 0) return []
    const hashOf = hasher(text)
    const ranges: [number, number][] = []
    let run = 0
    for (let end = 1; end <= text.length; end++) {
      run = this.characters.has(text.charCodeAt(end - 1)) ? run + 1 : 0
      for (const one of this.lengths) {
        if (one.length > run) break
        const hash = hashOf(end, one)
        if (this.sets[hash % SETS]?.has(hash)) ranges.push([end - one.length, end])
      }
    }
    return ranges
  }
}
