// Small services on real client libraries, each with the findings that a scan must make, and a twin that has none.
import { join } from 'node:path'
import { startCompose } from '../testbed/dependencies.js'
import { createNamespace } from '../testbed/namespace.js'
import { postgresTool, startPostgres } from '../testbed/postgres.js'
import { program, quote } from '../testbed/process.js'
import { createWorkspace, NOBODY } from '../testbed/product.js'
import { PLAIN_TRIALS } from '../testbed/sandbox.js'
import * as servers from '../testbed/servers.js'

const file = (name) => join(import.meta.dirname, 'services', name)
export const node = (name) => `${quote(process.execPath)} ${quote(file(`${name}.js`))}`
const python = (name) => `/usr/bin/python3 ${quote(file(`${name}.py`))}`
const probe = (name) => ({ name, type: 'http', url: `http://127.0.0.1:8080/${name}` })

const STOCK = 'http-8081'
const PRICING = 'http2-50051'
const ORDER = {
  name: 'order',
  type: 'flow',
  base_url: 'http://127.0.0.1:8080',
  steps: [{ method: 'POST', url: '/orders', capture: { id: '$.id' } }],
  verify: { url: '/orders/{{id}}', expect: { json: { '$.charges': 1 } } },
}

const way = (file, name) => [`WAY=${quote(name)} ${node(file)}`]
/** One of careless.js, whose bug shows in that trial. */
const careless = (name, trial, bugs, more) => ({
  [name]: { run: way('careless', name), trials: [trial], bugs, ...more },
})
const inFolder = `cd ${quote(file(''))}; export PYTHONDONTWRITEBYTECODE=1;`
const LIVENESS = 'http://127.0.0.1:8080/healthz'

/** By name: its commands, and for each dependency the findings of its `trials`. By default those are the plain ones. */
export const CORPUS = {
  ioredis: { run: [node('cart')], bugs: { redis: ['hang'] } },
  'node-redis': { run: [node('sessions')], bugs: { redis: ['crash', 'hang'] } },
  'pg pool': { run: [node('catalog')], bugs: { postgres: ['crash', 'hang'] } },
  'pg client': { run: [node('ledger')], bugs: { postgres: ['no_recovery'] } },
  'shared pool': {
    run: [node('shop')],
    probes: [probe('checkout'), probe('products')],
    bugs: { [STOCK]: ['hang', 'spillover'], postgres: [] },
  },
  fetch: { run: [node('prices')], bugs: { [STOCK]: ['hang'] } },
  axios: { run: [node('eager')], bugs: { [STOCK]: ['retry_storm'] } },
  cache: { run: [node('cached')], scan: { optional: ['redis'] }, bugs: { [STOCK]: [], redis: ['now_required'] } },
  orders: { run: [node('orders')], probes: [ORDER], bugs: { [STOCK]: ['bad_write'] } },
  'redis-py': { run: [python('counter')], bugs: { redis: ['hang'] } },
  requests: { run: [python('quotes')], bugs: { [STOCK]: ['hang'] } },
  psycopg2: { run: [python('accounts')], bugs: { postgres: ['no_recovery', 'hang'] } },
  nginx: { run: [`PORT=3000 ${node('cart')}`, 'nginx -e stderr -p . -c nginx.conf'], bugs: { redis: ['hang'] } },
  compose: { compose: true, bugs: { postgres: ['crash', 'hang'], redis: ['crash'] } },
  ...careless('half open', 'half_open', { redis: ['no_recovery'] }),
  ...careless('gives up', 'outage', { nats: ['no_recovery'] }, { scan: { outage: '20s' } }),
  ...careless('lost script', 'restart', { redis: ['no_recovery'] }),
  ...careless('leak', 'flaky', { postgres: ['no_recovery'] }),
  ...careless('no second try', 'boot', { mongodb: ['no_recovery'] }),
  ...careless('only end', 'bad_reply', { [STOCK]: ['hang'] }),
  ...careless('trickle', 'drip', { [STOCK]: ['hang'] }, { warns: true }),
  ...careless('impatient', 'throttle', { [STOCK]: ['retry_storm'] }),
  ...careless('grpc', 'error', { [PRICING]: ['crash'] }),
  ...careless('poller', 'down', { postgres: ['stalled'] }),
  ...careless('lost session', 'restart', { mqtt: ['stalled'] }),
  ...careless('frozen', 'reset', { redis: ['stalled'] }),
  ...careless('health', 'down', { postgres: ['bad_liveness'] }, { scan: { liveness: LIVENESS } }),
  ...careless('free of charge', 'down', { [STOCK]: ['wrong_answer'] }, { warns: true }),
  ...careless('logged out', 'down', { redis: ['wrong_status'] }, { warns: true }),
  ...careless('abrupt', 'stop', { [STOCK]: [], service: ['unclean_stop'] }, { warns: true }),
  ...careless('deaf', 'stop', { [STOCK]: [], service: ['unclean_stop'] }, { warns: true }),
  ...careless('read only', 'failover', { mysql: ['no_failover'] }, { warns: true }),
  ...careless('buffer', 'outage', { redis: ['memory_growth'] }, { warns: true, scan: { outage: '20s' } }),
  amqplib: {
    run: [node('mailer'), `ROLE=worker ${node('mailer')}`],
    trials: ['restart'],
    scan: { watch: '20s' },
    bugs: { amqp: ['stalled'] },
  },
  celery: {
    // The twin's worker has none of the parts that lose its consumer. A heartbeat that meets the fault would sit it out.
    run: [
      `${inFolder} ${python('tasks')}`,
      `${inFolder} /usr/bin/python3 -m celery -A tasks.queue worker -c 1 --without-heartbeat \${FIXED:+--without-mingle --without-gossip}`,
    ],
    trials: ['outage'],
    scan: { outage: '8s', watch: '40s' },
    settings: { recovery_timeout: '20s' },
    bugs: { redis: ['stalled'] },
  },
  pymemcache: {
    run: [python('banned')],
    trials: ['down'],
    settings: { recovery_timeout: undefined },
    bugs: { memcached: ['slow_recovery'] },
    warns: true,
  },
}

