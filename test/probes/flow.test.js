import { describe, expect, test } from 'vitest'
import { LOGIN, open, POST, read, textOf, VERIFY } from './flows.js'

test.for([
  ['url: /a/{{idd}}', 'which nothing captures. Did you mean "id"?', { steps: [POST, { url: '/a/{{idd}}' }] }],
  ['url: /a/{{id}}', 'before it is captured', { steps: [{ url: '/a/{{id}}' }, POST] }],
  ['X-Id: a{{id}}', 'before it is captured', { headers: { 'X-Id': 'a{{id}}' }, steps: [POST] }],
  ['id: id', 'is not a JSONPath', { steps: [{ ...POST, capture: { id: 'id' } }] }],
  ['$.a[: 1', 'is not a JSONPath', { steps: [{ url: '/', expect: { json: { '$.a[': 1 } } }] }],
  ['url: http://{{id}}/', 'with a fixed host', { steps: [POST, { url: 'http://{{id}}/' }] }],
  ['uuid: $.id', 'other than uuid and n', { steps: [{ ...POST, capture: { uuid: '$.id' } }] }],
  ['verify:', 'no write to read back', { steps: [{ url: '/', capture: { id: '$.id' } }], verify: VERIFY }],
  ['verify:', 'the same for every journey', { steps: [POST], verify: { url: '/orders' } }],
  ['verify: false', 'only for a step that writes', { steps: [{ ...POST, verify: false }] }],
  ['json: {}', 'any answer would do', { steps: [{ url: '/', expect: { json: {} } }] }],
  ['url: /${uuid}', 'write {{uuid}}', { steps: [{ url: '/${uuid}' }] }],
])('the mistake at "%s" is named: %s', ([line, words, probe]) => {
  const { problems } = (() => {
    try {
      return read(probe)
    } catch (error) {
      return error
    }
  })()
  expect(`${problems[0].message} ${problems[0].hint}`).toContain(words)
  const lines = textOf(probe).split('\n')
  expect(lines[problems[0].line - 1].replace(/^[ -]+/, '')).toBe(line)
})

