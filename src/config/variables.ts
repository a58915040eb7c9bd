import type { Variables } from '../model/environment.js'
import { isRecord } from '../model/fields.js'
import type { Path } from './document.js'
import type { Mistakes } from './mistakes.js'

const REFERENCE = /\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi
const SCRIPTS = ['run', 'inject', 'revert', 'check']
// Dropping an empty one of these would allow everything.
const RESTRICTIONS =
  /^(allowed_|environment_allowlist|approvers|permissions|github_environments|hosts|container|ports|external_targets|proxy|selector)/

// The shell expands a script's variables itself, and so keeps their values from being read as code.
const isScript = (path: Path) =>
  path[0] === 'background' ||
  (SCRIPTS.includes(String(path.at(-1))) && !path.includes('headers') && !path.includes('body'))

/** Expands `${NAME}` and `${NAME:-default}` in every value, and drops keys that were left empty. */
export function expand(value: unknown, env: Variables, mistakes: Mistakes, path: Path = []): unknown {
  if (Array.isArray(value)) return value.map((item, index) => expand(item, env, mistakes, [...path, index]))
  if (isRecord(value)) {
    const entries = Object.entries(value).flatMap(([key, item]) => {
      if (item !== null || path.includes('body')) return [[key, expand(item, env, mistakes, [...path, key])]]
      if (key === 'kubernetes') return [[key, {}]]
      if (RESTRICTIONS.test(key) || path.includes('allowed_targets')) {
        mistakes.add(
          [...path, key],
          'is empty, and ignoring it would widen what is hit or allowed. Fill it in, or remove it.',
        )
      }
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