/** Sound services that look as if they had a bug, with the `trials` in which they do. */
export const LOOK_ALIKES = {
  breaker: {
    run: way('alike', 'breaker'),
    trials: ['error', 'outage', 'stop'],
    scan: { outage: '12s' },
    settings: { recovery_timeout: '15s' },
    bugs: { [STOCK]: [] },
  },
  lazy: {
    run: way('alike', 'lazy'),
    trials: ['down', 'failover', 'boot'],
    scan: { liveness: LIVENESS, readiness: 'http://127.0.0.1:8080/ready' },
    bugs: { postgres: [] },
  },
  standby: {
    run: way('alike', 'standby'),
    trials: [`${STOCK}/down`],
    ports: [8081, 8082],
    bugs: { [STOCK]: [], 'http-8082': [] },
  },
  recycled: {
    run: [
      `${inFolder} gunicorn --workers 2 --threads 8 --max-requests 30 --max-requests-jitter 10 --keep-alive 0 --bind 127.0.0.1:8080 recycled:app`,
    ],
    trials: ['down', 'restart', 'stop'],
    bugs: { redis: [] },
  },
}

const ALL = { ...CORPUS, ...LOOK_ALIKES }

/** The verdict of its scan, which warnings do not fail. */
export const verdictOf = (name) => (CORPUS[name].warns ? 'passed' : 'failed')

const nginx = (upstream, pid) => `daemon off; user root; pid ${pid}; error_log stderr; events {}
http { access_log off; client_body_temp_path nginx; proxy_temp_path nginx; fastcgi_temp_path nginx; uwsgi_temp_path nginx; scgi_temp_path nginx;
server { listen 8080; location / { proxy_pass http://${upstream}; } } }`

const SERVERS = {
  redis: servers.startRedis,
  mysql: servers.startShopDatabase,
  mongodb: servers.startMongoDb,
  mqtt: servers.startMosquitto,
  nats: servers.startNats,
  amqp: servers.startRabbitMq,
  memcached: servers.startMemcached,
  [PRICING]: servers.startGrpc,
}

/** A namespace in which the dependencies with these names run, each at its usual port. `more` is for PostgreSQL's configuration. */
export async function startDependencies(t, names, { ports = [8081], more } = {}) {
  const namespace = await createNamespace(t)
  if (names.includes('postgres')) await startPostgres(t, { namespace, port: 5432, more })
  for (const name of names) await SERVERS[name]?.(namespace)
  if (names.includes(STOCK)) await namespace.start(program('payments', { ports })).waitForOutput(/listening/)
  return namespace
}

