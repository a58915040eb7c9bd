import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const COMMENT_LIMIT = 65_536
const ROLES = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read', none: 'none' }
const BOT = 'github-actions[bot]'

/** The tokens the stand-in accepts: a job's, a fork's, a person's, and the one for the OIDC endpoint. */
export const TOKENS = {
  job: 'ghs_testbedJobToken',
  readOnly: 'ghs_testbedReadOnlyToken',
  personal: 'ghp_testbedPersonalToken',
  oidc: 'testbedOidcRequestToken',
}

/** The head commit of the default pull request, number 7. */
export const HEAD_SHA = '1234567890abcdef1234567890abcdef12345678'

/** A user as the API shows one. The same login always has the same id. */
function user(login) {
  const id = createHash('sha1').update(login).digest().readUIntBE(0, 3)
  return { login, id, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
}

// Users are logins and labels are names here; the routes expand them to the API's shapes.
const initialState = () => ({
  repository: 'acme/shop',
  defaultBranch: 'main',
  tokenOwner: 'pat-owner',
  pulls: [{ number: 7, author: 'author', sha: HEAD_SHA, labels: [] }], // also: state, fork
  issues: [], // { number, labels, state = 'open' }
  comments: [], // { id, issue, author, body }
  lastComment: 1000,
  reviews: [], // { author, state = 'APPROVED', sha = the head, pull = the first, submittedAt = now }
  permissions: {}, // login: admin | maintain | write | triage | read | none
  approvals: [], // { author, environment, state = 'approved' }
  contents: {}, // ref: { path: text }
  environment: undefined, // the OIDC claim
  onRequest: undefined, // called before each answer, to change the state between two requests
  failures: [], // { status, method, path (text or RegExp), times = 1, retryAfter, headers, message, hang }
})

const reply = (status, body, headers = {}) => ({ status, body, headers })
const refuse = (status, message, headers) => reply(status, { message, status: String(status) }, headers)
const notFound = () => refuse(404, 'Not Found')
const notAccessible = () => refuse(403, 'Resource not accessible by integration')
const found = (item, show) => (item === undefined ? notFound() : reply(200, show(item)))

function paged(url, items) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const page = Number(url.searchParams.get('page') ?? 1)
  const last = Math.max(1, Math.ceil(items.length / size))
  const pages = { ...(page < last && { next: page + 1, last }), ...(page > 1 && { prev: page - 1, first: 1 }) }
  const links = Object.entries(pages).map(([relation, number]) => {
    const link = new URL(url)
    link.searchParams.set('page', number)
    return `<${link}>; rel="${relation}"`
  })
  return reply(200, items.slice((page - 1) * size, page * size), links.length > 0 ? { link: links.join(', ') } : {})
}

const showLabels = (item) => (item.labels ?? []).map((name) => ({ name }))

const showPull = (state, pull) => ({
  number: pull.number,
  state: pull.state ?? 'open',
  user: user(pull.author),
  labels: showLabels(pull),
  head: {
    sha: pull.sha,
    ref: 'feature',
    repo: { full_name: pull.fork ? `${pull.author}/fork` : state.repository, fork: Boolean(pull.fork) },
  },
  base: { ref: state.defaultBranch, repo: { full_name: state.repository } },
})

const showRepository = (state) => ({
  full_name: state.repository,
  owner: user(state.repository.split('/')[0]),
  name: state.repository.split('/')[1],
  default_branch: state.defaultBranch,
})

const showComment = (state, comment) => ({
  id: comment.id,
  body: comment.body,
  user: user(comment.author),
  html_url: `https://github.example/${state.repository}/pull/${comment.issue}#issuecomment-${comment.id}`,
})

const numbered = (items, number) => items.find((item) => item.number === Number(number))
const issuesAndPulls = (state) => [...state.issues, ...state.pulls]

function refuseComment({ token, body }) {
  if (token === TOKENS.readOnly) return notAccessible()
  const invalid = (message) =>
    reply(422, { message: 'Validation Failed', errors: [{ resource: 'IssueComment', field: 'body', message }] })
  if (!body?.body) return invalid('Body cannot be blank')
  if ([...body.body].length > COMMENT_LIMIT) return invalid(`Body is too long (maximum is ${COMMENT_LIMIT} characters)`)
}

function createComment(state, request, number) {
  if (!numbered(issuesAndPulls(state), number)) return notFound()
  const refusal = refuseComment(request)
  if (refusal) return refusal
  // The id of a deleted comment is never used again.
  state.lastComment = Math.max(state.lastComment, ...state.comments.map(({ id }) => id ?? 0)) + 1
  const comment = {
    id: state.lastComment,
    issue: Number(number),
    author: request.token === TOKENS.personal ? state.tokenOwner : BOT,
    body: request.body.body,
  }
  state.comments.push(comment)
  return reply(201, showComment(state, comment))
}

