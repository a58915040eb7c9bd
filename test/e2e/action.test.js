import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { quick } from '../testbed/experiment.js'
import { startGitHub, TOKENS } from '../testbed/github.js'
import { isBroken, MARKER, STRESSOR } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'
import { findTool, run } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'

const checking = (script, fields) =>
  quick({ warmup: 0, duration: '30s', faults: [MARKER], checks: [{ name: 'works', run: script }], ...fields })
const FILES = {
  '.github/chaos/holds.json': checking('touch ran', { name: 'Holds', tags: ['fast'] }),
  'breaks.json': checking('[ ! -e broken ]', { name: 'Breaks' }),
  'unsteady.json': checking('false', { name: 'Unsteady' }),
}
const RUN = { mode: 'run', confirm: true }

async function arrange(t, { files, ...options } = {}) {
  const github = await startGitHub(t)
  const workspace = await createWorkspace(t, { files: { ...FILES, ...files }, ...options })
  const step = (inputs, more) => workspace.action({ github, inputs, ...more })
  return { github, workspace, step, comments: () => github.state.comments.map(({ body }) => body) }
}

const annotations = ({ stdout }, level) => stdout.match(new RegExp(`^::${level}.*`, 'gm')) ?? []

describe.concurrent('the Action', () => {
  test('only plans when no mode is given, and warns of that', async (t) => {
    const { workspace, step } = await arrange(t)
    const planned = await step({})
    t.expect(planned).toMatchObject({ code: 0, outputs: { verdict: 'planned', score: '' } })
    t.expect(annotations(planned, 'warning')).toContainEqual(t.expect.stringContaining('Set `mode: run`'))
    t.expect(planned.summary).toContain('touch broken')
    t.expect(workspace.read('ran')).toBeUndefined()
  })

  test('runs what its inputs select and answers in the outputs, the summary and a comment', async (t) => {
    const { workspace, step, comments } = await arrange(t)
    const inputs = { experiments: '.github/chaos\nbreaks.json', tags: 'fast', confirm: 'Holds', 'report-dir': 'out' }
    const { code, outputs, summary, result } = await step({ mode: 'run', 'change-ticket': 'CHG-12', ...inputs })
    const out = join(workspace.dir, 'out')
    t.expect(outputs).toEqual({
      verdict: 'passed',
      score: '100',
      'report-dir': out,
      'result-file': `${out}/result.json`,
    })
    t.expect([code, ...result.experiments.map(({ name }) => name)]).toEqual([0, 'Holds'])
    t.expect(summary).toMatch(/passed[^]*Holds[^]*works/)
    t.expect(workspace.read('out/audit.jsonl')).toContain('CHG-12')
    t.expect(comments()).toEqual([t.expect.stringMatching(/passed/i)])
  })

  test.for([
    [{ confirm: '' }, /confirm/],
    [{ environment: 'production' }, /production/],
    [{ 'safety-config': 'enterprise' }, /command/],
  ])('is blocked with %j', async ([inputs, reason], t) => {
    const { workspace, step } = await arrange(t)
    const blocked = await step({ ...RUN, ...inputs })
    t.expect(blocked).toMatchObject({ code: 3, outputs: { verdict: 'blocked' } })
    t.expect(annotations(blocked, 'error')).toEqual([t.expect.stringMatching(reason)])
    t.expect(workspace.read('ran')).toBeUndefined()
  })

  test('marks a mistake on its line of the file, reports bad inputs with it, and runs nothing', async (t) => {
    const files = { '.github/chaos/typo.yml': 'name: Typo\nfaults:\n  - type: cpu_stress\n    intensty: 60\n' }
    const { workspace, step, comments } = await arrange(t, { files })
    const invalid = await step({ ...RUN, allow: 'invalid', comment: 'sometimes' })
    t.expect(invalid).toMatchObject({ code: 2, outputs: { verdict: 'invalid' } })
    t.expect(annotations(invalid, 'error')).toEqual([
      t.expect.stringContaining('The input allow cannot be "invalid".%0AGive failed or inconclusive.'),
      t.expect.stringContaining('The input comment cannot be "sometimes"'),
      t.expect.stringMatching(/^::error file=\.github\/chaos\/typo\.yml,line=4,col=5::.*intensty.*intensity/),
    ])
    t.expect(comments()).toEqual([t.expect.stringContaining('intensty')])
    t.expect(workspace.read('ran')).toBeUndefined()
  })

  test.for([
    ['', 1, 2],
    ['failed', 4, 1],
    ['failed, inconclusive', 0, 0],
  ])('with allow "%s" exits with %d for a failed and an inconclusive experiment', async ([allow, code, errors], t) => {
    const { step } = await arrange(t)
    const done = await step({ ...RUN, experiments: 'breaks.json, unsteady.json', allow })
    t.expect(done).toMatchObject({ code, outputs: { verdict: 'failed' } })
    t.expect(annotations(done, 'error')).toHaveLength(errors)
    t.expect(done.stdout).toMatch(/^::(error|warning) title=Breaks%3A failed,file=breaks.json,line=1::/m)
  })

  test('comments on-failure only once something has failed, and then keeps that comment true', async (t) => {
    const { step, comments } = await arrange(t)
    const inputs = { ...RUN, comment: 'on-failure', 'comment-key': 'shop' }
    await step(inputs)
    t.expect(comments()).toEqual([])
    await step({ ...inputs, experiments: 'breaks.json' })
    t.expect(comments()).toEqual([t.expect.stringContaining('Breaks')])
    await step(inputs)
    t.expect(comments()).toEqual([t.expect.stringMatching(/passed/i)])
  })

  test('keeps a comment for each set of experiments, and writes none when told never to', async (t) => {
    const { step, comments } = await arrange(t)
    await step({})
    await step({ experiments: 'breaks.json' })
    await step({ experiments: 'unsteady.json', comment: 'never' })
    t.expect(comments()).toEqual([t.expect.stringContaining('Holds'), t.expect.stringContaining('Breaks')])
  })

  test.for([
    ['a missing permission', { token: TOKENS.readOnly }, 'pull-requests: write'],
    ['a fork', { token: TOKENS.readOnly, fork: true }, 'from a fork'],
    ['no pull request', { token: TOKENS.job, eventName: 'schedule', event: {} }, 'comment: never'],
    ['no token', { token: '' }, 'no GitHub token'],
  ])('warns of %s and keeps its verdict', async ([, { token, fork, ...event }, fix], t) => {
    const { github, step, comments } = await arrange(t)
    github.state.pulls[0].fork = fork
    const done = await step({ ...RUN, 'github-token': token }, event)
    t.expect(done).toMatchObject({ code: 0, outputs: { verdict: 'passed' } })
    t.expect(annotations(done, 'warning')).toContainEqual(t.expect.stringContaining(fix))
    t.expect(comments()).toEqual([])
  })

  test("keeps its token from a check, and a check's output from the runner's commands", async (t) => {
    const script = 'env >seen; [ ! -e broken ] || { echo; echo "::add-mask::x"; echo "a ##[error]b"; exit 1; }'
    const { workspace, step } = await arrange(t, { files: { 'a.json': checking(script) } })
    const { stdout, outputs } = await step({ ...RUN, experiments: 'a.json' })
    t.expect(outputs.verdict).toBe('failed')
    t.expect(stdout).toContain('add-mask')
    t.expect(stdout).not.toMatch(/^\s*::add-mask|##\[/m)
    t.expect(workspace.read('seen')).not.toContain(TOKENS.job)
  })

  test('undoes and then still answers when the job is cancelled', async (t) => {
    const { github, workspace, comments } = await arrange(t, {
      files: { 'a.json': checking('[ ! -e broken ] || sleep 60') },
    })
    const step = workspace.startAction({ github, inputs: { ...RUN, experiments: 'a.json' } })
    await step.waitForOutput(/^ {2}during/m)
    step.kill('SIGINT')
    t.expect(await step.done).toMatchObject({ code: 130, outputs: { verdict: 'aborted' } })
    t.expect(isBroken(workspace)).toBe(false)
    t.expect(comments()).toEqual([t.expect.stringMatching(/aborted/i)])
  })
})

describe
  .runIf(needs('root', 'stress-ng'))
  .concurrent('the Action without stress-ng, and with a stand-in apt-get', () => {
    // As on a fresh image whose package lists are stale: an install works only after an update.
    const aptGet = (install) => `#!/bin/sh
echo "$*" >>apt.log
case $* in *update) ;; *) grep -q update apt.log || exit 100; ${install} ;; esac`

    async function planOn(t, runner, inputs, install = `ln -s ${findTool('stress-ng')} "$TMPDIR/bin"`) {
      const files = { 'a.json': checking('true', { faults: [STRESSOR] }) }
      const { workspace, step } = await arrange(t, { files, bin: { 'apt-get': aptGet(install) } })
      const bin = join(workspace.tmp, 'bin')
      mkdirSync(bin)
      await run(['sh', '-c', `ln -s /usr/bin/* ${bin} && rm -f ${bin}/apt-get ${bin}/stress-ng`])
      const done = await step({ experiments: 'a.json', ...inputs }, { env: { PATH: bin, RUNNER_ENVIRONMENT: runner } })
      return { ...done, apt: workspace.read('apt.log') }
    }

    test.for([
      ['github-hosted', ''],
      ['self-hosted', 'true'],
    ])('installs it on a %s runner with install-tools "%s"', async ([runner, install], t) => {
      const { outputs, apt } = await planOn(t, runner, { 'install-tools': install })
      t.expect(apt).toMatch(/^.* install .*stress-ng\n.* update\n.* install .*stress-ng\n$/)
      t.expect(outputs.verdict).toBe('planned')
    })

    test.for([
      ['self-hosted', ''],
      ['github-hosted', 'false'],
    ])('installs nothing on a %s runner with install-tools "%s"', async ([runner, install], t) => {
      const { result, apt } = await planOn(t, runner, { 'install-tools': install })
      t.expect({ apt, reason: result.reason }).toEqual({
        reason: t.expect.stringContaining('stress-ng is not installed'),
      })
    })

    test('says why an install failed', async (t) => {
      const done = await planOn(t, 'github-hosted', {}, 'echo "E: no mirror" >&2; exit 100')
      t.expect(done.code).toBe(5)
      t.expect(annotations(done, 'error')).toEqual([
        t.expect.stringMatching(/Could not install stress-ng: E: no mirror/),
      ])
    })
  })
