// What the policy has watched during a run. An experiment can add to it, and take nothing away.
import { parseCondition, READY_PODS, type Criterion } from '../model/criterion.js'
import type { Experiment } from '../model/experiment.js'
import { BadValue } from '../model/fields.js'
import type { Tripwire } from '../model/policy.js'
import type { Probe } from '../model/probe.js'
import type { Violation } from '../model/result.js'
import type { Rules } from './rules.js'

const SLO_BREACH = /^slo[ _-]breach$/i
const MANUAL_ABORT = /^manual[ _-]abort$/i

/** The two phrases stand for slo_guardrails and kill_switch, which are watched whether or not they are named. */
export const isPhrase = (text: string) => SLO_BREACH.test(text) || MANUAL_ABORT.test(text)

export interface Guardrails {
  probes: Probe[]
  tripwires: Tripwire[]
  violations: Violation[]
}

export function guardrailsFor(all: Rules[], experiment: Experiment): Guardrails {
  const own = [...new Set(all.flatMap((rules) => rules.probes ?? []))]
  // An experiment's probe of the same name must not stand in for the policy's.
  const rename = (name: string) =>
    own.some((probe) => probe.name === name) && experiment.probes.some((probe) => probe.name === name)
      ? `${name} (policy)`
      : name
  const named = (kind: Probe['kind']) =>
    [...own, ...experiment.probes].filter((probe) => probe.kind === kind).map(({ name }) => name)
  const onPods = experiment.faults.map(({ target }) => target.kubernetes !== undefined)
  const known = {
    requests: named('request'),
    gauges: [...named('gauge'), ...(onPods.includes(true) ? [READY_PODS] : [])],
  }
  const guardrails: Guardrails = {
    probes: own.map((probe) => ({ ...probe, name: rename(probe.name) })),
    tripwires: [],
    violations: [],
  }
  const unmeasured = (text: string, hint: string) =>
    guardrails.violations.push({
      type: 'guardrail_unmeasured',
      message: `Nothing measures the policy's guardrail "${text}".`,
      hint,
      value: text,
    })

  function bind(text: string, firesWhen: boolean): Criterion | undefined {
    try {
      const criterion = parseCondition(text, known, firesWhen)
      const { subject } = criterion
      if (subject.kind === 'request') {
        return known.requests.length > 0
          ? { ...criterion, subject: { ...subject, probe: subject.probe && rename(subject.probe) } }
          : undefined
      }
      if (subject.gauge.startsWith('host.') && !onPods.includes(false)) return undefined
      return { ...criterion, subject: { ...subject, gauge: rename(subject.gauge) } }
    } catch (error) {
      if (error instanceof BadValue) return undefined
      throw error
    }
  }

  for (const [key, firesWhen] of [
    ['stop_conditions', true],
    ['slo_guardrails', false],
  ] as const) {
    for (const text of new Set(all.flatMap((rules) => rules[key] ?? []))) {
      if (SLO_BREACH.test(text) && !all.some((rules) => rules.slo_guardrails?.length))
        unmeasured(text, 'Add slo_guardrails to the policy.')
      if (isPhrase(text)) continue
      const criterion = bind(text, firesWhen)
      if (criterion) guardrails.tripwires.push({ criterion, firesWhen })
      else unmeasured(text, "Add a probe that measures it to the experiment, or to the policy's `probes`.")
    }
  }
  return guardrails
}
