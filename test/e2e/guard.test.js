import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, test } from 'vitest'
import { BOOTSTRAP, Guard, LOST } from '../../src/targets/guard.js'
import { needs } from '../testbed/needs.js'
import { findProcesses, findTool, PATH, signal } from '../testbed/process.js'
import { tempDir, waitFor } from '../testbed/scope.js'

const LONG = 60_000

function startGuard(t, shell, { timeout = 'timeout', kept } = {}) {
  const dir = tempDir(t)
  symlinkSync(findTool(timeout), join(dir, 'timeout'))
  symlinkSync(findTool(shell), join(dir, 'sh'))
  const guard = new Guard(BOOTSTRAP, { PATH: dir + delimiter + PATH, GUARD_OF: dir }, `cd ${dir}`, kept)
  const processes = () =>
    findProcesses((pid) => readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`GUARD_OF=${dir}`))
  t.onTestFinished(() => processes().forEach(({ pid }) => signal(pid, 'SIGKILL')))
  const log = () => (existsSync(join(dir, 'log')) ? readFileSync(join(dir, 'log'), 'utf8').trim().split('\n') : [])
  const exited = () => waitFor('the guard to leave no process', () => processes().length === 0)
  return { guard, log, exited, group: -guard.child.pid }
}

describe.runIf(needs('dash', 'bash', 'busybox', 'coreutils')).concurrent.each(['dash', 'bash', 'busybox'])(
  'under %s',
  (shell) => {
    test('a long script with any characters arrives whole, and both streams and the status come back', async (t) => {
      const { guard } = startGuard(t, shell)
      const text = 'a\\n\\c %s "$HOME" `x` é☃\ttick\n+beat\n'.repeat(200)
      const output = await guard.run(`cat <<'END'\n${text}END\nprintf oops >&2; exit 3`, LONG)
      t.expect(output).toEqual({ status: 3, stdout: text, stderr: 'oops' })
    })

    test('closed input undoes the newest change first, tries a failed one twice more and repeats no other', async (t) => {
      const { guard, log, exited } = startGuard(t, shell)
      guard.hold('echo first >>log', LONG, LONG)
      const undoSecond = guard.hold('echo second >>log', LONG, LONG)
      guard.hold('echo third >>log; exit 1', LONG, LONG)
      await undoSecond()
      await guard.close()
      await exited()
      t.expect(log()).toEqual(['second', 'third', 'first', 'third', 'third'])
    })

    test('an apply that is under way when the input closes lands before its undo', async (t) => {
      const { guard, log, exited } = startGuard(t, shell)
      guard.hold('echo undone >>log', LONG, LONG)
      void guard.run('echo started >>log; sleep 0.3; echo applied >>log; echo nobody reads this', LONG)
      await waitFor('the apply to start', () => log().length > 0)
      await guard.close()
      await exited()
      t.expect(log()).toEqual(['started', 'applied', 'undone'])
    })

    test('a change that outlives its time is undone though the heartbeats go on', async (t) => {
      const { guard, log } = startGuard(t, shell)
      guard.hold('echo undone >>log', LONG, 0)
      await guard.ended
      t.expect(log()).toEqual(['undone'])
      t.expect((await guard.run(':', LONG)).status).toBe(LOST)
    })

    test('only the end of a huge output is kept', async (t) => {
      const { guard } = startGuard(t, shell, { kept: 1000 })
      const { stdout } = await guard.run('head -c 40000000 /dev/zero; printf end', LONG)
      t.expect([stdout.length < 200_000, stdout.slice(-3)]).toEqual([true, 'end'])
      t.expect((await guard.run('printf next', LONG)).stdout).toBe('next')
    })

    // The last is the one program of uutils.
    test.for(['timeout', 'busybox', 'coreutils'])(
      'a step that hangs is killed with all that it started, by %s',
      async (timeout, t) => {
        const { guard, log, exited } = startGuard(t, shell, { timeout })
        const late = '(sleep 4; echo late >>log)'
        const { status } = await guard.run(`${findTool('timeout')} 60 sh -c '${late}' & ${late}; :`, 1000)
        await guard.close()
        await exited()
        t.expect({ status, log: log() }).toEqual({ status: 137, log: [] })
      },
    )

    test.for(['SIGTERM', 'SIGHUP'])('%s to the guard itself makes it undo before it goes', async (name, t) => {
      const { guard, log, exited, group } = startGuard(t, shell)
      guard.hold('echo undone >>log', LONG, LONG)
      await guard.run('sleep 0.1', LONG)
      signal(group, name)
      await exited()
      t.expect(log()).toEqual(['undone'])
    })
  },
)
