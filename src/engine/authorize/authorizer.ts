// Gathers the facts that the policy judges, and asks it.
import { hostname, userInfo } from 'node:os'
import { detectContext, detectHost, detectMachine, distinctClaims } from '../../environment/detect.js'
import { discoverProtected } from '../../environment/discovery.js'
import { checkKillSwitch } from '../../environment/kill-switch.js'
import { environmentNamed, UNKNOWN } from '../../model/environment.js'
import type { Experiment } from '../../model/experiment.js'
import { identityOf, policiesIn, type Policy } from '../../model/policy.js'
import { CONFIRMATION, type EnvironmentClaim, type ExperimentResult, type Violation } from '../../model/result.js'
import { isOnThisMachine } from '../../model/target.js'
import { authorize, distinctViolations, rulesOf } from '../../policy/authorize.js'
import { claimsByList } from '../../policy/claims.js'
import { approversOf, RUN_TIME_CONSENT } from '../../policy/consent.js'
import { describeFlood, type Facts, type Footprint } from '../../policy/facts.js'
import { entriesOf, type Rules } from '../../policy/rules.js'
import { createMemo } from '../../runtime/memoize.js'
import type { Request, World } from '../request.js'

export interface Decision extends Pick<ExperimentResult, 'environment' | 'violations' | 'policy'> {
  rules: Rules[]
  /** True if the policy protects any service, so we must look up what runs behind each pid and port. */
  protects: boolean
}

/** For each mode, the violation types that do not refuse the experiment, and are reported as pending consent. */
const PENDING_IN: Record<Request['mode'], string[]> = { run: [], plan: RUN_TIME_CONSENT, authorize: [CONFIRMATION] }

export function actorOf({ workflow }: Pick<World, 'workflow'>): string {
  try {
    return workflow?.actor ?? userInfo().username
  } catch {
    // A container's user often has no entry in /etc/passwd.
    return `uid ${process.getuid?.()}`
  }
}

export const claim = (policy: Policy, name: string | undefined, source: string): EnvironmentClaim[] =>
  name ? [{ name: environmentNamed(name, entriesOf(policy)), source }] : []

export const orUnknown = (claims: EnvironmentClaim[]) =>
  claims.length > 0 ? claims : [{ name: UNKNOWN, source: 'nothing claims or detects an environment' }]

export class Authorizer {
  /** Experiment documents that the user confirmed at the prompt. A scan's trials share one, so it asks only once. */
  private readonly confirmed = new Set<unknown>()
  private readonly once = createMemo()

  constructor(
    readonly policy: Policy,
    private readonly request: Request,
    private readonly world: World,
  ) {}

  /** `aliases` are further names of remote hosts, learned from the hosts themselves. */
  async decide(experiment: Experiment, footprint: Footprint, aliases: string[] = []): Promise<Decision> {
    const { policy, request, world } = this
    const answers = await Promise.all(policiesIn(policy).map((one) => this.ask(one, experiment, footprint, aliases)))
    const rules = answers.flatMap((answer) => answer.rules)
    const environments = distinctClaims(answers.flatMap((answer) => answer.environments))
    let found = distinctViolations(answers.flatMap(({ violations }) => violations))
    const environment = [...new Set(rules.map((rule) => rule.environment))].join(', ')
    if (request.mode === 'run' && found.length > 0 && found.every(({ type }) => type === CONFIRMATION)) {
      const faults = experiment.faults.map(({ type, summary }) => `${type} (${summary})`).join(', ')
      const what = experiment.scan ? 'faults on each of its dependencies' : faults
      if (await world.ask?.(`Run "${experiment.name}" in ${environment}, with ${what}?`)) {
        this.confirmed.add(experiment.document)
        found = []
      }
    }
    const later = PENDING_IN[request.mode]
    const violations = found.filter(({ type }) => !later.includes(type))
    const approvals = [...new Set(answers.flatMap((answer) => answer.approvals))]
    const pending = found.filter(({ type }) => later.includes(type))
    const decision = violations.length > 0 ? 'refused' : 'allowed'
    const decided = { ...identityOf(policy), decision, environments, approvals, pending } as const
    return { environment, rules, violations, protects: answers.some(({ protects }) => protects), policy: decided }
  }

