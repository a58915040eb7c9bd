// From a policy's text to the policy.
import { distance } from 'fastest-levenshtein'
import { canonical, STANDARD_ENVIRONMENTS, type Variables } from '../model/environment.js'
import { InvalidInput } from '../model/errors.js'
import type { PolicyFile } from '../model/policy.js'
import { isPhrase } from '../policy/guardrails.js'
import type { Entry } from '../policy/rules.js'
import type { Secrets } from '../runtime/secrets.js'
import { parseCondition, UnknownName } from '../schema/criterion.js'
import { isRecord, keys } from '../schema/fields.js'
import { parseEach, vocabularyOf } from './criteria.js'
import { parseSources, type Path } from './document.js'
import { Mistakes } from './mistakes.js'
import { policyShape } from './policy-schema.js'
import { presetText, type Preset } from './presets.js'
import { expand } from './variables.js'

const schema = keys(policyShape)

const presets: Partial<Record<Preset, unknown>> = {}
const presetValue = (name: Preset) => (presets[name] ??= parseSources(presetText(name), name)[0]?.value)

function merge(base: unknown, own: unknown, key = ''): unknown {
  if (!isRecord(base) || !isRecord(own)) return own
  // `prod` changes the preset's `production`, rather than standing beside it.
  const nameOf = (name: string) =>
    key === 'environment_policies' && canonical(name) in base && !(canonical(name) in own) ? canonical(name) : name
  return {
    ...base,
    ...Object.fromEntries(
      Object.entries(own).map(([name, value]) => [nameOf(name), merge(base[nameOf(name)], value, name)]),
    ),
  }
}

/**
 * The preset, with the file's global limits in each environment where they are stricter. An environment's value
 * outweighs a global one, so the file's would otherwise have no effect.
 */
function tightened(preset: Preset, { global = {}, experiment_safety: safety }: PolicyFile): unknown {
  const limitsOf = ({ max_duration, ttl, required_approvals, experiment_safety }: Entry) => {
    const cores = experiment_safety?.cpu_stress?.min_available_cores
    const keptCores = safety?.cpu_stress?.min_available_cores
    return {
      ...(Number(global.max_duration) < Number(max_duration) && { max_duration: `${global.max_duration}ms` }),
      ...(Number(global.ttl) < Number(ttl) && { ttl: `${global.ttl}ms` }),
      ...(Number(global.required_approvals) > Number(required_approvals) && {
        required_approvals: global.required_approvals,
      }),
      ...(Number(keptCores) > Number(cores) && {
        experiment_safety: { cpu_stress: { min_available_cores: keptCores } },
      }),
    }
  }
  const entries = Object.entries(schema.parse(presetValue(preset)).environment_policies ?? {})
  const limits = Object.fromEntries(entries.map(([name, entry]) => [name, limitsOf(entry)]))
  return merge(presetValue(preset), { environment_policies: limits })
}

/** A name that the policy's own probes lack may be an experiment's, unless it looks like a slip. */
function checkGuardrail(text: string, probes: unknown[], firesWhen: boolean): void {
  if (isPhrase(text) && firesWhen) return
  const known = vocabularyOf(probes)
  try {
    parseCondition(text, known, firesWhen)
  } catch (error) {
    if (!(error instanceof UnknownName)) throw error
    parseCondition(text, error.lacking, firesWhen)
  }
}

/** Any name is an environment, so a slip in a standard one would quietly leave its rules unused. */
function checkName(name: unknown, path: Path, mistakes: Mistakes): void {
  const word = canonical(String(name))
  if (!/^[a-z]{6,}$/.test(word) || STANDARD_ENVIRONMENTS.includes(word)) return
  const letters = (text: string) => text.split('').sort().join('')
  const near = STANDARD_ENVIRONMENTS.find((known) => distance(known, word) === 1 || letters(known) === letters(word))
  if (near)
    mistakes.add(path, `"${word}" looks misspelt. Did you mean "${near}"? If not, give it a more distinct name.`)
}

function checkNames(value: Record<string, unknown>, mistakes: Mistakes): void {
  const { environment_policies: environments, environment_detection: detection } = value
  const names = isRecord(environments) ? Object.keys(environments) : []
  for (const name of names) checkName(name, ['environment_policies', name], mistakes)
  const [first, second] = names.filter((name) => canonical(name) === 'production')
  if (second) mistakes.add(['environment_policies', second], `is production, and so is ${first}. Keep one of the two.`)
  const rules =
    isRecord(detection) && Array.isArray(detection.classification_rules) ? detection.classification_rules : []
  for (const [index, rule] of rules.entries()) {
    if (isRecord(rule)) checkName(rule.name, ['environment_detection', 'classification_rules', index, 'name'], mistakes)
  }
}

function checkSections(value: Record<string, unknown>, mistakes: Mistakes): void {
  const { global, environment_policies: environments } = value
  const named = isRecord(environments) ? Object.entries(environments) : []
  const sections: [Path, unknown][] = [
    [['global'], global],
    ...named.map(([name, own]): [Path, unknown] => [['environment_policies', name], own]),
  ]
  for (const [path, section] of sections) {
    if (!isRecord(section)) continue
    for (const [index, probe] of (Array.isArray(section.probes) ? (section.probes as unknown[]) : []).entries()) {
      if (isRecord(probe) && 'verify' in probe)
        mistakes.add(
          [...path, 'probes', index, 'verify'],
          'is a criterion, which only an experiment can have. Remove it.',
        )
    }
    const probes = [isRecord(global) ? global.probes : [], section.probes].flat()
    parseEach(section.stop_conditions, [...path, 'stop_conditions'], mistakes, (text) =>
      checkGuardrail(text, probes, true),
    )
    parseEach(section.slo_guardrails, [...path, 'slo_guardrails'], mistakes, (text) =>
      checkGuardrail(text, probes, false),
    )
  }
}

export function parsePolicy(
  text: string,
  file: string,
  { env, secrets }: { env: Variables; secrets: Secrets },
): PolicyFile {
  const [source, second] = parseSources(text, file)
  if (!source || second) {
    const message = source ? 'A policy is one document.' : 'The policy is empty.'
    const hint = '`chaos-action template --policy default` prints one to start from.'
    throw new InvalidInput([{ file, line: second?.line ?? 1, column: 1, message, hint, kind: 'user_fixable' }])
  }
  const mistakes = new Mistakes(source)
  const { value } = expand(source.value, [schema], { env, secrets }, mistakes)
  // By itself first, so that every mistake has a position in this file.
  const own = mistakes.parse(schema, value)
  if (isRecord(value)) for (const check of [checkNames, checkSections]) check(value, mistakes)
  if (!own || mistakes.problems.length > 0)
    throw new InvalidInput(mistakes.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)))
  const policy = own.extends ? schema.parse(merge(tightened(own.extends, own), value)) : own
  // Leaving the rules out must not make a production host look like any other.
  const rules =
    policy.environment_detection?.classification_rules ??
    schema.parse(presetValue('default')).environment_detection?.classification_rules
  return { ...policy, environment_detection: { ...policy.environment_detection, classification_rules: rules } }
}
