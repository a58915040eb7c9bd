import { listResources, type Resource } from '../../drivers/resource.js'
import type { Variables } from '../../model/environment.js'
import { asChaosError } from '../../model/errors.js'
import type { ClusterSite } from '../../model/target.js'
import { openCluster } from '../../targets/cluster.js'
import { GuardedHost } from '../../targets/host.js'

export interface Where {
  cwd: string
  env: Variables
  warn: (message: string) => void
  /** Default: the current context, if there is one, and every namespace that can be listed. */
  context?: string
  namespace?: string
}

/** Does the work on this tool's resources in the cluster. Having no cluster is an error only if one was named. */
export async function inCluster<T>(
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
