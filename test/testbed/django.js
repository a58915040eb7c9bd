// A Django project under gunicorn, with PostgreSQL, memcached and RabbitMQ.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createNamespace } from './namespace.js'
import { postgresTool, startPostgres } from './postgres.js'
import { quote, run } from './process.js'
import { tempDir } from './scope.js'
import { startMemcached, startRabbitMq } from './servers.js'

const PROJECT = join(import.meta.dirname, 'programs/django')

/**
 * The project in a namespace of its own, where the three servers run at their usual ports.
 * `urls` answer once the shell commands in `start` run there, from any folder, as root or as `uid`.
 */
export async function setUpDjango(t, { uid = 0 } = {}) {
  const folder = tempDir(t)
  cpSync(PROJECT, folder, { recursive: true })
  await run(['chown', '-R', `${uid}:${uid}`, folder])
  const namespace = await createNamespace(t, { hostname: 'localhost' })
  const [postgres] = await Promise.all([
    startPostgres(t, { namespace, port: 5432 }),
    startMemcached(namespace),
    startRabbitMq(namespace),
  ])
  // With any other encoding or zone, Django would set its own on each connection, and send more statements.
  const input = `CREATE DATABASE shop ENCODING 'UTF8' TEMPLATE template0;
    ALTER DATABASE shop SET timezone = 'UTC';
    ALTER DATABASE shop SET log_statement = 'all';`
  await namespace.run([postgresTool('psql'), postgres.url], { input })

  async function totalsAfter(url) {
    await namespace.run(['curl', '-fsS', url])
    const others = JSON.parse(await namespace.run(['/usr/bin/python3', join(folder, 'totals.py')]))
    return { postgres: readFileSync(postgres.log, 'utf8').match(/ statement: /g)?.length ?? 0, ...others }
  }

  const urls = Object.fromEntries(['products', 'order', 'about'].map((name) => [name, `http://127.0.0.1:8080/${name}`]))
  return {
    namespace,
    folder,
    urls,
    start: [`gunicorn --chdir ${quote(folder)} --workers 2 --bind 127.0.0.1:8080 shop`],

    /** The statements, gets and messages of one warm request, as the servers count them. No other may be under way. */
    async countQueries(url = urls.products) {
      const before = await totalsAfter(url)
      const after = await totalsAfter(url)
      return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]))
    },
  }
}
