// What a service prints, with secrets that we were never told of.
import { generateKeyPairSync } from 'node:crypto'
import { inspect } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Secrets } from '../../src/runtime/secrets.js'
import { BARE, QUOTING, SECRET_FIELDS } from '../testbed/printers.js'

const shown = (text) => new Secrets().hidePrinted(text)
const made = (characters) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength: 90 }).map((text) => `Zq${text}Zq`)

test.for([
  ...Object.entries(QUOTING).map((entry) => [...entry, made('Zq7 "\'`\\\n,;:=&#{}[]()<>$/')]),
  ...Object.entries(BARE).map((entry) => [...entry, made('Zq7 "\'\\;&#$/!@')]),
])('%s shows no part of a secret', ([, print, secrets]) => {
  const property = fc.property(fc.constantFrom(...SECRET_FIELDS), secrets, (name, secret) => {
    const text = shown(`${print(name, secret)}\nat port 5432`)
    expect(text).not.toMatch(/Zq|5a 71|90 113/)
    expect(text).toMatch(new RegExp(`${name}[^]*\\*{3}[^]*\nat port 5432$`))
  })
  fc.assert(property, { seed: 11, numRuns: 150 })
})

test.for([
  '> Authorization: Bearer «abcdef»',
  "{ headers: { Authorization: 'Basic «YWRtaW46»', accept: 'text/html' } }",
  'map[Authorization:[Bearer «abc.def»] Cookie:[sid=«abcdefgh»; theme=dark] Host:[db]]',
  '{Authorization=[Bearer «abc.def»], X-Api-Key=[«abcdef»]}',
  "[(b'authorization', b'Bearer «abcdef»'), (b'x-api-key', b'«k3y4567»')]",
  'Set-Cookie: sid=«abcdefgh»; Path=/account; Expires=Wed, 21 Oct 2026 07:28:00 GMT; HttpOnly',
  "'set-cookie': [ 'a=«abcdefgh»; Path=/', 'b=«ijklmnop»' ]",
  'Cookie: theme=dark; sid=«abcdefgh»; csrf=«ijklmnop»',
  'connect postgres://app:«p@ss/word»@db:5432/shop failed',
  'https://«0123456789abcdef0123»@sentry.example/7',
  'dial "app:«hunter»@tcp(db:3306)/shop"',
  'No suitable driver found for jdbc:sqlserver://db;user=ann;password=«hunter»;encrypt=true',
  'jdbc:postgresql://db/shop?user=ann&password=«hunter»&ssl=true jdbc:oracle:thin:ann/«tiger»@db',
  'GET /a?page=2&jwt=«abc»&sig=«d%2Fe»&X-Amz-Signature=«0f0f»&key=«abcd» 500',
  "spawnargs: [ '--password', '«hunter»' ]",
  'rq worker -u redis://:«Zq8vTr3xKw51»@127.0.0.1:6379/0; redis-cli -u redis://cache-7.internal:6379/0',
  'curl -u ann:«Zq8vTr3xKw51» http://db/',
  'redis-server --requirepass «hunter» --port 6379',
  'database:\n  user: app\n  password: «hunter»\n  port: 5432',
  '[db]\npassword = «hunter»\n<password>«hunter»</password>',
  'SECRET_KEY=«test» PGPASS=«abc» STRIPE_KEY=«abcdef» PORT=80',
  'Config[token=Optional[«abcdef»], port=5]',
  '["password"]=>\n  string(6) "«hunter»"',
  '{"sessionId":"«8f14e45fceea»","error":"invalid_token"}',
  "{b'password': b'«eleven»'} map[token:«//Ab+c==»]",
  'invalid token: «t0ken456»',
  `with «ghp_${'a1'.repeat(18)}» or «xoxb-${'12-'.repeat(5)}a» or «eyJhbGciOiJ9.eyJzdWIiOiJ9.c2ln»`,
  "{ password: '«hunter22»' }\nError: cannot log in with «hunter22»",
])('%j', (marked) => {
  expect(shown(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«.*?»/g, '***'))
})

test('a private key is hidden however it is printed, and when its end is cut off', () => {
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' })
  for (const text of [key, inspect([key]), JSON.stringify(key), key.replace(/^/gm, 'api | '), key.slice(0, -30)])
    expect(shown(text)).not.toContain(key.split('\n')[1].slice(24, 40))
})

