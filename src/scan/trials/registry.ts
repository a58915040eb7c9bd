import { badReply } from './bad-reply.js'
import { boot } from './boot.js'
import { down } from './down.js'
import { drip } from './drip.js'
import { error } from './error.js'
import { failover } from './failover.js'
import { flaky } from './flaky.js'
import { halfOpen } from './half-open.js'
import { hang } from './hang.js'
import { lostReply } from './lost-reply.js'
import { outage } from './outage.js'
import { reset } from './reset.js'
import { restart } from './restart.js'
import { slow } from './slow.js'
import { stop } from './stop.js'
import { throttle } from './throttle.js'
import type { TrialType } from './trial-type.js'
import type { TrialInfo } from '../traits.js'

/** In the order in which they are made: the gentle first, since a crash ends a scan that cannot start the service again. */
export const TRIALS: TrialType[] = [
  slow,
  hang,
  down,
  reset,
  error,
  lostReply,
  restart,
  halfOpen,
  failover,
  badReply,
  drip,
  throttle,
  flaky,
  outage,
  boot,
  stop,
]

/** A result of a later release may name a trial that this one does not have. */
export const trialNamed = (id: string): TrialInfo =>
  TRIALS.find((trial) => trial.id === id) ?? { id, phrase: id, traits: [] }
