// An effect in a relay, as the operation that switches it on and shows that it landed.
import type { RelayEffect } from '../../model/dependency.js'
import type { Evidence } from '../../model/history.js'
import { plural } from '../../schema/units.js'
import { trafficEvidence, type Applied, type Operation, type RunningRelay } from '../driver.js'
import { effectType } from './effects/registry.js'

const BYPASS = 'on connections that could not be reset'

const SILENT =
  'the service has dialled it, but sent nothing while the fault was on. Check that the probes make the service use it, and not a cache'

let effects = 0

function evidenceOf(effect: RelayEffect, count: number, idle: string, used: boolean): Evidence {
  const { noun, outcome, advice = SILENT, share = 1 } = effectType(effect.kind).evidence(effect)
  return trafficEvidence(count / share, `${plural(count, noun)} ${outcome}`, used ? advice : idle)
}

async function switchOn(running: RunningRelay, effect: RelayEffect): Promise<Applied> {
  const { relay, idle } = running
  const id = ++effects
  const { outlasts, refusesConnections } = effectType(effect.kind)
  const before = await running.packetCounts?.()
  // The kernel cannot tell the service from other programs, so it refuses only where none has been seen.
  const inKernel = refusesConnections && !running.isShared && (await relay.counts()).strangers === 0
  const refuse = async (on: boolean) => {
    if (inKernel) await running.refuse?.(on)
  }
  await refuse(true)
  const silenced = await relay.switchOn(id, effect)
  if (silenced.length > 0) await running.dropPackets?.(silenced)
  return {
    async evidence() {
      const [{ touched, connections }, now] = await Promise.all([relay.counts(), running.packetCounts?.()])
      const since = (key: 'refused' | 'bypassed') => (now?.[key] ?? 0) - (before?.[key] ?? 0)
      if (since('bypassed') > 0)
        return { state: 'weak', text: `${since('bypassed')} packets bypassed the relay, ${BYPASS}` }
      const count = (touched[id] ?? 0) + (refusesConnections ? since('refused') : 0)
      return evidenceOf(effect, count, idle, connections > 0)
    },
    async undo() {
      await (outlasts ? relay.lift(id) : relay.switchOff(id))
      await refuse(false)
    },
    ...(outlasts && {
      async release() {
        if (silenced.length > 0) await running.dropPackets?.([])
        await relay.switchOff(id)
      },
    }),
  }
}

/** `running` gives the relay once its fixtures are in. */
export const effectOperation = (
  effect: RelayEffect,
  where: string,
  running: () => RunningRelay | undefined,
): Operation => ({
  commands: [`# switch the fault on in the relay ${where}`],
  undo: [`# switch the fault off in the relay ${where}`],
  traffic: async () => (await running()?.relay.messages()) ?? 0,
  apply() {
    const own = running()
    return own ? switchOn(own, effect) : Promise.reject(new Error(`there is no relay ${where}`))
  },
})
