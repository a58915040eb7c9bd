import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkKillSwitch, watchKillSwitch } from '../../src/environment/kill-switch.js'
import { ChaosError } from '../../src/model/errors.js'
import { startHttp } from '../testbed/http.js'
import { tempDir, waitFor, writeFiles } from '../testbed/scope.js'

function watch(t, killSwitch, on) {
  const controller = new AbortController()
  const reasons = []
  t.onTestFinished(() => controller.abort())
  watchKillSwitch(killSwitch, on, controller.signal, (why) => reasons.push(why))
  return { reasons, stop: () => controller.abort() }
}

const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length

test('a file sets the switch by existing, or by being out of reach', async (t) => {
  const cwd = tempDir(t, { stop: '' })
  symlinkSync('loop', join(cwd, 'loop'))
  expect(await checkKillSwitch({ file: 'absent' }, { cwd })).toBeUndefined()
  expect(await checkKillSwitch({ file: 'stop' }, { cwd })).toBe('The kill switch is set: the file stop exists.')
  expect(await checkKillSwitch({ file: 'loop/stop' }, { cwd })).toContain('cannot be read')
})

test.for([
  [[204], /^clear$/],
  [[503], /answered 503/],
  [[302, '', { location: '/login' }], /answered 302/],
  [undefined, /cannot be read \(no answer in 3s\)/],
])('a URL that answers %o reads as %s, and its secrets are not shown', async ([answer, expected], t) => {
  const { host } = await startHttp(t, () => answer)
  const why = (await checkKillSwitch({ url: `http://ops:secret@${host}/secret?key=secret` }, { cwd: '.' })) ?? 'clear'
  expect(why).toMatch(expected)
  expect(why).not.toContain('secret')
})

test('a label sets the switch when it is there, or cannot be read', async () => {
  const check = (hasLabel) => checkKillSwitch({ label: 'stop' }, { cwd: '.', workflow: hasLabel && { hasLabel } })
  expect(await check(async () => false)).toBeUndefined()
  expect(await check(async (label) => label === 'stop')).toContain('is set: the label stop')
  expect(await check(() => Promise.reject(new ChaosError('Denied.', 'Add issues: read.')))).toContain('issues: read')
  expect(await check(undefined)).toContain('only in a GitHub workflow')
})

test('the file is noticed while the URL and the label hang', async (t) => {
  const cwd = tempDir(t)
  const { url, requests } = await startHttp(t, () => undefined)
  const workflow = { hasLabel: () => new Promise(() => {}) }
  const { reasons } = watch(t, { file: 'stop', url, label: 'stop' }, { cwd, workflow })
  await waitFor('the URL to be asked', () => requests.length > 0)
  writeFiles(cwd, { stop: '' })
  await waitFor('the switch', () => reasons.length > 0, { timeout: 1500 })
  expect(reasons).toEqual(['The kill switch is set: the file stop exists.'])
})

test('a URL that stops answering 2xx is noticed', async (t) => {
  const statuses = [200, 500]
  const { url } = await startHttp(t, () => [statuses.shift()])
  const { reasons } = watch(t, { url }, { cwd: '.' })
  expect(await waitFor('the switch', () => reasons[0])).toContain('answered 500')
})

test('a watch that has ended leaves no timer, and reports no late answer', async (t) => {
  const before = timers()
  let answer
  const workflow = { hasLabel: () => new Promise((resolve) => (answer = resolve)) }
  const { reasons, stop } = watch(t, { file: 'stop', label: 'stop' }, { cwd: tempDir(t), workflow })
  await waitFor('the file to be polled', () => timers() > before)
  stop()
  answer(true)
  await new Promise(setImmediate)
  await waitFor('the timers to go', () => timers() <= before, { timeout: 1000 })
  expect(reasons).toEqual([])
})
