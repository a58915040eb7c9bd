import { shellLine, type Change, type Host } from '../model/command.js'
import type { Step } from '../model/step.js'
import type { Site } from '../model/target.js'

export interface Evidence {
  landed: boolean
  text: string
}

export interface Applied {
  /** Asked about once a second while the fault is on; the last answer counts. Plumbing has none. */
  evidence?(): Promise<Evidence>
  /** Takes it back and reads that back. Throws if anything is left. */
  undo(): Promise<void>
}

export interface Operation {
  commands: string[]
  undo: string[]
  /** `lifetime` is how long it is meant to stay. If this throws, nothing is in place, or the error says what is. */
  apply(lifetime: number, signal: AbortSignal): Promise<Applied>
}

/** What goes in before the baseline and stays, and what switches each step on. */
export interface Rig<S> {
  plumbing(step: S): Operation[]
  operation(step: S): Operation
}

export interface RigContext {
  site: Site
  /** Unique to the run and the site. */
  tag: string
  startLoad(probe: string, rate: number): Promise<{ sent(): number; stop(): void }>
}

/** Sees all the steps of its kind on one site, and checks without touching anything that they can be applied. */
export type Driver<S extends Step> = (steps: S[], on: RigContext) => Rig<S> | Promise<Rig<S>>

export const described = ({ run, undo }: Pick<Change, 'run' | 'undo'>) => ({
  commands: run.map(shellLine),
  undo: undo.map(shellLine),
})

export const held = (host: Host, change: Change): Operation => ({
  ...described(change),
  apply: async (lifetime) => ({ undo: await host.hold(change, lifetime) }),
})

export const unplumbed = <S>(operation: (step: S) => Operation): Rig<S> => ({ plumbing: () => [], operation })

export const packetEvidence = (count: number): Evidence =>
  count > 0
    ? { landed: true, text: `${count} packets matched` }
    : { landed: false, text: 'no packet matched: check that the ports and addresses carry traffic during the fault' }
