// A number of copies beside the first start: starting them, comparing their traffic with its, and ending them.
import { total } from '../../judge/requests.js'
import { ChaosError } from '../../model/errors.js'
import { isSettled } from '../../model/history.js'
import { AbortScope } from '../../runtime/abort-scope.js'
import { connectionLimitOf, startsAtOnce, type Needs } from '../../scan/capacity.js'
import type { Traffic } from '../../scan/interference.js'
import { formatDuration } from '../../schema/units.js'
import { Copy } from './copy.js'
import { activitiesOf, countTraffic, type Rates } from './measuring.js'
import type { NewCopy, ServiceUnderScan } from './service.js'
import type { TrialLog } from './trial-log.js'

// A copy that takes this much longer to start than the first did is waiting for something, such as a lock.
const PATIENCE = { times: 2, more: 6000 }
// An overlay on a dead network disk would wait for ever.
const OPENING = 30_000
// How long traffic is counted, and how long the work of the last requests may go on before that.
const COUNTING = { length: 1000, after: 200 }
// Pools grow under faults. The copies have to go when they have this share of a dependency's connections.
const MOST_CONNECTIONS = 0.8

export class Copies {
  /** Those that have become ready. */
  readonly ready: Copy[] = []
  /** It ends as soon as anything goes wrong with any of them. */
  readonly scope: AbortScope
  private readonly made: NewCopy[] = []

  constructor(
    private readonly first: Copy,
    private readonly service: ServiceUnderScan,
    private readonly log: TrialLog,
  ) {
    this.scope = new AbortScope(first.runtime.scope.signal)
  }

  /** No probe sends until `compare`: the starts need the cores, and the first start's files should lie still. */
  async start(count: number, needs: Needs): Promise<void> {
    const { first, scope } = this
    const patience = Math.min(first.experiment.ready_timeout, PATIENCE.times * needs.start.time + PATIENCE.more)
    const experiment = { ...first.experiment, ready_timeout: Math.ceil(patience / 1000) * 1000, checks: [] }
    const startSome = async () => {
      while (this.made.length < count && !scope.signal.aborted) {
        const made = this.service.copy(experiment, scope)
        this.made.push(made)
        const { signal } = made.runtime.scope
        signal.addEventListener('abort', () => scope.end(signal.reason))
        const service = await first.runtime.clock.atMost(OPENING, made.open())
        if (!service) throw new ChaosError(`Its sandbox was not made within ${formatDuration(OPENING)}.`, '')
        const copy = new Copy(experiment, service, made.runtime, this.log, false)
        await copy.start()
        await copy.settle()
        copy.stage.observer.hold(true)
        this.ready.push(copy)
      }
    }
    first.stage.observer.hold(true)
    await Promise.all(Array.from({ length: startsAtOnce(needs) }, () => scope.attempt(startSome)))
    scope.signal.throwIfAborted()
  }

  /** Measures the copies' baselines, and gives each dependency's traffic. */
  async compare(): Promise<(id: string) => Traffic> {
    const { first, ready, scope } = this
    const { clock } = first.runtime
    const count = async (copy: Copy, length: number) => {
      const traffic = await countTraffic(copy.service, clock)
      await clock.pause(length, scope.signal)
      return traffic()
    }
    const isQuiet = () => [first, ...ready].every(({ stage }) => isSettled(stage.observer, Infinity))
    await clock.eventually(isQuiet, { within: Infinity, signal: scope.signal })
    await clock.pause(COUNTING.after, scope.signal)
    const [idleFirst, ...idle] = await Promise.all([first, ...ready].map((copy) => count(copy, COUNTING.length)))

    // The copies' requests are spread over the time between two, so that they do not all come at once.
    const gap = 1000 / Math.max(...first.stage.observer.requests.map(({ probe }) => probe.rate))
    const measure = async (copy: Copy, index: number) => {
      await clock.pause((gap * index) / ready.length, scope.signal)
      copy.stage.observer.hold(false)
      copy.stage.changeRates(copy.experiment)
      await copy.measureBaseline()
    }
    const baselines = ready.map((copy, index) => scope.attempt(() => measure(copy, index)))
    const beside = await count(first, first.experiment.baseline / 2)
    first.stage.observer.hold(false)
    await Promise.all(baselines)
    scope.signal.throwIfAborted()

    return (id) => {
      const of = (rates?: Rates) => rates?.get(id)?.messages ?? 0
      return {
        loaded: { first: of(first.usual), copies: ready.map(({ usual }) => of(usual)) },
        idle: { first: of(idleFirst), copies: idle.map(of) },
        beside: of(beside),
      }
    }
  }

  /** Says so if they have nearly all the connections that some dependency may allow. */
  async crowding(): Promise<string | undefined> {
    const all = await Promise.all([this.first, ...this.ready].map(({ service }) => activitiesOf(service)))
    return this.service.subjects.flatMap(({ id, name, kind = '' }) => {
      const [open, limit] = [total(all, (one) => one.get(id)?.open ?? 0), connectionLimitOf(kind)]
      return open > MOST_CONNECTIONS * limit
        ? `they came to hold ${open} connections to ${name}, which may allow only ${limit}`
        : []
    })[0]
  }

  /** The scope must have ended, and their trials with it. */
  async close(): Promise<void> {
    await Promise.all(this.made.map((made) => made.close()))
    this.first.stage.observer.hold(false)
  }
}
