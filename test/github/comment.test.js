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
  expect(asked).toEqual(['GET', 'POST', 'GET', 'POST', 'GET'])
})

test('a comment that is deleted between the listing and the update is made anew', async (t) => {
  const job = await startJob(t)
  await post(job, { body: 'old' })
  job.state.onRequest = ({ method }) => method === 'PATCH' && job.state.comments.pop()
  expect(await post(job, { body: 'new' })).toBeUndefined()
  expect(texts(job)).toEqual(['new'])
})

/** A job on a pull request where earlier runs left this many red comments with one key. */
async function withCopies(t, count, options) {
  const job = await startJob(t, options)
  await post(job, { body: 'failed' })
  const [own] = job.state.comments
  for (let index = 1; index < count; index++) job.state.comments.push({ ...own, id: own.id + 500 * index })
  return job
}

test.for([2, 4])('%i first runs at once leave one comment', async (count, t) => {
  const job = await startJob(t)
  const warnings = await Promise.all(Array.from({ length: count }, () => post(job, { body: 'failed' })))
  expect(job.requests.filter(({ status }) => status === 201).length).toBeGreaterThan(1)
  expect(warnings.filter(Boolean)).toEqual([])
  expect(texts(job)).toEqual(['failed'])
})

test.for([false, true])(
  'of the copies that earlier runs left, the oldest stays (onlyUpdate: %s)',
  async (onlyUpdate, t) => {
    const job = await withCopies(t, 3)
    const [{ id }] = job.state.comments
    expect(await post(job, { onlyUpdate })).toBeUndefined()
    expect(job.state.comments).toMatchObject([{ id, body: expect.stringContaining('passed') }])
  },
)

test("a copy is found pages later, and other people's and other keys' comments stay as they are", async (t) => {
  const job = await withCopies(t, 2)
  const [own] = job.state.comments
  const pasted = (_, index) => ({ ...own, id: own.id + 1 + index, author: index % 2 ? 'visitor' : 'other[bot]' })
  job.state.comments.splice(1, 0, ...Array.from({ length: 250 }, pasted))
  await post(job, { key: 'other', body: 'other' })
  await post(job)
  expect(texts(job)).toEqual(['passed', ...Array(250).fill('failed'), 'other'])
})

test('two runs that delete the same copies at once leave one comment, and no warning', async (t) => {
  const job = await withCopies(t, 3)
  expect(await Promise.all([post(job), post(job)])).toEqual([undefined, undefined])
  expect(job.requests).toContainEqual(expect.objectContaining({ method: 'DELETE', status: 404 }))
  expect(texts(job)).toEqual(['passed'])
})

test('a copy that cannot be deleted loses its verdict', async (t) => {
  const job = await withCopies(t, 2, { failures: [{ status: 403, method: 'DELETE' }] })
  expect(await post(job)).toBeUndefined()
  expect(texts(job)).toEqual(['passed', 'The result is in an earlier comment.'])
})

test('a copy that can be neither deleted nor edited is a warning, and the result is still posted', async (t) => {
  const job = await withCopies(t, 2)
  job.state.failures.push({ status: 403, path: `/comments/${job.state.comments[1].id}`, times: 2 })
  expect(await post(job)).toContain('Could not remove a second comment')
  expect(texts(job)).toEqual(['passed', 'failed'])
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

test("a first run that is overtaken while it writes takes its comment back, and leaves the newer run's", async (t) => {
  const job = await startJob(t)
  job.state.onRequest = ({ method, body }) => {
    if (method !== 'POST' || !body.body) return
    job.state.pulls[0].sha = NEWER
    job.state.comments.push({
      id: 1,
      issue: 7,
      author: 'github-actions[bot]',
      body: body.body.replace('passed', 'newer'),
    })
  }
  expect(await post(job)).toContain('moved on')
  expect(texts(job)).toEqual(['newer'])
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
