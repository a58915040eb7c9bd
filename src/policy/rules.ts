import { environmentNamed, UNKNOWN } from '../model/environment.js'
import type { EnterpriseControls, KillSwitch, PolicyFile } from '../model/policy.js'

export type Entry = NonNullable<PolicyFile['environment_policies']>[string]

/** What a policy says of one environment, with the global defaults filled in. */
export interface Rules extends Omit<Entry, 'kill_switch' | 'enterprise_controls' | 'require_approval'> {
  environment: string
  /** The entry of environment_policies that applies, if any does. */
  entry?: string
  /** The policy's key for this environment, such as `environment_policies.staging`, for hints. */
  path: string
  required_approvals: number
  killSwitches: KillSwitch[]
  controls: EnterpriseControls[]
}

export const entriesOf = (policy: PolicyFile) => Object.keys(policy.environment_policies ?? {})

export function rulesFor(policy: PolicyFile, environment: string): Rules {
  const entries = entriesOf(policy)
  const named = entries.find((name) => environmentNamed(name, entries) === environment)
  // The `default` entry covers environments that have no entry of their own, but never production.
  const entry = named ?? entries.find((name) => name === 'default' && environment !== 'production')
  const overrides = policy.environment_policies?.[entry ?? ''] ?? {}
  const { global = {}, experiment_safety: limits } = policy
  const approvals = overrides.required_approvals ?? global.required_approvals ?? 0
  return {
    ...global,
    ...overrides,
    environment,
    entry,
    path: `environment_policies.${named ?? (environment === UNKNOWN ? 'default' : environment)}`,
    required_approvals: Math.max(approvals, Number(overrides.require_approval ?? false)),
    // An environment's stop conditions, guardrails and probes add to the global ones, and never replace them.
    stop_conditions: [...(global.stop_conditions ?? []), ...(overrides.stop_conditions ?? [])],
    slo_guardrails: [...(global.slo_guardrails ?? []), ...(overrides.slo_guardrails ?? [])],
    probes: [...(global.probes ?? []), ...(overrides.probes ?? [])],
    killSwitches: [global.kill_switch ?? [], overrides.kill_switch ?? []].flat(),
    controls: [policy.enterprise_controls ?? [], overrides.enterprise_controls ?? []].flat(),
    allowed_targets: { ...global.allowed_targets, ...overrides.allowed_targets },
    experiment_safety: {
      cpu_stress: { ...limits?.cpu_stress, ...overrides.experiment_safety?.cpu_stress },
      memory_exhaust: { ...limits?.memory_exhaust, ...overrides.experiment_safety?.memory_exhaust },
      network_latency: { ...limits?.network_latency, ...overrides.experiment_safety?.network_latency },
    },
  }
}
