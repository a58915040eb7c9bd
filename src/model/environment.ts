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

/** The standard name for a common spelling; any other name in lower case. */
export function canonical(name: string): string {
  const word = name.trim().toLowerCase()
  return STANDARD_ENVIRONMENTS.find((standard) => SPELLINGS[standard]?.includes(word)) ?? word
}

/** The environment that a name means under a policy: the policy's own entry of that name, else by spelling. */
export function environmentNamed(name: string, entries: string[]): string {
  const word = name.trim().toLowerCase()
  if (canonical(word) === 'production') return 'production'
  // A policy may have both `qa` and `test`; then they are two environments.
  const rivals = entries.filter((entry) => canonical(entry) === canonical(word))
  return rivals.length > 1 && rivals.some((entry) => entry.toLowerCase() === word) ? word : canonical(word)
}

export const isHostedRunner = (env: Variables) => env.RUNNER_ENVIRONMENT === 'github-hosted'
