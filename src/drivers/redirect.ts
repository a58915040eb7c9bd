// Latency on loopback ports for a kernel without netem: nftables redirects new connections to a relay.
import type { RedirectStep } from '../model/step.js'
import type { MachineSite } from '../model/target.js'
import { describeRedirect, redirectHere, LOOPBACKS } from './redirect-table.js'
import type { Driver, DriverContext, Operation, RunningRelay } from './driver.js'
import { effectOperation } from './relay/operation.js'
import { openRelay } from './relay/remote.js'

const IDLE =
  'no TCP traffic reached these ports on loopback. For traffic between containers or to another machine, as in a `container:` job, declare the other side under `dependencies`, by `address` or `env`'

function redirection(site: MachineSite, name: string, ports: number[], fail: DriverContext['fail']) {
  const destinations = ports.flatMap((port) => LOOPBACKS.map((host) => ({ host, port })))
  const what = `port ${ports.join(', ')}`
  const { trial, ...shown } = describeRedirect(site, name, destinations)
  let running: RunningRelay | undefined
  const fixtures: Operation = {
    ...shown,
    async apply(lifetime) {
      const relay = openRelay({ label: what, fail })
      try {
        const installed = await redirectHere(site, name, destinations, relay, { lifetime, watched: 'oifname lo', what })
        running = { ...installed, relay, idle: IDLE }
        return installed
      } catch (error) {
        await relay.close()
        throw error
      }
    },
  }
  return {
    fixtures,
    trial,
    operation: ({ effect }: RedirectStep) => effectOperation(effect, `for ${what}`, () => running),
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
  return { fixtures: (step) => [of(step).fixtures], operation: (step) => of(step).operation(step) }
}
