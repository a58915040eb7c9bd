import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { stringify } from 'yaml'
import { findTool, PATH, run, TOOLS } from './process.js'
import { copyPackage } from './product.js'
import { tempDir, writeFiles } from './scope.js'

/**
 * Runs a one-job workflow under act with Node 24 inside `namespace`, in a repository that holds the built Action
 * (`uses: ./`) and `files`. The job checks out and then runs `steps`; `workflow` (YAML) replaces all of that.
 * `github` is a stand-in started in the same namespace. Gives `{ code, output, result, read(name) }`, where `read`
 * and `result` see the job's workspace as `steps` left it.
 */
export async function runWorkflow(t, options) {
  const { namespace, github, steps = [], files = {}, env = {}, eventName = 'pull_request' } = options
  const base = tempDir(t, { 'event.json': options.event ?? github.event() })
  const [repository, kept, home, bin] = ['repository', 'kept', 'home', 'bin'].map((name) => join(base, name))
  for (const folder of [repository, home, bin]) mkdirSync(folder)
  symlinkSync(join(TOOLS, 'node'), join(bin, 'node'))

  // act deletes the job's workspace when the job ends.
  const keep = { name: 'Keep the workspace', if: 'always()', run: `cp -a . ${kept}` }
  const job = { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v4' }, ...steps, keep] }
  const workflow = options.workflow ?? stringify({ name: 'Chaos', on: eventName, jobs: { chaos: job } })
  copyPackage(repository)
  writeFiles(repository, { '.github/workflows/chaos.yml': workflow, ...files })

  const git = (...args) => run(['git', ...args], { cwd: repository, env: { HOME: home } })
  await git('init', '--quiet', '--initial-branch=main')
  await git('remote', 'add', 'origin', `https://github.com/${github.state.repository}.git`)
  await git('add', '--all')
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--message=Test')

  const variables = { CHAOS_STATE_DIR: join(base, 'state'), ...github.env, ...env }
  const argv = [
    ...[findTool('act'), eventName, '--platform=ubuntu-latest=-self-hosted', `--eventpath=${base}/event.json`],
    ...['--action-offline-mode', '--no-cache-server', '--artifact-server-addr=127.0.0.1', '--actor=author'],
    ...['--container-daemon-socket=-', `--secret=GITHUB_TOKEN=${options.token ?? github.token}`],
    ...Object.entries(variables).map(([name, value]) => `--env=${name}=${value}`),
  ]
  const exit = await namespace.start(argv, {
    cwd: repository,
    env: { HOME: home, PATH: bin + delimiter + PATH, ACT_DISABLE_VERSION_CHECK: '1' },
  }).done

  const read = (name) => (existsSync(join(kept, name)) ? readFileSync(join(kept, name), 'utf8') : undefined)
  const result = read('reports/result.json')
  return { ...exit, read, result: result && JSON.parse(result) }
}
