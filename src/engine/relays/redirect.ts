// The ways of redirecting a dependency's traffic to its relay share this shape.
import type { Operation, RunningRelay } from '../../drivers/driver.js'
import type { RemoteRelay } from '../../drivers/relay/remote.js'
import type { Variables } from '../../model/environment.js'
import type { Aim } from '../../model/fault.js'

export interface AppliedRedirect extends Omit<RunningRelay, 'relay'> {
  /** What putting it in did to the service. */
  note?: string
  /** What the service's commands get in place of their own. */
  variables?: Variables
  forChecks?: Variables
  undo?: () => Promise<void>
}

/** It has been checked as far as it can be, and has changed nothing. */
export interface Redirect extends Pick<Operation, 'commands' | 'undo'> {
  /** Where the dependency is, as far as that is known yet. */
  aim: Aim
  apply(relay: RemoteRelay, lifetime: number): Promise<AppliedRedirect>
}
