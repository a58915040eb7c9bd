export type Variables = Record<string, string | undefined>

const SPELLINGS: Record<string, string[]> = {
  production: ['production', 'prod', 'prd', 'live'],
  staging: ['staging', 'stage', 'stg', 'preprod', 'pre-prod'],
  development: ['development', 'develop', 'dev', 'local'],
  test: ['test', 'testing', 'tst', 'qa', 'ci'],
}

export const STANDARD_ENVIRONMENTS = Object.keys(SPELLINGS)

/** The environment of a target that nothing places. The policy's `default` entry judges it. */
export const UNKNOWN = 'unknown'

/** Quotes stay in a value that came from an .env file or through JSON. */
export const unquoted = (value: string) => value.replace(/^[\s"']+|[\s"']+$/g, '')

const wordOf = (name: string) => unquoted(name).toLowerCase()

/** The standard name for a common spelling; any other name in lower case. */
export function canonical(name: string): string {
  const word = wordOf(name)
  return STANDARD_ENVIRONMENTS.find((standard) => SPELLINGS[standard]?.includes(word)) ?? word
}

/** The environment that a name means under a policy: the policy's own entry of that name, else by spelling. */
export function environmentNamed(name: string, entries: string[]): string {
  const word = wordOf(name)
  if (canonical(word) === 'production') return 'production'
  // A policy may have both `qa` and `test`; then they are two environments.
  const rivals = entries.filter((entry) => canonical(entry) === canonical(word))
  return rivals.length > 1 && rivals.some((entry) => entry.toLowerCase() === word) ? word : canonical(word)
}

export const isHostedRunner = (env: Variables) => env.RUNNER_ENVIRONMENT === 'github-hosted'

// The runner gives these to an action, and not to a `run:` step.
const ACTIONS_ONLY = [
  'INPUT_GITHUB-TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_RUNTIME_URL',
  'ACTIONS_CACHE_URL',
  'ACTIONS_RESULTS_URL',
]

/** The variables that a user's script gets. */
export const forScripts = (env: Variables): Variables =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !ACTIONS_ONLY.includes(name)))
