import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { holdFaults, quick } from '../testbed/experiment.js'
import * as left from '../testbed/leftovers.js'
import { createNamespace, grantSudo } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { run as execute, signal } from '../testbed/process.js'
import { createWorkspace, NOBODY } from '../testbed/product.js'
import { writeFiles } from '../testbed/scope.js'

const { guardsIn, isBroken, journals, killWithGuards, MARKER, QDISC, STRESSOR, watchLeftovers } = left

const brief = (fields) => quick({ warmup: 0, faults: [MARKER], checks: [{ name: 'ok', run: 'true' }], ...fields })
const RUN = ['run', '--confirm=true', '--report-dir', 'second']

/** A workspace whose journal holds the fixture, which was written by the first release. Never change the fixture. */
async function withFirstFormat(t, edit = (text) => text) {
  const workspace = await createWorkspace(t)
  const text = readFileSync(new URL('fixtures/journal-v1.json', import.meta.url), 'utf8')
  const filled = text.replace('MACHINE', hostname()).replaceAll('WORKSPACE', workspace.dir)
  writeFiles(workspace.stateDir, { 'journal/0a1b2c3d.json': edit(filled) })
  return { workspace, file: join(workspace.stateDir, 'journal/0a1b2c3d.json') }
}

describe.concurrent('the journal', () => {
  test('keeps a fault whose undo does nothing, fails every run and post step, and gives a command that works', async (t) => {
    const faults = [{ ...MARKER, revert: '[ -z "$MENDED" ] || rm broken' }]
    const workspace = await createWorkspace(t, { files: { 'a.json': brief({ faults }) } })
    const { code, result } = await workspace.cli([...RUN, 'a.json'])
    t.expect({ code, removed: result.experiments[0].faults[0].removed }).toEqual({ code: 5, removed: false })
    const [next, post] = await Promise.all([workspace.cli([...RUN, 'a.json']), workspace.post()])
    t.expect(next.result.reason).toContain('left a fault on this machine that could not be removed')
    t.expect(post).toMatchObject({
      code: 5,
      stdout: t.expect.stringContaining('::error::Could not remove the command'),
    })

    const byHand = result.experiments[0].error.hint.split('by hand:\n')[1]
    await execute(['sh', '-c', byHand], { cwd: workspace.tmp, env: { MENDED: '1' } })
    t.expect(isBroken(workspace)).toBe(false)
    t.expect({ code: (await workspace.post()).code, journal: journals(workspace) }).toEqual({ code: 0, journal: [] })
  })

  test('of the first release is swept, newest change first, though its pid is in use again', async (t) => {
    const { workspace, file } = await withFirstFormat(t)
    t.expect((await workspace.cli(['stop'])).code).toBe(0)
    t.expect(workspace.read('undone')).toBe('fault\nplumbing\n')
    t.expect(existsSync(file)).toBe(false)
  })

  test.for([
    ['of a later release', (text) => text.replace('"version": 1', '"version": 2'), 0o600, 'cannot read it'],
    ['that is cut short', (text) => text.slice(0, 200), 0o600, 'cannot read it'],
    ['that others can write to', undefined, 0o666, 'other users can write to it'],
  ])('%s is reported, kept and not run', async ([, edit, mode, why], t) => {
    const { workspace, file } = await withFirstFormat(t, edit)
    chmodSync(file, mode)
    t.expect((await workspace.cli(['stop'])).output).toContain(why)
    t.expect({ kept: existsSync(file), undone: workspace.read('undone') }).toEqual({ kept: true, undone: undefined })
  })

  test('is private, shows in `status`, blocks a second run and lets `stop` end the first', async (t) => {
    const workspace = await createWorkspace(t, { files: { 'b.json': brief() } })
    const first = await holdFaults(workspace, { faults: [MARKER] })
    const [{ run }] = journals(workspace)
    const modes = ['journal', `journal/${run}.json`].map(
      (name) => statSync(join(workspace.stateDir, name)).mode & 0o777,
    )
    t.expect(modes).toEqual([0o700, 0o600])

    const [second, status, post] = await Promise.all([
      workspace.cli([...RUN, 'b.json']),
      workspace.cli(['status']),
      workspace.post(),
    ])
    t.expect(second).toMatchObject({ code: 3, result: { verdict: 'blocked' } })
    t.expect(second.output).toContain(`Another run holds this machine: "Trial", run ${run}, pid ${first.pid}`)
    t.expect(status.stdout).toContain(`running as pid ${first.pid}\n  holds the command fault on this machine`)
    t.expect({ post: post.code, broken: isBroken(workspace) }).toEqual({ post: 0, broken: true })

    t.expect(await workspace.cli(['stop'])).toMatchObject({
      code: 0,
      stdout: `Stopped run ${run}.\nNothing is left.\n`,
    })
    t.expect(isBroken(workspace)).toBe(false)
    t.expect(await first.done).toMatchObject({ code: 130, result: { verdict: 'aborted' } })
    t.expect(readdirSync(join(workspace.stateDir, 'journal'))).toEqual([])
  })

  test('never has a script undone in another folder than its own', async (t) => {
    const { workspace, file } = await withFirstFormat(t, (text) =>
      text.replace(/("cwd": "[^"]+)/, '$1/away').replace('"patience": 5000', '"patience": 100'),
    )
    const { code, output } = await workspace.cli(['stop'])
    t.expect({ code, undone: workspace.read('undone') }).toEqual({ code: 5, undone: 'plumbing\n' })
    t.expect(output).toContain(`delete ${file}`)
  })

  test('lives in the XDG state folder by default', async (t) => {
    const workspace = await createWorkspace(t)
    const env = { CHAOS_STATE_DIR: undefined, XDG_STATE_HOME: workspace.tmp }
    await holdFaults(workspace, { faults: [MARKER] }, { env })
    t.expect(journals({ stateDir: join(workspace.tmp, 'chaos-action') })).toMatchObject([{ experiment: 'Trial' }])
  })
})

