// Who may run an experiment, and who must agree first.
import { CONFIRMATION, type Violation } from '../model/result.js'
import { matchesGlob } from '../schema/glob.js'
import { plural } from '../schema/units.js'
import { SPIKE, when, type Facts } from './facts.js'
import type { Rules } from './rules.js'

/** Violations that only the real run can clear. A plan reports them as pending, and is not refused for them. */
export const RUN_TIME_CONSENT = [CONFIRMATION, 'approval_required', 'github_environment_required', 'untrusted_fork']

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

export function approversOf({ approvers, ttl = Infinity }: Rules, { job, now }: Facts): string[] {
  const valid = (job?.approvals ?? []).filter(
    ({ login, at = now }) => now - at <= ttl && (approvers?.some((name) => same(name, login)) ?? true),
  )
  return [...new Set(valid.map(({ login }) => login.toLowerCase()))]
}

export function consentViolations(rules: Rules, facts: Facts): Violation[] {
  const { experiment, footprint, actor, job, confirmed } = facts
  const { environment, permissions, required_approvals: needed, github_environments: bound } = rules
  const granted = Object.entries(permissions ?? {}).flatMap(([who, grants]) =>
    who === '*' || same(who, actor) ? grants : [],
  )
  const types = [...experiment.faults.map(({ type }) => type), ...footprint.flooded.map(() => SPIKE)]
  const wanted = types.map((type) => `chaos.io/write:${type}`)
  const risky = experiment.faults.find((fault) => fault.confirm)
  const approvers = approversOf(rules, facts)
  const who = rules.approvers ? `from ${rules.approvers.join(', ')}` : 'from people with write access'
  return [
    ...wanted.flatMap((permission) =>
      when(permissions && !granted.some((grant) => matchesGlob(grant, permission)), {
        type: 'permission_denied',
        message: `${actor} does not have ${permission} in ${environment}.`,
        hint: `Have somebody who has it start the run, or have the policy's owners add it to permissions.${actor}.`,
        limit: granted.join(', '),
        value: permission,
      }),
    ),
    ...when(!confirmed && (risky ?? rules.require_confirmation), {
      type: CONFIRMATION,
      message: risky ? `${risky.type} needs confirmation.` : `Experiments in ${environment} need confirmation.`,
      hint: "Pass --confirm, or set the `confirm` input to true or to the experiment's name.",
    }),
    ...when(approvers.length < needed, {
      type: 'approval_required',
      message: `Experiments in ${environment} need ${plural(needed, 'approval')}, and this run has ${approvers.length}.`,
      hint: job
        ? `Get approving reviews of the head commit, or environment approvals on a first attempt, ${who}. The author and whoever started the run do not count.`
        : 'Approvals can only be verified in a GitHub workflow: run it there.',
      limit: needed,
      value: approvers.length,
    }),
    ...when(bound && !bound.some((name) => same(name, job?.environment ?? '')), {
      type: 'github_environment_required',
      message: `Experiments in ${environment} run only in a job bound to the GitHub environment ${bound?.join(' or ')}.`,
      hint: 'Give the job that `environment:` and the permission `id-token: write`.',
      limit: bound?.join(', '),
      value: job?.environment ?? 'none',
    }),
    ...when(job?.privilegedFork, {
      type: 'untrusted_fork',
      message: "On this event, a fork's experiments would run with this repository's secrets.",
      hint: 'Use the pull_request event, or `mode: plan`.',
    }),
  ]
}
