import { environmentNamed, UNKNOWN } from '../model/environment.js'
import { contains } from '../model/network.js'
import type { PolicyFile } from '../model/policy.js'
import type { EnvironmentClaim } from '../model/result.js'
import { matchesGlob } from '../schema/glob.js'
import { entriesOf } from './rules.js'

export const lists = (patterns: string[] | undefined, name: string) =>
  patterns?.some((pattern) => matchesGlob(pattern, name) || contains(pattern, name)) ?? false

/**
 * Finds the environments of a remote host or a kube context from allowed_targets. The user's claim alone is not enough
 * for these: if no allowed_targets lists the name, its environment is unknown.
 */
export function claimsByList(
  policy: PolicyFile,
  kind: 'hosts' | 'contexts',
  name: string,
  claims: EnvironmentClaim[],
): EnvironmentClaim[] {
  const entries = entriesOf(policy)
  const what = `${kind === 'hosts' ? 'host' : 'context'} ${name}`
  const listing = entries
    .filter(
      (entry) => entry !== 'default' && lists(policy.environment_policies?.[entry]?.allowed_targets?.[kind], name),
    )
    .map((entry) => environmentNamed(entry, entries))
  const claimed = claims.map((claim) => claim.name)
  // If a claimed environment lists it, ignore other environments that do (perhaps by `*`), except production.
  const preferred = listing.some((environment) => claimed.includes(environment))
    ? listing.filter((environment) => claimed.includes(environment) || environment === 'production')
    : listing
  const isOnlyGlobal = preferred.length === 0 && lists(policy.global?.allowed_targets?.[kind], name)
  const listed = isOnlyGlobal ? claimed : preferred
  if (listed.length === 0) return [{ name: UNKNOWN, source: `nothing places the ${what}` }]
  return listed.map((environment) => ({ name: environment, source: `allowed_targets lists the ${what}` }))
}
