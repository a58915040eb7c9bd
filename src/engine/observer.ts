// Runs the probes, and keeps what they see under the phase in which it happened.
import { windowFor } from '../judge/recovery.js'
import { WINDOW } from '../judge/tripwires.js'
import type { Probe, ReadGauge, RequestProbe, Sender, Surroundings } from '../model/probe.js'
import { PENDING, type GaugeRecording, type Recording, type Span } from '../model/histogram.js'
import type { Phase } from '../model/result.js'
import { Recorder } from '../probes/recorder.js'
import { sample } from '../probes/sampler.js'
import { schedule, type Schedule } from '../probes/scheduler.js'

const TIMELINE_POINTS = 240
const LEAST_STEP = 250
const SLACK = 2000

export class Observer {
  readonly spans: Span[] = []
  readonly requests: { probe: RequestProbe; sender: Sender; recorder: Recorder }[] = []
  readonly gauges: (GaugeRecording & { read: ReadGauge })[] = []
  /** Samples from here on may turn out to belong to the after phase, and are not filed yet. */
  undecidedFrom = Infinity
  private origin = performance.now()
  private schedules: Schedule[] = []
  private readonly stopped = new AbortController()

  readonly now = () => performance.now() - this.origin

  /** Gets the probes ready, without sending anything. `length` is about how long they will run. */
  async open(probes: Probe[], surroundings: Surroundings, length: number): Promise<void> {
    for (const probe of probes) {
      if (probe.kind === 'gauge') this.gauges.push({ gauge: probe, samples: [], read: await probe.open(surroundings) })
      else {
        const step = Math.max(LEAST_STEP, length / TIMELINE_POINTS, windowFor(probe.rate) / 3)
        this.requests.push({ probe, sender: await probe.open(surroundings), recorder: new Recorder(probe, step) })
      }
    }
  }

  start(): void {
    this.origin = performance.now()
    this.spans.push({ name: 'ready', start: 0, end: Infinity })
    this.schedules = this.requests.map(({ probe, sender, recorder }) =>
      schedule(probe, sender, this.now, (start, lag) => recorder.begin(start, lag)),
    )
    const clock = { now: this.now, changedAt: () => (this.span('recovery') ?? this.span('during'))?.start }
    for (const recording of this.gauges) void sample(recording, recording.read, clock, this.stopped.signal)
  }

  span(name: Phase): Span | undefined {
    return this.spans.find((span) => span.name === name)
  }

  /** The phase that is on now, if any. */
  get phase(): Span | undefined {
    return this.spans.findLast((span) => span.end > this.now())
  }

  /** Ends the present phase. Until the next begins, requests count for none. */
  leave(at = this.now()): void {
    const last = this.spans.at(-1)
    if (last) last.end = Math.min(last.end, Math.max(last.start, at))
  }

  enter(name: Phase, start = this.now(), end = Infinity): void {
    this.leave(start)
    this.spans.push({ name, start, end })
  }

  /** Whether every request that started before this time has its outcome. */
  settled(time: number): boolean {
    return this.requests.every(({ recorder }) => recorder.settled(time))
  }

  fold(): void {
    const now = this.now()
    for (const { probe, recorder } of this.requests) {
      const keepFrom = now - probe.timeout - Math.max(WINDOW, 2 * windowFor(probe.rate)) - SLACK
      recorder.fold(this.spans, Math.min(now, this.undecidedFrom), keepFrom)
    }
  }

  /** The worst probe's p95 latency and error rate, over the requests that ended in the last second. */
  lastSecond(): { latency?: number; errorRate?: number } {
    const since = this.now() - 1000
    const figures = this.requests.flatMap(({ recorder }) => {
      const ended = recorder.recent.filter(({ start, latency }) => latency !== PENDING && start + latency > since)
      const latency = Float64Array.from(ended, (one) => one.latency).sort()[Math.floor(ended.length * 0.95)]
      return latency === undefined
        ? []
        : { latency, errorRate: ended.filter(({ error }) => error !== undefined).length / ended.length }
    })
    if (figures.length === 0) return {}
    return {
      latency: Math.max(...figures.map((f) => f.latency)),
      errorRate: Math.max(...figures.map((f) => f.errorRate)),
    }
  }

  /** What has been filed so far. */
  get recording(): Recording {
    return { spans: this.spans, requests: this.requests.map(({ recorder }) => recorder.recording), gauges: this.gauges }
  }

  stop(): void {
    if (this.stopped.signal.aborted) return
    this.stopped.abort()
    this.leave()
    // Before the requests in flight are given up, which would make failures of them.
    for (const { recorder } of this.requests) recorder.finish(this.spans)
    for (const running of this.schedules) running.stop()
  }
}