/** nginx, an API, a worker, PostgreSQL and Redis. */
async function composeProject(t) {
  const { service, namespace, env, remains } = await startCompose(t)
  const healthy = (...test) => ({ healthcheck: { test: ['CMD', ...test], interval: '300ms', retries: 100 } })
  const app = (name) =>
    service([process.execPath, file(`${name}.js`)], {
      environment: {
        FIXED: '${FIXED:-}',
        HOST: '0.0.0.0',
        REDIS_URL: 'redis://redis',
        DATABASE_URL: 'postgres://postgres@postgres/postgres',
      },
      depends_on: { postgres: { condition: 'service_healthy' }, redis: { condition: 'service_healthy' } },
    })
  const postgres = `${postgresTool('initdb')} -D /tmp/data -U postgres -A trust --no-sync --no-locale
    echo 'host all all all trust' >>/tmp/data/pg_hba.conf
    exec ${postgresTool('postgres')} -D /tmp/data -h '*' -k '' -F`
  const accounts = ['passwd', 'group'].map((name) => `/etc/${name}:/etc/${name}:ro`)
  const services = {
    postgres: service(['sh', '-ec', postgres], {
      user: `${NOBODY}`,
      volumes: accounts,
      ...healthy(postgresTool('pg_isready'), '-h', '127.0.0.1'),
    }),
    redis: service(['redis-server', '--save', '', '--protected-mode', 'no'], healthy('redis-cli', 'ping')),
    api: app('api'),
    worker: app('worker'),
    nginx: service(['/usr/sbin/nginx', '-e', 'stderr', '-p', '/tmp', '-c', '/nginx.conf'], {
      ports: ['8080:8080'],
      volumes: [...accounts, './proxy.conf:/nginx.conf:ro'],
      depends_on: ['api'],
    }),
  }
  const files = { 'compose.json': { name: 'shop', services }, 'proxy.conf': nginx('api:8080', '/tmp/nginx.pid') }
  return { namespace, env, files, remains: () => remains('shop') }
}

/** Shorter waits than a scan's own, for the same findings in less time. */
const HURRIED = { recovery_timeout: '8s', scan: { patience: '3s' } }

/** A workspace with the service's dependencies running, and its scan as scan.json. `run(file, fixed)` runs a file. Its own settings come after `settings`, and before `overrides`. */
export async function setUp(t, name, settings = HURRIED, overrides = {}) {
  const {
    run,
    compose,
    probes = [probe('checkout')],
    trials = PLAIN_TRIALS,
    scan,
    bugs,
    ports,
    settings: own,
  } = ALL[name]
  const place = compose
    ? await composeProject(t)
    : { namespace: await startDependencies(t, Object.keys(bugs), { ports }) }
  const experiment = {
    name,
    target: { environment: 'test' },
    // Its worker has no restart policy, so each run waits this long to see whether it is a job.
    ...(compose ? { compose: 'compose.json', ready_timeout: '10s' } : { background: run }),
    probes,
    ...settings,
    ...own,
    ...overrides,
    scan: { trials, ...scan, ...settings.scan },
  }
  const files = { 'scan.json': experiment, 'nginx.conf': nginx('127.0.0.1:3000', 'nginx.pid'), ...place.files }
  const workspace = await createWorkspace(t, { namespace: place.namespace, env: place.env, files })
  return {
    ...place,
    workspace,
    run: (path, fixed, ...flags) => workspace.cli(['run', path, ...flags], { env: { FIXED: fixed ? '1' : undefined } }),
  }
}

/** In the form of a service's `bugs`. */
export function bugsIn({ experiments: [{ scan }] }) {
  const findingsOf = (name) =>
    scan.findings.filter(({ dependency }) => dependency === name).map(({ finding }) => finding)
  const names = [
    ...(scan?.dependencies ?? []).map(({ name }) => name),
    ...(scan?.findings ?? []).map((one) => one.dependency),
  ]
  return Object.fromEntries(names.map((name) => [name, findingsOf(name)]))
}

export const noBugs = (name) =>
  Object.fromEntries(
    Object.keys(ALL[name].bugs).flatMap((dependency) => (dependency === 'service' ? [] : [[dependency, []]])),
  )
