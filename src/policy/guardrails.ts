// The conditions that the policy watches during a run. An experiment can add to them, but never remove any.
import type { Experiment } from '../model/experiment.js'
import type { StopCondition } from '../model/policy.js'
import type { Probe } from '../model/probe.js'
import type { Violation } from '../model/result.js'
import { parseCondition, READY_PODS, type Criterion } from '../schema/criterion.js'
import { BadValue } from '../schema/fields.js'
import type { Rules } from './rules.js'

const NOISE_FLOOR = 5
const SLO_BREACH = /^slo[ _-]breach$/i
const MANUAL_ABORT = /^manual[ _-]abort$/i

/** True for "SLO breach" and "manual abort". They mean slo_guardrails and kill_switch, which are always watched. */
export const isPhrase = (text: string) => SLO_BREACH.test(text) || MANUAL_ABORT.test(text)

export interface Guardrails {
  probes: Probe[]
  stopConditions: StopCondition[]
  violations: Violation[]
}

const has = (probes: Probe[], name: string) => probes.some((probe) => probe.name === name)

/** Renames a probe of the policy until no probe of the experiment has its name, so that none can replace it. */
const unusedName = (experimentProbes: Probe[], name: string): string =>
  has(experimentProbes, name) ? unusedName(experimentProbes, `${name} (policy)`) : name

function read(text: string, firesWhen: boolean, probes: Probe[]): Criterion | undefined {
  const named = (kind: Probe['kind']) => probes.filter((probe) => probe.kind === kind).map(({ name }) => name)
  try {
    return parseCondition(text, { requests: named('request'), gauges: [...named('gauge'), READY_PODS] }, firesWhen)
  } catch (error) {
    if (error instanceof BadValue) return undefined
    throw error
  }
}

/** Parses a guardrail and binds it to the probe or gauge that measures it. Undefined if nothing does. */
function bind(
  text: string,
  firesWhen: boolean,
  policyProbes: Probe[],
  { probes, faults }: Experiment,
): Criterion | undefined {
  // Try the policy's probes alone first, so that an experiment's query named `error_rate` cannot redefine the metric.
  const criterion = read(text, firesWhen, policyProbes) ?? read(text, firesWhen, [...policyProbes, ...probes])
  if (!criterion) return undefined
  const { subject } = criterion
  const rename = (name: string) => (has(policyProbes, name) ? unusedName(probes, name) : name)
  if (subject.kind === 'request') {
    const measured = [...policyProbes, ...probes].some(({ kind }) => kind === 'request')
    return measured
      ? { ...criterion, subject: { ...subject, probe: subject.probe && rename(subject.probe) } }
      : undefined
  }
  const { gauge } = subject
  if (!has(policyProbes, gauge) && (gauge === READY_PODS || gauge.startsWith('host.'))) {
    const measured = faults.some(({ target }) => (target.kubernetes !== undefined) === (gauge === READY_PODS))
    return measured && !has(probes, gauge) ? criterion : undefined
  }
  return { ...criterion, subject: { ...subject, gauge: rename(gauge) } }
}

const unmeasured = (text: string, hint: string): Violation => ({
  type: 'guardrail_unmeasured',
  message: `Nothing measures the policy's guardrail "${text}".`,
  hint,
  value: text,
})

export function guardrailsFor(all: Rules[], experiment: Experiment): Guardrails {
  const policyProbes = [...new Set(all.flatMap((rules) => rules.probes ?? []))]
  const stopConditions: StopCondition[] = []
  const violations: Violation[] = []
  for (const key of ['stop_conditions', 'slo_guardrails'] as const) {
    const firesWhen = key === 'stop_conditions'
    for (const text of new Set(all.flatMap((rules) => rules[key] ?? []))) {
      if (SLO_BREACH.test(text) && !all.some((rules) => rules.slo_guardrails?.length))
        violations.push(unmeasured(text, "Have the policy's owners add slo_guardrails."))
      if (isPhrase(text)) continue
      const criterion = bind(text, firesWhen, policyProbes, experiment)
      if (criterion) stopConditions.push({ criterion, firesWhen, noiseFloor: NOISE_FLOOR })
      else
        violations.push(
          unmeasured(text, "Add a probe that measures it to the experiment, or to the policy's `probes`."),
        )
    }
  }
  const probes = policyProbes.map((probe) => ({ ...probe, name: unusedName(experiment.probes, probe.name) }))
  return { probes, stopConditions, violations }
}
