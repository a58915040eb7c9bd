import { describe, expect, test } from 'vitest'
import { needs } from '../testbed/needs.js'
import { runInVm } from '../testbed/vm.js'

describe.runIf(needs('vm', 'stress-ng'))('under cgroup v2', () => {
  test('a stressor is charged to the container, and its OOM kill is counted', { timeout: 400_000 }, async (t) => {
    const { criteria, others, output } = await runInVm(t, new URL('../testbed/programs/cgroup-v2.js', import.meta.url))

    expect(criteria, output).toMatchObject([{ text: 'host.oom_kills == 0', status: 'missed' }, { status: 'met' }])
    expect(others).toBe('')
  })
})
