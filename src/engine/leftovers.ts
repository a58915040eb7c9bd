// What is in place outside this process's own run: listing it, ending it, and sweeping what the dead left.
import { writeFileSync } from 'node:fs'
import { listResources, removal, type Resource } from '../drivers/resource.js'
import type { Variables } from '../model/environment.js'
import { asChaosError } from '../model/errors.js'
import type { ClusterSite } from '../model/target.js'
import { eventually } from '../model/wait.js'
import { openCluster } from '../targets/cluster.js'
import { GuardedHost } from '../targets/host.js'
import { isLive, Journal, journalFolder, readRuns } from '../targets/journal.js'
import { sweep, type Swept } from '../targets/sweep.js'

export interface Where {
  cwd: string
  env: Variables
  warn: (message: string) => void
  /** Default: the current context, if there is one, and every namespace that can be listed. */
  context?: string
  namespace?: string
}

export interface Status {
  runs: { run: string; live: boolean; pid: number; started_at: string; experiment?: string; holds: string[] }[]
  resources: (Resource & { context: string })[]
}

// A run gets this long to undo its own faults before they are swept from under it.
const STOP_GRACE = 10_000

export async function sweepDead(env: Variables, warn: Where['warn']): Promise<Swept> {
  const folder = journalFolder(env)
  const dead = readRuns(folder, warn).filter((run) => !isLive(run))
  return sweep(folder, dead, env)
}

/** Does the work on this tool's resources in the cluster. Having no cluster is an error only if one was named. */
async function inCluster<T>(
  where: Where,
  work: (resources: Resource[], cluster: ClusterSite, host: GuardedHost) => T | Promise<T>,
) {
  const { context, namespace } = where
  const named = context !== undefined || namespace !== undefined
  const host = new GuardedHost(undefined, where)
  let cluster: ClusterSite | undefined
  try {
    cluster = await openCluster({ context, namespace }, host, where)
    return await work(await listResources(cluster, namespace), cluster, host)
  } catch (error) {
    if (named) throw error
    if (cluster)
      where.warn(`Could not look for faults in the context ${cluster.context}. ${asChaosError(error).message}`)
    return undefined
  } finally {
    await host.close()
  }
}

export async function status(where: Where): Promise<Status> {
  const runs = readRuns(journalFolder(where.env), where.warn).map((record) => {
    const { run, pid, started_at, experiment } = record
    const holds = record.holds.map(({ what, address }) => `${what} on ${address ?? 'this machine'}`)
    return { run, live: isLive(record), pid, started_at, experiment, holds }
  })
  const resources = await inCluster(where, (found, { context }) => found.map((resource) => ({ ...resource, context })))
  return { runs, resources: resources ?? [] }
}

/** Ends this user's live runs, sweeps the journal, and deletes this tool's resources from the cluster. */
export async function stop(where: Where): Promise<Swept & { stopped: string[] }> {
  const folder = journalFolder(where.env)
  const live = readRuns(folder).filter(isLive)
  const ids = live.map(({ run }) => run)
  for (const record of live) writeFileSync(new Journal(folder, record).stopFile, '')
  const stillLive = () => readRuns(folder).filter((record) => ids.includes(record.run) && isLive(record))
  await eventually(() => stillLive().length === 0, { within: STOP_GRACE })
  for (const { run, pid } of stillLive()) {
    where.warn(`Run ${run} does not answer, so its faults are removed for it. It keeps its lock until pid ${pid} ends.`)
  }
  const left = readRuns(folder, where.warn).filter((record) => ids.includes(record.run) || !isLive(record))
  const swept = await sweep(folder, left, where.env)
  const keep = (error: unknown) => swept.errors.push(asChaosError(error))
  await inCluster(where, (resources, cluster, host) =>
    Promise.all(
      resources.map(async (resource) => {
        const change = removal(cluster, resource)
        await host
          .sweep(change)
          .then(() => swept.removed.push(`${change.what} in ${cluster.context}, from run ${resource.run}`), keep)
      }),
    ),
  ).catch(keep)
  return { ...swept, stopped: ids }
}
