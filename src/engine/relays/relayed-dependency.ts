// One dependency's relay, from its plan to its removal.
import type { RunningRelay } from '../../drivers/driver.js'
import { openRelay } from '../../drivers/relay/remote.js'
import { gaugesOf, RATE_SAMPLING, trafficTo, type Dependency } from '../../model/dependency.js'
import { ChaosError } from '../../model/errors.js'
import { isLoopback } from '../../model/network.js'
import type { Gauge, ExecContext } from '../../model/probe.js'
import { eventually } from '../../runtime/clock.js'
import { formatEndpoint } from '../../schema/fields.js'
import type { Redirect, AppliedRedirect } from './redirect.js'
import { authoritiesFor } from './trust.js'

function rateGauge(name: string, runningTotal: () => Promise<number>): Gauge {
  const read = async () => ({ values: [await runningTotal()] })
  return { kind: 'gauge', name, unit: 'per_second', ...RATE_SAMPLING, open: () => Promise.resolve(read) }
}

export class RelayedDependency {
  /** Once it is in. */
  running?: RunningRelay
  readonly commands: string[]
  readonly undo: string[]

  constructor(
    readonly dependency: Dependency,
    readonly redirect: Redirect,
  ) {
    const opens = this.opensTls ? ['# open its TLS, with a certificate authority made for this run'] : []
    this.commands = [...redirect.commands, ...opens]
    this.undo = redirect.undo
  }

  get opensTls(): boolean {
    return this.dependency.readsHttp && this.dependency.scheme === 'https'
  }

  /** Also gives the certificate that clients must trust, if TLS is opened. */
  async apply(
    place: ExecContext,
    lifetime: number,
    fail: (error: ChaosError) => void,
  ): Promise<AppliedRedirect & { authority?: string; undo: () => Promise<void> }> {
    const { name, host, port, scheme, ca, variable, readsHttp, guessed, isScanned } = this.dependency
    const relay = openRelay({ label: name || formatEndpoint({ host, port }), fail })
    try {
      // The service now names the relay as the host, where the dependency expects itself.
      const asDialled = variable && new URL(`${scheme ?? 'http'}://${formatEndpoint({ host, port })}`).host
      if (readsHttp || guessed) await relay.readHttp(asDialled, guessed)
      if (guessed) await relay.overhear()
      if (guessed ?? isScanned) await relay.follow()
      const loopbacks = variable !== undefined || isLoopback(host) ? ['localhost', '127.0.0.1', '::1'] : []
      const names = [...new Set([host, ...loopbacks])]
      const tls = this.opensTls && { names, host, orAsAsked: !variable, ca: authoritiesFor(ca, place) }
      const authority = tls ? await relay.openTls(tls) : undefined
      const applied = await this.redirect.apply(relay, lifetime)
      this.running = { ...applied, relay }
      return { ...applied, authority, undo: applied.undo ?? relay.close }
    } catch (error) {
      await relay.close()
      throw error
    }
  }

  /** Throws if nothing listens at the dependency's address within that time. */
  async find(patience: number, signal: AbortSignal): Promise<void> {
    let why: string | undefined
    const isThere = async () => {
      why = await this.running?.relay.whyUnreachable()
      return !why
    }
    if ((await isThere()) || (await eventually(isThere, { within: patience, every: 200, signal }))) return
    throw new ChaosError(
      `Nothing listens at ${formatEndpoint(this.dependency)}, the address of the dependency ${this.dependency.name} (${why}).`,
      'Start it before the experiment, or under `setup`, `compose` or `background`. Or correct its address.',
    )
  }

  gauges(prefix = this.dependency.name): Gauge[] {
    const { connections, calls } = gaugesOf(prefix)
    return [this.rate(connections, 'connections'), ...(this.dependency.readsHttp ? [this.rate(calls, 'calls')] : [])]
  }

  /** The bytes a second that it is sent. No report shows them. */
  traffic(): Gauge {
    return rateGauge(trafficTo(this.dependency.name), async () => (await this.running?.relay.bytesSent()) ?? 0)
  }

  private rate(name: string, of: 'connections' | 'calls'): Gauge {
    return rateGauge(name, async () => {
      if (!this.running) throw new Error('its relay is not in')
      const counts = await this.running.relay.counts()
      if (counts.connections === 0) throw new Error(this.running.idle)
      if (of === 'calls' && counts.unreadable > 0)
        throw new Error(`what is sent to ${this.dependency.name} is not HTTP/1`)
      const refused = of === 'connections' ? await this.running.refused?.() : undefined
      return counts[of] + (refused ?? 0)
    })
  }
}
