import { join } from 'node:path'
import { HEAD_SHA, startGitHub } from '../testbed/github.js'
import { tempDir } from '../testbed/scope.js'

/** A stand-in API with this state, and the variables of a job on it. By default the job is pull request 7's. */
export async function startJob(t, { event = 'pull_request', payload, env, ...state } = {}) {
  const github = await startGitHub(t, state)
  const dir = tempDir(t, { 'event.json': payload ?? github.event() })
  return {
    ...github,
    env: {
      ...github.env,
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTOR: 'starter',
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(dir, 'event.json'),
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_RUN_ID: '42',
      GITHUB_SHA: HEAD_SHA,
      GITHUB_WORKSPACE: dir,
      ...env,
    },
  }
}
