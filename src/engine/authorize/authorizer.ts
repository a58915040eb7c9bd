// Gathers the facts that the policy judges, and asks it.
import { hostname, userInfo } from 'node:os'
import { detectContext, detectHost, detectMachine } from '../../environment/detect.js'
import { discoverProtected } from '../../environment/discovery.js'
import { checkKillSwitch } from '../../environment/kill-switch.js'
import { environmentNamed, UNKNOWN } from '../../model/environment.js'
import type { Experiment } from '../../model/experiment.js'
import type { Policy } from '../../model/policy.js'
import type { ExperimentResult, Placement, Violation } from '../../model/result.js'
import { kindOf } from '../../model/target.js'
import { authorize, rulesOf } from '../../policy/authorize.js'
import { approversOf, CONFIRMATION, RUN_TIME_CONSENT } from '../../policy/consent.js'
import type { Facts, Reach } from '../../policy/facts.js'
import { placeByList } from '../../policy/claims.js'
import { entriesOf, type Rules } from '../../policy/rules.js'
import type { Request, World } from '../request.js'

export interface Decision extends Pick<ExperimentResult, 'environment' | 'violations' | 'policy'> {
  rules: Rules[]
}

export function actorOf({ workflow }: Pick<World, 'workflow'>): string {
  try {
    return workflow?.actor ?? userInfo().username
  } catch {
    // A container's user often has no entry in /etc/passwd.
    return `uid ${process.getuid?.()}`
  }
}

export const claim = (policy: Policy, name: string | undefined, source: string): Placement[] =>
  name ? [{ name: environmentNamed(name, entriesOf(policy)), source }] : []

export const orUnknown = (placements: Placement[]) =>
  placements.length > 0 ? placements : [{ name: UNKNOWN, source: 'nothing claims or detects an environment' }]

export class Gate {
  private readonly confirmed = new Set<Experiment>()
  private readonly answers = new Map<string, Promise<unknown>>()

  constructor(
    readonly policy: Policy,
    private readonly request: Request,
    private readonly world: World,
  ) {}

  /** `aliases` are further names of remote hosts, learned from the hosts themselves. */
  async decide(experiment: Experiment, reach: Reach, aliases: string[] = []): Promise<Decision> {
    const { policy, request, world } = this
    const environments = await this.place(experiment, reach, aliases)
    const rules = rulesOf(policy, environments)
    // Nothing else is asked for an experiment that cannot run here anyway.
    const open = rules.every(({ enabled }) => enabled)
    const facts: Facts = {
      experiment,
      reach,
      discovered: open
        ? await this.once(`discovery ${reach.contexts.join()}`, () =>
            discoverProtected(policy, world.env, reach.contexts),
          )
        : [],
      actor: actorOf(world),
      now: Date.now(),
      confirmed: this.isConfirmed(experiment),
      ticket: request.changeTicket?.trim(),
      job: await this.job(open ? rules : []),
    }
    let found = [...authorize(policy, environments, facts), ...(open ? await this.killSwitches(rules) : [])]
    const environment = rules.map((own) => own.environment).join(', ')
    if (request.mode === 'run' && found.length > 0 && found.every(({ type }) => type === CONFIRMATION)) {
      const faults = experiment.faults.map(({ type, summary }) => `${type} (${summary})`).join(', ')
      if (await world.ask?.(`Run "${experiment.name}" in ${environment}, with ${faults}?`))
        found = (this.confirmed.add(experiment), [])
    }
    const later = { run: [], plan: RUN_TIME_CONSENT, authorize: [CONFIRMATION] }[request.mode] as string[]
    const violations = found.filter(({ type }) => !later.includes(type))
    const approvals = [...new Set(rules.flatMap((own) => approversOf(own, facts)))]
    const pending = found.filter(({ type }) => later.includes(type))
    const decision = violations.length > 0 ? 'refused' : 'allowed'
    const { source, digest } = policy
    return { environment, rules, violations, policy: { source, digest, decision, environments, approvals, pending } }
  }

  private once<T>(question: string, ask: () => Promise<T>): Promise<T> {
    if (!this.answers.has(question)) this.answers.set(question, ask())
    return this.answers.get(question) as Promise<T>
  }

  private isConfirmed(experiment: Experiment): boolean {
    const { confirm = false } = this.request
    return this.confirmed.has(experiment) || (Array.isArray(confirm) ? confirm.includes(experiment.name) : confirm)
  }

  private async place(experiment: Experiment, reach: Reach, aliases: string[]): Promise<Placement[]> {
    const { policy, request, world } = this
    const targets = [experiment.target, ...experiment.faults.map(({ target }) => target)]
    const claims = [
      ...claim(policy, request.environment, 'the environment input or flag'),
      ...targets.flatMap(({ environment }) => claim(policy, environment, 'target.environment')),
    ]
    const hitsHere = experiment.faults.some(({ target }) => ['local', 'container'].includes(kindOf(target)))
    const here = hitsHere
      ? await this.once('machine', () => detectMachine(policy, { env: world.env, hostname: hostname() }))
      : []
    const remote = (kind: 'hosts' | 'contexts', detect: typeof detectHost) =>
      reach[kind].flatMap((name) => {
        const detected = detect(policy, name)
        const listed = placeByList(policy, kind, name, claims)
        return detected.length > 0
          ? [...detected, ...listed.filter((placement) => placement.name === 'production')]
          : listed
      })
    const all = [
      ...(hitsHere ? orUnknown([...claims, ...here]) : claims),
      ...remote('hosts', detectHost),
      ...remote('contexts', detectContext),
      ...aliases.flatMap((name) => detectHost(policy, name)),
    ]
    return [...new Map(all.map((placement) => [JSON.stringify(placement), placement])).values()]
  }

  private async job(rules: Rules[]): Promise<Facts['job']> {
    const { workflow } = this.world
    if (!workflow) return undefined
    // A plan injects nothing, so what it cannot read is only consent that is still to come.
    const read = <T>(question: string, ask: () => Promise<T>) =>
      this.once(question, ask).catch((error: Error) =>
        this.request.mode === 'plan' ? undefined : Promise.reject(error),
      )
    const approvals = rules.some((own) => own.required_approvals > 0)
      ? await read('approvals', () => workflow.approvals())
      : []
    const environment = rules.some((own) => own.github_environments)
      ? await read('environment', () => workflow.environment())
      : undefined
    return { approvals: approvals ?? [], environment, privilegedFork: workflow.privilegedFork }
  }

  private async killSwitches(rules: Rules[]): Promise<Violation[]> {
    const switches = [...new Set(rules.flatMap((own) => own.killSwitches))]
    const reasons = await Promise.all(switches.map((killSwitch) => checkKillSwitch(killSwitch, this.world)))
    const hint = 'Ask whoever set the kill switch, and run again once it is cleared.'
    return reasons.flatMap((message) => (message ? [{ type: 'kill_switch', message, hint }] : []))
  }
}
