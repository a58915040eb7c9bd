// Files a probe's requests under short slices of time, in a bounded space.
import { addTo, emptyBlock, joined } from '../model/histogram.js'
import { outcomesOf, SLICE, TIMED_OUT, type RequestHistory, type Slice } from '../model/history.js'
import type { Fields, Outcome } from '../model/probe.js'
import { bySection, isRedirect, looksWrong, withoutDestination } from '../model/redirect.js'
import { clip, oneLine } from '../runtime/printable.js'
import { MovingFields } from './moving-fields.js'
import type { RequestLog } from './scheduler.js'
import { UsualAnswer } from './usual-answer.js'

const MOST_OLD_SLICES = 1024
// Stop conditions look at the last few seconds, which are never merged.
const FRESH = 10_000
const MOST_OUTCOMES = 30
const MOST_CHANGES = 20
const MOST_EXAMPLES = 200
const EXAMPLE_LENGTH = 200

/** The moments that the observer has marked. */
export interface Edges {
  /** No slice reaches across one of these. */
  cuts: number[]
  /** When a fault was lifted. */
  lifts: number[]
}

function addLate(late: Slice['late'], { lifted, outcome, count }: Slice['late'][number]): void {
  const known = late.find((other) => other.lifted === lifted && other.outcome === outcome)
  if (known) known.count += count
  else late.push({ lifted, outcome, count })
}

function merge(a: Slice, b: Slice): Slice {
  const late: Slice['late'] = []
  for (const entry of [...a.late, ...b.late]) addLate(late, entry)
  const lastAnswer = Math.max(a.lastAnswer, b.lastAnswer)
  const smallest = Math.min(a.smallest, b.smallest)
  return {
    ...joined([a, b]),
    start: a.start,
    end: b.end,
    pending: 0,
    lastAnswer,
    smallest,
    changes: a.changes ?? b.changes,
    outcomes: outcomesOf([a, b]),
    late,
  }
}

/** Where an outage ends, neighbours differ. Keeping those apart for longer keeps the time of recovery sharp. */
const alike = (a: Slice, b: Slice) => a.errors > 0 === b.errors > 0 && a.max < 4 * b.max && b.max < 4 * a.max

/** Once there are many outcomes, a new one is filed under a coarser name. */
function boundedName(name: string, seen: string[], failed: boolean): string {
  if (seen.length < MOST_OUTCOMES || seen.includes(name)) return name
  if (failed) return 'other'
  if (!isRedirect(name)) return name
  const section = bySection(name)
  // Room is left for error pages, which may first be seen when ids that are words have taken the rest.
  const room = (looksWrong(section) ? 3 : 2) * MOST_OUTCOMES
  return seen.length < room || seen.includes(section) ? section : withoutDestination(name)
}

export class Recorder implements RequestLog<Slice> {
  readonly history: RequestHistory
  moving = new MovingFields()
  /** When each outcome last gave an example. */
  private readonly exemplified = new Map<string, number>()
  private usual = new UsualAnswer()
  private isLearning = false
  private width = SLICE
  private compactAt = 1.5 * MOST_OLD_SLICES

  constructor(
    { name, type, rate, timeout, judgesRedirects }: RequestHistory['probe'],
    private readonly edges: Edges,
    private readonly mask: (text: string) => string,
  ) {
    const probe = { name, type, rate, timeout, judgesRedirects }
    this.history = { probe, slices: [], successes: [], failures: [], examples: [], lag: emptyBlock() }
  }

  /** While this is on, answers are what later ones are compared with. */
  learnAnswers(on: boolean): void {
    this.isLearning = on
    if (!on) return
    this.usual = new UsualAnswer()
    this.moving = new MovingFields()
  }

  begin(start: number, lag: number): Slice {
    addTo(this.history.lag, lag)
    let slice = this.history.slices.at(-1)
    if (!slice || start >= slice.start + SLICE || this.isCut(slice.start, start)) {
      if (this.history.slices.length >= this.compactAt) this.compact(start)
      slice = {
        ...emptyBlock(),
        start,
        end: start,
        pending: 0,
        lastAnswer: 0,
        smallest: Infinity,
        outcomes: new Map(),
        late: [],
      }
      this.history.slices.push(slice)
    }
    slice.end = start
    slice.pending++
    return slice
  }

  finish(
    slice: Slice,
    start: number,
    latency: number,
    { name, failed, detail, fields, size = Infinity, timedOut = name === TIMED_OUT }: Outcome,
  ): void {
    const seen = failed ? this.history.failures : this.history.successes
    const outcome = timedOut ? name : boundedName(name, seen, failed)
    if (!seen.includes(outcome)) seen.push(outcome)
    const end = start + latency
    slice.pending--
    addTo(slice, latency)
    slice.outcomes.set(outcome, (slice.outcomes.get(outcome) ?? 0) + 1)
    slice.smallest = Math.min(slice.smallest, size)
    if (timedOut) slice.timeouts++
    else slice.lastAnswer = Math.max(slice.lastAnswer, end)
    if (failed) slice.errors++
    else {
      for (const lifted of this.edges.lifts)
        if (start < lifted && lifted < end) addLate(slice.late, { lifted, outcome, count: 1 })
    }
    if (detail) this.keepExample(start, outcome, detail)
    if (fields) this.compare(slice, fields, end)
  }

  forget(slice: Slice): void {
    slice.pending--
  }

  private compare(slice: Slice, fields: Fields, time: number): void {
    this.moving.note(fields, time, this.isLearning)
    if (this.isLearning) return this.usual.learn(fields)
    const changes = this.usual.changesIn(fields)
    if (changes.length > 0) slice.changes = [...(slice.changes ?? []), ...changes].slice(0, MOST_CHANGES)
  }

  private isCut(from: number, to: number): boolean {
    return this.edges.cuts.some((cut) => from < cut && cut <= to)
  }

  /** One for each outcome between two edges: a 503 of the start-up does not speak for a 503 under the fault. */
  private keepExample(time: number, outcome: string, detail: () => string): void {
    const last = this.exemplified.get(outcome)
    if ((last !== undefined && !this.isCut(last, time)) || this.history.examples.length >= MOST_EXAMPLES) return
    this.exemplified.set(outcome, time)
    const text = clip(oneLine(this.mask(detail())), EXAMPLE_LENGTH)
    if (text) this.history.examples.push({ time, outcome, text })
  }

  /** Merges old neighbours, ever more widely, until few enough are left. */
  private compact(now: number): void {
    const { slices } = this.history
    const fresh = slices.findIndex((slice) => slice.pending > 0 || slice.end + slice.max > now - FRESH)
    const split = fresh === -1 ? slices.length : fresh
    let old = this.mergeNeighbours(slices.slice(0, split))
    while (old.length > MOST_OLD_SLICES && this.width < now) {
      this.width *= 2
      old = this.mergeNeighbours(old)
    }
    this.history.slices = [...old, ...slices.slice(split)]
    this.compactAt = this.history.slices.length + MOST_OLD_SLICES / 2
  }

  private mergeNeighbours(slices: Slice[]): Slice[] {
    const merged: Slice[] = []
    for (const slice of slices) {
      const last = merged.at(-1)
      const widest = last && alike(last, slice) ? this.width : this.width / 16
      if (last && slice.end - last.start < widest && !this.isCut(last.start, slice.start)) {
        merged[merged.length - 1] = merge(last, slice)
      } else merged.push(slice)
    }
    return merged
  }
}
