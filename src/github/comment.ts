import { createHash } from 'node:crypto'
import type { Variables } from '../model/environment.js'
import { type Api, connect, explain, NO_TOKEN_HINT, statusOf } from './api.js'
import { isFromFork, type Job, readJob } from './job.js'
import { findPullRequest } from './pull-request.js'

interface Comment {
  key: string
  body: string
  /** Update the key's comment if there is one, but create none. */
  onlyUpdate: boolean
}

const LIMIT = 65_536
const CUT = '\n\n… cut short: the job summary has the rest.'
const PERMISSION = 'pull-requests: write'
const NOT_POSTED = 'The result was not posted as a comment'

const markerOf = (key: string) =>
  `<!-- chaos-action ${createHash('sha256').update(key).digest('hex').slice(0, 16)} -->\n`

const fitted = (text: string) =>
  text.length <= LIMIT ? text : text.slice(0, LIMIT - CUT.length).replace(/[\uD800-\uDBFF]$/, '') + CUT

async function ownLogin(api: Api): Promise<string> {
  try {
    return (await api.rest.users.getAuthenticated()).data.login
  } catch (error) {
    if (statusOf(error) !== 403) throw error
    // A job's or an app's token has no user; only GraphQL names its bot.
    return api
      .graphql<{ viewer: { login: string } }>('{ viewer { login } }')
      .then(({ viewer }) => viewer.login.replace(/(\[bot\])?$/, '[bot]'))
      .catch(() => 'github-actions[bot]')
  }
}

async function upsert(api: Api, job: Job, number: number, comment: Comment, retry = true): Promise<void> {
  const marker = markerOf(comment.key)
  const body = fitted(marker + comment.body)
  const issue = { ...job.repository, issue_number: number }
  const all = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 })
  const marked = all.filter((other) => other.body?.startsWith(marker.trim()))
  // Anyone can paste the marker, so the author must match too.
  const login = marked.length > 0 && (await ownLogin(api))
  const own = marked.find(({ user }) => user?.login === login)
  if (own) await api.rest.issues.updateComment({ ...job.repository, comment_id: own.id, body })
  if (own || comment.onlyUpdate) return
  await api.rest.issues.createComment({ ...issue, body, request: { retries: 0 } }).catch((error: unknown) => {
    if (!retry || (statusOf(error) ?? 500) < 500) throw error
    // The comment may have been created all the same, so look again instead of repeating the request.
    return upsert(api, job, number, comment, false)
  })
}

function warningFor(error: unknown, job: Job): string {
  const { message, hint, kind } = explain(error, 'post the result as a comment', PERMISSION)
  if (statusOf(error) !== 403 || kind === 'retryable') return `${message} ${hint}`
  const fromFork = job.payload.pull_request && job.event !== 'pull_request_target' && isFromFork(job)
  if (fromFork) {
    const fix = 'Read the job summary, or post summary.md from a `workflow_run` workflow.'
    return `${NOT_POSTED}: a pull request from a fork gets a read-only token. ${fix}`
  }
  if (job.env.GITHUB_ACTOR === 'dependabot[bot]') return `${NOT_POSTED}: Dependabot's token is read-only. ${hint}`
  return `${message} ${hint}`
}

/** Keeps one comment per key on the pull request. Never throws: it returns a warning that names the fix. */
export async function postComment(
  env: Variables,
  token: string | undefined,
  comment: Comment,
): Promise<string | undefined> {
  // Where no comment can exist, there is none to update.
  const unposted = (why: string) => (comment.onlyUpdate ? undefined : `${NOT_POSTED}: ${why}`)
  if (!token) return unposted(`there is no GitHub token. ${NO_TOKEN_HINT}`)
  const job = readJob(env)
  try {
    const api = await connect(job, token)
    const pull = await findPullRequest(api, job)
    if (!pull) return unposted('this run has no pull request. Read the job summary, and set `comment: never`.')
    await upsert(api, job, pull.number, comment)
    return undefined
  } catch (error) {
    return warningFor(error, job)
  }
}
