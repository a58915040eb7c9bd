import { inspect } from 'node:util'
import { describe, expect, it } from 'vitest'
import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { Secrets } from '../../src/runtime/secrets.js'

describe('a variable', () => {
  it.each([
    ['STRIPE_KEY', 'sk_live_51H'],
    ['DB_PASS', 'hunter'],
    ['DB_PWD', 'p4ss-w0rd'],
    ['GH_PAT', 'ghp_abcdef'],
    ['API_TOKEN', '/k9Zq+abc='],
    ['PIN_SECRET', '48151623'],
    ...['PGPASS', 'DBPASS', 'SSHPASS', 'MYSQL_PWD', 'ROOTPW', 'REDISCLI_AUTH', 'APIKEY', 'JWT', 'dbPass'].map(
      (name) => [name, 'hunter'],
    ),
  ])('%s=%s is hidden', (name, value) => {
    expect(new Secrets({ [name]: value }).hide(`refused: ${value}.`)).toBe('refused: ***.')
  })

  it('that holds flags has the password among them hidden', () => {
    const secrets = new Secrets({ REDIS_ARGS: '--requirepass s3cr3t-word --appendonly always' })
    expect(secrets.hide('s3cr3t-word, always')).toBe('***, always')
  })

  it.each([
    ['TOKEN_FILE', '/run/token'],
    ['TOKEN_TTL', '3600'],
    ['USE_TOKEN', 'true'],
    ['PWD', '/srv/shop'],
    ['SSH_AUTH_SOCK', '/tmp/agent.1'],
    ['KEYBOARD', 'dvorak'],
    ['PASSENGER_ROOT', 'vendor'],
    ['BYPASS_CACHE', 'always'],
    ['CACHE_BYPASS', 'always'],
    ['GIT_ASKPASS', 'echo'],
    ['PGPASSFILE', 'pgpass'],
    ['OLDPWD', '/home'],
    ['SIG', 'SIGTERM'],
    ['MAX_TOKENS', '4096'],
    ['JWT_ALGORITHM', 'HS256'],
    ['AUTH_TOKEN_USER', 'ann-42'],
    ['API_TOKEN', '${TOKEN}'],
    ['AUTHORIZATION', 'Bearer {{token}}'],
  ])('%s=%s is not', (name, value) => {
    expect(new Secrets({ [name]: value }).hide(value)).toBe(value)
  })
})

it.each([
  ['JSON', JSON.stringify],
  ['JSON in JSON', (text) => JSON.stringify(JSON.stringify(text))],
  ["Node's dump", inspect],
  ['a URL', encodeURIComponent],
  ['a form', (text) => new URLSearchParams({ v: text }).toString()],
  ['HTML', (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)],
  ['lower case', (text) => text.toLowerCase()],
])('a secret is hidden when it comes back in %s', (_, spell) => {
  const secret = 'Pw"BBB\\222/x&<y> é+z'
  expect(new Secrets({ DB_PASSWORD: secret }).hide(spell(secret))).toMatch(/^[^a-uw-z\d]*\*\*\*[^a-z\d]*$/i)
})

it.each(['', 'a:', 'an:', 'ann:'])('a secret is hidden in base64, after %j', (before) => {
  const encoded = btoa(`${before}hunter22?>`)
  const shown = new Secrets({ DB_PASSWORD: 'hunter22?>' }).hide(`sent ${encoded}.`)
  expect(shown).toMatch(/^sent \w{0,6}\*{3}\.$/)
})

it("a URL's user is no secret, unless it is the key", () => {
  const key = '0123456789abcdef0123'
  const env = { A_URL: 'postgres://shopkeeper@db', B_URL: 'amqp://rabbit:rabbit@mq', SENTRY_DSN: `https://${key}@s/1` }
  expect(new Secrets(env).hide(`shopkeeper ${env.B_URL} ${key}`)).toBe('shopkeeper amqp://rabbit:***@mq ***')
})

it('a key of several lines is hidden line by line, however long it is', () => {
  const lines = Array.from({ length: 60 }, (_, index) => btoa(`line ${index} of a key that is rather long`))
  const key = ['-----BEGIN KEY-----', ...lines, '-----END KEY-----'].join('\n')
  const shown = new Secrets({ PRIVATE_KEY: key }).hide(`${key} ${inspect({ key })} ${JSON.stringify(key)}`)
  expect(shown).not.toMatch(/[\w+/]{8}/)
})

