// What is put in place around an experiment before its first fault.
import { assertUnclaimed } from '../drivers/resource.js'
import { watchKillSwitch } from '../environment/kill-switch.js'
import { sh, type Host } from '../model/command.js'
import { aborted, ChaosError, messageOf } from '../model/errors.js'
import type { ClusterSite, Site } from '../model/target.js'
import { formatDuration } from '../schema/units.js'
import { pause } from '../model/wait.js'
import type { Rules } from '../policy/rules.js'
import { hostLock } from '../targets/sites.js'
import type { Ending } from './ending.js'
import { podsOf, type PlannedFault } from './plan.js'
import type { World } from './request.js'

const MARKER_LIFETIME = 30_000

/** Takes a harmless marker through the journal, the guard, the undo and the read-back. */
export async function verifyRollback(host: Host, tag: string): Promise<void> {
  const marker = `/tmp/chaos-action-${tag}`
  const gone = sh(`[ ! -e ${marker} ]`)
  const change = {
    what: 'the rollback marker',
    run: [{ argv: ['mkdir', marker] }],
    undo: [{ argv: ['rmdir', marker] }],
    gone,
  }
  const release = await host.hold(change, MARKER_LIFETIME)
  const unseen = (await host.exec(gone)).status === 0
  await release()
  if (unseen)
    throw new ChaosError(
      `Rollback cannot be verified on ${host.label}: the marker did not appear.`,
      'Check that /tmp can be written to.',
    )
}

/** Keeps out runs from other machines, which our journal cannot see. Returns how to let them in again. */
export async function lockRemote(site: Site, run: string, lifetime: number): Promise<() => Promise<void>> {
  try {
    return await site.host.hold(hostLock(run), lifetime)
  } catch (error) {
    const rival = /held by run (\w+)/.exec(messageOf(error))?.[1]
    if (!rival) throw error
    throw new ChaosError(`Another run holds ${site.label}: run ${rival}.`, 'Wait for it to end.', {
      kind: 'retryable',
      verdict: 'blocked',
    })
  }
}

/** Each namespace is asked once, since a listing takes seconds on a remote cluster. */
export async function assertPodsFree(planned: PlannedFault[]): Promise<void> {
  const groups = new Map<string, { site: ClusterSite; namespace: string; pods: string[] }>()
  for (const placed of planned.flatMap((fault) => fault.placed)) {
    const { site } = placed
    if (site.kind !== 'kubernetes') continue
    for (const { namespace, name } of podsOf(placed)) {
      const key = `${site.context} ${namespace}`
      groups.set(key, { site, namespace, pods: [...(groups.get(key)?.pods ?? []), `${namespace}/${name}`] })
    }
  }
  for (const { site, namespace, pods } of groups.values()) await assertUnclaimed(site, namespace, pods)
}

/** Ends the run when a kill switch is set or the policy's ttl, counted from `startedAt`, runs out. */
export function watchPolicy(rules: Rules[], startedAt: number, world: World, ending: Ending): void {
  for (const killSwitch of new Set(rules.flatMap((own) => own.killSwitches))) {
    watchKillSwitch(killSwitch, world, ending.signal, (why) => ending.end(aborted(why)))
  }
  const ttl = Math.min(...rules.map((own) => own.ttl ?? Infinity))
  if (ttl === Infinity) return
  void pause(startedAt + ttl - Date.now(), ending.signal).then(() => {
    if (!ending.signal.aborted) ending.end(aborted(`The run reached the policy's ttl of ${formatDuration(ttl)}.`))
  })
}
