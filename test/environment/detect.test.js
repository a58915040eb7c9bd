import { expect, test } from 'vitest'
import { detectContext, detectHost, detectMachine } from '../../src/environment/detect.js'
import { startHttp } from '../testbed/http.js'
import { tempDir } from '../testbed/scope.js'

const RULES = [
  { name: 'prod', patterns: { hostname: ['prod-*'], environment_vars: ['DB_URL=*prod*'], kube_context: ['*-live'] } },
  { name: 'staging', patterns: { hostname: ['*-web-?'], environment_vars: ['TIER=staging'], cloud_tags: ['Ring=b*'] } },
]
const POLICY = {
  environment_detection: { classification_rules: RULES },
  environment_policies: { perf: {}, default: {} },
}

function answerAsClouds({ method, url, headers }, tags) {
  const listed = (own, key) => [200, key ? own[key] : Object.keys(own).join('\n')]
  const [, folder, key] = /(.*\/)(.*)/.exec(url)
  if (url === '/latest/api/token' && method === 'PUT' && headers['x-aws-ec2-metadata-token-ttl-seconds'])
    return [200, 'session']
  if (folder === '/latest/meta-data/tags/instance/' && headers['x-aws-ec2-metadata-token'] === 'session')
    return tags.aws ? listed(tags.aws, key) : [404]
  if (folder === '/computeMetadata/v1/instance/attributes/' && headers['metadata-flavor'] === 'Google')
    return listed(tags.gcp ?? {}, key)
  if (url === '/metadata/instance/compute/tagsList?api-version=2019-06-04' && headers.metadata === 'true')
    return [200, Object.entries(tags.azure ?? {}).map(([name, value]) => ({ name, value }))]
  return [401]
}

/** Detects on a made-up machine whose every metadata endpoint is one local server. */
async function detect(t, { env, hostname = 'box', tags = {}, answer = answerAsClouds, global, timeout }) {
  const { url, host, requests } = await startHttp(t, (request) => answer(request, tags))
  const at = (path) => ({ metadata_url: url + path, timeout })
  const clouds = { aws: at('/latest/meta-data/'), gcp: at('/computeMetadata/v1/'), azure: at('/metadata/instance/') }
  const policy = { ...POLICY, global, environment_detection: { classification_rules: RULES, cloud_providers: clouds } }
  const overrides = { AWS_EC2_METADATA_SERVICE_ENDPOINT: url, GCE_METADATA_HOST: host }
  const found = await detectMachine(policy, { env: { ...overrides, ...env }, hostname, dmi: tempDir(t) })
  return { found: shown(found), requests }
}

const shown = (placements) => placements.map(({ name, source }) => `${name}: ${source}`)

test.for([
  [{ ENVIRONMENT: 'Prod' }, ['production: ENVIRONMENT=Prod']],
  [{ ENV: 'dev', STAGE: 'prd' }, ['development: ENV=dev', 'production: STAGE=prd']],
  [{ STAGE: 'perf' }, ['perf: STAGE=perf']],
  [{ ENV: '/etc/shrc', STAGE: 'default', ENVIRONMENT: '', COLOUR: 'prod' }, []],
  [
    { ENVIRONMENT: 'prod-eu', ENV: 'US_Production2' },
    ['production: ENVIRONMENT=prod-eu', 'production: ENV=US_Production2'],
  ],
  [{ ENVIRONMENT: 'non-prod', ENV: '/home/prod.sh', STAGE: 'products', REGION: 'prod-eu' }, []],
  [{ ENVIRONMENT: 'eu-pre-prod' }, []],
  [{ TIER: 'stg' }, ['staging: TIER=stg']],
  [{ DB_URL: 'pg://app:hunter22@prod-db' }, ['production: DB_URL=*prod*']],
])('the variables %o detect %o', async ([env, expected], t) => {
  expect((await detect(t, { env })).found).toEqual(expected)
})

test('a hosted runner is test, besides whatever else it shows, and asks no cloud', async (t) => {
  expect(await detect(t, { env: { RUNNER_ENVIRONMENT: 'github-hosted', ENV: 'prod' } })).toEqual({
    found: ['production: ENV=prod', 'test: GitHub-hosted runner'],
    requests: [],
  })
})

test('every rule that matches a host name counts', async (t) => {
  const expected = ['production: host name prod-web-1', 'staging: host name prod-web-1']
  expect((await detect(t, { hostname: 'prod-web-1' })).found).toEqual(expected)
  expect(shown(detectHost(POLICY, 'prod-web-1'))).toEqual(expected)
  expect(detectHost(POLICY, 'other')).toEqual([])
})

test.for([
  ['kind-ci', ['test']],
  ['k3d-ci', ['test']],
  ['minikube', ['test']],
  ['kind-live', ['test', 'production']],
  ['eu-1', []],
])('the context %s is %o', ([context, expected]) => {
  expect(detectContext(POLICY, context).map(({ name }) => name)).toEqual(expected)
})

test.for(['AWS', 'GCP', 'Azure'])('%s tags count by spelling and by rule, and no other is read', async (cloud, t) => {
  const tags = { [cloud.toLowerCase()]: { Environment: 'prd', ring: 'beta', 'ssh-keys': 'private' } }
  const { found, requests } = await detect(t, { tags })
  expect(found).toEqual([`production: ${cloud} tag Environment=prd`, `staging: ${cloud} tag ring=b*`])
  expect(requests.filter(({ url }) => url.includes('ssh-keys'))).toEqual([])
})

test.for([
  ['hangs', () => undefined],
  ['fails', () => [500]],
  ['redirects', () => [302, '', { location: '/elsewhere' }]],
  ['answers nonsense', () => [200, 'nonsense']],
])('a metadata service that %s blocks the run', async ([, answer], t) => {
  const failure = { verdict: 'blocked', hint: expect.stringContaining('cloud_providers') }
  await expect(detect(t, { answer, timeout: 300 })).rejects.toMatchObject(failure)
})

test('nothing is detected when the policy turns detection off', async (t) => {
  const global = { auto_detect_environment: false }
  expect(await detect(t, { global, env: { ENV: 'prod' }, hostname: 'prod-1' })).toEqual({ found: [], requests: [] })
  expect([...detectHost({ ...POLICY, global }, 'prod-1'), ...detectContext({ global }, 'minikube')]).toEqual([])
})
