import { tagged } from '../schema/fields.js'
import { command } from './command.js'
import type { ProbeType } from './define.js'
import { flow } from './flow.js'
import { http } from './http.js'
import { prometheus } from './prometheus.js'
import { tcp } from './tcp.js'

export const PROBES = new Map<string, ProbeType>([
  ['http', http],
  ['flow', flow],
  ['tcp', tcp],
  ['command', command],
  ['prometheus', prometheus],
])

export const probeSchema = tagged(new Map([...PROBES].map(([type, { schema }]) => [type, schema])))
