import { appendFileSync, existsSync, readdirSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { asUser, findProcesses, freePort, quote, run, signal } from './process.js'
import { tempDir, waitFor } from './scope.js'

const VERSIONS = '/usr/lib/postgresql'

/** The full path of one of PostgreSQL's programs, which Debian keeps off PATH, or undefined. */
export function postgresTool(name) {
  const versions = existsSync(VERSIONS) ? readdirSync(VERSIONS) : []
  const newestFirst = versions.toSorted((a, b) => b - a)
  return newestFirst.map((version) => join(VERSIONS, version, 'bin', name)).find((path) => existsSync(path))
}

/**
 * A real PostgreSQL on the loopback of this machine or of `namespace`, which lets anybody in at `url`.
 * `more` are further lines of its configuration.
 * `outage` is a `command` fault that stops it and starts it again, for a run as root in the same namespace.
 */
export async function startPostgres(t, { namespace, port, more = [] } = {}) {
  port ??= await freePort()
  const dir = tempDir(t)
  const data = join(dir, 'data')
  const log = join(dir, 'log')
  const processes = () => findProcesses((pid) => readlinkSync(`/proc/${pid}/cwd`) === data)
  // pg_ctl detaches the server, so it is found by its folder. Unlike SIGKILL, SIGQUIT lets it free its shared memory.
  t.onTestFinished(() =>
    waitFor('PostgreSQL to end', () => {
      const left = processes()
      for (const { pid } of left) {
        signal(pid, 'SIGQUIT')
        signal(pid, 'SIGCONT')
      }
      return left.length === 0
    }),
  )

  // PostgreSQL refuses to run as root.
  const asPostgres = [...asUser('postgres'), 'env', '-C', dir]
  const tool = (name, ...args) => [...asPostgres, postgresTool(name), '--pgdata', data, ...args]
  const pgCtl = (verb) => tool('pg_ctl', '--log', log, verb)
  await run(['chown', 'postgres:', dir])
  await run(tool('initdb', '-A', 'trust', '--no-sync'))
  const settings = [`port = ${port}`, "listen_addresses = '127.0.0.1'", "unix_socket_directories = ''", 'fsync = off']
  appendFileSync(join(data, 'postgresql.conf'), `${[...settings, ...more].join('\n')}\n`)
  await run(pgCtl('start'), { namespace })

  const [start, stop, status] = ['start', 'stop', 'status'].map((verb) => pgCtl(verb).map(quote).join(' '))
  return {
    port,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    log,
    processes,
    outage: { type: 'command', inject: stop, revert: `${status} || ${start}`, check: `! ${status}` },
  }
}
