// A scan on a very busy machine. It loads every core, so nothing runs beside it.
import { availableParallelism } from 'node:os'
import { test } from 'vitest'
import { bugsIn, CORPUS, noBugs, setUp } from '../corpus/corpus.js'
import { needs } from '../testbed/needs.js'
import { start } from '../testbed/process.js'

test.runIf(needs('namespaces', 'redis-server', 'stress-ng'))(
  'finds a hang, and nothing in the twin, beside four busy processes for each core',
  { timeout: 300_000 },
  async (t) => {
    const places = await Promise.all([setUp(t, 'ioredis'), setUp(t, 'ioredis')])
    start(t, ['stress-ng', '--cpu', `${4 * availableParallelism()}`, '--timeout', '5m'])
    const [buggy, twin] = await Promise.all(places.map(({ run }, index) => run('scan.json', index === 1)))
    t.expect([buggy.result.verdict, bugsIn(buggy.result)], buggy.output).toEqual(['failed', CORPUS.ioredis.bugs])
    t.expect([twin.result.verdict, bugsIn(twin.result)], twin.output).toEqual(['passed', noBugs('ioredis')])
  },
)
