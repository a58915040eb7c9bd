import * as z from 'zod'
import type { Variables } from '../model/environment.js'
import { ChaosError, messageOf } from '../model/errors.js'
import { ask, bodyOf, parseAnswer } from '../runtime/http.js'
import { TIMEOUT } from './api.js'

/** The `environment` claim of the job's OIDC token. It comes straight from GitHub, so its signature is not checked. */
export async function readEnvironmentClaim(env: Variables): Promise<string | undefined> {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = env
  const failed = (why: string, hint: string, kind?: ChaosError['kind']) =>
    new ChaosError(`Could not learn the job's deployment environment: ${why}.`, hint, { kind, verdict: 'blocked' })
  if (!url || !token) throw failed('it has no OIDC token', "Add `id-token: write` to the job's `permissions`.")

  try {
    // An audience of our own makes the token useless to any cloud that trusts this repository.
    const params = { audience: 'chaos-action' }
    const answer = await ask(url, { params, headers: { authorization: `Bearer ${token}` }, timeout: TIMEOUT })
    const { value } = parseAnswer(z.object({ value: z.string() }), bodyOf(answer))
    const claims = Buffer.from(value.split('.')[1] ?? '', 'base64url').toString()
    return parseAnswer(z.object({ environment: z.string().optional() }), claims).environment
  } catch (error) {
    throw failed(
      `GitHub gave no OIDC token (${messageOf(error)})`,
      'Run it again when GitHub has recovered.',
      'retryable',
    )
  }
}