test('a captured value stays one value in a URL, a header, JSON, a form and XML', async (t) => {
  const odd = 'a/b?c=d&e "f" <g> \\ é'
  const steps = [
    { url: '/', capture: { odd: '$.odd', id: '$.id', big: '$.big', where: { header: 'Location' } } },
    {
      method: 'PUT',
      url: '/x/{{odd}}?q={{odd}}',
      headers: { 'X-Odd': '{{odd}}' },
      body: { odd: '{{odd}}', in: 'is {{odd}}', id: '{{id}}', big: '{{big}}' },
    },
    { method: 'PUT', url: '/{{big}}', body: '{"id": "{{id}}", "odd": {{odd}}}' },
    {
      method: 'PUT',
      url: '{{where}}',
      headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
      body: 'a={{odd}}',
    },
    { method: 'PUT', url: '/', body: '<a>{{odd}}</a>' },
  ]
  const { journey, requests } = await open(t, { steps }, () => [
    200,
    `{"odd":${JSON.stringify(odd)},"id":7,"big":12345678901234567890}`,
    { location: '/new?x=1' },
  ])
  expect(await journey()).toEqual({ name: '200', failed: false })
  const [, map, text, form, xml] = requests
  expect([map.url, map.headers['x-odd']]).toEqual([`/x/${encodeURIComponent(odd)}?q=${encodeURIComponent(odd)}`, odd])
  expect(map.body).toBe(`${JSON.stringify({ odd, in: `is ${odd}`, id: 7 }).slice(0, -1)},"big":12345678901234567890}`)
  expect([text.url, JSON.parse(text.body)]).toEqual(['/12345678901234567890', { id: '7', odd }])
  expect([form.url, new URLSearchParams(form.body).get('a')]).toEqual(['/new?x=1', odd])
  expect(xml.body).toMatch(/^<a>[^<>"]*<\/a>$/)
})

test.for([
  ['POST /orders: 200 with nothing to capture as id', { other: 1 }, { url: '/{{id}}' }],
  [
    'next: a captured value cannot go in a header',
    { id: 'a\r\nX: 1' },
    { name: 'next', url: '/', headers: { A: '{{id}}' } },
  ],
  ['next: the captured URL is not on base_url', { id: 'http://elsewhere.test/' }, { name: 'next', url: '{{id}}' }],
  ['GET /: 200 with another $.id', { id: 1 }, { url: '/', expect: { json: { '$.id': '{{uuid}}' } } }],
])('a journey fails as "%s"', async ([name, body, second], t) => {
  expect(await (await open(t, { steps: [POST, second] }, () => [200, body])).journey()).toMatchObject({
    name,
    failed: true,
  })
})

test('{{uuid}} and {{n}} are new for each journey, and the same throughout it and its retries', async (t) => {
  let tries = 0
  const { journey, paths } = await open(
    t,
    { steps: [{ url: '/{{uuid}}/{{n}}', retries: 2 }, { url: '/{{uuid}}/{{n}}' }] },
    () => [++tries < 3 ? 503 : 200],
  )
  expect([(await journey()).failed, (await journey()).failed]).toEqual([false, false])
  expect([paths().length, [...new Set(paths())].map((path) => path.replace(/^\/[\da-f-]{36}/, ''))]).toEqual([
    6,
    ['/1', '/2'],
  ])
})

test.for([
  [{}, { name: 'GET /: 302', failed: true }],
  [{ location: '/error' }, { name: 'GET /: 302 to /error', failed: true }],
  [{ location: '/review' }, { name: '302 to /review', failed: false }],
])('a step that used to be answered, and redirects with %j, gives %j', async ([headers, outcome], t) => {
  const statuses = [200, 302]
  const { journey } = await open(t, { steps: [{ url: '/' }] }, () => [statuses.shift(), '', headers])
  expect([await journey(), await journey()]).toMatchObject([{ failed: false }, outcome])
})

test('a journey is named for where its steps were redirected, unless they list a 2xx too', async (t) => {
  const any = { url: '/b', expect: { status: [200, 303] } }
  const steps = [{ url: '/a' }, any, { url: '/end' }, { url: '/c', expect: { status: 303 } }]
  const answer = ({ url }) => (url === '/end' ? [200] : [303, '', { location: `${url}/17` }])
  expect(await (await open(t, { steps }, answer)).journey()).toEqual({ name: '303 to /a/*, /c/*', failed: false })
  expect((await (await open(t, { steps: [{ url: '/end' }, any] }, answer)).journey()).name).toBe('200')
  expect([steps, [any]].map((some) => read({ steps: some }).probes[0].judgesRedirects)).toEqual([true, false])
})

test('an http probe takes expect.json too', async (t) => {
  const outcome = async (json) =>
    (await (await open(t, { type: 'http', expect: { json } }, () => [200, { a: [{ b: 19.9 }, { b: '2' }] }])).journey())
      .name
  expect(await outcome({ '$.a[0].b': 19.9, '$.a[1].b': 2, '$..b': [19.9, '2'] })).toBe('200')
  expect(await outcome({ '$.c': null })).toBe('200 with another $.c')
})

test("a journey's own tokens and cookies are secret, and its ids are not", async (t) => {
  const steps = [
    { url: '/', capture: { a: '$.a', b: '$.b', jwt: '$.c', id: '$.id' } },
    { url: '/{{id}}?access_token={{b}}', headers: { Authorization: 'Bearer {{a}}' } },
  ]
  const { journey, secrets } = await open(t, { steps }, () => [
    200,
    { a: 'A', b: 'B', c: 'C', id: 7 },
    { 'set-cookie': 'cart=D' },
  ])
  await journey()
  expect(new Set(secrets)).toEqual(new Set('ABCD'))
})

describe('a login', () => {
  test.for([
    [403, '/', false, 2],
    [302, '/users/sign_in', false, 2],
    [302, '/index.php?title=Special:UserLogin', false, 2],
    [302, '/oauth2/authorization/main', false, 2],
    [302, '/LoginForm.aspx', false, 2],
    [302, '/user_sign_in', false, 2],
    [302, '/sorry', true, 1],
    [303, '/documents/7/signing', false, 1],
    [303, '/authors/7', false, 1],
    [303, '/posts/a-blog-in-winter', false, 1],
  ])('after a %i to %s, leaves the journey failed: %s', async ([status, location, failed, count], t) => {
    let valid
    let logins = 0
    const probe = { login: LOGIN, steps: [{ method: 'POST', url: '/cart?t={{token}}' }] }
    const { journey } = await open(t, probe, ({ url }) => {
      if (url !== '/login') return [url.endsWith(valid) ? 200 : status, '', { location }]
      valid = `t${++logins}`
      return [200, { token: valid }]
    })
    await journey()
    valid = undefined
    expect([(await journey()).failed, logins]).toEqual([failed, count])
  })

  test('is not renewed for each journey when one step is always refused', async (t) => {
    const { journey, paths } = await open(t, { login: LOGIN, steps: [{ url: '/a' }, { url: '/admin' }] }, ({ url }) => [
      url === '/admin' ? 403 : 200,
      { token: 't' },
    ])
    for (let n = 0; n < 3; n++) await journey()
    expect(paths().filter((path) => path === '/login')).toHaveLength(1)
  })

  test('that is answered with another success shows none of its answer', async (t) => {
    const login = [{ ...LOGIN[0], expect: { status: 200 } }]
    const { journey } = await open(t, { login, steps: [{ url: '/' }] }, () => [201, { token: 'secret' }])
    expect(await journey()).toEqual({ name: 'login: 201', failed: true })
  })

  test('by cookie is renewed once for all journeys, and is secret', async (t) => {
    let valid
    let logins = 0
    const { journeys, secrets } = await open(
      t,
      { login: [{ method: 'POST', url: '/login' }], steps: [{ url: '/cart' }] },
      ({ url, headers }) => {
        if (url !== '/login') return [headers.cookie === `sid=${valid}` ? 200 : 401]
        valid = `session${++logins}`
        return [302, '', { 'set-cookie': `sid=${valid}; HttpOnly` }]
      },
    )
    const first = await journeys(20)
    valid = undefined
    expect([...first, ...(await journeys(20))].filter(({ failed }) => failed)).toEqual([])
    expect(secrets).toEqual(['session1', 'session2'])
  })

  test.for([
    ['login: 403', [403, 'locked'], 'locked'],
    ['login: 200 with nothing to capture as token', [200, { access_token: 'secret' }], undefined],
    ['GET /cart: 401', [200, { token: 'useless' }], ''],
  ])('that gives "%s" is not tried for each journey', async ([name, answer, shown], t) => {
    const { journeys, paths } = await open(t, { login: LOGIN, steps: [{ url: '/cart' }] }, ({ url }) =>
      url === '/login' ? answer : [401],
    )
    const outcomes = [...(await journeys(10)), ...(await journeys(10))]
    expect([...new Set(outcomes.map((outcome) => `${outcome.name} ${outcome.detail?.()}`))]).toEqual([
      `${name} ${shown}`,
    ])
    expect(paths().filter((path) => path === '/login')).toHaveLength(1)
  })
})

describe('a status that is listed beside a 2xx', () => {
  const status = ['2xx', 409, 503]
  const write = { ...POST, expect: { status, json: { '$.ok': true } } }

  test.for([
    ['POST /orders: 503', ['/orders'], write, [503, { id: 'of the error' }]],
    ['POST /orders: 503', ['/orders'], { ...write, capture: undefined }, [503]],
    ['POST /orders: 503', ['/orders', '/orders'], { ...write, retries: 1 }, [503]],
    ['POST /orders: 409', ['/orders'], write, [409]],
    ['200', ['/orders', '/next'], write, [409, { id: 1 }]],
    ['200', ['/orders', '/next'], { url: '/orders', expect: write.expect }, [503]],
    ['200', ['/orders', '/next'], { ...POST, expect: { status: 403 } }, [403, { id: 1 }]],
  ])('is the success "%s", after %j', async ([name, sent, first, answer], t) => {
    const { journey, paths } = await open(t, { steps: [first, { url: '/next' }] }, ({ url }) =>
      url === '/next' ? [200] : answer,
    )
    expect([await journey(), paths()]).toMatchObject([{ name, failed: false }, sent])
  })

  test('does not log anybody in', async (t) => {
    const login = [{ ...LOGIN[0], expect: { status } }]
    const { journey } = await open(t, { login, steps: [{ url: '/' }] }, () => [503])
    expect(await journey()).toMatchObject({ name: 'login: 503', failed: true })
  })
})
