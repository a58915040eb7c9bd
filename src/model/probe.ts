import type { Variables } from './environment.js'
import type { Unit } from '../schema/units.js'

/** A user's shell script on this machine. It cannot outlive this process. */
export interface Script {
  /** Its exit status; 127 when it could not start. */
  exited: Promise<number>
  /** The end of what it has printed. */
  output(): string
  /** Ends it and its children, after a time to exit by themselves. */
  stop(grace: number): Promise<void>
}

export interface Surroundings {
  cwd: string
  env: Variables
  monitoringUrl?: string
  launch(script: string): Script
}

export interface Sender {
  /** Starts one request and calls `done` once, with the cause if it failed. Returns a way to give it up. */
  send(done: (error?: string) => void): () => void
  close(): void
}

export interface RequestProbe {
  kind: 'request'
  name: string
  type: string
  /** Requests a second. */
  rate: number
  timeout: number
  /** The host that its requests go to. */
  host?: string
  /** The port, if the probe only connects to it. */
  connectsTo?: number
  open(surroundings: Surroundings): Promise<Sender>
}

export interface Reading {
  /** One for each series or target. */
  values: number[]
  /** True when the values may come from before the phase began. */
  stale?: boolean
}

/** Gets the time since the faults last began or ended, if they have. Throws when there is no data. */
export type ReadGauge = (since: number | undefined, signal: AbortSignal) => Promise<Reading>

export interface Gauge {
  kind: 'gauge'
  name: string
  unit: Unit
  interval: number
  /** A sample counts for a phase only this long after the phase began. */
  lag: number
  /** Each reading counts events since the last one, so a phase is judged on their sum. */
  counter?: true
  open(surroundings: Surroundings): Promise<ReadGauge>
}

export type Probe = RequestProbe | Gauge
