// Every effect. To add one, extend `RelayEffect`, write its file and list it here.
import type { RelayEffect } from '../../../model/dependency.js'
import type { EffectType } from '../filter.js'
import { badReply } from './bad-reply.js'
import { bandwidth } from './bandwidth.js'
import { drip } from './drip.js'
import { drop } from './drop.js'
import { flaky } from './flaky.js'
import { halfOpen } from './half-open.js'
import { hold } from './hold.js'
import { httpError } from './http-error.js'
import { latency } from './latency.js'
import { lostReply } from './lost-reply.js'
import { readOnly } from './read-only.js'
import { refuseWork } from './refuse-work.js'
import { reject } from './reject.js'
import { reset } from './reset.js'
import { restart } from './restart.js'

const EFFECTS: { [Kind in RelayEffect['kind']]: EffectType<Kind> } = {
  latency,
  bandwidth,
  drop,
  reject,
  reset,
  lost_reply: lostReply,
  http_error: httpError,
  half_open: halfOpen,
  restart,
  refuse_work: refuseWork,
  read_only: readOnly,
  flaky,
  bad_reply: badReply,
  drip,
  hold,
}

export const effectType = <Kind extends RelayEffect['kind']>(kind: Kind): EffectType<Kind> => EFFECTS[kind]
