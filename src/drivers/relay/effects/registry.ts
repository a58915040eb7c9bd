// Every effect. To add one, extend `RelayEffect`, write its file and list it here.
import type { RelayEffect } from '../../../model/dependency.js'
import type { EffectType } from '../filter.js'
import { bandwidth } from './bandwidth.js'
import { drop } from './drop.js'
import { httpError } from './http-error.js'
import { latency } from './latency.js'
import { lostReply } from './lost-reply.js'
import { reject } from './reject.js'
import { reset } from './reset.js'

const EFFECTS: { [Kind in RelayEffect['kind']]: EffectType<Kind> } = {
  latency,
  bandwidth,
  drop,
  reject,
  reset,
  lost_reply: lostReply,
  http_error: httpError,
}

export const effectType = <Kind extends RelayEffect['kind']>(kind: Kind): EffectType<Kind> => EFFECTS[kind]