test.for([
  'error: password authentication failed for user "app"',
  "Access denied for user 'app'@'localhost' (using password: YES)",
  'SyntaxError: Unexpected token: }',
  "SyntaxError: Unexpected token: 'else'",
  'failed to refresh token: timeout',
  'cannot read secret: connection refused',
  'failed to read password: EOF',
  'POST /oauth/token: ECONNREFUSED',
  "{ token: undefined, password: null, secret: '', apiKey: [Getter], credentials: 'include' }",
  "{ max_tokens: 100, total_tokens: 4096, token_type: 'Bearer', key: 'user:17', cacheKey: 'a1b2c3d4e5' }",
  '{Token:<nil> PasswordFile:/run/secrets/db Credentials:{User:ann}}',
  'Login{credentials=Credentials[user=ann], tokenTtl=3600}',
  '    conn = connect(user=user, password=password, token=get_token(), secret=self.secret)',
  '  const token = req.headers.authorization',
  '# pass: 12\npass=3 fail=0',
  'Authorization: Bearer {{token}} ${TOKEN} password=${DB_PASSWORD} --token $TOKEN ${TOKEN:-none}',
  'authorization: denied for this user. Missing Bearer token. Use --token to log in',
  'PWD=/srv OLDPWD=/ SIG=SIGTERM BYPASS_CACHE=always PASSENGER_ROOT=vendor signal: killed',
  'postgres://app@db:5432/shop http://db:8080/a@b {"url":"http://db:80","to":"a@b.example"}',
  'The token is in GOOGLE_APPLICATION_CREDENTIALS=/etc/gcp/key.json',
])('%j stays as it is', (text) => expect(shown(text)).toBe(text))

test('a known secret that is a name, or a part of a value, leaves no other in sight', () => {
  const secrets = new Secrets({ A_TOKEN: 'password', B_TOKEN: 'adm1n' })
  expect(secrets.hidePrinted("{ password: 'hunter', secret: 'adm1n-more' }")).toBe("{ ***: '***', secret: '***' }")
})

test('a word that looks like a setting is left in our own messages', () => {
  expect(new Secrets().hide('token: refused')).toBe('token: refused')
})

test('every one of very many passing tokens is masked, and nothing else', () => {
  const secrets = new Secrets()
  const token = (n) => `tk/${String(n).padStart(9, '0')}`
  for (let n = 0; n < 50_000; n++) secrets.addPassing(token(n))
  const log = [token(0), token(25_000), encodeURIComponent(token(49_999)), token(50_000)].join(' ')
  expect(secrets.hide(log)).toBe(`*** *** *** ${token(50_000)}`)
})

// Quadratic work on 200,000 characters would take minutes.
test.for([
  ...['password=', 'a_key=', '{a_key:', '(sid=', 'token:"', "sid:['", 'sid=[1 1 1', 'cookie: a=', 'cookie=a=b;', '\\'],
  ...[
    '://',
    '://a:',
    'a:',
    'eyJ',
    'eyJ-',
    'bearer ',
    ' ',
    ')',
    'a',
    '-----BEGIN PRIVATE KEY-----',
    'authorization=key ',
  ],
])('a flood of %j takes linear time', (unit) => {
  const began = process.cpuUsage()
  new Secrets({ DB_PASSWORD: 'aaaaaaaaaa' }).hidePrinted(unit.repeat(200_000 / unit.length))
  expect(process.cpuUsage(began).user / 1000).toBeLessThan(3000)
})

test.for([
  'redis-cli -h cache -a Zq5kWn28 ping',
  'redis-cli AUTH Zq5kWn28',
  'mysql -uroot -pZq5kWn28 shop',
  'mongosh -u app -p Zq5kWn28 shop',
  `psql -c "create user app with password 'Zq5kWn28'"`,
  "CREATE USER app IDENTIFIED BY 'Zq5kWn28'",
  "command: { name: 'auth', args: [ 'default', 'Zq5kWn28' ] }",
  '"command":{"name":"auth","args":["Zq5kWn28"]}',
  'APP_SALT=Zq5kWn28',
])('the login in %s is masked', (text) => {
  expect(shown(text)).toBe(text.replace('Zq5kWn28', '***'))
})

test.for([
  'redis-cli -a "$REDIS_PASSWORD" ping',
  'mysql -p shop --port=3306',
  'mysqld --pid-file=/run/a.pid',
  'SALT_ROUNDS=10',
])('%s holds no login', (text) => {
  expect(shown(text)).toBe(text)
})
