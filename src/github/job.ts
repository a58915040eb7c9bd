import { readFileSync } from 'node:fs'
import type { Variables } from '../model/environment.js'

/** The parts of an event's payload that we read. */
interface Payload {
  pull_request?: { number: number; head?: { sha?: string; repo?: { full_name?: string } | null } }
  issue?: { number: number; pull_request?: object }
  merge_group?: { head_ref?: string }
  workflow_run?: { head_sha?: string; pull_requests?: { number: number }[] }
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
    // Without a payload there is no pull request, and so no reviews: that can only refuse more.
    return {}
  }
}

export function readJob(env: Variables): Job {
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/')
  return {
    env,
    repository: { owner, repo },
    event: env.GITHUB_EVENT_NAME ?? '',
    payload: readPayload(env.GITHUB_EVENT_PATH),
  }
}

/** For an event that carries a pull request. A deleted fork has no head repository, and is still a fork. */
export const isFromFork = ({ payload, env }: Job) =>
  payload.pull_request?.head?.repo?.full_name?.toLowerCase() !== (env.GITHUB_REPOSITORY ?? '').toLowerCase()