describe.concurrent('a suite', () => {
  const suite = async (t, first) => {
    const files = { 'suite/1.json': brief({ name: 'First', ...first }), 'suite/2.json': brief({ name: 'Second' }) }
    const { code, result } = await (await createWorkspace(t, { files })).cli([...RUN, 'suite'])
    return [code, ...result.experiments.map(({ verdict, phases }) => (phases.length > 0 ? verdict : 'not run'))]
  }

  test('goes on after a failure', async (t) => {
    t.expect(await suite(t, { checks: [{ name: 'whole', run: '[ ! -e broken ]' }] })).toEqual([1, 'failed', 'passed'])
  })

  test('halts on an error', async (t) => {
    t.expect(await suite(t, { faults: [{ ...MARKER, inject: 'false' }] })).toEqual([5, 'error', 'not run'])
  })

  test('halts when it is aborted', async (t) => {
    const checks = [{ name: 'interrupt', run: 'kill -INT $PPID; sleep 60', baseline: false }]
    t.expect(await suite(t, { checks, duration: '60s' })).toEqual([130, 'aborted', 'not run'])
  })
})

describe.runIf(needs('namespaces', 'stress-ng', 'sudo')).concurrent('real faults', () => {
  const faults = [QDISC, STRESSOR]

  /** With `sudo`, the user has no rights but those, granted in the namespace's own mounts. */
  async function arrange(t, { sudo, ...options } = {}) {
    const namespace = await createNamespace(t, { hostname: 'localhost' })
    if (sudo !== undefined) await grantSudo(namespace, sudo ? [NOBODY] : [])
    const uid = sudo === undefined ? undefined : NOBODY
    const workspace = await createWorkspace(t, { namespace, uid, ...options })
    const leftovers = await watchLeftovers(namespace)
    const expectClean = () => t.expect.poll(leftovers, { timeout: 10_000, interval: 200 }).toEqual([])
    return { namespace, workspace, leftovers, expectClean }
  }

  test.for([
    ['the post step', (workspace) => workspace.post()],
    ['the next run', (workspace) => workspace.cli([...RUN, 'b.json'])],
    ['`stop` under sudo', (workspace) => workspace.cli(['stop']), true],
  ])('that outlive a run and its guard are removed by %s', async ([, sweep, sudo], t) => {
    const { namespace, workspace, leftovers, expectClean } = await arrange(t, { sudo, files: { 'b.json': brief() } })
    await killWithGuards(await holdFaults(workspace, { faults }), namespace)
    t.expect((await workspace.cli(['status'])).stdout).toMatch(/dead[^]*may have left the CPU stressor/)
    t.expect((await leftovers()).join('\n')).toMatch(/qdisc htb[^]*stress-ng/)
    t.expect(await sweep(workspace)).toMatchObject({
      code: 0,
      output: t.expect.stringContaining('Removed the CPU stressor'),
    })
    await expectClean()
    t.expect(journals(workspace)).toEqual([])
  })

  test('are removed by the run, which ends in an error, when only the guard is killed', async (t) => {
    const { namespace, workspace, expectClean } = await arrange(t)
    const run = await holdFaults(workspace, { faults })
    const guards = guardsIn(namespace)
    for (const name of ['SIGSTOP', 'SIGKILL']) for (const { pid } of guards) signal(pid, name)
    t.expect(await run.done).toMatchObject({ code: 5, result: { reason: t.expect.stringContaining('Lost the guard') } })
    await expectClean()
  })

  test("have guards that hold no token and no runner's tracking id", async (t) => {
    const env = { GITHUB_TOKEN: 'ghs_notForTheGuard', RUNNER_TRACKING_ID: 'github_1', REGION: 'north' }
    const { namespace, workspace } = await arrange(t, { env })
    const inject = 'echo "$REGION ${RUNNER_TRACKING_ID-untracked}" >broken'
    await holdFaults(workspace, { faults: [...faults, { ...MARKER, inject }] })
    const names = guardsIn(namespace).flatMap(({ pid }) => {
      const variables = existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/environ`, 'utf8') : ''
      return variables.match(/(?<=^|\0)\w+/g) ?? []
    })
    t.expect([...new Set(names)]).toEqual(['PATH'])
    t.expect(workspace.read('broken')).toBe('north untracked\n')
  })

  test('use passwordless sudo only where they need root, and go when the user is killed', async (t) => {
    const { namespace, workspace, leftovers, expectClean } = await arrange(t, { sudo: true })
    const run = await holdFaults(workspace, { faults })
    t.expect((await leftovers()).join('\n')).toContain('qdisc htb')
    const stressor = namespace.processes().find(({ command }) => command.startsWith('stress-ng'))
    t.expect(readFileSync(`/proc/${stressor.pid}/status`, 'utf8')).toContain(`Uid:\t${NOBODY}`)
    run.killGroup('SIGKILL')
    await expectClean()
  })

  /** A PATH with the usual programs and nothing else. */
  async function bare(workspace) {
    const bin = join(workspace.tmp, 'bin')
    mkdirSync(bin)
    await execute(['sh', '-c', `ln -s /usr/bin/* ${bin} && rm -f ${bin}/sudo ${bin}/stress-ng`])
    return { PATH: bin }
  }

  function takeStateFolder({ stateDir }) {
    renameSync(stateDir, `${stateDir}.old`)
    mkdirSync(stateDir, { mode: 0o755 })
  }

  test.for([
    ['a missing tool', { faults: [STRESSOR], prepare: bare }, /stress-ng is not installed.*apt-get install stress-ng/s],
    ['sudo that wants a password', { faults }, /Cannot become root.*password.*passwordless sudo/s],
    ['no sudo', { faults: [QDISC], prepare: bare }, /Cannot become root.*sudo is not installed.*run as root/s],
    ['an unwritable state folder', { faults, prepare: takeStateFolder }, /journal folder.*CHAOS_STATE_DIR/s],
  ])('are refused for %s with one error, before anything is touched', async ([, { faults, prepare }, message], t) => {
    const files = { '.github/chaos/a.json': brief({ faults: [MARKER, ...faults], background: ['touch started'] }) }
    const { workspace, expectClean } = await arrange(t, { sudo: false, files })
    const inputs = { mode: 'run', confirm: true, environment: 'test', comment: 'never' }
    const { code, stdout, outputs } = await workspace.action({ inputs, env: await prepare?.(workspace) })
    t.expect({ code, verdict: outputs.verdict }).toEqual({ code: 5, verdict: 'error' })
    t.expect(stdout.match(/^::error.*/gm)).toEqual([t.expect.stringMatching(message)])
    t.expect(readdirSync(workspace.dir).sort()).toEqual(['.github', 'reports'])
    await expectClean()
  })
})
