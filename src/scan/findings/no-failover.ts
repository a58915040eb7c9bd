import { formatRoughly } from '../../schema/units.js'
import type { FindingType } from './finding-type.js'

export const noFailover: FindingType = {
  id: 'no_failover',
  level: 'warning',
  promise: 'the service replaces its connections',
  detect: ({ keptFor }) =>
    keptFor === undefined
      ? undefined
      : {
          isSure: true,
          effect: `after ${formatRoughly(keptFor)} it still kept a connection that had refused its writes`,
        },
  fix: (name) =>
    `Close a connection to ${name} that has answered "read-only", or give connections a short life, so that new ones reach the new primary.`,
}
