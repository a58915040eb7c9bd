import type { Step } from '../model/step.js'
import type { Driver, Operation, Rig, RigContext } from './driver.js'
import { loadDriver } from './load.js'
import { nftablesDriver } from './nftables.js'
import { redirectDriver } from './redirect.js'
import { relayDriver } from './relay.js'
import { resourceDriver } from './resource.js'
import { shellDriver } from './shell.js'
import { tcDriver } from './tc.js'

const DRIVERS: { [Kind in Step['kind']]: Driver<Extract<Step, { kind: Kind }>> } = {
  shell: shellDriver,
  shape: tcDriver,
  filter: nftablesDriver,
  relay: relayDriver,
  redirect: redirectDriver,
  load: loadDriver,
  resource: resourceDriver,
}

export interface Rigged {
  /** Steps that share plumbing get the same objects here, so that it is applied once. */
  plumbing: Operation[]
  operation: Operation
}

/** Hands each of a site's steps to its driver. */
export async function rig(steps: Step[], on: RigContext): Promise<Map<Step, Rigged>> {
  const rigged = new Map<Step, Rigged>()
  for (const kind of new Set(steps.map((step) => step.kind))) {
    const own = steps.filter((step) => step.kind === kind)
    const driven: Rig<Step> = await (DRIVERS[kind] as Driver<Step>)(own, on)
    for (const step of own) rigged.set(step, { plumbing: driven.plumbing(step), operation: driven.operation(step) })
  }
  return rigged
}