  /** Evaluates the experiment against one of the policies in force. */
  private async ask(policy: Policy, experiment: Experiment, footprint: Footprint, aliases: string[]) {
    const { request, world } = this
    const environments = await this.place(policy, experiment, footprint, aliases)
    const rules = rulesOf(policy, environments)
    // Discovery, approvals and kill switches are not looked up where the environment refuses anyway.
    const open = rules.every(({ enabled }) => enabled)
    const discover = () => discoverProtected(policy, world.env, footprint.contexts)
    const facts: Facts = {
      experiment,
      footprint,
      discovered: open ? await this.once(`discovery ${policy.source} ${footprint.contexts.join()}`, discover) : [],
      actor: actorOf(world),
      now: Date.now(),
      confirmed: this.isConfirmed(experiment),
      ticket: request.changeTicket?.trim(),
      job: await this.job(open ? rules : []),
    }
    const found = [...authorize(policy, environments, facts), ...(open ? await this.killSwitches(rules) : [])]
    const signed = (violation: Violation) => ({
      ...violation,
      hint: `${violation.hint} This rule is in ${policy.source}.`,
    })
    return {
      environments,
      rules,
      violations: this.policy.also ? found.map(signed) : found,
      approvals: rules.flatMap((rule) => approversOf(rule, facts)),
      protects: facts.discovered.length > 0 || rules.some((rule) => rule.protected_services?.length),
    }
  }

  private isConfirmed(experiment: Experiment): boolean {
    const { confirm = false } = this.request
    return (
      this.confirmed.has(experiment.document) || (Array.isArray(confirm) ? confirm.includes(experiment.name) : confirm)
    )
  }

  /** Every environment that the experiment is claimed or detected to touch. */
  private async place(
    policy: Policy,
    experiment: Experiment,
    footprint: Footprint,
    aliases: string[],
  ): Promise<EnvironmentClaim[]> {
    const { request, world } = this
    const targets = [experiment.target, ...experiment.faults.map(({ target }) => target)]
    const claims = [
      ...claim(policy, request.environment, 'the environment input or flag'),
      ...targets.flatMap(({ environment }) => claim(policy, environment, 'target.environment')),
    ]
    const hitsHere = experiment.scan !== undefined || experiment.faults.some(({ target }) => isOnThisMachine(target))
    const here = hitsHere
      ? await this.once(policy, () =>
          detectMachine(policy, { env: world.env, hostname: hostname(), offline: request.contained }),
        )
      : []
    const remote = (kind: 'hosts' | 'contexts', detect: typeof detectHost) =>
      footprint[kind].flatMap((name) => {
        const detected = detect(policy, name)
        const listed = claimsByList(policy, kind, name, claims)
        const placed =
          detected.length > 0 ? [...detected, ...listed.filter(({ name }) => name === 'production')] : listed
        const flood = footprint.flooded.find(({ host }) => host === name)
        return flood ? placed.map((one) => ({ ...one, source: `${one.source}; ${describeFlood(flood)}` })) : placed
      })
    const all = [
      ...(hitsHere ? orUnknown([...claims, ...here]) : claims),
      ...remote('hosts', detectHost),
      ...remote('contexts', detectContext),
      ...aliases.flatMap((name) => detectHost(policy, name)),
    ]
    return distinctClaims(all)
  }

  private async job(rules: Rules[]): Promise<Facts['job']> {
    const { workflow } = this.world
    if (!workflow) return undefined
    // A plan injects nothing, so a failed GitHub look-up is reported as pending consent instead of as an error.
    const read = <T>(question: string, ask: () => Promise<T>) =>
      this.once(question, ask).catch((error: Error) =>
        this.request.mode === 'plan' ? undefined : Promise.reject(error),
      )
    const approvals = rules.some((rule) => rule.required_approvals > 0)
      ? await read('approvals', () => workflow.approvals())
      : []
    const environment = rules.some((rule) => rule.github_environments)
      ? await read('environment', () => workflow.environment())
      : undefined
    const privilegedFork = await read('fork', () => workflow.privilegedFork())
    return { approvals: approvals ?? [], environment, privilegedFork: privilegedFork ?? true }
  }

  private async killSwitches(rules: Rules[]): Promise<Violation[]> {
    const switches = [...new Set(rules.flatMap((rule) => rule.killSwitches))]
    const reasons = await Promise.all(switches.map((killSwitch) => checkKillSwitch(killSwitch, this.world)))
    const hint = 'Ask whoever set the kill switch, and run again once it is cleared.'
    return reasons.flatMap((message) => (message ? [{ type: 'kill_switch', message, hint }] : []))
  }
}
