import { formatDuration } from '../../schema/units.js'
import { hasTrait } from '../case.js'
import type { FindingType } from './finding-type.js'

const MOST_NAMED = 3

export const stalled: FindingType = {
  id: 'stalled',
  level: 'error',
  promise: 'its steady work goes on',
  isDamage: true,
  spreads: true,
  detect({ trial, stall }) {
    if (!stall) return undefined
    const isSilence = hasTrait(trial, 'silence')
    const [first, ...more] = stall.missing
    const when = `${formatDuration(stall.waited)} ${isSilence ? 'later' : 'after it was back'}`
    return {
      // Work may end by itself, or move to another copy. Neither leaves a client waiting on a dead connection.
      isSure: isSilence && stall.isIdle,
      isMild: hasTrait(trial, 'rare') || (isSilence && stall.isIdle),
      effect: `${when}, the service had not taken up ${first} again`,
      evidence: ['The probes got their answers meanwhile.', ...more.slice(0, MOST_NAMED).map((name) => `Nor ${name}.`)],
    }
  },
  fix: (name) =>
    `When a connection to ${name} is lost, connect again, and then subscribe, consume or poll again. Or end the process, so that it is started anew. Heartbeats or TCP keep-alive show a connection that has gone silent.`,
}