it('a short word is hidden only where it stands alone', () => {
  expect(new Secrets({ DB_PASSWORD: 'admin' }).hide('admin, administrator, x%3Aadmin')).toBe(
    '***, administrator, x%3A***',
  )
})

it.each([
  ['PG_DSN', 'host=db user=app password=hunter22', 'host=db user=app password=***'],
  ['CONN', 'Server=db;Pwd=hunter22;', 'Server=db;Pwd=***;'],
  ['GO_DSN', 'app:hunter22@tcp(db:3306)/app', 'app:***@tcp(db:3306)/app'],
  ['AMQP_URL', 'amqp://u:hun/ter#22@db', 'amqp://u:***@db'],
  ['DB_PW', 'hunter22', '***'],
  ['OTEL_EXPORTER_OTLP_HEADERS', 'x-team=hunter22', '***'],
  ['SORT_KEY', 'timeout', 'timeout'],
  ['OTHER', '> Authorization: Basic YWRtaW46', '> Authorization: Basic ***'],
])('%s=%s is shown as %s', (name, value, shown) => {
  expect(new Secrets({ [name]: value }).hide(value)).toBe(shown)
})

describe("an experiment's file", () => {
  function reading(probe, env = {}) {
    const secrets = new Secrets(env)
    const probes = [{ name: 'orders', type: 'http', url: 'http://127.0.0.1:9/', ...probe }]
    const file = { name: 'Trial', type: 'cpu_stress', duration: 5, probes, success_criteria: ['latency_p95 < 1s'] }
    readExperiment(parseSources(JSON.stringify(file), 'a.json')[0], { cwd: '/nowhere', env, secrets })
    return secrets
  }

  it.each([
    [
      { headers: { Cookie: 'sid=sess8899; theme=dark' } },
      'no session sess8899 in dark mode',
      'no session *** in dark mode',
    ],
    [{ url: 'http://127.0.0.1:9/?token=a+b/cde==' }, 'a+b/cde== or a b/cde==', '*** or ***'],
    [{ url: 'http://ann:secret99@127.0.0.1:9/' }, `Basic ${btoa('ann:secret99')}`, 'Basic ***'],
    [
      { headers: { 'X-Test': 'latency', 'X-Mode': 'closed' } },
      'latency_p95: pool is closed',
      'latency_p95: pool is closed',
    ],
  ])('with %j, "%s" becomes "%s"', (probe, text, shown) => {
    expect(reading(probe).hide(text)).toBe(shown)
  })

  it('hides a plain word in any header when it comes from a variable', () => {
    expect(reading({ headers: { 'X-Who': '${WHO}' } }, { WHO: 'rumpelstiltskin' }).hide('not rumpelstiltskin')).toBe(
      'not ***',
    )
  })

  it('shows a variable from a query when a name has it too', () => {
    const secrets = reading({ name: '${SVC}', url: 'http://127.0.0.1:9/?a=${SVC}' }, { SVC: 'storefront' })
    expect(secrets.hide('storefront.error_rate')).toBe('storefront.error_rate')
  })

  it('keeps its names and criteria whole, and the enumerations of a result', () => {
    const secrets = reading({}, { A_TOKEN: 'latency', B_TOKEN: 'orders', C_TOKEN: 'failed', D_TOKEN: 'baseline' })
    const result = { verdict: 'failed', phases: [{ name: 'baseline' }], reason: 'Missed "latency_p95 < 1s" on orders.' }
    expect(secrets.hide({ ...result, output: 'failed: latency' })).toEqual({ ...result, output: '***: ***' })
  })
})

it('a secret that is typed into a script is known by its name, and a setting or a variable is none', () => {
  const secrets = new Secrets()
  const script = `DB_PASSWORD='one secret' TOKEN_FILE=secrets.txt API_KEY=$OTHER_KEY app --debug --api-key=second1 --password third22 redis://:fourth4@db`
  secrets.addTyped(script)
  expect(secrets.hide(`${script} fourth4`)).toBe(
    `DB_PASSWORD='***' TOKEN_FILE=secrets.txt API_KEY=$OTHER_KEY app --debug --api-key=*** --password *** redis://:***@db ***`,
  )
})
