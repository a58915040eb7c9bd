import type { Variables } from '../model/environment.js'
import { ChaosError, codeOf } from '../model/errors.js'
import { TIMEOUT } from './api.js'

/** The `environment` claim of the job's OIDC token. It comes straight from GitHub, so its signature is not checked. */
export async function readEnvironmentClaim(env: Variables): Promise<string | undefined> {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = env
  const failed = (why: string, hint: string, kind?: ChaosError['kind']) =>
    new ChaosError(`Could not learn the job's deployment environment: ${why}.`, hint, { kind, verdict: 'blocked' })
  if (!url || !token) throw failed('it has no OIDC token', "Add `id-token: write` to the job's `permissions`.")

  const { default: axios } = await import('axios')
  try {
    const { data } = await axios.get<{ value: string }>(url, {
      // An audience of our own makes the token useless to any cloud that trusts this repository.
      params: { audience: 'chaos-action' },
      headers: { authorization: `Bearer ${token}` },
      maxRedirects: 0,
      signal: AbortSignal.timeout(TIMEOUT),
    })
    const claims = Buffer.from(data.value.split('.')[1] ?? '', 'base64url').toString()
    return (JSON.parse(claims) as { environment?: string }).environment
  } catch (error) {
    const why = (axios.isAxiosError(error) && error.response?.status) || codeOf(error) || 'not a token'
    throw failed(`GitHub gave no OIDC token (${why})`, 'Run it again when GitHub has recovered.', 'retryable')
  }
}