function updateComment(state, request, id) {
  const comment = state.comments.find((candidate) => candidate.id === Number(id))
  if (!comment) return notFound()
  return refuseComment(request) ?? reply(200, showComment(state, Object.assign(comment, { body: request.body.body })))
}

/** As on GitHub, a token that may write can delete anybody's comment. */
function deleteComment(state, { token }, id) {
  const index = state.comments.findIndex((candidate) => candidate.id === Number(id))
  if (index < 0) return notFound()
  if (token === TOKENS.readOnly) return notAccessible()
  state.comments.splice(index, 1)
  return reply(204, '')
}

function listComments(state, { url }, number) {
  if (!numbered(issuesAndPulls(state), number)) return notFound()
  const comments = state.comments.filter((comment) => comment.issue === Number(number))
  return paged(
    url,
    comments.map((comment) => showComment(state, comment)),
  )
}

function listIssues(state, { url }) {
  const labels = url.searchParams.get('labels')?.split(',') ?? []
  const wanted = url.searchParams.get('state') ?? 'open'
  const issues = issuesAndPulls(state)
    .map((issue) => ({
      number: issue.number,
      state: issue.state ?? 'open',
      labels: showLabels(issue),
      ...(state.pulls.includes(issue) && { pull_request: {} }),
    }))
    .filter((issue) => wanted === 'all' || issue.state === wanted)
    .filter((issue) => labels.every((label) => issue.labels.some(({ name }) => name === label)))
  return paged(url, issues)
}

function listLabels(state, { url }, number) {
  const issue = numbered(issuesAndPulls(state), number)
  return issue ? paged(url, showLabels(issue)) : notFound()
}

function listPullsOfCommit(state, { url }, sha) {
  const pulls = state.pulls.filter((pull) => pull.sha === sha).map((pull) => showPull(state, pull))
  return paged(url, pulls)
}

function listReviews(state, { url }, number) {
  const pull = numbered(state.pulls, number)
  if (!pull) return notFound()
  const reviews = state.reviews
    .filter((review) => (review.pull ?? state.pulls[0].number) === pull.number)
    .map((review, index) => ({
      id: index + 1,
      user: user(review.author),
      state: review.state ?? 'APPROVED',
      commit_id: review.sha ?? pull.sha,
      submitted_at: new Date(review.submittedAt ?? Date.now()).toISOString(),
      author_association: 'MEMBER',
    }))
  return paged(url, reviews)
}

function getPermission(state, _request, login) {
  const role = state.permissions[login] ?? 'read'
  return reply(200, { permission: ROLES[role], role_name: role, user: user(login) })
}

function listApprovals(state) {
  const approvals = state.approvals.map((approval) => ({
    state: approval.state ?? 'approved',
    user: user(approval.author),
    comment: '',
    environments: [{ name: approval.environment }],
  }))
  return reply(200, approvals)
}

function listRoot(state) {
  const names = new Set(Object.keys(state.contents[state.defaultBranch] ?? {}).map((path) => path.split('/')[0]))
  const entries = [...names].map((name) => ({ name, path: name }))
  return reply(200, entries)
}

