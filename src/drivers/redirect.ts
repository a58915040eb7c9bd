// Latency on loopback ports for a kernel without netem: nftables turns new connections into a relay.
import type { RedirectStep } from '../model/step.js'
import type { MachineSite } from '../model/target.js'
import { describeDiversion, divertHere, LOOPBACKS } from './redirect-table.js'
import type { Driver, DriverContext, Operation, Route } from './driver.js'
import { effectOperation } from './relay/operation.js'
import { openRelay } from './relay/remote.js'

const IDLE =
  'no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `address` or `env`'

function redirection(site: MachineSite, name: string, ports: number[], fail: DriverContext['fail']) {
  const destinations = ports.flatMap((port) => LOOPBACKS.map((host) => ({ host, port })))
  const what = `port ${ports.join(', ')}`
  const { trial, ...shown } = describeDiversion(site, name, destinations)
  let route: Route | undefined
  const plumbing: Operation = {
    ...shown,
    async apply(lifetime) {
      const relay = openRelay({ label: what, fail })
      try {
        const diversion = await divertHere(site, name, destinations, relay, { lifetime, watched: 'oifname lo', what })
        route = { ...diversion, relay, idle: IDLE }
        return diversion
      } catch (error) {
        await relay.close()
        throw error
      }
    },
  }
  return {
    plumbing,
    trial,
    operation: ({ effect }: RedirectStep) => effectOperation(effect, `for ${what}`, () => route),
  }
}

export const redirectDriver: Driver<RedirectStep> = async (steps, { site, tag, fail }) => {
  const made = new Map<string, ReturnType<typeof redirection>>()
  const of = ({ ports }: RedirectStep) => {
    const key = [...ports].sort().join()
    const known = made.get(key) ?? redirection(site as MachineSite, `chaos_${tag}_relay${made.size}`, ports, fail)
    made.set(key, known)
    return known
  }
  for (const command of steps.flatMap((step) => of(step).trial)) await site.host.read(command)
  return { plumbing: (step) => [of(step).plumbing], operation: (step) => of(step).operation(step) }
}
