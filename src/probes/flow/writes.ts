// The writes that were acknowledged, and reading them back.
import { setTimeout as sleep } from 'node:timers/promises'
import { FLAWS, type Flaw, type Verification } from '../../model/probe.js'
import { clip, oneLine } from '../../runtime/printable.js'
import { asText } from '../http/json.js'
import { isTransient } from './session.js'
import type { Result } from './step.js'
import type { Values } from './template.js'

export interface Write {
  time: number
  values: Values
  /** The journey's Cookie header, if it got cookies of its own. */
  cookies?: string
}

const MOST_KEPT = 10_000
const AT_ONCE = 8
const EXAMPLES = 3
// A service that writes in the background gets this long between readings, for as long as it may be catching up.
const CATCHING_UP = 1000
const IDLE_ROUNDS = 2
const MOST_ROUNDS = 30
// After so many with no answer in a row, the rest are not asked for.
const MOST_SILENT = 24

/** Keeps every write up to a limit, and beyond it an even sample. The seed is fixed, so the sample is repeatable. */
export class Writes {
  /** Journeys that failed between two writes. */
  partial = 0
  /** Writes that took a retry, and are read by what its answer named. */
  retried = 0
  private readonly kept: Write[] = []
  private count = 0
  private seed = 1

  add(write: Write): void {
    this.seed = (this.seed * 48_271) % 2_147_483_647
    const place = this.count < MOST_KEPT ? this.count : this.seed % (this.count + 1)
    if (place < MOST_KEPT) this.kept[place] = write
    this.count++
  }

  since(time: number): { writes: Write[]; acknowledged: number; partial: number; retried: number } {
    const writes = this.kept.filter((write) => write.time >= time).sort((a, b) => a.time - b.time)
    const acknowledged = Math.round((writes.length * this.count) / Math.max(1, this.kept.length))
    return { writes, acknowledged, partial: this.partial, retried: this.retried }
  }
}

interface Finding {
  flaw: Flaw
  found: string
}

const amountOf = (value: unknown) => (Array.isArray(value) ? value.length : Number(value))

/** Only a count says which way a write went wrong: a balance that is too low may have been debited twice. */
function flawBetween(found: unknown, expected: unknown): Flaw {
  if (Array.isArray(found) && !Array.isArray(expected) && found.length > 1) return 'doubled'
  if (typeof expected !== 'number' && !Array.isArray(expected)) return 'changed'
  const times = amountOf(found) / amountOf(expected)
  if (times === 0 || (Array.isArray(expected) && times < 1)) return 'lost'
  return times > 1 && (Array.isArray(expected) || Number.isInteger(times)) ? 'doubled' : 'changed'
}

/** What the reading of one write shows. Undefined if it is as it should be. `isBare` if nothing is expected of it. */
export function findingIn(
  result: Result & { atLogin?: true },
  isBare: boolean,
  mask: (text: string) => string,
): Finding | undefined {
  const { outcome, answer } = result
  if (!outcome.failed) {
    const isEmpty = isBare && /^\s*(\[\s*\]|\{\s*\}|null)\s*$/.test(answer?.excerpt() ?? '')
    return isEmpty ? { flaw: 'lost', found: 'an empty answer' } : undefined
  }
  if (!answer || result.atLogin || isTransient(result)) return { flaw: 'unanswered', found: outcome.name }
  if (answer.failed) {
    const found = `status ${answer.status}`
    if (answer.status === 404 || answer.status === 410) return { flaw: 'lost', found }
    return { flaw: answer.status < 300 ? 'changed' : 'unanswered', found }
  }
  if (!answer.mismatch) return { flaw: 'lost', found: outcome.name }
  const { path, expected, found } = answer.mismatch
  const show = (value: unknown) => clip(oneLine(mask(asText(value))), 60)
  if (found === undefined || found === null) return { flaw: 'lost', found: `nothing at ${path}` }
  return { flaw: flawBetween(found, expected), found: `${path} is ${show(found)}, not ${show(expected)}` }
}

interface Reader {
  read: (write: Write) => Promise<Finding | undefined>
  describe: (write: Write) => string
  /** Two writes that are read by the same request give the same text. */
  identify: (write: Write) => string
}

async function readAll(
  writes: Write[],
  { read }: Pick<Reader, 'read'>,
  signal: AbortSignal,
): Promise<Map<Write, Finding>> {
  const flawed = new Map<Write, Finding>()
  const queue = writes.values()
  let silent: Finding[] = []
  async function work() {
    for (const write of queue) {
      const skipped = signal.aborted ? { flaw: 'unanswered' as const, found: 'the run ended' } : silent[MOST_SILENT]
      const finding = skipped ?? (await read(write))
      if (finding) flawed.set(write, finding)
      if (!skipped) silent = finding?.flaw === 'unanswered' ? [...silent, finding] : []
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return flawed
}

export async function readBack(
  { writes, acknowledged, partial, retried }: ReturnType<Writes['since']>,
  reader: Reader,
  signal: AbortSignal,
): Promise<Verification> {
  const newest = writes.at(-1)
  let flawed = await readAll(writes, reader, signal)
  let idle = 0
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (flawed.size === 0 || idle >= IDLE_ROUNDS || signal.aborted) break
    await sleep(CATCHING_UP)
    const again = writes.filter((write) => flawed.has(write))
    const still = await readAll(again, reader, signal)
    // When the newest write is missing and older ones are not, a batch may still be due.
    const isBehind = newest && still.get(newest)?.flaw === 'lost' && still.size < writes.length
    idle = still.size < flawed.size || isBehind ? 0 : idle + 1
    flawed = still
  }
  const having = (flaw: Flaw) => writes.filter((write) => flawed.get(write)?.flaw === flaw)
  const examples = FLAWS.flatMap((flaw) =>
    having(flaw)
      .slice(0, EXAMPLES)
      .map((write) => ({
        flaw,
        time: write.time,
        request: reader.describe(write),
        found: flawed.get(write)?.found ?? '',
      })),
  )
  const counts = Object.fromEntries(FLAWS.map((flaw) => [flaw, having(flaw).length])) as Record<Flaw, number>
  const times = writes.map(({ time }) => time)
  const distinct = new Set(writes.map(reader.identify)).size
  return { acknowledged, read: writes.length, times, distinct, partial, retried, ...counts, examples }
}
