// What rules out copies of a service, whatever the machine carries.
import { verifying, type Experiment } from '../../model/experiment.js'
import { guardrailsFor } from '../../policy/guardrails.js'
import type { Rules } from '../../policy/rules.js'
import { formatEndpoint, isUnixSocket } from '../../schema/fields.js'
import type { Entry } from './inventory.js'

/** Ends the sentence "The trials were made alone, since". `sandboxed` is absent for a service without a sandbox. */
export function whyAlone(
  experiment: Experiment,
  rules: Rules[],
  entries: Entry[],
  sandboxed?: { servesEveryProbe: boolean },
): string | undefined {
  if (!sandboxed) return 'only a service that start commands run in the sandbox can have copies'
  if (verifying(experiment).length > 0) return 'a flow reads its writes back'
  const guardrails = guardrailsFor(rules, experiment)
  const other =
    experiment.probes.find((probe) => probe.kind !== 'request' || probe.port === undefined) ?? guardrails.probes[0]
  if (other) return `the probe ${other.name} cannot be pointed at a copy`
  if (experiment.stop_conditions.length + guardrails.stopConditions.length > 0)
    return 'one copy could set off a stop condition in another'
  if (!sandboxed.servesEveryProbe) return 'the probes reach something that the start commands did not start'
  const addressOf = ({ dependency, hostName }: Entry) =>
    formatEndpoint({ ...dependency, host: hostName ?? dependency.host })
  const remote = entries.find(({ isRemote, dropped }) => isRemote && !dropped)
  if (remote) return `the service uses ${addressOf(remote)}, which is another machine and is not declared`
  const store = entries.find(({ dependency, server }) => server && isUnixSocket(dependency))
  return (
    store && `its start commands serve ${addressOf(store)}, a Unix socket which a relay reaches only in the first start`
  )
}
