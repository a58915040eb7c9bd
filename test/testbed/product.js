import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, readlinkSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { parse } from 'yaml'
import { asUser, findProcesses, findTool, PATH, ROOT, run, signal, start } from './process.js'
import { tempDir, writeFiles } from './scope.js'

/** The folder that holds cli.js, action.js and post.js. */
export const BUNDLE = resolve(ROOT, process.env.CHAOS_BUNDLE ?? 'dist')

/** A uid with no rights at all. */
export const NOBODY = 65534

const readIfThere = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined)

const prefixed = (values, name) => Object.fromEntries(Object.entries(values).map(([key, v]) => [name(key), `${v}`]))

/** Copies what a user would install into `dir`. */
export function copyPackage(dir) {
  cpSync(BUNDLE, join(dir, 'dist'), { recursive: true })
  for (const name of ['action.yml', 'package.json', 'examples', 'schemas']) {
    if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(dir, name), { recursive: true })
  }
}

function privileges({ uid, namespace }) {
  if (uid !== undefined) return asUser(uid)
  // Outside a namespace even a broken build must be unable to change this machine's network.
  if (!namespace && process.getuid() === 0) return [findTool('setpriv'), '--bounding-set=-net_admin']
  return []
}

// The runner fills in the defaults of action.yml. Those that are expressions are the caller's to give.
function defaultInputs() {
  const inputs = Object.entries(parse(readIfThere(join(ROOT, 'action.yml')) ?? '')?.inputs ?? {})
  const literal = inputs.filter(([, input]) => !`${input.default}`.includes('${{'))
  return Object.fromEntries(literal.map(([name, input]) => [name, input.default ?? '']))
}

function readFileCommands(path) {
  const commands = readFileSync(path, 'utf8').matchAll(/^([^=\n]+)<<(.+)\n([^]*?)\n\2$|^([^=\n]+)=(.*)$/gm)
  return Object.fromEntries([...commands].map((match) => [match[1] ?? match[4], match[3] ?? match[5]]))
}

/**
 * A fresh folder holding `files`, in which the built bundle runs as a user would run it: with its own home, state
 * folder and temp folder, and nothing of the test's environment. `bin` is `{ name: '#!/bin/sh …' }`, put first on PATH.
 * `uid`, `env` and `namespace` hold for every run; a run may override the last two. An undefined variable is unset.
 */
