import { createMemo } from '../runtime/memoize.js'
import { type Api, cannot } from './api.js'
import type { Job } from './job.js'

export interface PullRequest {
  number: number
  /** The commit that this run is about, when the event names one. The pull request may have moved on since. */
  sha?: string
}

export const readPullRequest = async (api: Api, job: Job, number: number) =>
  (await api.rest.pulls.get({ ...job.repository, pull_number: number })).data

const once = createMemo()

/** An `issue_comment` event names no commit or fork. The head is read once, so that a push cannot change it mid-job. */
export const headAtStart = (api: Api, job: Job, number: number) =>
  once(job, () => readPullRequest(api, job, number)).then(
    ({ head }) => head,
    cannot(`read pull request #${number}`, 'pull-requests: read'),
  )

async function pullRequestOfCommit(api: Api, job: Job, sha: string | undefined): Promise<PullRequest | undefined> {
  if (!sha) return undefined
  const { data: pulls } = await api.rest.repos
    .listPullRequestsAssociatedWithCommit({ ...job.repository, commit_sha: sha, per_page: 100 })
    .catch(cannot("find this commit's pull request", 'pull-requests: read'))
  // Stacked pull requests can all contain the commit, so prefer the one whose head it is.
  const open = pulls.filter((pull) => pull.state === 'open')
  const pull = open.find(({ head }) => head.sha === sha) ?? open[0] ?? pulls.find(({ merged_at }) => merged_at)
  return pull && { number: pull.number, sha }
}

export async function findPullRequest(api: Api, job: Job): Promise<PullRequest | undefined> {
  const { pull_request: pull, issue, merge_group: group, workflow_run: run } = job.payload
  if (pull) return { number: pull.number, sha: pull.head?.sha }
  if (issue?.pull_request) return { number: issue.number, sha: (await headAtStart(api, job, issue.number)).sha }
  const queued = /\/pr-(\d+)-\w+$/.exec(group?.head_ref ?? '')
  if (queued) return { number: Number(queued[1]) }
  if (run?.pull_requests?.[0]) return { number: run.pull_requests[0].number, sha: run.head_sha }
  return pullRequestOfCommit(api, job, job.event === 'push' ? job.env.GITHUB_SHA : run?.head_sha)
}
