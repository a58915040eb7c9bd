import { formatDuration } from '../../schema/units.js'
import { labelOf } from '../case.js'
import type { FindingType } from './finding-type.js'

export const uncleanStop: FindingType = {
  id: 'unclean_stop',
  level: 'warning',
  promise: 'it finishes its requests and ends',
  detect({ stop }, { experiment }) {
    const { cutOff, took } = stop ?? { took: 0 }
    const effects = [
      cutOff && `a request to ${labelOf(experiment, cutOff.probe)} that was in flight was cut off (${cutOff.outcome})`,
      took === undefined && `it still ran after ${formatDuration(experiment.scan?.patience ?? 0)}, and needed SIGKILL`,
    ].filter(Boolean)
    return effects.length > 0
      ? { isSure: took === undefined || cutOff?.isSure === true, effect: effects.join(', and ') }
      : undefined
  },
  fix: () =>
    'On SIGTERM, stop accepting connections, let the requests in flight finish, close the idle connections and the clients, and exit.',
}