function getContents(state, { url, headers }, path) {
  const ref = url.searchParams.get('ref')?.replace(/^(refs\/)?heads\//, '') ?? state.defaultBranch
  const content = state.contents[ref]?.[path]
  if (content === undefined) return notFound()
  if (headers.accept?.includes('raw')) return reply(200, content, { 'content-type': 'text/plain; charset=utf-8' })
  return reply(200, {
    type: 'file',
    path,
    size: Buffer.byteLength(content),
    encoding: 'base64',
    content: Buffer.from(content).toString('base64').replace(/.{60}/g, '$&\n'),
  })
}

function issueIdToken(state, { url, token }) {
  if (token !== TOKENS.oidc) return refuse(401, 'Bad credentials')
  const claims = { aud: url.searchParams.get('audience'), repository: state.repository, environment: state.environment }
  const parts = [{ alg: 'RS256', typ: 'JWT' }, claims].map((part) => Buffer.from(JSON.stringify(part)))
  return reply(200, { value: [...parts, Buffer.from('unsigned')].map((part) => part.toString('base64url')).join('.') })
}

// Paths are relative to /repos/{owner}/{repo}.
const ROUTES = [
  [/^GET $/, (state) => reply(200, showRepository(state))],
  [/^GET \/issues$/, listIssues],
  [/^GET \/issues\/(\d+)\/labels$/, listLabels],
  [/^GET \/issues\/(\d+)\/comments$/, listComments],
  [/^POST \/issues\/(\d+)\/comments$/, createComment],
  [/^PATCH \/issues\/comments\/(\d+)$/, updateComment],
  [/^DELETE \/issues\/comments\/(\d+)$/, deleteComment],
  [/^GET \/commits\/(\w+)\/pulls$/, listPullsOfCommit],
  [/^GET \/pulls\/(\d+)$/, (state, _, number) => found(numbered(state.pulls, number), (pull) => showPull(state, pull))],
  [/^GET \/pulls\/(\d+)\/reviews$/, listReviews],
  [/^GET \/collaborators\/([^/]+)\/permission$/, getPermission],
  [/^GET \/actions\/runs\/\d+\/approvals$/, listApprovals],
  [/^GET \/contents\/?$/, listRoot],
  [/^GET \/contents\/(.+)$/, getContents],
]

function takeFailure(state, { method, path }) {
  const failure = state.failures.find(
    (candidate) =>
      (candidate.times ?? 1) > 0 &&
      (candidate.method ?? method) === method &&
      (candidate.path instanceof RegExp ? candidate.path.test(path) : path.includes(candidate.path ?? '')),
  )
  if (failure) failure.times = (failure.times ?? 1) - 1
  return failure
}

function route(state, request) {
  const { method, path, token } = request
  if (path === '/oidc') return issueIdToken(state, request)
  if (![TOKENS.job, TOKENS.readOnly, TOKENS.personal].includes(token)) return refuse(401, 'Bad credentials')
  if (path === '/user') return token === TOKENS.personal ? reply(200, user(state.tokenOwner)) : notAccessible()
  const prefix = `/repos/${state.repository}`
  if (!path.startsWith(prefix)) return notFound()
  for (const [pattern, handle] of ROUTES) {
    const match = pattern.exec(`${method} ${path.slice(prefix.length)}`)
    if (match) return handle(state, request, ...match.slice(1))
  }
  return notFound()
}

function answer(state, request) {
  state.onRequest?.(request)
  const failure = takeFailure(state, request)
  if (failure?.hang) return undefined
  if (failure) {
    const limited = failure.retryAfter !== undefined
    const message = failure.message ?? (limited ? 'You have exceeded a secondary rate limit' : 'Injected failure')
    return refuse(failure.status, message, {
      ...(limited && { 'retry-after': failure.retryAfter }),
      ...failure.headers,
    })
  }
  const response = route(state, request)
  if (request.method !== 'GET' || response.status !== 200) return response
  const etag = `W/"${createHash('sha1').update(JSON.stringify(response.body)).digest('hex')}"`
  if (request.headers['if-none-match'] === etag) return reply(304, '', { etag })
  return reply(200, response.body, { ...response.headers, etag })
}

/**
 * A stand-in for the GitHub API, on this process's loopback or on that of `namespace`. Other options replace keys of
 * `state`, which tests read and change freely. `requests` logs `{ method, path, query, headers, token, body, status }`,
 * `env` is what a runner would set, and `event()` is the payload of a `pull_request` event.
 */
export async function startGitHub(t, { namespace, ...overrides } = {}) {
  const state = { ...initialState(), ...overrides }
  const requests = []
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`)
    const body = await text(incoming).catch(() => '')
    const request = {
      method: incoming.method,
      url,
      path: decodeURIComponent(url.pathname),
      query: Object.fromEntries(url.searchParams),
      headers: incoming.headers,
      token: incoming.headers.authorization?.replace(/^(token|bearer) /i, ''),
      body: body ? JSON.parse(body) : undefined,
      time: Date.now(),
    }
    const response = answer(state, request)
    requests.push({ ...request, status: response?.status })
    if (!response) return
    outgoing.writeHead(response.status, { 'content-type': 'application/json; charset=utf-8', ...response.headers })
    outgoing.end(typeof response.body === 'string' ? response.body : JSON.stringify(response.body))
  })
  if (namespace) await namespace.listen(server)
  else await once(server.listen(0, '127.0.0.1'), 'listening')
  t.onTestFinished(() => void server.close().closeAllConnections())

  const url = `http://127.0.0.1:${server.address().port}`
  return {
    url,
    token: TOKENS.job,
    state,
    requests,
    env: {
      GITHUB_API_URL: url,
      GITHUB_REPOSITORY: state.repository,
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/oidc?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: TOKENS.oidc,
    },
    event: (pull = state.pulls[0]) => ({
      action: 'synchronize',
      number: pull.number,
      pull_request: showPull(state, pull),
      repository: showRepository(state),
      sender: user(pull.author),
    }),
  }
}
