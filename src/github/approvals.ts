import type { Approval } from '../model/workflow.js'
import { type Api, cannot, explain, statusOf } from './api.js'
import type { Job } from './job.js'
import { readPullRequest, type PullRequest } from './pull-request.js'

const isFirstAttempt = ({ env }: Job) => (env.GITHUB_RUN_ATTEMPT ?? '1') === '1'

/** The users who started this run, and so cannot approve it. A reviewer whose review triggered the run still can. */
function requesters(job: Job): (string | undefined)[] {
  if (job.event !== 'pull_request_review') return [job.env.GITHUB_ACTOR, job.env.GITHUB_TRIGGERING_ACTOR]
  return isFirstAttempt(job) ? [] : [job.env.GITHUB_TRIGGERING_ACTOR]
}

async function environmentApprovals(api: Api, job: Job): Promise<Approval[]> {
  // The list spans re-runs and has no attempt number, so an old approval would count for ever.
  if (!isFirstAttempt(job)) return []
  const { data } = await api.rest.actions
    .getReviewsForRun({ ...job.repository, run_id: Number(job.env.GITHUB_RUN_ID) })
    .catch(cannot("read this run's approvals", 'actions: read'))
  return data
    .filter(({ state, user }) => state === 'approved' && user.type !== 'Bot')
    .map(({ user }) => ({ login: user.login }))
}

async function canWrite(api: Api, job: Job, username: string): Promise<boolean> {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...job.repository, username })
    return data.permission === 'write' || data.permission === 'admin'
  } catch (error) {
    if (statusOf(error) === 404) return false
    throw explain(error, `read the permission of ${username}`, 'contents: read')
  }
}

async function reviewsOf(api: Api, job: Job, pull: PullRequest): Promise<{ author: string; reviews: Approval[] }> {
  const which = { ...job.repository, pull_number: pull.number }
  const [details, all] = await Promise.all([
    readPullRequest(api, job, pull.number),
    api.paginate(api.rest.pulls.listReviews, { ...which, per_page: 100 }),
  ]).catch(cannot(`read the reviews of pull request #${pull.number}`, 'pull-requests: read'))

  const decisive = all.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING')
  const latest = new Map(decisive.map((review) => [review.user?.id, review]))
  const reviews: Approval[] = []
  for (const { user, state, commit_id: commit, submitted_at: time } of latest.values()) {
    if (!user || user.type === 'Bot' || state !== 'APPROVED' || commit !== (pull.sha ?? details.head.sha)) continue
    if (await canWrite(api, job, user.login)) reviews.push({ login: user.login, at: Date.parse(time ?? '') || 0 })
  }
  return { author: details.user.login, reviews }
}

export async function readApprovals(api: Api, job: Job, pull: PullRequest | undefined): Promise<Approval[]> {
  const [approvals, reviewed] = await Promise.all([environmentApprovals(api, job), pull && reviewsOf(api, job, pull)])
  const excluded = [reviewed?.author, ...requesters(job)].map((login) => login?.toLowerCase())
  return [...approvals, ...(reviewed?.reviews ?? [])].filter(({ login }) => !excluded.includes(login.toLowerCase()))
}
