import { describe, expect, test } from 'vitest'
import { openWorkflow } from '../../src/github/workflow.js'
import { HEAD_SHA, TOKENS } from '../testbed/github.js'
import { startJob } from './job.js'

async function open(t, options) {
  const job = await startJob(t, options)
  return { ...job, workflow: openWorkflow(job.env, TOKENS.job) }
}

const blocked = (hint, kind = 'user_fixable') => ({ verdict: 'blocked', kind, hint: expect.stringContaining(hint) })
const pull = (fields) => [{ number: 7, author: 'author', sha: HEAD_SHA, ...fields }]

describe('the job', () => {
  test('there is none outside GitHub Actions', () => expect(openWorkflow({}, TOKENS.job)).toBeUndefined())

  test('is described without asking GitHub', async (t) => {
    const { workflow, requests, env } = await open(t, { env: { GITHUB_TRIGGERING_ACTOR: 'rerunner' } })
    const url = 'https://github.com/acme/shop/actions/runs/42'
    expect(workflow).toMatchObject({ actor: 'rerunner', url, workspace: env.GITHUB_WORKSPACE })
    expect(requests).toEqual([])
  })

  const COMMENTED = { event: 'issue_comment', payload: { issue: { number: 7, pull_request: {} } } }
  const afterRunIn = (name) => ({
    event: 'workflow_run',
    payload: { workflow_run: { head_repository: name ? { full_name: name } : null } },
  })

  test.for([
    ['pull_request_target from a fork', true, { event: 'pull_request_target', pulls: pull({ fork: true }) }],
    ['pull_request_target from a branch', false, { event: 'pull_request_target' }],
    ['pull_request_target with a broken payload', true, { event: 'pull_request_target', payload: '{' }],
    ['workflow_run for a fork', true, afterRunIn('visitor/fork')],
    ['workflow_run for a deleted fork', true, afterRunIn(undefined)],
    ['workflow_run for a branch', false, afterRunIn('acme/shop')],
    ["a comment on a fork's pull request", true, { ...COMMENTED, pulls: pull({ fork: true }) }],
    ["a comment on a branch's pull request", false, COMMENTED],
    ['a comment on an issue', false, { event: 'issue_comment', payload: { issue: { number: 3 } } }],
    ['pull_request from a fork', false, { pulls: pull({ fork: true }) }],
  ])('on %s, privilegedFork is %s', async ([, expected, options], t) => {
    expect(await (await open(t, options)).workflow.privilegedFork()).toBe(expected)
  })

  test('a pull request that cannot be read is not taken for a branch', async (t) => {
    const { workflow } = await open(t, { ...COMMENTED, failures: [{ status: 403, path: '/pulls/7' }] })
    await expect(workflow.privilegedFork()).rejects.toMatchObject({ verdict: 'blocked', hint: /pull-requests: read/ })
  })

  test('without a token it reads no file, and says what approvals and labels need', async (t) => {
    const workflow = openWorkflow((await startJob(t)).env, undefined)
    expect(workflow.readFromDefaultBranch).toBeUndefined()
    await expect(workflow.approvals()).rejects.toMatchObject(blocked('github-token'))
    await expect(workflow.hasLabel('stop')).rejects.toMatchObject(blocked('github-token'))
  })

  test('its environment is the claim of the OIDC token, which takes id-token: write', async (t) => {
    const { workflow, state, env } = await open(t)
    expect(await workflow.environment()).toBeUndefined()
    state.environment = 'staging'
    expect(await workflow.environment()).toBe('staging')
    state.failures.push({ status: 503 })
    await expect(workflow.environment()).rejects.toMatchObject(blocked('again', 'retryable'))
    const unentitled = openWorkflow({ ...env, ACTIONS_ID_TOKEN_REQUEST_URL: undefined }, TOKENS.job)
    await expect(unentitled.environment()).rejects.toMatchObject(blocked('id-token: write'))
  })
})

