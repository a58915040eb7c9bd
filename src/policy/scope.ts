// Where an experiment may run, and what it may hit.
import { environmentNamed, STANDARD_ENVIRONMENTS, UNKNOWN } from '../model/environment.js'
import type { PolicyFile } from '../model/policy.js'
import type { Violation } from '../model/result.js'
import { matchesGlob } from '../schema/glob.js'
import { lists } from './claims.js'
import { when, type Facts } from './facts.js'
import { entriesOf, type Rules } from './rules.js'

export function environmentViolations(policy: PolicyFile, rules: Rules, source: string): Violation[] {
  const { environment, entry, path } = rules
  if (!rules.enabled) {
    const enable = `set ${path}.enabled in the policy${environment === 'production' ? ', and list production in global.environment_allowlist' : ''}`
    const place =
      'Say which environment this is: `--environment test`, or target.environment in the file. For a remote target, also list it in allowed_targets or classification_rules'
    const hint = environment === UNKNOWN ? `${place}.` : `Run it elsewhere, or have the policy's owners ${enable}.`
    const message = `Experiments are disabled in the ${environment} environment (${source}).`
    return [{ type: 'environment_disabled', message, hint, value: environment }]
  }
  const entries = entriesOf(policy)
  const allowlist = policy.global?.environment_allowlist
  const isNamed = STANDARD_ENVIRONMENTS.includes(environment) || (entry !== undefined && entry !== 'default')
  const admits = (item: string) => {
    if (environmentNamed(item, entries) === environment) return true
    // Production must be listed by name: no pattern admits it.
    if (environment === 'production') return false
    return /^non-?prod(uction)?$/i.test(item) ? isNamed : matchesGlob(item, environment)
  }
  const isAllowed = allowlist ? allowlist.some(admits) : environment !== 'production'
  return when(!isAllowed, {
    type: 'environment_not_allowed',
    message: `The ${environment} environment (${source}) is not on the policy's allowlist.`,
    hint: `Have the policy's owners add ${environment}, by name, to global.environment_allowlist.`,
    limit: allowlist?.join(', '),
    value: environment,
  })
}

const covers = (pattern: string, name: string) =>
  /[*?[]/.test(pattern) ? matchesGlob(pattern, name) : name.toLowerCase().includes(pattern.toLowerCase())

/** Puts dashes round each word, so that `includes` matches whole words: discovery may find names as short as "db". */
const wordsOf = (name: string) => `-${name.toLowerCase().replace(/[._]/g, '-')}-`

export function targetViolations(policy: PolicyFile, rules: Rules, { footprint, discovered }: Facts): Violation[] {
  const { environment, path, allowed_targets: allowed = {}, max_targets: most = Infinity } = rules
  const { kubernetes } = policy.service_discovery ?? {}
  const namespaces = ['kube-system', ...(kubernetes?.enabled ? (kubernetes.namespace_patterns ?? []) : [])]
  const protect = (name: string, limit: string | undefined, why: string, key: string) =>
    when(limit, {
      type: 'protected_service',
      message: `${name} is protected ${why}.`,
      hint: `Choose another target, or have the policy's owners change ${key}.`,
      limit,
      value: name,
    })
  return [
    ...footprint.names.flatMap((name) => {
      const pattern = rules.protected_services?.find((candidate) => covers(candidate, name))
      const found = discovered.find((service) => wordsOf(name).includes(wordsOf(service.name)))
      return [
        ...protect(name, pattern, `in ${environment}, by "${pattern}"`, `${path}.protected_services`),
        ...protect(name, found?.name, `(${found?.source})`, 'service_discovery'),
      ]
    }),
    ...footprint.namespaces.flatMap((name) => {
      const pattern = namespaces.find((candidate) => matchesGlob(candidate, name))
      const key = 'service_discovery.kubernetes.namespace_patterns (kube-system is always protected)'
      return protect(name, pattern, 'as a namespace', key)
    }),
    ...(['hosts', 'contexts', 'namespaces'] as const).flatMap((kind) =>
      footprint[kind].flatMap((name) =>
        when(allowed[kind] && !lists(allowed[kind], name), {
          type: 'target_not_allowed',
          message: `${name} is not among the ${kind} allowed in ${environment}.`,
          hint: `Choose an allowed one, or have the policy's owners add it to allowed_targets.${kind}.`,
          limit: allowed[kind]?.join(', '),
          value: name,
        }),
      ),
    ),
    ...when(footprint.count > most, {
      type: 'too_many_targets',
      message: `The faults would hit ${footprint.count} targets, and ${environment} allows ${most}.`,
      hint: "Pick fewer with target.mode and target.value, or have the policy's owners raise max_targets.",
      limit: most,
      value: footprint.count,
    }),
  ]
}
