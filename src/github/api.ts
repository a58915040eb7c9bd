import { setTimeout as sleep } from 'node:timers/promises'
import type { getOctokit } from '@actions/github'
import { ChaosError, messageOf } from '../model/errors.js'
import type { Job } from './job.js'

export type Api = ReturnType<typeof getOctokit>

export const TIMEOUT = 10_000
export const NO_TOKEN_HINT = 'Set the `github-token` input to `${{ github.token }}`.'

interface Failure {
  status?: number
  response?: { headers: Record<string, string> }
}

/** The status of GitHub's answer, if there was an answer. */
export const statusOf = (error: unknown) => ((error as Failure).response ? (error as Failure).status : undefined)

/** How long GitHub asks us to wait, if this answer is a rate limit. */
function rateLimitWait(status: number | undefined, headers: Record<string, string> = {}): number | undefined {
  if (status !== 403 && status !== 429) return undefined
  if (headers['retry-after']) return Number(headers['retry-after']) * 1000
  if (headers['x-ratelimit-remaining'] === '0') return Number(headers['x-ratelimit-reset']) * 1000 - Date.now()
  return status === 429 ? 60_000 : undefined
}

async function fetchWhole(send: typeof fetch, url: string, init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT)
  try {
    const response = await send(url, { ...init, signal })
    // Octokit treats a truncated body as an empty one, which would read as "no label" or "no more reviews".
    const body = await response.arrayBuffer()
    return new Response(body.byteLength > 0 ? body : null, { status: response.status, headers: [...response.headers] })
  } catch (error) {
    // Octokit does not retry an AbortError, so a server that hangs is waited for only once.
    throw signal.aborted ? new DOMException(`no answer in ${TIMEOUT / 1000}s`, 'AbortError') : error
  }
}

/** A client that retries server errors, and waits out a rate limit of at most `patience` milliseconds. */
export async function connect({ env }: Job, token: string, patience = 60_000): Promise<Api> {
  const [{ getOctokit }, { defaults }, { retry }] = await Promise.all([
    import('@actions/github'),
    import('@actions/github/lib/utils'),
    import('@octokit/plugin-retry'),
  ])
  const baseUrl = env.GITHUB_API_URL || 'https://api.github.com'
  // The toolkit's fetch goes through the runner's proxy, but is set up for the runner's own API URL only.
  const send = baseUrl === defaults.baseUrl ? (defaults.request?.fetch as typeof fetch) : fetch

  async function fetchPatiently(url: string, init: RequestInit) {
    const response = await fetchWhole(send, url, init)
    const wait = rateLimitWait(response.status, Object.fromEntries(response.headers))
    const canWait = wait !== undefined && wait <= patience
    if (!canWait) return response
    await sleep(Math.max(wait, 0))
    return fetchWhole(send, url, init)
  }

  const options = {
    baseUrl,
    request: { fetch: fetchPatiently },
    retry: { retries: 2, retryAfterBaseValue: 300, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
  }
  return getOctokit(token, options, retry)
}

/** Why GitHub did not let us do `what`, and the fix. `permission` is the one that the request needs. */
export function explain(error: unknown, what: string, permission: string): ChaosError {
  if (error instanceof ChaosError) return error
  const status = statusOf(error)
  const failed = (why: string, hint: string, kind: ChaosError['kind']) =>
    new ChaosError(`Could not ${what}: ${why}.`, hint, { kind, verdict: 'blocked' })

  if (status === undefined) {
    // The HTTP client quotes a URL or header that it rejects, and either may hold a credential.
    const why = messageOf(error).replace(/".*"|\S+@\S+/gs, '***')
    const hint = 'Check that the runner can reach the GitHub API, then run it again.'
    return failed(`GitHub did not answer (${why})`, hint, 'retryable')
  }
  if (rateLimitWait(status, (error as Failure).response?.headers) !== undefined)
    return failed("GitHub's rate limit is used up", 'Run it again when the limit has reset.', 'retryable')
  const answered = `GitHub answered ${status}`
  if (status === 401) return failed(answered, `The token is wrong or has expired. ${NO_TOKEN_HINT}`, 'user_fixable')
  if (status === 403 || status === 404)
    return failed(answered, `Add \`${permission}\` to the job's \`permissions\`.`, 'user_fixable')
  if (status >= 500) return failed(answered, 'Run it again when GitHub has recovered.', 'retryable')
  return failed(answered, 'This looks like a bug in chaos-action: please report it with this message.', 'fatal')
}

/** For `.catch`: throws the explained failure. */
export const cannot =
  (what: string, permission: string) =>
  (error: unknown): never => {
    throw explain(error, what, permission)
  }
