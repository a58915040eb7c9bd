import * as z from 'zod'
import type { Criterion } from '../schema/criterion.js'
import { BadValue, flag, httpUrl, integer, keys, line, list, map, matching, suggest, textAs } from '../schema/fields.js'
import { holding } from '../schema/holds.js'
import { DAY, duration, percent } from '../schema/units.js'
import type { Probe } from './probe.js'

const names = list(line).optional()
const on = flag.optional()

const clockTime = matching('a time of day such as "09:00"', /^([01]?\d|2[0-3]):[0-5]\d$|^24:00$/)

const timezone = textAs('a time zone such as Europe/Berlin', (value) => {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: value.trim() }).resolvedOptions().timeZone
  } catch {
    throw new BadValue(`"${value}" is not a time zone.${suggest(value, Intl.supportedValuesOf('timeZone'))}`)
  }
})

const regularExpression = textAs('a regular expression', (value) => {
  try {
    return new RegExp(value).source
  } catch {
    throw new BadValue(`"${value}" is not a regular expression.`)
  }
})

const enterpriseControls = keys({
  business_hours_only: on,
  allowed_hours: keys({
    start: clockTime.optional(),
    end: clockTime.optional(),
    timezone: timezone.optional(),
    exclude_weekends: on,
  }).optional(),
  change_management: keys({ require_change_ticket: on, ticket_pattern: regularExpression.optional() }).optional(),
  compliance: keys({
    require_data_classification: on,
    allowed_data_classifications: names,
    require_business_justification: on,
  }).optional(),
})

const cloud = keys({ metadata_url: httpUrl.optional(), timeout: duration(1, 60_000).optional() }).optional()
const assignments = list(matching('KEY=value', /^[^=]+=.+$/)).optional()

const environmentDetection = keys({
  cloud_providers: keys({ aws: cloud, gcp: cloud, azure: cloud }).optional(),
  classification_rules: list(
    keys({
      name: line,
      patterns: keys({ hostname: names, environment_vars: assignments, cloud_tags: assignments, kube_context: names }),
    }),
  ).optional(),
})

const experimentSafety = keys({
  cpu_stress: keys({
    max_intensity: percent(0, 1).optional(),
    min_available_cores: integer(0, 4096).optional(),
  }).optional(),
  memory_exhaust: keys({
    max_memory_percentage: percent(0, 1).optional(),
    min_free_memory_mb: integer(0, 2 ** 30).optional(),
  }).optional(),
  network_latency: keys({ max_latency_ms: integer(0, DAY).optional(), allowed_interfaces: names }).optional(),
})

const serviceDiscovery = keys({
  kubernetes: keys({ enabled: on, namespace_patterns: names }).optional(),
  consul: keys({ enabled: on, url: httpUrl.optional(), protected_service_tags: names }).optional(),
})

// These may be empty: a notification that cannot be sent warns, and blocks nothing.
const setting = z.string({ error: 'must be text.' })
const when = { notify_on_violations: on, notify_on_experiments: on }

const notifications = keys({
  slack: keys({
    enabled: on,
    webhook_url: holding('secret', setting).optional(),
    channel: setting.optional(),
    ...when,
  }).optional(),
  email: keys({
    enabled: on,
    smtp_server: holding('host', setting).optional(),
    from: setting.optional(),
    recipients: list(setting).optional(),
    ...when,
  }).optional(),
})

const audit = keys({
  log_safety_decisions: on,
  log_file: line.optional(),
  include_experiment_details: on,
  retain_logs_days: integer(1, 36_500).optional(),
})

const killSwitch = keys({ file: line.optional(), url: httpUrl.optional(), label: line.optional() })

/** The policy's format, given the parts that the registries of faults and probes define. */
export function policySchema(faultPattern: (prefix: string) => z.ZodType<string>, probe: z.ZodType<Probe>) {
  const guardrails = {
    max_duration: duration(0, 7 * DAY).optional(),
    require_confirmation: on,
    allow_shell: on,
    required_approvals: integer(0, 100).optional(),
    approvers: names,
    stop_conditions: names,
    slo_guardrails: names,
    probes: list(probe, { max: 20 }).optional(),
    kill_switch: killSwitch.optional(),
    rollback_verification: on,
    ttl: duration(1000, 7 * DAY).optional(),
    max_targets: integer(0, 100_000).optional(),
    allowed_targets: keys({ hosts: names, contexts: names, namespaces: names }).optional(),
    permissions: map(list(faultPattern('chaos.io/write:'))).optional(),
    experiment_schema: line.optional(),
  }
  return keys({
    global: keys({ ...guardrails, auto_detect_environment: on, environment_allowlist: names }).optional(),
    environment_detection: environmentDetection.optional(),
    environment_policies: map(
      keys({
        enabled: on,
        allowed_experiment_types: list(faultPattern('')).optional(),
        protected_services: names,
        require_approval: on,
        github_environments: names,
        experiment_safety: experimentSafety.optional(),
        enterprise_controls: enterpriseControls.optional(),
        ...guardrails,
      }),
    ).optional(),
    experiment_safety: experimentSafety.optional(),
    service_discovery: serviceDiscovery.optional(),
    notifications: notifications.optional(),
    audit: audit.optional(),
    enterprise_controls: enterpriseControls.optional(),
  })
}

/** A policy as its file states it, after `extends`. */
export type PolicyFile = z.infer<ReturnType<typeof policySchema>>
export type EnterpriseControls = z.infer<typeof enterpriseControls>
export type KillSwitch = z.infer<typeof killSwitch>

export interface Policy extends PolicyFile {
  /** A preset's name or a path, and the branch that it was read from. */
  source: string
  digest: string
  /** For each `experiment_schema` path: what a document gets wrong. */
  schemas: Record<string, (document: unknown) => string[]>
  /** A file that was named and is not on the default branch. It can refuse more, and allow nothing more. */
  also?: Policy
}

export const policiesIn = (policy: Policy): Policy[] => (policy.also ? [policy, policy.also] : [policy])

/** What names the policies in a result and in the audit log. */
export function identityOf(policy: Policy) {
  const all = policiesIn(policy)
  return { source: all.map(({ source }) => source).join(' and '), digest: all.map(({ digest }) => digest).join(' ') }
}

/** Something that ends the faults: a stop condition when it holds, an SLO guardrail when it does not. */
export interface StopCondition {
  criterion: Criterion
  firesWhen: boolean
  /** In place of the experiment's, which could otherwise raise a relative limit out of reach. */
  noiseFloor?: number
}

/** A service that discovery found to be protected, and why. */
export interface ProtectedService {
  name: string
  source: string
}
