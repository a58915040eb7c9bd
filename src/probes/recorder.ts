import {
  addTo,
  emptyBlock,
  joined,
  PENDING,
  quantile,
  type Block,
  type PhaseRecording,
  type RequestRecording,
  type Sample,
  type Span,
} from '../model/histogram.js'
import { MEASURED_PHASES } from '../model/result.js'

const MOST_BLOCKS = 128
const MOST_CAUSES = 20

/** Keeps the last few seconds' samples, and folds older ones into histograms. */
export class Recorder {
  /** In the order in which they started. */
  readonly recent: Sample[] = []
  readonly recording: RequestRecording
  // Samples live long enough to reach the old heap, which would grow with them, so they are used again.
  private readonly spare: Sample[] = []
  private folded = 0
  private readonly widths = { baseline: 1000, during: 1000, after: 1000 }
  private point: { time: number; block: Block } | undefined

  /** `step` is the width of a point on the timeline. */
  constructor(
    probe: RequestRecording['probe'],
    private readonly step: number,
  ) {
    this.recording = { probe, phases: {}, timeline: [], lag: emptyBlock() }
  }

  /** The pending sample of a request that starts now. */
  begin(start: number, lag: number): Sample {
    const sample = this.spare.pop() ?? { start, latency: PENDING, error: undefined }
    sample.start = start
    sample.latency = PENDING
    sample.error = undefined
    this.recent.push(sample)
    addTo(this.recording.lag, lag)
    return sample
  }

  /** Whether every request that started before this time has its outcome. */
  settled(time: number): boolean {
    return !this.recent.some((sample) => sample.start < time && sample.latency === PENDING)
  }

  /** Files the samples that started before `until` under their phases, and forgets those from before `keepFrom`. */
  fold(spans: Span[], until: number, keepFrom: number): void {
    for (let sample; (sample = this.recent[this.folded]) && sample.start < until && sample.latency !== PENDING;) {
      this.file(sample, spans)
      this.folded++
    }
    const kept = this.recent.findIndex((sample, index) => index >= this.folded || sample.start >= keepFrom)
    const forgotten = this.recent.splice(0, kept === -1 ? this.folded : kept)
    this.folded -= forgotten.length
    for (const sample of forgotten) this.spare.push(sample)
  }

  /** Files all that have an outcome. Those still in flight are left out. */
  finish(spans: Span[]): RequestRecording {
    for (const sample of this.recent.splice(0).slice(this.folded))
      if (sample.latency !== PENDING) this.file(sample, spans)
    this.plot()
    return this.recording
  }

  private file({ start, latency, error }: Sample, spans: Span[]): void {
    const span = spans.findLast((candidate) => candidate.start <= start)
    if (!span || span.name === 'ready') return
    // A point is drawn at its start, so one that ran into the next phase would show a fault before it began.
    if (this.point && (start >= this.point.time + this.step || span.start > this.point.time)) this.plot()
    this.point ??= { time: start, block: emptyBlock() }
    addTo(this.point.block, latency, error)

    const name = MEASURED_PHASES.find((phase) => phase === span.name)
    if (!name || start >= span.end) return
    const phase: PhaseRecording = (this.recording.phases[name] ??= { blocks: [], causes: new Map() })
    while (start - span.start >= MOST_BLOCKS * this.widths[name]) {
      const { blocks } = phase
      phase.blocks = blocks.flatMap((_, index) => (index % 2 ? [] : joined(blocks.slice(index, index + 2))))
      this.widths[name] *= 2
    }
    const index = Math.floor((start - span.start) / this.widths[name])
    while (phase.blocks.length <= index) phase.blocks.push(emptyBlock())
    addTo(phase.blocks[index] as Block, latency, error)
    if (error !== undefined && (phase.causes.has(error) || phase.causes.size < MOST_CAUSES)) {
      phase.causes.set(error, (phase.causes.get(error) ?? 0) + 1)
    }
  }

  private plot(): void {
    if (!this.point) return
    const { time, block } = this.point
    const [latency_p50, latency_p95] = [quantile(block, 0.5), quantile(block, 0.95)]
    this.recording.timeline.push({ time, error_rate: block.errors / block.count, latency_p50, latency_p95 })
    this.point = undefined
  }
}
