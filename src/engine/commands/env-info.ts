// Reports which environment the policy puts this machine in, and which faults can run here.
import { hostname } from 'node:os'
import { loadPolicy } from '../../config/policy-source.js'
import { detectMachine, distinctClaims } from '../../environment/detect.js'
import { FAULTS } from '../../faults/registry.js'
import { environmentNamed, UNKNOWN } from '../../model/environment.js'
import { asChaosError, InvalidInput } from '../../model/errors.js'
import { identityOf, policiesIn, type Policy } from '../../model/policy.js'
import type { EnvironmentClaim } from '../../model/result.js'
import { rulesOf } from '../../policy/authorize.js'
import { entriesOf, rulesFor, type Rules } from '../../policy/rules.js'
import { environmentViolations } from '../../policy/scope.js'
import { Secrets } from '../../runtime/secrets.js'
import { keys } from '../../schema/fields.js'
import { matchesGlob } from '../../schema/glob.js'
import { Sites } from '../../targets/sites.js'
import { claim, orUnknown } from '../authorize/authorizer.js'
import type { Request, World } from '../request.js'

type CommandContext = Pick<World, 'cwd' | 'env' | 'workflow'> & { warn: (message: string) => void }

interface EnvironmentRules {
  environment: string
  enabled: boolean
  max_duration?: number
  allowed_experiment_types: string[]
  protected_services: string[]
  require_confirmation: boolean
  required_approvals: number
  allow_shell: boolean
}

export interface PolicySummary {
  source: string
  digest: string
  rules: EnvironmentRules[]
}

export interface EnvInfo {
  hostname: string
  environments: EnvironmentClaim[]
  policy: PolicySummary
  /** `detail` is the mechanism, or what is lacking. */
  faults: { type: string; allowed: boolean; available: boolean; detail: string }[]
}

/** `choose` picks which environments' rules to show from each policy in force. */
const summarise = (inForce: Policy, choose: (policy: Policy) => Rules[]): PolicySummary => ({
  ...identityOf(inForce),
  rules: policiesIn(inForce).flatMap((policy) =>
    choose(policy).map((rules) => ({
      environment: rules.environment,
      enabled: environmentViolations(policy, rules, '').length === 0,
      max_duration: rules.max_duration,
      allowed_experiment_types: rules.allowed_experiment_types ?? ['*'],
      protected_services: rules.protected_services ?? [],
      require_confirmation: rules.require_confirmation ?? false,
      required_approvals: rules.required_approvals,
      allow_shell: rules.allow_shell ?? true,
    })),
  ),
})

/** Loads the policy, and masks its validation errors: they may quote a value that came from a secret variable. */
function policyInForce(wanted: string | undefined, commandContext: CommandContext): Promise<Policy> {
  const secrets = new Secrets(commandContext.env)
  return loadPolicy(wanted, { ...commandContext, secrets }).catch((error: unknown) => {
    throw error instanceof InvalidInput ? new InvalidInput(secrets.hide(error.problems)) : error
  })
}

/** Every environment of the policy in force. Throws if the policy is invalid. */
export async function describePolicy(
  safetyConfig: string | undefined,
  commandContext: CommandContext,
): Promise<PolicySummary> {
  return summarise(await policyInForce(safetyConfig, commandContext), (policy) => {
    const entries = entriesOf(policy)
    return entries.map((name) => rulesFor(policy, name === 'default' ? UNKNOWN : environmentNamed(name, entries)))
  })
}

/** Plans the fault's example on this machine, changing nothing. Returns its mechanism, or throws what is missing. */
async function tryFault(type: string, { local }: Sites): Promise<string> {
  const fault = FAULTS.get(type)
  if (fault?.sites.includes('local')) {
    const bound = fault.bind(type, keys(fault.shape).parse(fault.example), 'local').fault
    const context = {
      site: local,
      run: 'trial',
      tag: 'trial',
      duration: 1000,
      keptCores: 0,
      inWorkflow: false,
      early: true,
      pidsOf: () => [],
    }
    return (await bound.plan(context)).mechanism
  }
  const tool = fault?.sites.includes('container') ? 'docker' : 'kubectl'
  await local.host.need([tool], tool)
  return tool === 'docker' ? 'docker, on a container target' : 'kubectl, on a kubernetes target'
}

export async function readEnvInfo(
  request: Pick<Request, 'environment' | 'safetyConfig'>,
  commandContext: CommandContext,
): Promise<EnvInfo> {
  const policy = await policyInForce(request.safetyConfig, commandContext)
  const claims = new Map<Policy, EnvironmentClaim[]>()
  for (const one of policiesIn(policy)) {
    const detected = await detectMachine(one, { env: commandContext.env, hostname: hostname() })
    claims.set(one, orUnknown([...claim(one, request.environment, 'the environment flag'), ...detected]))
  }
  const environments = distinctClaims([...claims.values()].flat())
  const summary = summarise(policy, (one) => rulesOf(one, claims.get(one) ?? []))
  const sites = new Sites(commandContext)
  const faults: EnvInfo['faults'] = []
  for (const type of FAULTS.keys()) {
    const allowed = summary.rules.every(
      (rules) => rules.enabled && rules.allowed_experiment_types.some((glob) => matchesGlob(glob, type)),
    )
    try {
      faults.push({ type, allowed, available: true, detail: await tryFault(type, sites) })
    } catch (error) {
      const { message, hint } = asChaosError(error)
      faults.push({ type, allowed, available: false, detail: `${message} ${hint}` })
    }
  }
  await sites.close()
  return { hostname: hostname(), environments, policy: summary, faults }
}
