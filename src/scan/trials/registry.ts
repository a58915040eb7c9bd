import { down } from './down.js'
import { error } from './error.js'
import { hang } from './hang.js'
import { lostReply } from './lost-reply.js'
import { reset } from './reset.js'
import { slow } from './slow.js'
import type { TrialType } from './trial-type.js'

/** In the order in which they are made: the gentle first, since a crash ends a scan that cannot start the service again. */
export const TRIALS: TrialType[] = [slow, hang, down, reset, error, lostReply]

/** A result of a later release may name a trial that this one does not have. */
export const trialNamed = (id: string) => TRIALS.find((trial) => trial.id === id) ?? { id, phrase: id, traits: [] }
