// A `revert` that runs without its variables may undo nothing, or the wrong thing, and still exit 0.
import { createHash } from 'node:crypto'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import { isSecretName } from '../runtime/secret-names.js'
import type { Hold } from './journal.js'

/** A credential may have been renewed since, and is never written down, so it only has to be set. */
const markOf = (name: string, value: string) =>
  isSecretName(name) || value.includes('@') ? 'set' : createHash('sha256').update(value).digest('hex').slice(0, 8)

// The shell or the sweep sets these afresh.
const AMBIENT = ['PWD', 'OLDPWD', 'PATH', 'IFS', 'SHLVL', '_']

/** The variables that its `revert` and `check` name, each with a mark of its value. */
export function variablesOf({ undo, gone }: Hold, env: Variables): Record<string, string> {
  const scripts = [...undo, gone].flatMap((command) => command?.argv ?? []).join('\n')
  const names = [...scripts.matchAll(/\$\{?([a-z_]\w*)/gi)].map(([, name = '']) => name)
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = Object.hasOwn(env, name) && !AMBIENT.includes(name) && env[name]
      return value ? [[name, markOf(name, value)]] : []
    }),
  )
}

export function assertSameVariables({ what, variables = {} }: Hold, env: Variables): void {
  const differing = Object.entries(variables).flatMap(([name, mark]) => {
    const value = env[name]
    if (!value) return `${name} is not set`
    return mark === 'set' || mark === markOf(name, value) ? [] : `${name} has another value`
  })
  if (differing.length === 0) return
  throw new ChaosError(
    `Could not remove ${what} on this machine: its script uses the run's variables, and here ${differing.join(' and ')}.`,
    'Set them as they were in the run, and run `chaos-action stop` again.',
  )
}
