import type { Policy } from '../model/policy.js'
import type { EnvironmentClaim, Violation } from '../model/result.js'
import { consentViolations } from './consent.js'
import { controlViolations } from './controls.js'
import type { Facts } from './facts.js'
import { guardrailsFor } from './guardrails.js'
import { limitViolations } from './limits.js'
import { rulesFor, type Rules } from './rules.js'
import { environmentViolations, targetViolations } from './scope.js'

export const rulesOf = (policy: Policy, environments: EnvironmentClaim[]): Rules[] =>
  [...new Set(environments.map(({ name }) => name))].map((name) => rulesFor(policy, name))

export const distinctViolations = (violations: Violation[]) => [
  ...new Map(violations.map((violation) => [violation.message, violation])).values(),
]

function schemaViolations(policy: Policy, { experiment_schema: path }: Rules, { experiment }: Facts): Violation[] {
  const mistakes = path === undefined ? [] : (policy.schemas[path]?.(experiment.document) ?? [])
  return mistakes.map((mistake) => ({
    type: 'experiment_schema_mismatch',
    message: `The experiment does not meet ${path}: ${mistake}.`,
    hint: `Change the experiment, or have the policy's owners change ${path}.`,
  }))
}

/** Every way in which any of the environments refuses the experiment. */
export function authorize(policy: Policy, environments: EnvironmentClaim[], facts: Facts): Violation[] {
  const all = rulesOf(policy, environments)
  const violations = all.flatMap((rules) => {
    const sources = environments.filter(({ name }) => name === rules.environment).map(({ source }) => source)
    return [
      ...environmentViolations(policy, rules, [...new Set(sources)].slice(0, 3).join('; ')),
      ...limitViolations(rules, facts),
      ...targetViolations(policy, rules, facts),
      ...rules.controls.flatMap((controls) => controlViolations(controls, facts)),
      ...schemaViolations(policy, rules, facts),
      ...consentViolations(rules, facts),
    ]
  })
  violations.push(...guardrailsFor(all, facts.experiment).violations)
  return distinctViolations(violations)
}
