// Follows every probe, and the Ready pods, from the end of the harm until the service is back.
import { isMeasured } from '../judge/gauges.js'
import { RecoveryTracker, windowFor } from '../judge/recovery.js'
import { READY_PODS } from '../schema/criterion.js'
import { ChaosError } from '../model/errors.js'
import { joined } from '../model/histogram.js'
import type { Observer } from './observer.js'

export class Recovery {
  private readonly trackers: { name: string; tracker: RecoveryTracker; advance(): void }[]

  /** `readyPods` is the count that must come back, if any must. */
  constructor(
    private readonly origin: number,
    private readonly observer: Observer,
    noiseFloor: number,
    private readonly readyPods: number | undefined,
  ) {
    this.trackers = observer.requests.map(({ probe, recorder }) => {
      const baseline = joined(recorder.recording.phases.baseline?.blocks ?? [])
      const tracker = new RecoveryTracker(origin, baseline, noiseFloor, windowFor(probe.rate))
      return { name: probe.name, tracker, advance: () => tracker.advance(recorder.recent, observer.now()) }
    })
  }

  advance(): void {
    for (const entry of this.trackers) entry.advance()
  }

  /** The earliest time at which everything may have been back. */
  get start(): number {
    return Math.max(this.origin, this.pods.start, ...this.trackers.map(({ tracker }) => tracker.start))
  }

  /** What is not back yet. */
  get lagging(): string[] {
    const probes = this.trackers
      .filter(({ tracker }) => !tracker.recovered)
      .map(({ name }) => `${name} is not back to its baseline`)
    return this.pods.lacking ? [...probes, this.pods.lacking] : probes
  }

  /** By probe, and for the whole service under `undefined`. Infinity for what is not back. Throws if that is unknown. */
  times(): Map<string | undefined, number> {
    this.assertCounted()
    const times = new Map<string | undefined, number>(
      this.trackers.map(({ name, tracker }) => [name, tracker.recovered ? tracker.start - this.origin : Infinity]),
    )
    if (times.size > 0 || this.readyPods !== undefined)
      times.set(undefined, this.lagging.length > 0 ? Infinity : this.start - this.origin)
    return times
  }

  /** A cluster that does not answer says nothing about the service, which must not be blamed for it. */
  private assertCounted(): void {
    const last = this.podSamples.at(-1)
    if (!this.pods.lacking || !last || isMeasured(last)) return
    const hint = "Check that the cluster's API server is up and can be reached from here."
    throw new ChaosError(`The Ready pods cannot be counted: ${last.error}`, hint, { kind: 'retryable' })
  }

  private get podSamples() {
    const samples = this.observer.gauges.find(({ gauge }) => gauge.name === READY_PODS)?.samples ?? []
    return samples.filter(({ time }) => time >= this.origin)
  }

  /** The pods are back at the first full count after the last short one, and must still be once the faults end. */
  private get pods(): { start: number; lacking?: string } {
    const { origin, observer, readyPods: wanted, podSamples: samples } = this
    if (wanted === undefined) return { start: origin }
    const counts = samples.filter(isMeasured)
    const back = counts.slice(counts.findLastIndex(({ sum }) => sum < wanted) + 1)
    const faultsEnded = observer.span('recovery')?.start ?? Infinity
    const start = back[0]?.time ?? observer.now()
    if (back.some(({ time }) => time >= faultsEnded)) return { start }
    const last = samples.at(-1)
    if (last && isMeasured(last)) return { start, lacking: `${last.sum} of ${wanted} pods are Ready` }
    return { start: observer.now(), lacking: 'the Ready pods cannot be counted' }
  }
}
