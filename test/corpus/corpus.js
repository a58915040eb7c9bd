// Small services on real client libraries, each with the findings that a scan must make, and a twin that has none.
import { join } from 'node:path'
import { startCompose } from '../testbed/dependencies.js'
import { createNamespace } from '../testbed/namespace.js'
import { postgresTool, startPostgres } from '../testbed/postgres.js'
import { program, quote } from '../testbed/process.js'
import { createWorkspace, NOBODY } from '../testbed/product.js'

const file = (name) => join(import.meta.dirname, 'services', name)
export const node = (name) => `${quote(process.execPath)} ${quote(file(`${name}.js`))}`
const python = (name) => `/usr/bin/python3 ${quote(file(`${name}.py`))}`
const probe = (name) => ({ name, type: 'http', url: `http://127.0.0.1:8080/${name}` })

const STOCK = 'http-8081'
const ORDER = {
  name: 'order',
  type: 'flow',
  base_url: 'http://127.0.0.1:8080',
  steps: [{ method: 'POST', url: '/orders', capture: { id: '$.id' } }],
  verify: { url: '/orders/{{id}}', expect: { json: { '$.charges': 1 } } },
}

/** By name: its commands, and for each dependency its findings. */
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
}

const nginx = (upstream, pid) => `daemon off; user root; pid ${pid}; error_log stderr; events {}
http { access_log off; client_body_temp_path nginx; proxy_temp_path nginx; fastcgi_temp_path nginx; uwsgi_temp_path nginx; scgi_temp_path nginx;
server { listen 8080; location / { proxy_pass http://${upstream}; } } }`

/** A namespace in which those of redis, postgres and http-8081 run, each at its usual port. `more` is for PostgreSQL's configuration. */
export async function startDependencies(t, names, { ports = [8081], more } = {}) {
  const namespace = await createNamespace(t)
  if (names.includes('postgres')) await startPostgres(t, { namespace, port: 5432, more })
  if (names.includes('redis')) await namespace.start(['redis-server', '--save', '']).waitForOutput(/Ready to accept/)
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

/** A workspace with the service's dependencies running, and its scan as scan.json. `run(file, fixed)` runs a file. */
export async function setUp(t, name, settings = HURRIED) {
  const { run, compose, probes = [probe('checkout')], scan, bugs } = CORPUS[name]
  const place = compose ? await composeProject(t) : { namespace: await startDependencies(t, Object.keys(bugs)) }
  const experiment = {
    name,
    target: { environment: 'test' },
    // Its worker has no restart policy, so each run waits this long to see whether it is a job.
    ...(compose ? { compose: 'compose.json', ready_timeout: '10s' } : { background: run }),
    probes,
    ...settings,
    scan: { ...settings.scan, ...scan },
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
  return Object.fromEntries((scan?.dependencies ?? []).map(({ name }) => [name, findingsOf(name)]))
}

export const noBugs = (name) => Object.fromEntries(Object.keys(CORPUS[name].bugs).map((dependency) => [dependency, []]))
