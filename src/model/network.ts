import { BlockList, isIP } from 'node:net'

/** Which traffic a fault touches. An empty list matches everything. */
export interface Scope {
  interfaces: string[]
  ports: number[]
  /** Addresses and CIDR blocks; before planning, names too. */
  addresses: string[]
}

export type Direction = 'to' | 'from' | 'both'

/** What a fault does to that traffic. Faults with one scope merge their effects. */
export interface Effect {
  latency?: number
  jitter?: number
  loss?: number
  corrupt?: number
  duplicate?: number
  rate?: number
  partition?: { action: 'drop' | 'reject'; direction: Direction }
}

export const merged = (effects: Iterable<Effect>): Effect => Object.assign({}, ...effects) as Effect

/** 4 or 6 for an address or CIDR block, else 0. */
export function familyOf(address: string): number {
  const [, ip = '', bits = '0'] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(address) ?? []
  const family = isIP(ip)
  return Number(bits) <= (family === 4 ? 32 : 128) ? family : 0
}

export function contains(block: string, address: string): boolean {
  const family = familyOf(block)
  if (family === 0 || family !== familyOf(address)) return block === address
  const [ip = '', bits = family === 4 ? 32 : 128] = block.split('/')
  const type = family === 4 ? 'ipv4' : 'ipv6'
  const blocks = new BlockList()
  blocks.addSubnet(ip, Number(bits), type)
  return blocks.check(address.split('/')[0] ?? '', type)
}

export const isLoopback = (host: string) =>
  host === 'localhost' || contains('127.0.0.0/8', host) || contains('::1', host)

/**
 * Node drops an address for the next after 250 ms, even if it has accepted and only we had no core. On loopback a
 * refusal comes at once, so there is nothing to time.
 */
export const connectOptionsFor = (...hosts: string[]) =>
  hosts.every(isLoopback) ? { autoSelectFamilyAttemptTimeout: 600_000 } : {}

/** A block so large that it stands for the whole Internet, or a good part of it. */
export const isVast = (address: string) => Number(address.split('/')[1]) < 8

const sorted = (items: (string | number)[]) => [...new Set(items)].sort().join()

export const scopeKey = (scope: Scope) => `${sorted(scope.ports)} ${sorted(scope.addresses)}`

function intersect<T>(a: T[], b: T[], meet = (x: T, y: T) => x === y): boolean {
  return a.length === 0 || b.length === 0 || a.some((x) => b.some((y) => meet(x, y)))
}

/** Whether some packet is in both scopes. */
export const overlap = (a: Scope, b: Scope) =>
  intersect(a.interfaces, b.interfaces) &&
  intersect(a.ports, b.ports) &&
  intersect(a.addresses, b.addresses, (x, y) => contains(x, y) || contains(y, x))
