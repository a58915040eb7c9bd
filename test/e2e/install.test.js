import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, test } from 'vitest'
import { startHttp } from '../testbed/http.js'
import { needs } from '../testbed/needs.js'
import { attempt, findTool, ROOT, run } from '../testbed/process.js'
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

async function installAndDemo(t, { dir, here }, source) {
  await run(['npm', 'install', '--no-audit', source], here)
  t.expect(readdirSync(join(dir, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['chaos-action'])
  const { code, output } = await attempt([join(dir, 'node_modules/.bin/chaos-action'), 'demo'], here)
  t.expect(output).toMatch(DEMO_PASSED)
  t.expect(code).toBe(0)
}

describe.runIf(needs('npm', 'git')).concurrent('outside the checkout, the demo runs', () => {
  test('from the tarball of npm pack', async (t) => {
    const project = await createProject(t)
    const tarball = await run(['npm', 'pack', '--silent', await copyCheckout(tempDir(t))], project.here)
    await installAndDemo(t, project, `./${tarball}`)
  })

  // With a script named build, prepare or prepack, npm would first install every development dependency.
  test('from a git URL', async (t) => {
    const project = await createProject(t)
    const cwd = await copyCheckout(tempDir(t))
    const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release'], ['tag', 'v1']])
      await run([...git, ...args], { cwd })
    await installAndDemo(t, project, `git+${pathToFileURL(cwd)}#v1`)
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
