// Lists the runs in this machine's journal, and this tool's resources in the cluster.
import type { Resource } from '../../drivers/resource.js'
import { isLive, journalFolder, readRuns } from '../../targets/journal.js'
import { inCluster, type Where } from './cluster.js'

export interface Status {
  runs: { run: string; live: boolean; pid: number; started_at: string; experiment?: string; holds: string[] }[]
  resources: (Resource & { context: string })[]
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
