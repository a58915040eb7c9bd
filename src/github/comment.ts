import { createHash } from 'node:crypto'
import type { Variables } from '../model/environment.js'
import { type Api, connect, explain, NO_TOKEN_HINT, statusOf } from './api.js'
import { isFork, type Job, readJob } from './job.js'
import { findPullRequest, readPullRequest, type PullRequest } from './pull-request.js'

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

const fitted = (text: string, room: number) =>
  text.length <= room ? text : text.slice(0, room - CUT.length).replace(/[\uD800-\uDBFF]$/, '') + CUT

function bodyOf({ key, body }: Comment, { sha }: PullRequest): string {
  // GitHub shortens a commit's id, and links it.
  const footer = sha ? `\n\n<sub>Commit ${sha}</sub>` : ''
  return fitted(markerOf(key) + body.trimEnd(), LIMIT - footer.length) + footer
}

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

/** Creates or updates the comment. If the pull request has moved on, it writes nothing and returns the newer commit. */
async function upsert(
  api: Api,
  job: Job,
  pull: PullRequest,
  comment: Comment,
  retry = true,
): Promise<string | undefined> {
  const body = bodyOf(comment, pull)
  const issue = { ...job.repository, issue_number: pull.number }
  const all = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 })
  const marked = all.filter((other) => other.body?.startsWith(markerOf(comment.key).trim()))
  // Anyone can paste the marker, so the author must match too.
  const login = marked.length > 0 && (await ownLogin(api))
  const own = marked.find(({ user }) => user?.login === login)
  if (!own && comment.onlyUpdate) return undefined

  // Checked just before the write, so that a newer run's comment is not overwritten. Only while the pull request is
  // open: after a merge, the run's commit is the merge commit and never equals the head.
  const { state, head } = await readPullRequest(api, job, pull.number)
  if (pull.sha && state === 'open' && head.sha !== pull.sha) return head.sha
  try {
    if (own) await api.rest.issues.updateComment({ ...job.repository, comment_id: own.id, body })
    else await api.rest.issues.createComment({ ...issue, body, request: { retries: 0 } })
    return undefined
  } catch (error) {
    // Our comment was deleted, or a create that failed may have gone through: list the comments again before a retry.
    const changed = own ? statusOf(error) === 404 : (statusOf(error) ?? 500) >= 500
    if (!retry || !changed) throw error
    return upsert(api, job, pull, comment, false)
  }
}

function warningFor(error: unknown, job: Job): string {
  const { message, hint, kind } = explain(error, 'post the result as a comment', PERMISSION)
  if (statusOf(error) !== 403 || kind === 'retryable') return `${message} ${hint}`
  const { pull_request: pull } = job.payload
  if (pull && job.event !== 'pull_request_target' && isFork(job, pull.head?.repo)) {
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
  // With `onlyUpdate` nobody expects a new comment, so not posting one needs no warning.
  const unposted = (why: string) => (comment.onlyUpdate ? undefined : `${NOT_POSTED}: ${why}`)
  if (!token) return unposted(`there is no GitHub token. ${NO_TOKEN_HINT}`)
  const job = readJob(env)
  try {
    const api = await connect(job, token)
    const pull = await findPullRequest(api, job)
    if (!pull) return unposted('this run has no pull request. Read the job summary, and set `comment: never`.')
    const newer = await upsert(api, job, pull, comment)
    return newer && unposted(`the pull request has moved on to commit ${newer.slice(0, 7)}, whose run will comment.`)
  } catch (error) {
    return warningFor(error, job)
  }
}
