// A flow's writes, and reading them all back.
import { setTimeout as sleep } from 'node:timers/promises'
import { FLAWS, type Flaw, type Verification } from '../../model/probe.js'
import type { Finding } from './findings.js'
import type { Values } from './template.js'

/** What one journey wrote. */
export interface Write {
  time: number
  values: Values
  /** The journey's Cookie header, if it got cookies of its own. */
  cookies?: string
  /** Set if the journey stopped before its last write: how many steps it completed, and the last acknowledged write. */
  stop?: { steps: number; acknowledged?: string }
  /** A step was tried again, and `verify` can see only what its last try made. */
  hidesTry?: boolean
}

export interface Reader {
  /** `unseen` names a step whose write `verify` has no way to find. */
  read: (write: Write) => Promise<Finding | { unseen: string } | undefined>
  describe: (write: Write) => string
  /** Two writes that are read by the same request give the same text. */
  identify: (write: Write) => string
}

const MOST_KEPT = 1_000_000
const AT_ONCE = 8
const EXAMPLES = 3
// A service may write in the background, so flawed writes are read again at this interval while it is catching up.
const CATCHING_UP = 1000
const IDLE_ROUNDS = 2
const MOST_ROUNDS = 30
// After this many unanswered read-backs in a row, the remaining writes are marked unanswered without being read.
const MOST_SILENT = 24

const isAcknowledged = ({ stop }: Write) => !stop || stop.acknowledged !== undefined

/** The writes that are still to be read, and a count of those for which there was no room. */
export class Writes {
  private kept: Write[] = []
  private dropped = 0

  constructor(private readonly most = MOST_KEPT) {}

  add(write: Write): void {
    if (this.kept.length < this.most) this.kept.push(write)
    else if (isAcknowledged(write)) this.dropped++
  }

  /** The writes made since `time`. Earlier ones are discarded. */
  since(time: number): { writes: Write[]; dropped: number } {
    const { dropped } = this
    this.dropped = 0
    this.kept = this.kept.filter((write) => write.time >= time)
    return { writes: [...this.kept], dropped }
  }
}

async function readAll(writes: Write[], { read }: Reader, unseen: Map<Write, string>, signal: AbortSignal) {
  const flawed = new Map<Write, Finding>()
  const queue = writes.values()
  let silent: Finding[] = []
  async function work() {
    for (const write of queue) {
      const skipped = signal.aborted ? { flaw: 'unanswered' as const, found: 'the run ended' } : silent[MOST_SILENT]
      if (skipped && !isAcknowledged(write)) continue
      const seen = skipped ?? (await read(write))
      const finding = seen && 'flaw' in seen ? seen : undefined
      if (seen && 'unseen' in seen) unseen.set(write, seen.unseen)
      if (finding) flawed.set(write, finding)
      if (!skipped && isAcknowledged(write)) silent = finding?.flaw === 'unanswered' ? [...silent, finding] : []
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return flawed
}

/** Says where a journey stopped early. A rollback looks like a lost write, so `withRemedy` adds how to declare one. */
function aboutStop({ stop }: Write, withRemedy: boolean): string {
  if (!stop) return ''
  if (stop.acknowledged === undefined) return ', for a write that got an error'
  const remedy = withRemedy ? ' (if that is a rollback, give the step `verify: false`)' : ''
  return `, for a journey that failed after ${stop.acknowledged}${remedy}`
}

export async function readBack(
  { writes, dropped }: ReturnType<Writes['since']>,
  newReader: () => Reader,
  signal: AbortSignal,
): Promise<Verification> {
  const reader = newReader()
  const whole = writes.filter(({ stop }) => !stop)
  const newest = whole.at(-1)
  const unseen = new Map<Write, string>()
  let flawed = await readAll(writes, reader, unseen, signal)
  let idle = 0
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (flawed.size === 0 || idle >= IDLE_ROUNDS || signal.aborted) break
    await sleep(CATCHING_UP)
    const again = writes.filter((write) => flawed.has(write))
    const still = await readAll(again, newReader(), unseen, signal)
    // When the newest write is missing and older ones are not, a batch may still be due.
    const isBehind = newest && still.get(newest)?.flaw === 'lost' && whole.some((write) => !still.has(write))
    idle = still.size < flawed.size || isBehind ? 0 : idle + 1
    flawed = still
  }
  const having = (flaw: Flaw) => writes.filter((write) => flawed.get(write)?.flaw === flaw)
  const examples = FLAWS.flatMap((flaw) =>
    having(flaw)
      .slice(0, EXAMPLES)
      .map((write, index) => ({
        flaw,
        time: write.time,
        request: reader.describe(write),
        found: `${flawed.get(write)?.found}${aboutStop(write, flaw === 'lost' && index === 0)}`,
      })),
  )
  const counts = Object.fromEntries(FLAWS.map((flaw) => [flaw, having(flaw).length])) as Record<Flaw, number>
  const read = writes.filter((write) => flawed.has(write) || (isAcknowledged(write) && !unseen.has(write)))
  const [step] = unseen.values()
  return {
    acknowledged: read.length + unseen.size + dropped,
    read: read.length,
    times: read.map(({ time }) => time),
    alike: whole.length - new Set(whole.map(reader.identify)).size,
    unseen: step === undefined ? undefined : { step, count: unseen.size },
    retried: read.filter(({ hidesTry }) => hidesTry).length,
    ...counts,
    examples,
  }
}
