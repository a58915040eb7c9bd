import type { DependencyStep, Step } from '../model/step.js'
import { withoutFixtures, type Driven, type Driver, type DriverContext, type Operation } from './driver.js'
import { loadDriver } from './load.js'
import { nftablesDriver } from './nftables.js'
import { redirectDriver } from './redirect.js'
import { proxyDriver } from './proxy.js'
import { effectOperation } from './relay/operation.js'
import { resourceDriver } from './resource.js'
import { shellDriver } from './shell.js'
import { tcDriver } from './tc.js'

/** A dependency's relay goes in with the service, whether or not a fault uses it. Here it is only shown. */
const dependencyDriver: Driver<DependencyStep> = (_steps, { relayOf }) =>
  withoutFixtures(({ name, effect }) => {
    const relayed = relayOf(name)
    const operation = effectOperation(effect, `of ${name}`, () => relayed.running)
    return {
      ...operation,
      commands: [...relayed.commands, ...operation.commands],
      undo: [...operation.undo, ...relayed.undo],
    }
  })

const DRIVERS: { [Kind in Step['kind']]: Driver<Extract<Step, { kind: Kind }>> } = {
  shell: shellDriver,
  shape: tcDriver,
  filter: nftablesDriver,
  relay: proxyDriver,
  dependency: dependencyDriver,
  redirect: redirectDriver,
  load: loadDriver,
  resource: resourceDriver,
}

export interface StepOperations {
  /** Steps that share fixtures get the same objects here, so that each is applied once. */
  fixtures: Operation[]
  operation: Operation
}

/** The drivers of one site whose fixtures a stage has. They also drive later steps with the same scopes. */
export type SharedDrivers = Map<Step['kind'], Driven<Step>>

/** Hands each of a site's steps to its driver. Those that have fixtures are taken from `plumbed`, or added to it. */
export async function driveSteps(
  steps: Step[],
  on: DriverContext,
  sharedDrivers?: SharedDrivers,
): Promise<Map<Step, StepOperations>> {
  const operations = new Map<Step, StepOperations>()
  for (const kind of new Set(steps.map((step) => step.kind))) {
    const own = steps.filter((step) => step.kind === kind)
    const driven: Driven<Step> = sharedDrivers?.get(kind) ?? (await (DRIVERS[kind] as Driver<Step>)(own, on))
    if (own.some((step) => driven.fixtures(step).length > 0)) sharedDrivers?.set(kind, driven)
    for (const step of own) operations.set(step, { fixtures: driven.fixtures(step), operation: driven.operation(step) })
  }
  return operations
}
