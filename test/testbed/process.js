import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { accessSync, constants, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { delimiter, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { waitFor } from './scope.js'

/** The checkout. */
export const ROOT = resolve(import.meta.dirname, '../..')

/** Where scripts/install-test-tools.sh puts the conda-forge programs, Node 24 among them. */
export const TOOLS = join(ROOT, '.cache/tools/bin')

/** The PATH of every child. TOOLS comes last, so that `node` stays the machine's own. */
export const PATH = [process.env.PATH, '/usr/sbin', '/sbin', TOOLS].join(delimiter)

/** The full path of a program, or undefined. An installed test tool wins over the machine's, except for `node`. */
export function findTool(name) {
  if (name === 'node') return process.execPath
  return [TOOLS, ...PATH.split(delimiter)]
    .map((dir) => join(dir, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK)
        return true
      } catch {
        return false
      }
    })
}

/** The argv that runs one of the scripts in programs/ with JSON settings. */
export function program(name, settings = {}) {
  return [process.execPath, join(import.meta.dirname, 'programs', `${name}.js`), JSON.stringify(settings)]
}

/** What goes before an argv to run it as `user`, a uid or a name, in the group of the same. Undefined stays root. */
export const asUser = (user) =>
  user === undefined ? [] : [findTool('setpriv'), `--reuid=${user}`, `--regid=${user}`, '--clear-groups']

/** One word for `sh`. */
export const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`

/** Signals a pid (negative: a group) that may already be gone. */
export function signal(pid, name) {
  try {
    process.kill(pid, name)
  } catch (error) {
    if (error.code !== 'ESRCH') throw error
  }
}

/** The live processes for which `matches(pid)` holds, as `{ pid, command, state }`. */
export function findProcesses(matches) {
  return readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .flatMap((pid) => {
      try {
        if (!matches(pid)) return []
        const state = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)[0]
        const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim()
        return state === 'Z' ? [] : [{ pid, command, state }]
      } catch {
        return []
      }
    })
}

function launch(argv, { namespace, cwd, env, input, ipc } = {}) {
  const [file, ...args] = namespace ? namespace.wrap(argv, cwd) : argv
  const child = spawn(file, args, {
    cwd: namespace ? undefined : cwd,
    env: { PATH, ...env },
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', ...(ipc ? ['ipc'] : [])],
  })
  const seen = { stdout: '', stderr: '', output: '' }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text
      seen.output += text
    })
  }
  // A child may exit without reading its input.
  child.stdin.on('error', () => {})
  if (input !== null) child.stdin.end(input)

  const closed = new Promise((resolve) => child.on('close', resolve))
  let finished = false
  const done = once(child, 'exit')
    .catch((error) => {
      seen.output += seen.stderr = error.message
      return [127, null]
    })
    .then(async ([code, signal]) => {
      // An orphan can hold the pipes open for ever.
      await Promise.race([closed, sleep(1000, undefined, { ref: false })])
      finished = true
      return { code, signal, ...seen }
    })

  async function ready(what, check, options) {
    const outcome = await waitFor(what, async () => (finished ? { gone: true } : check()), options).catch((error) => {
      throw new Error(`${error.message}. Output:\n${seen.output.slice(-4000)}`, { cause: error.cause })
    })
    if (!outcome.gone) return outcome
    const last = await Promise.resolve()
      .then(check)
      .catch(() => undefined)
    if (!last) throw new Error(`${argv[0]} ended before ${what}. Output:\n${seen.output.slice(-4000)}`)
    return last
  }

  const running = () => child.pid !== undefined && child.exitCode === null && child.signalCode === null
  return {
    child,
    pid: child.pid,
    seen,
    done,
    running,
    ready,
    waitForOutput: (pattern, options) =>
      ready(`output matching ${pattern}`, () => seen.output.match(pattern), { interval: 5, ...options }),
    kill: (name = 'SIGTERM') => void child.kill(name),
    killGroup: (name = 'SIGTERM') => signal(-child.pid, name),
    async stop(grace = 0) {
      if (!running()) return done
      if (grace > 0 && child.kill('SIGTERM')) await Promise.race([done, sleep(grace, undefined, { ref: false })])
      signal(-child.pid, 'SIGKILL')
      return done
    },
  }
}

/**
 * Starts `argv` as the leader of its own process group, with only PATH and `env` set, and ends it with the scope
 * (SIGTERM first when `grace` gives it some milliseconds). `input: null` keeps `child.stdin` open.
 * `done` gives `{ code, signal, stdout, stderr, output }`; `ready(what, check)` waits, but not for a dead process.
 */
export function start(t, argv, options = {}) {
  const handle = launch(argv, options)
  t.onTestFinished(async () => void (await handle.stop(options.grace)))
  return handle
}

/** Runs `argv` to its end, whatever its exit code. */
export async function attempt(argv, { timeout = 60_000, ...options } = {}) {
  const handle = launch(argv, options)
  const timer = setTimeout(handle.stop, timeout)
  return handle.done.finally(() => clearTimeout(timer))
}

/** Runs `argv` and gives its trimmed stdout. Any exit but 0 throws. */
export async function run(argv, options) {
  const { code, signal, stdout, output } = await attempt(argv, options)
  if (code !== 0) throw new Error(`${argv.join(' ')} ended with ${code ?? signal}:\n${output}`)
  return stdout.trim()
}

const handedOut = new Set()

/** A loopback TCP port that is free now, for programs that cannot pick their own. */
export async function freePort() {
  // Below the kernel's ephemeral range, so that no outgoing connection takes it in the meantime. Each worker has its
  // own part of the range, since one cannot know what another has handed out and not yet used.
  const worker = Number(process.env.VITEST_POOL_ID ?? 0) % 12
  const port = 20_000 + 1000 * worker + Math.floor(Math.random() * 1000)
  if (handedOut.has(port)) return freePort()
  handedOut.add(port)
  const server = createServer().listen(port, '127.0.0.1')
  try {
    await once(server, 'listening')
  } catch (error) {
    if (error.code !== 'EADDRINUSE') throw error
    return freePort()
  }
  await once(server.close(), 'close')
  return port
}
