import type { Variables } from '../model/environment.js'
import { isRecord } from '../schema/fields.js'
import type { Path } from './document.js'
import type { Mistakes } from './mistakes.js'

const REFERENCE = /\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi
const SCRIPTS = ['run', 'inject', 'revert', 'check']
// Empty, these mean "none". For any other key the default could be a stronger fault or a looser limit than was meant.
const MAY_BE_EMPTY = [
  ...['description', 'tags', 'target', 'service', 'justification', 'data_classification', 'headers', 'expect', 'body'],
  ...['probes', 'checks', 'background', 'success_criteria', 'stop_conditions', 'slo_guardrails', 'protected_services'],
  ...['global', 'environment_detection', 'cloud_providers', 'experiment_safety', 'service_discovery', 'audit'],
  ...['enterprise_controls', 'namespace_patterns', 'protected_service_tags'],
]

// The shell expands a script's variables itself, and so keeps their values from being read as code.
const isScript = (path: Path) =>
  path[0] === 'background' ||
  (SCRIPTS.includes(String(path.at(-1))) && !path.includes('headers') && !path.includes('body'))

/** Expands `${NAME}` and `${NAME:-default}` in every value, and drops the keys that were left empty. */
export function expand(value: unknown, env: Variables, mistakes: Mistakes, path: Path = []): unknown {
  if (Array.isArray(value)) return value.map((item, index) => expand(item, env, mistakes, [...path, index]))
  if (isRecord(value)) {
    const entries = Object.entries(value).flatMap(([key, item]) => {
      if (item !== null || path.includes('body')) return [[key, expand(item, env, mistakes, [...path, key])]]
      if (key === 'kubernetes') return [[key, {}]]
      const harmless = MAY_BE_EMPTY.includes(key) || [...path, key][0] === 'notifications' || path.includes('manifest')
      if (!harmless) mistakes.add([...path, key], 'is empty. Give it a value, or remove the key.')
      return []
    })
    return Object.fromEntries(entries)
  }
  if (typeof value !== 'string' || isScript(path)) return value
  return value.replace(REFERENCE, (whole, escaped?: string, name?: string, fallback?: string) => {
    if (escaped) return escaped
    if (!name) {
      mistakes.add(
        path,
        'holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.',
      )
      return whole
    }
    const found = Object.hasOwn(env, name) ? env[name] : undefined
    const text = fallback === undefined ? found : found || fallback
    // A notification that cannot be sent is a warning, which comes when it is enabled.
    if (text === undefined && path[0] !== 'notifications') {
      mistakes.add(path, `needs the variable ${name}, which is not set. Set it, or give a default: \${${name}:-value}.`)
    }
    return text ?? ''
  })
}
