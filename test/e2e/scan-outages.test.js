// The trials that imitate outages, on the services of the corpus that each have one such bug. bench/ runs their twins too.
import { describe, test, vi } from 'vitest'
import { bugsIn, CORPUS, LOOK_ALIKES, noBugs, setUp, verdictOf } from '../corpus/corpus.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'

const TOOLS = ['django', 'redis-server', 'mariadbd', 'mongod', 'nats-server', 'mosquitto']
// The longest first.
const SLOWEST = ['pymemcache', 'celery', 'amqplib', 'gives up', 'buffer']
const NAMES = [...new Set([...SLOWEST, ...Object.keys(CORPUS).filter((name) => CORPUS[name].trials)])]
const alone = ({ scan }) => ['--copies', '1', '--watch', scan?.watch ?? '0']

// With more, their starts starve two cores, and services time out before any fault.
vi.setConfig({ maxConcurrency: 5 })

describe.runIf(needs(...TOOLS)).concurrent('a scan', { timeout: 400_000 }, () => {
  test.for(NAMES)('finds the bug of %s, and leaves nothing', async (name, t) => {
    const { run, namespace } = await setUp(t, name)
    const leftovers = await watchLeftovers(namespace)
    const { result, output } = await run('scan.json', false, ...alone(CORPUS[name]))
    t.expect([result.verdict, bugsIn(result)], output).toEqual([verdictOf(name), CORPUS[name].bugs])
    await t.expect.poll(leftovers, { timeout: 10_000 }).toEqual([])
  })

  test.for(Object.keys(LOOK_ALIKES))('finds nothing in %s, which only looks ill', async (name, t) => {
    const { result, output } = await (await setUp(t, name)).run('scan.json', false, ...alone(LOOK_ALIKES[name]))
    t.expect([result.verdict, bugsIn(result)], output).toEqual(['passed', noBugs(name)])
  })
})