export async function createWorkspace(t, { files = {}, bin = {}, ...defaults } = {}) {
  const base = tempDir(t)
  const folders = ['workspace', 'home', 'state', 'tmp', 'bin'].map((name) => join(base, name))
  const [dir, home, stateDir, tmp, binDir] = folders
  for (const folder of folders) mkdirSync(folder, { mode: 0o700 })
  writeFiles(dir, files)
  writeFiles(binDir, bin)

  // A build that fails to clean up must not leave a stressor running under the next test.
  const processes = () => findProcesses((pid) => readlinkSync(`/proc/${pid}/cwd`).startsWith(`${base}/`))
  t.onTestFinished(() => processes().forEach(({ pid }) => signal(pid, 'SIGKILL')))

  let { bundle = BUNDLE } = defaults
  if (defaults.uid !== undefined) {
    // The checkout may be in a home that only its owner can enter.
    copyPackage(join(base, 'package'))
    bundle = join(base, 'package/dist')
    chmodSync(base, 0o755)
    await run(['chown', '-R', `${defaults.uid}:${defaults.uid}`, base])
  }

  function environment(...layers) {
    const env = {
      HOME: home,
      TMPDIR: tmp,
      CHAOS_STATE_DIR: stateDir,
      KUBECONFIG: join(home, 'no-kubeconfig'),
      DOCKER_HOST: `unix://${home}/no-docker.sock`,
      PATH,
      ...Object.assign({}, defaults.env, ...layers),
    }
    const askedForAws = env.AWS_EC2_METADATA_SERVICE_ENDPOINT !== undefined
    return { ...(!askedForAws && { AWS_EC2_METADATA_DISABLED: 'true' }), ...env, PATH: binDir + delimiter + env.PATH }
  }

  function launch(entry, args, options, collect) {
    const { namespace, input } = { ...defaults, ...options }
    const argv = [...privileges({ namespace, uid: defaults.uid }), process.execPath, join(bundle, entry), ...args]
    const handle = start(t, argv, { namespace, input, cwd: dir, env: environment(options.env), grace: 5000 })
    // Read at once, since the next run overwrites the files; but only a test that asks should fail on a broken one.
    const done = handle.done.then((exit) => ({ ...exit, ...collect() }))
    done.catch(() => {})
    return { ...handle, done }
  }

  const result = (reportDir = 'reports') => readJson(resolve(dir, reportDir, 'result.json'))

  function startCli(args, options = {}) {
    const flag = args.indexOf('--report-dir')
    return launch('cli.js', args, options, () => ({ result: result(flag < 0 ? undefined : args[flag + 1]) }))
  }

  let steps = 0
  function startStep(entry, options) {
    const { inputs = {}, state = {}, github, eventName = 'pull_request', event = github?.event() ?? {} } = options
    const step = join(base, `step-${++steps}`)
    writeFiles(step, { 'event.json': event, output: '', state: '', summary: '' })
    for (const name of ['output', 'state', 'summary']) chmodSync(join(step, name), 0o666)
    const pull = event.pull_request
    const env = {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTION: '__self',
      GITHUB_ACTOR: event.sender?.login ?? 'author',
      GITHUB_TRIGGERING_ACTOR: event.sender?.login ?? 'author',
      // Nothing listens here, so a run without a stand-in cannot reach the real API.
      GITHUB_API_URL: 'http://127.0.0.1:9',
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_WORKFLOW: 'Chaos',
      GITHUB_JOB: 'chaos',
      GITHUB_RUN_ID: '4242',
      GITHUB_RUN_NUMBER: '1',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_REF: pull ? `refs/pull/${pull.number}/merge` : 'refs/heads/main',
      GITHUB_SHA: event.after ?? 'f'.repeat(40),
      GITHUB_EVENT_NAME: eventName,
      GITHUB_EVENT_PATH: join(step, 'event.json'),
      GITHUB_WORKSPACE: dir,
      GITHUB_OUTPUT: join(step, 'output'),
      GITHUB_STATE: join(step, 'state'),
      GITHUB_STEP_SUMMARY: join(step, 'summary'),
      RUNNER_ENVIRONMENT: 'self-hosted',
      RUNNER_OS: 'Linux',
      RUNNER_TEMP: tmp,
      ...github?.env,
      ...prefixed(
        { ...defaultInputs(), ...(github && { 'github-token': github.token }), ...inputs },
        (name) => `INPUT_${name.toUpperCase()}`,
      ),
      ...prefixed(state, (name) => `STATE_${name}`),
      ...defaults.env,
      ...options.env,
    }
    return launch(entry, [], { ...options, env }, () => ({
      result: result(inputs['report-dir']),
      outputs: readFileCommands(env.GITHUB_OUTPUT),
      state: readFileCommands(env.GITHUB_STATE),
      summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    }))
  }

  return {
    dir,
    stateDir,
    tmp,
    environment,
    result,
    write: (more) => writeFiles(dir, more),
    read: (name) => readIfThere(join(dir, name)),
    /** What runs with its working folder in this workspace. A namespace's `processes()` misses nothing. */
    processes,
    /** Gives a handle as `start` does: `pid` is the node process and its group. `done` also has `result`. */
    startCli,
    cli: (args, options) => startCli(args, options).done,
    /** Runs a command as a report prints it, with `sh` to split it into words. */
    async printed(command, options = {}) {
      const words = await run(['sh', '-c', `printf '%s\\0' ${command}`], { env: environment(options.env) })
      return startCli(words.split('\0').slice(1, -1), options).done
    },
    /** Takes `{ inputs, github, event, eventName, env }`. `done` also has `result`, `outputs`, `state`, `summary`. */
    startAction: (options = {}) => startStep('action.js', options),
    action: (options = {}) => startStep('action.js', options).done,
    /** The post step: the same options, and the main step's `state`. */
    post: (options = {}) => startStep('post.js', options).done,
  }
}