describe('a file on the default branch', () => {
  const contents = { main: { '.github/policy.yml': 'strict' }, feature: { '.github/policy.yml': 'loose', new: '' } }
  const read = async (t, failures, path = '.github/policy.yml') =>
    (await open(t, { contents, failures })).workflow.readFromDefaultBranch(path)

  test('is not the copy of the pull request', async (t) => expect(String(await read(t, []))).toBe('strict'))

  test('is absent when only the pull request has it', async (t) => expect(await read(t, [], 'new')).toBeUndefined())

  test.for([403, 404])('is not taken for absent when a token that may not look gets %i', async (status, t) => {
    const failures = [{ status, path: '/contents', times: Infinity }]
    await expect(read(t, failures)).rejects.toMatchObject(blocked('contents: read'))
  })

  test('is read after a passing server error', async (t) => {
    expect(String(await read(t, [{ status: 502, times: 2 }]))).toBe('strict')
  })

  test('blocks when the errors go on', async (t) => {
    await expect(read(t, [{ status: 500, times: Infinity }])).rejects.toMatchObject(blocked('again', 'retryable'))
  })

  test('is read after the wait that a rate limit asks for', async (t) => {
    const { workflow, requests } = await open(t, { contents, failures: [{ status: 403, retryAfter: 1 }] })
    expect(String(await workflow.readFromDefaultBranch('.github/policy.yml'))).toBe('strict')
    expect(requests[1].time - requests[0].time).toBeGreaterThanOrEqual(990)
  })

  test('blocks at once when the rate limit resets in an hour', async (t) => {
    const headers = { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': Math.round(Date.now() / 1000) + 3600 }
    await expect(read(t, [{ status: 403, headers }])).rejects.toMatchObject(blocked('limit', 'retryable'))
  })

  test('blocks when GitHub hangs', async (t) => {
    const failure = { kind: 'retryable', message: expect.stringContaining('no answer in 10s') }
    await expect(read(t, [{ hang: true }])).rejects.toMatchObject(failure)
  })
})

describe('approvals', () => {
  const permissions = { ann: 'write', bob: 'admin', author: 'admin', starter: 'admin', 'ci[bot]': 'write' }
  const logins = async (t, options) =>
    (await (await open(t, { permissions, ...options })).workflow.approvals()).map(({ login }) => login)
  const ann = (fields) => ({ author: 'ann', ...fields })

  test('come from environments and from reviews, which carry their time', async (t) => {
    const state = { permissions, approvals: [{ author: 'bob' }], reviews: [ann({ submittedAt: 5000 })] }
    expect(await (await open(t, state)).workflow.approvals()).toEqual([{ login: 'bob' }, { login: 'ann', at: 5000 }])
  })

  test.for([
    ['a stale review', { reviews: [ann({ sha: 'older' })] }],
    ['a dismissed review', { reviews: [ann({ state: 'DISMISSED' })] }],
    ['a review that was taken back', { reviews: [ann(), ann({ state: 'CHANGES_REQUESTED' })] }],
    ['a reviewer who can only read', { reviews: [{ author: 'visitor' }] }],
    ['a bot', { reviews: [{ author: 'ci[bot]' }] }],
    ['the author', { reviews: [{ author: 'author' }], approvals: [{ author: 'author' }] }],
    ['whoever started the run', { reviews: [{ author: 'starter' }], approvals: [{ author: 'starter' }] }],
    ['whoever ran it again', { reviews: [ann()], env: { GITHUB_RUN_ATTEMPT: '2', GITHUB_TRIGGERING_ACTOR: 'ann' } }],
    ['a rejected deployment', { approvals: [ann({ state: 'rejected' })] }],
    ['an environment approval on a later attempt', { approvals: [ann()], env: { GITHUB_RUN_ATTEMPT: '2' } }],
    [
      'a review of a newer commit than the one that runs',
      { reviews: [ann()], payload: { pull_request: { number: 7, head: { sha: 'older' } } } },
    ],
  ])('do not include %s', async ([, options], t) => expect(await logins(t, options)).toEqual([]))

  test('outlast a later comment, and are found on any page', async (t) => {
    const reviews = [ann(), ...Array(120).fill(ann({ state: 'COMMENTED' })), { author: 'bob' }]
    expect(await logins(t, { reviews })).toEqual(['ann', 'bob'])
  })

  test('include the review that set the run off', async (t) => {
    const env = { GITHUB_ACTOR: 'ann', GITHUB_TRIGGERING_ACTOR: 'ann' }
    expect(await logins(t, { event: 'pull_request_review', reviews: [ann()], env })).toEqual(['ann'])
  })

  test.for([
    ['/approvals', 'actions: read'],
    ['/reviews', 'pull-requests: read'],
  ])('block when %s is forbidden, and ask for %s', async ([path, permission], t) => {
    await expect(logins(t, { failures: [{ status: 403, path }] })).rejects.toMatchObject(blocked(permission))
  })
})

describe('a label', () => {
  test.for([
    ['the pull request', true, { pulls: pull({ labels: ['stop'] }) }],
    ['an open issue', true, { event: 'schedule', payload: {}, issues: [{ number: 1, labels: ['stop'] }] }],
    ['a closed issue', false, { issues: [{ number: 1, labels: ['stop'], state: 'closed' }] }],
    ['another pull request', false, { pulls: [...pull(), ...pull({ number: 8, labels: ['stop'] })] }],
  ])('on %s gives %s', async ([, expected, options], t) => {
    expect(await (await open(t, options)).workflow.hasLabel('stop')).toBe(expected)
  })

  test('is polled for free until it changes', async (t) => {
    const { workflow, requests, state } = await open(t)
    for (let poll = 0; poll < 3; poll++) expect(await workflow.hasLabel('stop')).toBe(false)
    expect(requests.map(({ status }) => status)).toEqual([200, 200, 304, 304, 304, 304])
    state.pulls[0].labels.push('stop')
    expect([await workflow.hasLabel('stop'), await workflow.hasLabel('stop')]).toEqual([true, true])
  })

  test('that cannot be read names the permission', async (t) => {
    const { workflow } = await open(t, { failures: [{ status: 403, path: /issues$/ }] })
    await expect(workflow.hasLabel('stop')).rejects.toMatchObject(blocked('issues: read'))
  })
})
