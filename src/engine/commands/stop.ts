// Ends live runs, and sweeps what dead ones left.
import { removal } from '../../drivers/resource.js'
import type { Variables } from '../../model/environment.js'
import { asChaosError, type ChaosError } from '../../model/errors.js'
import { eventually } from '../../runtime/clock.js'
import {
  isLive,
  Journal,
  journalFolder,
  ownerOf,
  readRuns,
  thisProcess,
  type RunRecord,
} from '../../targets/journal.js'
import { sweep, type Swept } from '../../targets/sweep.js'
import { inCluster, type Where } from './cluster.js'

// How long a run gets to undo its own faults before we remove them for it.
const STOP_GRACE = 10_000

/** Ends the live runs that are `chosen`, and sweeps what they and the dead ones left. */
async function endRuns(env: Variables, warn: Where['warn'], chosen: (run: RunRecord) => boolean) {
  const folder = journalFolder(env)
  const live = readRuns(folder).filter((record) => isLive(record) && chosen(record))
  const ids = live.map(({ run }) => run)
  const unasked: ChaosError[] = []
  for (const record of live) {
    try {
      new Journal(folder, record).askToStop()
    } catch (error) {
      unasked.push(asChaosError(error))
    }
  }
  const stillLive = () => readRuns(folder).filter((record) => ids.includes(record.run) && isLive(record))
  await eventually(() => stillLive().length === 0, { within: unasked.length > 0 ? 0 : STOP_GRACE })
  for (const { run, pid } of stillLive()) {
    warn(`Run ${run} does not answer, so its faults are removed for it. It keeps its lock until pid ${pid} ends.`)
  }
  const left = readRuns(folder, warn).filter((record) => ids.includes(record.run) || !isLive(record))
  const { removed, errors } = await sweep(folder, left, env)
  return { removed, errors: [...unasked, ...errors], stopped: ids }
}

/** Identifies this process. A job's main step saves it, so that the post step ends this job's run and no other. */
export const ownMark = thisProcess

export const endOwn = (env: Variables, warn: Where['warn'], mark: string) =>
  endRuns(env, warn, (run) => ownerOf(run) === mark)

export const sweepDead = (env: Variables, warn: Where['warn']): Promise<Swept> => endRuns(env, warn, () => false)

/** Ends this user's live runs, sweeps the journal, and deletes this tool's resources from the cluster. */
export async function stop(where: Where): Promise<Swept & { stopped: string[] }> {
  const swept = await endRuns(where.env, where.warn, () => true)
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
  return swept
}
