// What is put in place around an experiment before its first fault.
import { assertUnclaimed } from '../../drivers/resource.js'
import { watchKillSwitch } from '../../environment/kill-switch.js'
import type { Host } from '../../model/command.js'
import { aborted, ChaosError } from '../../model/errors.js'
import { podLock, type ClusterSite, type Site } from '../../model/target.js'
import type { Rules } from '../../policy/rules.js'
import type { AbortScope } from '../../runtime/abort-scope.js'
import { pause } from '../../runtime/clock.js'
import { sh } from '../../runtime/shell.js'
import { formatDuration } from '../../schema/units.js'
import { Journal } from '../../targets/journal.js'
import { hostLock, LOCK_OWNER } from '../../targets/lock.js'
import { podsOf, sitesOf, type PlannedFault, type Planning } from '../plan/plan.js'
import type { World } from '../request.js'

const MARKER_LIFETIME = 30_000

/** Proves that undo works on this host: creates a marker folder as if it were a fault, and checks that it goes. */
async function verifyRollback(host: Host, tag: string): Promise<void> {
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

/** Locks an ssh host against runs from other machines, which our journal cannot see. Returns the unlock function. */
async function lockRemote(site: Site, run: string, lifetime: number): Promise<() => Promise<void>> {
  try {
    return await site.host.hold(hostLock(run), lifetime)
  } catch (error) {
    const rival = (await site.host.exec(LOCK_OWNER).catch(() => undefined))?.stdout.trim()
    if (!rival || rival === run) throw error
    throw new ChaosError(`Another run holds ${site.label}: run ${rival}.`, 'Wait for it to end.', {
      kind: 'retryable',
      verdict: 'blocked',
    })
  }
}

/** Each namespace is asked once, since a listing takes seconds on a remote cluster. */
async function assertPodsFree(planned: PlannedFault[]): Promise<void> {
  const groups = new Map<string, { site: ClusterSite; namespace: string; pods: string[] }>()
  for (const sitePlan of planned.flatMap((fault) => fault.sitePlans)) {
    const { site } = sitePlan
    if (site.kind !== 'kubernetes') continue
    for (const { namespace, name } of podsOf(sitePlan)) {
      const key = `${site.context} ${namespace}`
      groups.set(key, { site, namespace, pods: [...(groups.get(key)?.pods ?? []), `${namespace}/${name}`] })
    }
  }
  for (const { site, namespace, pods } of groups.values()) await assertUnclaimed(site, namespace, pods)
}

const locksOf = (planned: PlannedFault[]) =>
  planned.flatMap(({ sitePlans }) =>
    sitePlans.flatMap((entry) => {
      const { site } = entry
      return site.kind === 'kubernetes' ? podsOf(entry).map((pod) => podLock(site.context, pod)) : site.locks
    }),
  )

/** Throws if another run has any of the targets. */
export async function claimTargets(
  name: string,
  planned: PlannedFault[],
  journal: Journal,
  more: string[],
): Promise<void> {
  await journal.lock(name, [...locksOf(planned), ...more])
  await assertPodsFree(planned)
}

/**
 * Locks the ssh hosts and, if the policy asks, proves that an undo works on each target. Any failure aborts `scope`.
 * Returns a function that unlocks the hosts.
 */
export async function secureTargets(
  planned: PlannedFault[],
  { rules, run, nextTag, lifetime }: Pick<Planning, 'run' | 'nextTag'> & { rules: Rules[]; lifetime: number },
  scope: AbortScope,
): Promise<() => Promise<unknown>> {
  const sites = sitesOf(planned)
  const unlocks: (() => Promise<void>)[] = []
  const remote = sites.filter(({ kind }) => kind === 'ssh')
  await Promise.all(
    remote.map((site) => scope.attempt(async () => unlocks.push(await lockRemote(site, run, lifetime)))),
  )
  const verified = rules.some((rule) => rule.rollback_verification) ? new Set(sites.map(({ host }) => host)) : []
  await Promise.all([...verified].map((host) => scope.attempt(() => verifyRollback(host, nextTag()))))
  return () => Promise.all(unlocks.map((unlock) => unlock().catch(scope.end)))
}

/** Ends the run when a kill switch is set or the policy's ttl, counted from `startedAt`, runs out. */
export function watchPolicy(rules: Rules[], startedAt: number, world: World, scope: AbortScope): void {
  for (const killSwitch of new Set(rules.flatMap((rule) => rule.killSwitches))) {
    watchKillSwitch(killSwitch, world, scope.signal, (why) => scope.end(aborted(why)))
  }
  const ttl = Math.min(...rules.map((rule) => rule.ttl ?? Infinity))
  if (ttl === Infinity) return
  void pause(startedAt + ttl - Date.now(), scope.signal).then(() => {
    if (!scope.signal.aborted) scope.end(aborted(`The run reached the policy's ttl of ${formatDuration(ttl)}.`))
  })
}
