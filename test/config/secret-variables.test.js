import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { savedScan } from '../../src/config/saved-scan.js'
import { scanDocument } from '../../src/config/scan-flags.js'
import { withSecretVariables } from '../../src/config/secret-variables.js'
import { Secrets } from '../../src/runtime/secrets.js'

/** A scan's file, as its exported experiments have it. */
function exported(file, env = {}) {
  const secrets = new Secrets(env)
  const [source] = parseSources(JSON.stringify({ name: 'Scan', scan: {}, ...file }), 'a.json')
  const { parameters } = readExperiment(source, { cwd: '/nowhere', env, secrets })
  return { secrets, ...withSecretVariables(parameters, secrets) }
}

const flow = (body, headers) => ({
  type: 'flow',
  base_url: 'http://127.0.0.1:9',
  headers,
  login: [{ method: 'POST', url: '/login', body, capture: { token: '$.token' } }],
  steps: [{ url: '/orders?token={{token}}', headers: { 'Idempotency-Key': '{{uuid}}' } }],
})

test('a login with templates and variables is exported as it was written', () => {
  const headers = {
    Authorization: 'Bearer {{token}}',
    Cookie: 'session={{token}}; theme=dark',
    'Content-Type': 'application/json',
    'X-Tenant': 'acme',
    'X-Api-Version': '2026-01-01',
  }
  const file = {
    background: ['SIG=SIGTERM node shop.js --db postgres --token "$TOKEN"'],
    probes: [flow({ user: '${SHOP_USER}', password: '${DB_PASSWORD}', realm: 'postgres' }, headers)],
  }
  const { document, variables, secrets } = exported(file, { SHOP_USER: 'annabel', DB_PASSWORD: 'postgres' })
  expect([document, variables.size]).toMatchObject([file, 0])
  expect(secrets.hide(`annabel ran ${file.background[0]}`)).toBe(`annabel ran ${file.background[0]}`)
})

test('a plain word that is a secret is not exported where a variable put it, or where it is part of a flag', () => {
  const file = { justification: 'as ${MYSQL_PWD}', setup: ['mysql -pswordfish'], probes: [flow('a=1')] }
  expect(exported(file, { MYSQL_PWD: 'swordfish' }).document).toMatchObject({
    justification: 'as ${MYSQL_PWD}',
    setup: ['mysql -p"${PASSWORD:?}"'],
  })
})

test('a secret that was typed becomes a variable, and the user of the same name stays', () => {
  const probe = flow({ user: 'demo', password: 'demo', api_key: 'k3y-4567' }, { Authorization: 'Bearer t0ken-1' })
  const { document, variables, secrets } = exported({ probes: [probe] })
  expect(document.probes).toMatchObject([
    flow(
      { user: 'demo', password: '${PASSWORD}', api_key: '${API_KEY}' },
      { Authorization: 'Bearer ${AUTHORIZATION}' },
    ),
  ])
  expect(variables.get('PASSWORD')).toBe('probes.0.login.0.body.password')
  expect(variables.get('AUTHORIZATION')).toBe('probes.0.headers.Authorization, after "Bearer"')
  expect(secrets.hide('bad k3y-4567')).toBe('bad ***')
})

test.for([
  ['user=ann&password=hunter22&next=1', 'user=ann&password=${PASSWORD}&next=1'],
  ['{"user":"ann","password":"hunter22"}', '{"user":"ann","password":"${PASSWORD}"}'],
])('so does one in the text %s', ([body, saved]) => {
  const { document, secrets } = exported({ probes: [flow(body)] })
  expect([document.probes[0].login[0].body, secrets.hide('hunter22')]).toEqual([saved, '***'])
})

test('a command does the same with its variables as with its secrets', () => {
  const script = `printf '%s\\n' DB_PASSWORD='a b*' --token "c d" redis://:shop@db shop`
  const { document, variables } = withSecretVariables({ background: [script] }, new Secrets())
  const run = (text, env) => execFileSync('/bin/sh', ['-c', text], { env, encoding: 'utf8' })
  expect([...variables.keys()]).toEqual(['DB_PASSWORD', 'TOKEN', 'PASSWORD'])
  expect(run(document.background[0], { DB_PASSWORD: 'a b*', TOKEN: 'c d', PASSWORD: 'shop' })).toBe(run(script, {}))
})

test('a saved scan holds no secret of its flags, in a name or elsewhere', async () => {
  const secrets = new Secrets({ HOOK_TOKEN: 'Zqpath123' })
  const flags = { url: ['http://127.0.0.1:9/in/Zqpath123?jwt=Zqjwt123&page=2'], start: ['PGPASS=Zqpg npm start'] }
  const learned = { dependencies: [], findings: [] }
  const { text, variables } = savedScan(await scanDocument(flags, secrets), learned, undefined, secrets)
  expect(text).not.toContain('Zq')
  expect(text).toContain('url: http://127.0.0.1:9/in/${HOOK_TOKEN}?jwt=${JWT}&page=2')
  expect(variables).toEqual(['PGPASS', 'HOOK_TOKEN', 'JWT'])
})
