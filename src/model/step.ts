// Faults are an open set that compiles to this closed set of steps, all plain JSON.
import type { Endpoint } from '../schema/fields.js'
import type { Unit } from '../schema/units.js'
import type { Change, Command } from './command.js'
import type { RelayEffect } from './dependency.js'
import type { Effect, Scope } from './network.js'

/** How a shell step shows that it landed. */
export interface Meter {
  /**
   * Exits 0 while the fault holds, and otherwise prints why not. It may begin with a line such as `reaped 0 35`, whose
   * sum grows whenever a worker ends.
   */
  read: Command
  /** The evidence in words; with `amount`, what follows the figure. */
  shows: string
  /** The numbers that `read` prints, summed and scaled, must reach a level or grow by so much a second. */
  amount?: { unit: Unit; scale: number; level?: number; growth?: number }
}

export interface ShellStep extends Change {
  kind: 'shell'
  meter: Meter
  /** What it stops, if it is of no effect unless that is in use: some processes, or the site's container. */
  stops?: { pids: number[]; as: Command['as'] } | 'container'
}

/** Traffic shaped by tc. */
export interface ShapeStep {
  kind: 'shape'
  scope: Scope
  effect: Effect
}

/** Traffic dropped or rejected by nftables. */
export interface FilterStep {
  kind: 'filter'
  scope: Scope
  effect: Effect
}

/** Traffic through a relay in this process, which the application is pointed at. */
export interface RelayStep {
  kind: 'relay'
  listen: { host?: string; port: number }
  upstream: Endpoint
  effect: RelayEffect
}

/** Traffic through the relay of one of the experiment's dependencies. */
export interface DependencyStep {
  kind: 'dependency'
  name: string
  effect: RelayEffect
}

/** Loopback traffic that nftables turns into such a relay. */
export interface RedirectStep {
  kind: 'redirect'
  ports: number[]
  effect: RelayEffect
}

export interface LoadStep {
  kind: 'load'
  probe: string
  rate: number
}

export interface Manifest {
  apiVersion: string
  kind: string
  metadata: { name: string; namespace: string; labels: Record<string, string>; annotations: Record<string, string> }
  spec: Record<string, unknown>
}

export interface ResourceStep {
  kind: 'resource'
  manifest: Manifest
  /** It takes containers down, and they may serve for this long after Chaos Mesh calls it injected. */
  grace?: number
}

export type Step =
  ShellStep | ShapeStep | FilterStep | RelayStep | DependencyStep | RedirectStep | LoadStep | ResourceStep

/** Labels that mark a Kubernetes resource as this tool's, and the annotation that lists its pods. */
export const MANAGED_BY = { 'app.kubernetes.io/managed-by': 'chaos-action' }
export const RUN_LABEL = 'chaos-action/run'
export const PODS_ANNOTATION = 'chaos-action/pods'

/** How long after its planned end a fault's own timer, or the guard's, ends it if nothing else has. */
export const BACKSTOP = 30_000
