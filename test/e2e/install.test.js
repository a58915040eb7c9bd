import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { startGitHost } from '../testbed/git-host.js'
import { startHttp } from '../testbed/http.js'
import { needs } from '../testbed/needs.js'
import { attempt, findTool, ROOT, run, TOOLS } from '../testbed/process.js'
import { BUNDLE, createWorkspace, NOBODY } from '../testbed/product.js'
import { tempDir } from '../testbed/scope.js'

const DEMO_PASSED = /cache is down → shop crashed[^]*database hangs → \/checkout had no answer[^]*the fixed shop passed/

/** What a clone holds, with the bundle under test as its dist/. */
async function copyCheckout(to) {
  const listed = await run(['git', '-c', `safe.directory=${ROOT}`, 'ls-files', '-z'], { cwd: ROOT })
  const names = listed.split('\0').filter((name) => name && !name.startsWith('dist/') && existsSync(join(ROOT, name)))
  for (const name of names) cpSync(join(ROOT, name), join(to, name))
  cpSync(BUNDLE, join(to, 'dist'), { recursive: true })
  return to
}

/** An empty project, whose npm has an empty cache and no network: an install that needs any other package fails. */
async function createProject(t, options) {
  const workspace = await createWorkspace(t, { files: { 'package.json': { private: true } }, ...options })
  const env = workspace.environment({ npm_config_offline: 'true', npm_config_update_notifier: 'false' })
  return { dir: workspace.dir, here: { cwd: workspace.dir, env, timeout: 110_000 } }
}

async function expectDemo(t, program, here) {
  const { code, output } = await attempt([program, 'demo'], here)
  t.expect(output).toMatch(DEMO_PASSED)
  t.expect(code).toBe(0)
}

// npm 12 refuses git sources unless the line allows them.
const NPMS = ['npm-10', 'npm-11', 'npm-12']

describe.runIf(needs(...NPMS, 'git', 'openssl')).concurrent("the README's install line", () => {
  const [line] = /^npm install .*/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))

  // With a script named build, prepare or prepack, npm would first ask the registry for every development dependency.
  test.for(NPMS)('gives a command that runs, with %s', async (npm, t) => {
    const repository = await copyCheckout(tempDir(t))
    const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release'], ['tag', line.split('#')[1]]])
      await run([...git, ...args], { cwd: repository })
    const github = await startGitHost(t, 'OWNER/chaos-action', repository)
    const { here } = await createProject(t)
    const [prefix, scratch] = [tempDir(t), tempDir(t)]
    const settings = { npm_config_prefix: prefix, npm_config_cache: scratch, npm_config_offline: 'false' }
    const env = { ...here.env, ...github.env, ...settings, TMPDIR: scratch }
    await run([join(TOOLS, 'node'), findTool(npm), ...line.split(' ').slice(1)], { ...here, env })
    t.expect([...new Set(github.asked)]).toEqual(['codeload.github.com:443'])

    for (const folder of [scratch, repository]) rmSync(folder, { recursive: true })
    const program = join(prefix, 'bin/chaos-action')
    t.expect(await run([program, 'template', '--type', 'scan'], here)).toContain('scan:')
    // All install the same files, so one demo will do.
    if (npm === NPMS.at(-1)) await expectDemo(t, program, here)
  })
})

describe.runIf(needs('npm', 'git')).concurrent('outside the checkout, the demo runs', () => {
  test('from the tarball of npm pack', async (t) => {
    const { dir, here } = await createProject(t)
    const tarball = await run(['npm', 'pack', '--silent', await copyCheckout(tempDir(t))], here)
    await run(['npm', 'install', '--no-audit', `./${tarball}`], here)
    t.expect(readdirSync(join(dir, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['chaos-action'])
    await expectDemo(t, join(dir, 'node_modules/.bin/chaos-action'), here)
  })

  test('by npm start in a fresh clone, with nothing installed, without root and asking no cloud', async (t) => {
    const uid = process.getuid() === 0 ? NOBODY : undefined
    const cloud = await startHttp(t, () => [403])
    const { dir, here } = await createProject(t, { uid, env: { AWS_EC2_METADATA_SERVICE_ENDPOINT: cloud.url } })
    await copyCheckout(dir)
    const asUser = uid ? [findTool('setpriv'), `--reuid=${uid}`, `--regid=${uid}`, '--clear-groups'] : []
    const { code, output } = await attempt([...asUser, 'npm', 'start'], here)
    t.expect(output).toMatch(DEMO_PASSED)
    t.expect(code).toBe(0)
    t.expect(existsSync(join(dir, 'node_modules'))).toBe(false)
    t.expect(cloud.requests).toEqual([])
  })
})
