import { expect, test } from 'vitest'
import { postComment } from '../../src/github/comment.js'
import { openWorkflow } from '../../src/github/workflow.js'
import { HEAD_SHA, TOKENS } from '../testbed/github.js'
import { tempDir } from '../testbed/scope.js'
import { startJob } from './job.js'

const post = ({ env }, fields, token = TOKENS.job) =>
  postComment(env, token, { key: 'gate', body: 'passed', onlyUpdate: false, ...fields })
const texts = ({ state }) => state.comments.map(({ body }) => body.replace(/^<!--.*-->\n|\n\n<sub>.*/g, ''))

test.for(['job', 'personal'])('each key keeps one comment, updated in place, with a %s token', async (token, t) => {
  const job = await startJob(t)
  await post(job, { body: 'failed' }, TOKENS[token])
  await post(job, { key: 'other --> key', body: 'other' }, TOKENS[token])
  expect(await post(job, { body: 'passed' }, TOKENS[token])).toBeUndefined()
  expect(texts(job)).toEqual(['passed', 'other'])
})

test('our comment is found behind pages of pasted copies, which are left alone', async (t) => {
  const job = await startJob(t)
  await post(job, { body: 'old' })
  const [own] = job.state.comments
  const copy = (_, index) => ({ ...own, id: index + 1, author: index % 2 ? 'visitor' : 'other[bot]' })
  job.state.comments.unshift(...Array.from({ length: 150 }, copy))
  await post(job, { body: 'new' })
  expect(texts(job)).toEqual([...Array(150).fill('old'), 'new'])
})

test('onlyUpdate creates no comment, but corrects one', async (t) => {
  const job = await startJob(t)
  expect(await post(job, { onlyUpdate: true })).toBeUndefined()
  expect(texts(job)).toEqual([])
  await post(job, { body: 'failed' })
  await post(job, { onlyUpdate: true })
  expect(texts(job)).toEqual(['passed'])
})

test.for([
  ['issue_comment', { issue: { number: 7, pull_request: {} } }],
  ['push', {}],
  ['merge_group', { merge_group: { head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${HEAD_SHA}` } }],
  ['workflow_run', { workflow_run: { pull_requests: [{ number: 7 }] } }],
  ['workflow_run', { workflow_run: { pull_requests: [], head_sha: HEAD_SHA } }],
])('the pull request is found on %s', async ([event, payload], t) => {
  const job = await startJob(t, { event, payload })
  expect(await post(job)).toBeUndefined()
  expect(job.state.comments).toMatchObject([{ issue: 7 }])
})

test('a body over the limit is cut short', async (t) => {
  const job = await startJob(t)
  expect(await post(job, { body: 'x'.repeat(70_000) })).toBeUndefined()
  expect(texts(job)[0]).toContain('cut short')
})

test('after a server error it looks for its comment again before it creates one', async (t) => {
  const job = await startJob(t, { failures: [{ status: 502, method: 'POST' }] })
  expect(await post(job)).toBeUndefined()
  const asked = job.requests.filter(({ path }) => path.endsWith('/comments')).map(({ method }) => method)
  expect(asked).toEqual(['GET', 'POST', 'GET', 'POST'])
})

test('a comment that is deleted between the listing and the update is made anew', async (t) => {
  const job = await startJob(t)
  await post(job, { body: 'old' })
  job.state.onRequest = ({ method }) => method === 'PATCH' && job.state.comments.pop()
  expect(await post(job, { body: 'new' })).toBeUndefined()
  expect(texts(job)).toEqual(['new'])
})

const NEWER = 'b'.repeat(40)

/** The variables of a second job on the same API, after a push to the pull request. */
function push(t, job) {
  job.state.pulls[0].sha = NEWER
  const dir = tempDir(t, { 'event.json': job.event() })
  return { env: { ...job.env, GITHUB_EVENT_PATH: `${dir}/event.json`, GITHUB_SHA: NEWER } }
}

test.for([
  ['pull_request', 'first'],
  ['pull_request', 'last'],
  ['pull_request', 'at the same time'],
  ['issue_comment', 'last'],
])("on %s, when an older commit's run ends %s, the one comment is about the head", async ([event, order], t) => {
  const payload = event === 'issue_comment' ? { issue: { number: 7, pull_request: {} } } : undefined
  const older = await startJob(t, { event, payload })
  await openWorkflow(older.env, TOKENS.job).privilegedFork()
  const newer = push(t, older)
  const ends = [() => post(older, { body: 'passed' }), () => post(newer, { body: 'failed' })]
  if (order === 'at the same time') await Promise.all(ends.map((end) => end()))
  else for (const end of order === 'first' ? ends : ends.toReversed()) await end()
  expect(texts(older)).toEqual(['failed'])
  expect(older.state.comments[0].body).toContain(`Commit ${NEWER}`)
  expect(await post(older)).toContain('moved on to commit bbbbbbb')
})

test('a run after the merge still comments', async (t) => {
  const job = await startJob(t)
  Object.assign(job.state.pulls[0], { sha: NEWER, state: 'closed' })
  expect(await post(job)).toBeUndefined()
  expect(texts(job)).toEqual(['passed'])
})

test.for([
  ['fork', TOKENS.readOnly, { pulls: [{ number: 7, author: 'visitor', sha: HEAD_SHA, fork: true }] }],
  ['Dependabot', TOKENS.readOnly, { env: { GITHUB_ACTOR: 'dependabot[bot]' } }],
  ['pull-requests: write', TOKENS.readOnly, {}],
  ['no pull request', TOKENS.job, { event: 'schedule', payload: {} }],
  ['no pull request', TOKENS.job, { event: 'issue_comment', payload: { issue: { number: 3 } } }],
  ['no GitHub token', '', {}],
  ['expired', 'ghs_expired', {}],
  ['did not answer', 'ghs_broken\ntoken', {}],
])('a comment that cannot be posted is a warning: %s', async ([cause, token, options], t) => {
  const job = await startJob(t, options)
  const warning = await post(job, {}, token)
  expect(warning).toContain(cause)
  expect(warning).not.toContain('ghs_')
  expect(texts(job)).toEqual([])
})
