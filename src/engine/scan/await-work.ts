// Waits for a service whose probes have recovered to take up its other work again: subscriptions, consumers and polls.
import type { Work } from '../../model/work.js'
import { labelOf } from '../../scan/case.js'
import type { Reading } from '../../scan/reading.js'
import { PROMPT_RECOVERY } from '../../scan/recovery.js'
import { BACK, isBack, otherNamesOf, steadyIn, untilThird } from '../../scan/stalls.js'
import type { Stage } from '../run/stage.js'
import type { ServiceCopy } from './service.js'

const POLL = 250
// The wait for work that another trial has shown not to come back.
const ONCE_KNOWN = 10_000
// Work that was going on when a fault began has ended by itself this long after that fault, if it ends by itself.
const MARGIN = 3000 + BACK.span

/** By dependency: the names of its steady work. */
export type SteadyWork = Map<string, string[]>

/** By dependency. What moves in the answers may come from any of them. */
async function workOf({ observer, clock, experiment }: Stage, service: ServiceCopy): Promise<Map<string, Work>> {
  const all = await service.work()
  for (const { probe, path, moments } of observer.movingFields) {
    const name = `the work that moves ${path} in the answers of ${labelOf(experiment, probe)}`
    for (const { requests } of all.values())
      requests.set(
        name,
        moments.map((time) => clock.now() - time),
      )
  }
  return all
}

export const steadyAmong = (all: Map<string, Work>): SteadyWork =>
  new Map([...all].map(([id, work]) => [id, steadyIn(work)]))

export async function steadyWorkOf(stage: Stage, service: ServiceCopy): Promise<SteadyWork> {
  const wait = Math.max(0, ...[...(await workOf(stage, service)).values()].map(untilThird))
  if (wait > 0) await stage.clock.pause(wait, stage.runtime.scope.signal)
  return steadyAmong(await workOf(stage, service))
}

/**
 * Notes what the dependency was asked for in the baseline and still is. Gives what waits for that to be so again,
 * from when the fault was `over`.
 */
export async function expectWork(stage: Stage, service: ServiceCopy, id: string, usual: SteadyWork) {
  const before = (await workOf(stage, service)).get(id)
  const expected = before ? steadyIn(before).filter((name) => usual.get(id)?.includes(name)) : []
  const { clock, runtime } = stage

  return async (
    over: number,
    isSilence: boolean,
    knownToStall: string[],
  ): Promise<Pick<Reading, 'stall' | 'recoveryTime'>> => {
    let missing = expected
    let looks = 0
    function hasWork(name: string, [at, work]: [string, Work]): boolean {
      const isThere = (one: string) => isBack(one, work, clock.now() - over)
      if (at === id) return [name, ...otherNamesOf(name, work, usual.get(id))].some(isThere)
      // A client that has moved on to a standby stays there.
      return !usual.get(at)?.includes(name) && isThere(name)
    }
    async function isOver(): Promise<boolean> {
      const all = [...(await workOf(stage, service))]
      looks++
      missing = missing.filter((name) => !all.some((one) => hasWork(name, one)))
      return missing.length === 0 || stage.hasEnded || clock.now() >= over + limit() + BACK.span
    }
    const isIdle = () => missing.some((name) => before?.subscriptions.has(name))
    // A client that only listens may rightly take minutes to notice a dead connection, so a longer wait shows no more.
    const forSilence = () => (isSilence && isIdle() ? PROMPT_RECOVERY : Infinity)
    const forKnown = () => (missing.every((name) => knownToStall.includes(name)) ? ONCE_KNOWN : Infinity)
    const limit = () => Math.min(stage.experiment.recovery_timeout, forSilence(), forKnown())
    await clock.eventually(isOver, { within: Infinity, every: POLL, signal: runtime.scope.signal })
    if (missing.length === 0) return looks > MARGIN / POLL ? { recoveryTime: clock.now() - over - BACK.span } : {}
    if (stage.hasEnded || runtime.scope.signal.aborted) return {}
    return { stall: { missing, isIdle: isIdle(), waited: limit(), age: over + MARGIN } }
  }
}
