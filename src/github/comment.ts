import { createHash } from 'node:crypto'
import type { Variables } from '../model/environment.js'
import { type Api, cannot, connect, explain, NO_TOKEN_HINT, statusOf } from './api.js'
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
const REPLACED = 'The result is in an earlier comment.'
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

/** Our comments with this key, oldest first. */
async function ownComments(api: Api, job: Job, pull: PullRequest, key: string) {
  const query = { ...job.repository, issue_number: pull.number, per_page: 100 }
  const all = await api.paginate(api.rest.issues.listComments, query)
  const marked = all.filter(({ body }) => body?.startsWith(markerOf(key).trim()))
  // Anyone can paste the marker, so the author must match too.
  const login = marked.length > 0 && (await ownLogin(api))
  return marked.filter(({ user }) => user?.login === login).sort((a, b) => a.id - b.id)
}

/** Deletes duplicate comments. One that cannot be deleted has its text replaced, so that it shows no stale verdict. */
async function removeCopies(api: Api, job: Job, key: string, copies: { id: number; body?: string }[]): Promise<void> {
  const body = markerOf(key) + REPLACED
  for (const copy of copies) {
    const which = { ...job.repository, comment_id: copy.id }
    await api.rest.issues
      .deleteComment(which)
      .catch(async (error: unknown) => {
        if (statusOf(error) !== 404 && copy.body !== body) await api.rest.issues.updateComment({ ...which, body })
      })
      .catch((error: unknown) => {
        // Another run has deleted it meanwhile.
        if (statusOf(error) !== 404) cannot('remove a second comment with an older result', PERMISSION)(error)
      })
  }
}

/**
 * Leaves exactly one comment with this result. If the pull request has a newer commit, it returns that instead. Every
 * run keeps the oldest comment, so two runs that remove duplicates at once cannot delete each other's.
 */
async function upsert(
  api: Api,
  job: Job,
  pull: PullRequest,
  comment: Comment,
  { retry = true, created }: { retry?: boolean; created?: number } = {},
): Promise<string | undefined> {
  const body = bodyOf(comment, pull)
  const [existing, ...copies] = await ownComments(api, job, pull, comment.key)
  if (!existing && (comment.onlyUpdate || created)) return undefined
  if (existing && existing.id === created && copies.length === 0) return undefined

  // Checked just before the write, so that a newer run's comment is not overwritten. Only while the pull request is
  // open: after a merge, the run's commit is the merge commit and never equals the head.
  const { state, head } = await readPullRequest(api, job, pull.number)
  if (pull.sha && state === 'open' && head.sha !== pull.sha) {
    const outdated = copies.filter(({ id }) => id === created)
    await removeCopies(api, job, comment.key, outdated)
    return head.sha
  }
  const issue = { ...job.repository, issue_number: pull.number }
  let written
  try {
    written = existing
      ? await api.rest.issues.updateComment({ ...job.repository, comment_id: existing.id, body })
      : await api.rest.issues.createComment({ ...issue, body, request: { retries: 0 } })
  } catch (error) {
    // Our comment was deleted, or a create that failed may have gone through: list the comments again before a retry.
    const changed = existing ? statusOf(error) === 404 : (statusOf(error) ?? 500) >= 500
    if (!retry || !changed) throw error
    return upsert(api, job, pull, comment, { retry: false })
  }
  await removeCopies(api, job, comment.key, copies)
  if (existing) return undefined
  // A concurrent run may have created a comment at the same moment, so list them again and remove duplicates.
  return upsert(api, job, pull, comment, { retry, created: written.data.id }).catch(
    cannot('check that the new comment is the only one', PERMISSION),
  )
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
