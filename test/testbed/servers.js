// Real servers in a namespace, each at its usual port. Their data is in the namespace's own /run, which is quick and goes with it.
import { asUser, program } from './process.js'

export const MARIADB_SOCKET = '/run/mysqld/mysqld.sock'

async function started(namespace, argv, sign, options) {
  const server = namespace.start(argv, options)
  await server.waitForOutput(sign, { timeout: 90_000 })
  return server
}

export const startRedis = (namespace, ...flags) =>
  started(namespace, ['redis-server', '--save', '', ...flags], /Ready to accept/)

export const startNats = (namespace) => started(namespace, ['nats-server', '--addr', '127.0.0.1'], /Server is ready/)

export const startMosquitto = (namespace) => started(namespace, ['mosquitto', '--port', '1883'], /running/)

export const startGrpc = (namespace) => started(namespace, program('pricing', { port: 50051 }), /listening/)

export async function startMongoDb(namespace) {
  await namespace.sh('mkdir /run/mongodb')
  const flags = ['--dbpath=/run/mongodb', '--bind_ip=127.0.0.1', '--nounixsocket', '--wiredTigerCacheSizeGB=0.25']
  return started(namespace, ['mongod', ...flags], /Waiting for connections/)
}

/** It has `sql(text)`, which runs as root. */
export async function startMariaDb(namespace) {
  const settings = ['--no-defaults', '--datadir=/run/mysqld/data', '--tmpdir=/run/mysqld', '--innodb-log-file-size=4M']
  await namespace.sh('install -d -o mysql /run/mysqld')
  await namespace.run(['mariadb-install-db', ...settings, '--user=mysql', '--skip-test-db'])
  const listen = [`--socket=${MARIADB_SOCKET}`, '--bind-address=127.0.0.1', '--log-output=TABLE']
  const server = await started(
    namespace,
    [...asUser('mysql'), 'mariadbd', ...settings, ...listen],
    /ready for connections/,
  )
  const sql = (input) => namespace.run(['mariadb', '--no-defaults', '-N', `--socket=${MARIADB_SOCKET}`], { input })
  return Object.assign(server, { sql })
}

/** With a database and a user called shop, and a table of visits. */
export async function startShopDatabase(namespace) {
  const server = await startMariaDb(namespace)
  await server.sql(
    'CREATE DATABASE shop; CREATE TABLE shop.visits (n INT); CREATE USER shop; GRANT ALL ON shop.* TO shop',
  )
  return server
}

export async function startRabbitMq(namespace) {
  const home = '/run/rabbitmq'
  await namespace.sh(`install -d -o rabbitmq ${home}`)
  const env = {
    HOME: home,
    RABBITMQ_MNESIA_BASE: home,
    RABBITMQ_LOG_BASE: home,
    RABBITMQ_LOGS: '-',
    // Erlang otherwise spins while it has nothing to do, on cores that the service needs.
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: '+sbwt none +sbwtdcpu none +sbwtdio none',
  }
  // The one on PATH is Debian's wrapper, which writes to /var.
  return started(namespace, [...asUser('rabbitmq'), '/usr/lib/rabbitmq/bin/rabbitmq-server'], /started TCP listener/, {
    env,
  })
}

export async function startMemcached(namespace) {
  const server = namespace.start([...asUser('memcache'), 'memcached', '--listen=127.0.0.1'])
  await server.ready('memcached to listen', () => namespace.run(['ss', '-Hltn', 'sport = 11211']))
}
