import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import type { Workflow } from '../model/workflow.js'
import { connect, NO_TOKEN_HINT } from './api.js'
import { readApprovals } from './approvals.js'
import { readContents } from './contents.js'
import { isFork, readJob } from './job.js'
import { labelReader } from './labels.js'
import { readEnvironmentClaim } from './oidc.js'
import { findPullRequest, headAtStart } from './pull-request.js'

// The stop label is polled while a fault is on, so that request must not wait out a long rate limit.
const LABEL_PATIENCE = 5000

/** The job that this process runs in, if any. Nothing is loaded or asked until a method is called. */
export function openWorkflow(env: Variables, token: string | undefined): Workflow | undefined {
  if (env.GITHUB_ACTIONS !== 'true') return undefined
  const job = readJob(env)
  let readLabel: ReturnType<typeof labelReader> | undefined

  async function connectFor(what: string, patience?: number) {
    if (token) return connect(job, token, patience)
    throw new ChaosError(`Could not read ${what}: there is no GitHub token.`, NO_TOKEN_HINT, { verdict: 'blocked' })
  }

  return {
    actor: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || 'unknown',
    url: `${env.GITHUB_SERVER_URL || 'https://github.com'}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    async privilegedFork() {
      const { pull_request: pull, workflow_run: run, issue } = job.payload
      if (job.event === 'pull_request_target') return isFork(job, pull?.head?.repo)
      if (job.event === 'workflow_run') return isFork(job, run?.head_repository)
      if (job.event !== 'issue_comment' || (issue && !issue.pull_request)) return false
      if (!issue) return true
      const api = await connectFor('whether the pull request is from a fork')
      return isFork(job, (await headAtStart(api, job, issue.number)).repo)
    },
    readFromDefaultBranch: token ? async (path) => readContents(await connect(job, token), job, path) : undefined,
    environment: () => readEnvironmentClaim(env),
    async approvals() {
      const api = await connectFor('approvals')
      return readApprovals(api, job, await findPullRequest(api, job))
    },
    async hasLabel(label) {
      if (!readLabel) {
        const api = await connectFor('labels', LABEL_PATIENCE)
        readLabel = labelReader(api, job, await findPullRequest(api, job))
      }
      return readLabel(label)
    },
  }
}
