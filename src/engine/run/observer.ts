// Runs the probes, and keeps what they see.
import { setMaxListeners } from 'node:events'
import { outOfDescriptors } from '../../model/errors.js'
import type { GaugeHistory, RequestHistory } from '../../model/history.js'
import type { Outcome, Probe, RequestProbe, Sender, ExecContext, Tracker, Verification } from '../../model/probe.js'
import { Recorder, type Edges } from '../../probes/recorder.js'
import { sample, sampleRate } from '../../probes/sampler.js'
import { schedule, type Schedule } from '../../probes/scheduler.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import type { Clock } from '../../runtime/clock.js'

export class Observer {
  readonly gauges: GaugeHistory[] = []
  /** By probe. */
  readonly verifiers = new Map<string, NonNullable<Sender['verify']>>()
  private readonly recorders: Recorder[] = []
  private readonly edges: Edges = { cuts: [], lifts: [] }
  private readonly starters: ((lastChange: () => number | undefined) => void)[] = []
  private readonly schedules = new Map<string, Schedule>()
  private readonly stopped = new AbortController()
  private nextEdge = new AbortController()
  private warmAt = Infinity
  private short = false
  private mostInFlight = Infinity
  /** Writes from before this time have been read back. */
  private readUpTo = 0

  constructor(
    private readonly clock: Clock,
    private readonly fail: (error: unknown) => void,
  ) {
    setMaxListeners(0, this.stopped.signal)
  }

  get requests(): RequestHistory[] {
    return this.recorders.map(({ history }) => history)
  }

  /** Gets the probes ready, without sending anything. */
  async open(probes: Probe[], execContext: ExecContext): Promise<void> {
    for (const probe of probes) {
      if (probe.kind === 'gauge') {
        const { kind, name, unit, interval, lag, counter, rate } = probe
        const recorded = { gauge: { kind, name, unit, interval, lag, counter, rate }, samples: [] }
        const read = await probe.open(execContext)
        this.gauges.push(recorded)
        const { clock, stopped } = this
        const edges = () => ({ last: this.edges.cuts.at(-1) ?? 0, next: this.nextEdge.signal, warmAt: this.warmAt })
        this.starters.push((lastChange) => {
          const sampling = rate
            ? sampleRate(recorded, read, clock, edges, stopped.signal)
            : sample(recorded, read, clock, lastChange, stopped.signal)
          sampling.catch(this.fail)
        })
      } else {
        const recorder = new Recorder(probe, this.edges, execContext.mask)
        const steps = (probe.steps ?? []).map(
          ({ name }) => new Recorder({ ...probe, name }, this.edges, execContext.mask),
        )
        if (steps.length > 0) recorder.history.steps = steps.map(({ history }) => history)
        const opened = await probe.open(execContext, this.trackerFor(steps))
        if (opened.verify) this.verifiers.set(probe.name, opened.verify)
        const sender = this.watched(opened, probe.name)
        this.recorders.push(recorder)
        this.starters.push(() => {
          const running = schedule(probe, sender, this.clock, recorder)
          running.limitInFlight(this.mostInFlight)
          this.schedules.set(probe.name, running)
        })
      }
    }
  }

  /** Starts those that have been opened since the last call. `lastChange` gives the time at which the faults last began or ended. */
  start(lastChange: () => number | undefined): void {
    for (const start of this.starters.splice(0)) start(lastChange)
  }

  /** While they are held, the request probes send nothing by themselves. By default that is all of them. */
  hold(on: boolean, probes?: Pick<Probe, 'name'>[]): void {
    for (const [own, running] of this.schedules) if (probes?.some(({ name }) => name === own) ?? true) running.hold(on)
  }

  /** The parts of the answers that keep taking new values, with when each last did. */
  get movingFields(): { probe: string; path: string; moments: number[] }[] {
    return this.recorders.flatMap(({ history, moving }) =>
      moving.moments.map(([path, moments]) => ({ probe: history.probe.name, path, moments })),
    )
  }

  learnAnswers(on: boolean): void {
    for (const recorder of this.recorders) recorder.learnAnswers(on)
  }

  /** From now on a probe skips what comes due while so many of its requests are in flight. */
  limitInFlight(most: number): void {
    this.mostInFlight = most
    for (const running of this.schedules.values()) running.limitInFlight(most)
  }

  /** The probes then take turns, and do not all send at the same moment. */
  setRates(rates: Pick<RequestProbe, 'name' | 'rate'>[]): void {
    for (const [index, { name, rate }] of rates.entries()) {
      this.schedules.get(name)?.setRate(rate, (index + 1) / rates.length)
      for (const { probe } of this.requests) if (probe.name === name) probe.rate = rate
    }
  }

  /** One request beside the schedule. Gives nothing if it is dropped, or if `over` aborts first. */
  sendNow(name: string, over = this.stopped.signal): Promise<Outcome | undefined> {
    const sent = this.schedules.get(name)?.sendNow() ?? Promise.resolve(undefined)
    return unlessAborted(sent, over).catch(() => undefined)
  }

  /** Reads back the acknowledged writes, by probe. By default, those since it last did. */
  async readBack(signal: AbortSignal, since = this.readUpTo): Promise<Record<string, Verification>> {
    this.readUpTo = this.clock.now()
    const found: Record<string, Verification> = {}
    for (const [name, verify] of this.verifiers) found[name] = await verify(since, signal)
    return found
  }

  /** The time now, as an edge: requests from before it are kept apart from those after. */
  mark(): number {
    const now = this.clock.now()
    this.edges.cuts.push(now)
    this.nextEdge.abort()
    this.nextEdge = new AbortController()
    return now
  }

  /** The edge at which the warm-up ends. What was counted until then is in no later rate. */
  markWarm(): number {
    this.warmAt = this.mark()
    return this.warmAt
  }

  /** An edge at which a fault is lifted, so that answers which came only after it can be counted apart. */
  markLifting(): number {
    const now = this.mark()
    if (!this.edges.lifts.includes(now)) this.edges.lifts.push(now)
    return now
  }

  private trackerFor(steps: Recorder[]): Tracker {
    const { now } = this.clock
    return {
      now,
      begin(index) {
        const recorder = steps[index]
        const start = now()
        const slice = recorder?.begin(start, 0)
        return (outcome) => {
          if (!recorder || !slice) return
          if (outcome) recorder.finish(slice, start, now() - start, outcome)
          else recorder.forget(slice)
        }
      },
    }
  }

  /** A request that we could not even send is our failure, and not the service's. */
  private watched(sender: Sender, name: string): Sender {
    const send: Sender['send'] = (done) =>
      sender.send((outcome) => {
        const shortage = outcome.failed && outOfDescriptors(outcome.name.split(' ').at(-1), `The probe ${name}`)
        if (!shortage) return done(outcome)
        if (!this.short) this.fail(shortage)
        this.short = true
      })
    return { send, close: () => sender.close() }
  }

  stop(): void {
    this.stopped.abort()
    try {
      const running = [...this.schedules.values()]
      this.schedules.clear()
      for (const one of running) one.stop()
    } catch (error) {
      this.fail(error)
    }
  }
}
