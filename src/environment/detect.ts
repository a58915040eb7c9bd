import {
  environmentNamed,
  isHostedRunner,
  STANDARD_ENVIRONMENTS,
  unquoted,
  type Variables,
} from '../model/environment.js'
import type { Policy } from '../model/policy.js'
import type { EnvironmentClaim } from '../model/result.js'
import { matchesGlob } from '../schema/glob.js'
import { readCloudTags } from './cloud-tags.js'
import { metadataServices } from './clouds.js'

interface Machine {
  env: Variables
  hostname: string
  /** The folder of the DMI (firmware) files, which tell which cloud the machine is on. */
  dmi?: string
  /** No metadata service is asked. */
  offline?: boolean
}

type Assignments = 'environment_vars' | 'cloud_tags'

const ENVIRONMENT_KEYS = ['ENVIRONMENT', 'ENV', 'STAGE']
const LOCAL_CLUSTERS = ['kind-*', 'k3d-*', 'minikube']

// A name such as prod-eu or us_production2, but not non-prod, pre-prod or a path.
const PART_OF_PRODUCTION = /^(?=[\w.-]+$)(.*[._-])?(?<!(non|not|pre)[._-])(prod|prd|production)([._\d-]|$)/i

const detects = (policy: Policy) => policy.global?.auto_detect_environment !== false
const entriesOf = (policy: Policy) => Object.keys(policy.environment_policies ?? {})
const named = (policy: Policy, name: string) => environmentNamed(name, entriesOf(policy))
const rulesOf = (policy: Policy) => policy.environment_detection?.classification_rules ?? []

export const distinctClaims = (claims: EnvironmentClaim[]) => [
  ...new Map(claims.map((claim) => [`${claim.name} ${claim.source}`, claim])).values(),
]

function isEnvironment(policy: Policy, value: string): boolean {
  const custom = entriesOf(policy).filter((entry) => entry !== 'default')
  return [...STANDARD_ENVIRONMENTS, ...custom.map((entry) => named(policy, entry))].includes(named(policy, value))
}

const assignmentsOf = (policy: Policy, kind: Assignments) =>
  rulesOf(policy).flatMap(({ name, patterns }) =>
    (patterns[kind] ?? []).map((text) => {
      const split = text.indexOf('=')
      return { name, key: text.slice(0, split).trim().toUpperCase(), glob: text.slice(split + 1).trim() }
    }),
  )

/** The environments that one variable or tag indicates, by itself (as in ENV=staging) or by a rule of the policy. */
function byAssignment(policy: Policy, kind: Assignments, key: string, value: string): EnvironmentClaim[] {
  const source = `${key}=${value}`
  const isName = ENVIRONMENT_KEYS.includes(key.toUpperCase())
  const spelt = isName && isEnvironment(policy, value)
  const ruled = assignmentsOf(policy, kind)
    .filter((rule) => rule.key === key.toUpperCase())
    .flatMap(({ name, glob }) => {
      if (named(policy, glob) === named(policy, value)) return { name, source }
      // What a wildcard matched is not shown: a rule may look into a variable such as DATABASE_URL.
      return matchesGlob(glob, unquoted(value)) ? { name, source: `${key}=${glob}` } : []
    })
  const found = spelt ? [{ name: value, source }, ...ruled] : ruled
  if (isName && found.length === 0 && PART_OF_PRODUCTION.test(unquoted(value))) return [{ name: 'production', source }]
  return found.map((claim) => ({ ...claim, name: named(policy, claim.name) }))
}

const byName = (policy: Policy, kind: 'hostname' | 'kube_context', value: string, source: string): EnvironmentClaim[] =>
  rulesOf(policy)
    .filter(({ patterns }) => patterns[kind]?.some((glob) => matchesGlob(glob, value)))
    .map(({ name }) => ({ name: named(policy, name), source }))

async function byCloudTags(policy: Policy, { env, dmi = '/sys/class/dmi/id' }: Machine): Promise<EnvironmentClaim[]> {
  const keys = [...ENVIRONMENT_KEYS, ...assignmentsOf(policy, 'cloud_tags').map(({ key }) => key)]
  const found = metadataServices(policy, env, dmi).map(async (service) => {
    const tags = await readCloudTags(service, (key) => keys.includes(key.toUpperCase()))
    return tags
      .flatMap(([key, value]) => byAssignment(policy, 'cloud_tags', key, value))
      .map(({ name, source }) => ({ name, source: `${service.label} tag ${source}` }))
  })
  return (await Promise.all(found)).flat()
}

export function detectHost(policy: Policy, hostname: string): EnvironmentClaim[] {
  return detects(policy) ? distinctClaims(byName(policy, 'hostname', hostname, `host name ${hostname}`)) : []
}

export function detectContext(policy: Policy, context: string): EnvironmentClaim[] {
  if (!detects(policy)) return []
  const source = `kube context ${context}`
  const local = LOCAL_CLUSTERS.some((glob) => matchesGlob(glob, context))
  return distinctClaims([
    ...(local ? [{ name: named(policy, 'test'), source }] : []),
    ...byName(policy, 'kube_context', context, source),
  ])
}

/** Every environment that this machine shows signs of. The policy of each must allow a run. */
export async function detectMachine(policy: Policy, machine: Machine): Promise<EnvironmentClaim[]> {
  if (!detects(policy)) return []
  const { env, hostname } = machine
  return distinctClaims([
    ...Object.entries(env).flatMap(([key, value]) =>
      value ? byAssignment(policy, 'environment_vars', key, value) : [],
    ),
    ...detectHost(policy, hostname),
    ...(machine.offline ? [] : await byCloudTags(policy, machine)),
    ...(isHostedRunner(env) ? [{ name: named(policy, 'test'), source: 'GitHub-hosted runner' }] : []),
  ])
}
