// Reads what tc says of an interface.
import type { Effect } from '../model/network.js'
import { inNetwork, type MachineSite } from '../model/target.js'
import { inBatches } from '../runtime/memoize.js'
import type { Lane } from './tc-rules.js'

/** One entry for each qdisc and class, with its counters. */
type Listing = string[]

/** Concurrent callers share one tc command, started after they all asked, so twenty faults poll as cheaply as one. */
export function lister(site: MachineSite, device: string): () => Promise<Listing> {
  const stdin = `qdisc show dev ${device}\nclass show dev ${device}`
  const command = inNetwork(site, { argv: ['tc', '-s', '-batch', '-'], stdin })
  return inBatches(() => site.host.read(command).then((text) => text.split(/^(?=qdisc |class )/m)))
}

const leaves = (listing: Listing, lanes: Lane[]) =>
  listing.filter((entry) => lanes.some(({ leaf, classId }) => entry.includes(` ${leaf} parent ${classId} `)))

/** The word for this effect in tc's output, such as `delay` or `loss`. */
export const settingOf = (effect: Effect) => (effect.latency ? 'delay' : Object.keys(effect).join())

export function shows(listing: Listing, lanes: Lane[], effect: Effect): boolean {
  if (!effect.rate) return leaves(listing, lanes).some((entry) => entry.includes(` ${settingOf(effect)} `))
  const classes = listing.filter((entry) => lanes.some(({ classId }) => entry.startsWith(`class htb ${classId} `)))
  return classes.some((entry) => !entry.includes('100Gbit'))
}

/** The packets queued in these lanes now, and the total that ever reached them (queued, sent or dropped). */
export function packetsIn(listing: Listing, lanes: Lane[]): { queued: number; all: number } {
  const sum = (pattern: RegExp) =>
    leaves(listing, lanes).reduce((total, entry) => total + Number(pattern.exec(entry)?.[1] ?? 0), 0)
  const queued = sum(/backlog \S+ (\d+)p/)
  return { queued, all: queued + sum(/(\d+) pkt/) + sum(/dropped (\d+)/) }
}
