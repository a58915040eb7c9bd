// A pause takes a server's descendants with it, and gives back exactly those.
import { appendFileSync, existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { holdFaults, quick } from '../testbed/experiment.js'
import { journals, killWithGuards, MARKER } from '../testbed/leftovers.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { startPostgres } from '../testbed/postgres.js'
import { findTool, quote, signal } from '../testbed/process.js'
import { BUNDLE, createWorkspace, NOBODY } from '../testbed/product.js'
import { tempDir, waitFor } from '../testbed/scope.js'
import { startHosts } from '../testbed/ssh.js'
import { stateOf } from '../testbed/usage.js'

const statesOf = (...pids) => pids.map(stateOf).join('')
const pause = (pid) => ({ type: 'process_pause', pid })

/** Three generations, each in a session of its own, so that only their parentage connects them. */
async function startFamily(machine) {
  const child = 'setsid sleep 600 & echo "$$ $!"; exec sleep 600'
  const head = machine.start(['sh', '-c', `setsid sh -c ${quote(child)} & exec sleep 600`])
  const [, ...descendants] = await head.waitForOutput(/(\d+) (\d+)\n/)
  const family = [head.pid, ...descendants.map(Number)]
  await waitFor('the family to settle', () => statesOf(...family) === 'SSS')
  return family
}

/** The private folder that a run's pause has made, as its journal names it. */
const folderOf = (workspace) => JSON.stringify(journals(workspace)).match(/\/tmp\/chaos-action-[\w-]+/)[0]

async function attempt(workspace, fields) {
  workspace.write({ 'trial.json': quick({ checks: [{ name: 'none', run: 'true' }], ...fields }) })
  const { result } = await workspace.cli(['run', 'trial.json'])
  return result.experiments[0]
}

async function here(t, options) {
  const machine = await createNamespace(t)
  return { machine, workspace: await createWorkspace(t, { namespace: machine, ...options }) }
}

const PLACES = {
  'this machine': here,
  async 'an ssh host with BusyBox for its shell and tools'(t) {
    const bin = tempDir(t)
    for (const name of ['sh', 'grep', 'cut', 'sleep', 'timeout']) symlinkSync(findTool('busybox'), join(bin, name))
    const hostEnv = () => ({ PATH: `${bin}:/usr/bin:/bin` })
    const { client, hosts, env } = await startHosts(t, { names: ['test-1'], hostEnv })
    const workspace = await createWorkspace(t, { namespace: client, env })
    return { machine: hosts[0], workspace, target: { hosts: ['test-1'] } }
  },
}

describe.runIf(needs('hosts', 'busybox')).concurrent.each(Object.keys(PLACES))('a pause on %s', (place) => {
  test('stops children and grandchildren, leaves a neighbour alone, and leaves nothing behind', async (t) => {
    const { machine, workspace, target } = await PLACES[place](t)
    const [family, neighbours] = await Promise.all([startFamily(machine), startFamily(machine)])
    const run = await holdFaults(workspace, { target, ...pause(family[0]) })
    const folder = folderOf(workspace)

    t.expect([statesOf(...family), statesOf(...neighbours), existsSync(folder)]).toEqual(['TTT', 'SSS', true])

    const { code, output } = await run.release()
    t.expect(code, output).toBe(0)
    t.expect([statesOf(...family), existsSync(folder)]).toEqual(['SSS', false])
  })

  test('misses no child of a server that keeps forking, and does not mind those that exit', async (t) => {
    const { machine, workspace, target } = await PLACES[place](t)
    const server = machine.start(['sh', '-c', 'while :; do sh -c "sleep 0.2; exit" & sleep 0.01; done'])
    const states = () =>
      machine.processes().flatMap(({ command, state }) => (command.includes('sleep 0.2') ? state : []))
    const run = await holdFaults(workspace, { target, ...pause(server.pid) })

    t.expect(states().length).toBeGreaterThan(1)
    t.expect(new Set(states())).toEqual(new Set('T'))

    const { code, output } = await run.release()
    t.expect(code, output).toBe(0)
    t.expect(states()).not.toContain('T')
  })

  test('is refused when another run and its guards descend from the server', async (t) => {
    const { machine, workspace, target } = await PLACES[place](t)
    const checks = [{ name: 'wait', run: 'sleep 80', baseline: false }]
    const other = await createWorkspace(t, { files: { 'other.json': quick({ ...MARKER, duration: '90s', checks }) } })
    const cli = [process.execPath, join(BUNDLE, 'cli.js'), 'run', 'other.json', '--confirm=true']
    const runner = machine.start(['sh', '-c', '"$@"; exit', 'sh', ...cli], { cwd: other.dir, env: other.environment() })
    await runner.waitForOutput(/^ {2}during/m)
    const { verdict, reason } = await attempt(workspace, { target, ...pause(runner.pid) })

    t.expect(reason).toContain(`pid ${runner.pid} is a guard of chaos-action, or an ancestor of one`)
    t.expect(verdict).toBe('error')
    t.expect(machine.processes().filter(({ state }) => state === 'T')).toEqual([])
  })
})

describe.runIf(needs('namespaces')).concurrent('a pause', () => {
  test('leaves a child that was stopped already as it was, but still reaches its children', async (t) => {
    const { machine, workspace } = await here(t)
    const family = await startFamily(machine)
    signal(family[1], 'SIGSTOP')
    const run = await holdFaults(workspace, pause(family[0]))

    t.expect(statesOf(...family)).toBe('TTT')

    const { code, output } = await run.release()
    t.expect(code, output).toBe(0)
    t.expect(statesOf(...family)).toBe('STS')
  })

  test('is undone by the guard after kill -9 of the run', async (t) => {
    const { machine, workspace } = await here(t)
    const family = await startFamily(machine)
    const run = await holdFaults(workspace, pause(family[0]))
    const folder = folderOf(workspace)
    run.kill('SIGKILL')

    await waitFor('the family to be resumed', () => statesOf(...family) === 'SSS' && !existsSync(folder))
  })

  test('is undone by `stop` after kill -9 of the run and its guards, but not for a reused pid', async (t) => {
    const { machine, workspace } = await here(t)
    const [family, [stranger]] = await Promise.all([startFamily(machine), startFamily(machine)])
    signal(stranger, 'SIGSTOP')
    const run = await holdFaults(workspace, pause(family[0]))
    const folder = folderOf(workspace)
    await killWithGuards(run, machine)
    // As if an earlier owner of this pid had been paused.
    appendFileSync(join(folder, 'stopped'), `${stranger} 1\n`)
    t.expect(statesOf(...family)).toBe('TTT')

    const { code, output } = await workspace.cli(['stop'])
    t.expect(code, output).toBe(0)
    t.expect([statesOf(...family), stateOf(stranger), existsSync(folder)]).toEqual(['SSS', 'T', false])
  })

  test('resumes the orphans of a server that is killed under it, and is no pass', async (t) => {
    const { machine, workspace } = await here(t)
    const [head, ...orphans] = await startFamily(machine)
    const run = await holdFaults(workspace, pause(head))
    signal(head, 'SIGKILL')
    await waitFor('the server to die', () => !stateOf(head))
    t.expect(statesOf(...orphans)).toBe('TT')

    const { result } = await run.release()
    t.expect(result.verdict).toBe('inconclusive')
    t.expect(statesOf(...orphans)).toBe('SS')
  })

  test('is no pass when something else resumes a descendant', async (t) => {
    const { machine, workspace } = await here(t)
    const [head, , grandchild] = await startFamily(machine)
    const run = await holdFaults(workspace, pause(head))
    signal(grandchild, 'SIGCONT')

    const { result } = await run.release()
    t.expect(result.verdict).toBe('inconclusive')
    t.expect(result.experiments[0].faults[0].evidence).toContain(`running again: pid ${grandchild}`)
  })

  test("names a child that is another user's, and resumes the rest", async (t) => {
    const { machine, workspace } = await here(t, { uid: NOBODY })
    const server = machine.start(['sh', '-c', `sleep 600 & echo $!; exec setpriv --reuid=${NOBODY} sleep 600`])
    const [, child] = await server.waitForOutput(/(\d+)\n/)
    const { verdict, reason } = await attempt(workspace, pause(server.pid))

    t.expect(reason).toContain(`not allowed to stop pid ${child}`)
    t.expect([verdict, statesOf(server.pid, child)]).toEqual(['error', 'SS'])
  })
})

test.runIf(needs('containers'))('a pause in a container stops the descendants there', async (t) => {
  const { namespace, env, docker, startContainer } = await startDocker(t)
  const script = 'sh -c "tail -f /dev/null & wait" & echo $! >/tmp/pid; exec sleep 600'
  const { id } = await startContainer({ command: ['sh', '-c', script] })
  const stopped = async () => (await docker('exec', id, 'ps', '-o', 'stat,comm')).match(/(?<=^T +)\w+/gm)
  const workspace = await createWorkspace(t, { namespace, env })
  const run = await holdFaults(workspace, { target: { container: id }, type: 'process_pause', pid_file: '/tmp/pid' })

  t.expect(await stopped()).toEqual(['sh', 'tail'])

  const { code, output } = await run.release()
  t.expect(code, output).toBe(0)
  t.expect(await stopped()).toBe(null)
})

test.runIf(needs('postgres'))('PostgreSQL answers a session from the baseline only after the pause', async (t) => {
  const [postgres, workspace] = await Promise.all([startPostgres(t), createWorkspace(t)])
  // The first run of this check holds the baseline open, the second the fault, and the third the recovery.
  const gate = { name: 'gate', run: 'touch waiting; until rm open 2>/dev/null; do sleep 0.05; done' }
  const fields = { type: 'process_pause', port: postgres.port, duration: '90s', checks: [gate] }
  workspace.write({ 'trial.json': quick(fields) })
  const run = workspace.startCli(['run', 'trial.json'])
  await run.ready('the baseline', () => workspace.read('waiting') !== undefined)
  const session = new pg.Client({ connectionString: postgres.url })
  await session.connect()
  t.onTestFinished(() => session.end())
  workspace.write({ open: '' })
  await run.waitForOutput(/^ {2}during/m)

  await t.expect(session.query({ text: 'select 1', query_timeout: 1000 })).rejects.toThrow('timeout')
  t.expect(new Set(postgres.processes().map(({ state }) => state))).toEqual(new Set('T'))

  workspace.write({ open: '' })
  await run.waitForOutput(/^ {2}recovery/m)
  workspace.write({ open: '' })
  const { code, output } = await run.done
  t.expect(code, output).toBe(0)
  t.expect((await session.query('select 1 as answer')).rows).toEqual([{ answer: 1 }])
})
