import { readFileSync } from 'node:fs'
import type { Variables } from '../model/environment.js'
import { memoize } from '../runtime/memoize.js'

type Repository = { full_name?: string } | null

/** The parts of an event's payload that we read. */
interface Payload {
  pull_request?: { number: number; head?: { sha?: string; repo?: Repository } }
  issue?: { number: number; pull_request?: object }
  merge_group?: { head_ref?: string }
  workflow_run?: { head_sha?: string; head_repository?: Repository; pull_requests?: { number: number }[] }
}

/** What the runner says about the job. */
export interface Job {
  env: Variables
  repository: { owner: string; repo: string }
  event: string
  payload: Payload
}

function readPayload(path: string | undefined): Payload {
  try {
    return { ...(JSON.parse(readFileSync(path ?? '', 'utf8')) as Payload) }
  } catch {
    // Safe to ignore: with no payload there are no reviews to count, so the policy can only be stricter.
    return {}
  }
}

export const readJob = memoize((env: Variables): Job => {
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/')
  return {
    env,
    repository: { owner, repo },
    event: env.GITHUB_EVENT_NAME ?? '',
    payload: readPayload(env.GITHUB_EVENT_PATH),
  }
})

/** A deleted fork has no repository, and is still a fork. */
export const isFork = ({ env }: Job, head: Repository | undefined) =>
  head?.full_name?.toLowerCase() !== (env.GITHUB_REPOSITORY ?? '').toLowerCase()
