import type { Change, Host } from '../model/command.js'
import type { PortPair } from '../model/dependency.js'
import type { ChaosError } from '../model/errors.js'
import type { Evidence } from '../model/history.js'
import type { Step } from '../model/step.js'
import type { Site } from '../model/target.js'
import { shellLine } from '../runtime/shell.js'
import type { RemoteRelay } from './relay/remote.js'
import type { TrafficCounter } from './traffic.js'

export interface Applied {
  /** Polled while the fault is on. A fixture, which only prepares for a fault, has none. */
  evidence?(): Promise<Evidence>
  /** What putting it in did to the service, for a fixture that is not invisible. */
  note?: string
  /** Takes it back, and checks that it is gone. Throws if anything is left. */
  undo(): Promise<void>
  /** Ends what it has left in place on purpose, once the service's recovery has been judged. */
  release?(): Promise<void>
}

export interface Operation {
  commands: string[]
  undo: string[]
  /** `lifetime` is how long it is meant to stay. If this throws, nothing is in place, or the error says what is. */
  apply(lifetime: number, signal: AbortSignal): Promise<Applied>
  /** For a fault that breaks something which the service has to use, or it shows nothing. */
  traffic?: TrafficCounter
}

/** What goes in before the baseline and stays, and what switches each step on. */
export interface Driven<S> {
  fixtures(step: S): Operation[]
  operation(step: S): Operation
}

/** A relay, with whatever redirects the traffic to it. */
export interface RunningRelay {
  relay: RemoteRelay
  /** The advice for when nothing has come through. */
  idle: string
  /** Other programs were connected to the dependency when the relay went in, and were left alone. */
  isShared?: boolean
  /** Has the kernel refuse new connections. Without it, the relay resets them. */
  refuse?(on: boolean): Promise<void>
  /** Has the kernel drop the packets of these connections, and of no others. Without it, keep-alives are answered. */
  dropPackets?(connections: PortPair[]): Promise<void>
  /** Running totals of the connections that were refused, and of the packets that went round the relay. */
  packetCounts?: () => Promise<{ refused: number; bypassed: number }>
  /** The total of refused connections alone. It runs no command while nothing is being refused. */
  refused?: () => Promise<number>
}

export interface DriverContext {
  site: Site
  /** Unique to the run and the site. */
  tag: string
  /** The relay of one of the experiment's dependencies: how a plan shows it, and once it is in, the running relay. */
  relayOf: (name: string) => Pick<Operation, 'commands' | 'undo'> & { running?: RunningRelay }
  /** Ends the run, for what goes wrong while nobody is asking. */
  fail: (error: ChaosError) => void
  startLoad(probe: string, rate: number): Promise<{ sent(): number; stop(): void }>
}

/** Sees all the steps of its kind on one site, and checks without touching anything that they can be applied. */
export type Driver<S extends Step> = (steps: S[], on: DriverContext) => Driven<S> | Promise<Driven<S>>

export const described = ({ run, undo }: Pick<Change, 'run' | 'undo'>) => ({
  commands: run.map(shellLine),
  undo: undo.map(shellLine),
})

export const held = (host: Host, change: Change): Operation => ({
  ...described(change),
  apply: async (lifetime) => ({ undo: await host.hold(change, lifetime) }),
})

export const withoutFixtures = <S>(operation: (step: S) => Operation): Driven<S> => ({ fixtures: () => [], operation })

/** A fault that is in place and has met so much traffic. `idle` is the advice for when it has met none. */
export const trafficEvidence = (traffic: number, text: string, idle: string): Evidence => ({
  state: 'on',
  traffic,
  text: traffic > 0 ? text : idle,
})

export const packetEvidence = (count: number) =>
  trafficEvidence(
    count,
    `${count} packets matched`,
    'no packet matched: check that the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`',
  )
