// A part of the corpus, which together shows every finding. bench/ runs all of it, ten times.
import { describe, test, vi } from 'vitest'
import { bugsIn, CORPUS, noBugs, setUp } from '../corpus/corpus.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'

const TOOLS = ['containers', 'docker-compose', 'postgres', 'redis-server', 'nginx']

// A scan mostly waits, so all that have guards to run start together.
vi.setConfig({ maxConcurrency: 6 })

describe.runIf(needs(...TOOLS)).concurrent('a scan', { timeout: 600_000 }, () => {
  /** Each guard fails for the service, and passes for its twin. */
  async function expectGuards(t, { run }, findings) {
    for (const { experiment } of findings) {
      for (const [fixed, verdict] of [
        [false, 'failed'],
        [true, 'passed'],
      ]) {
        const { result, output } = await run(`reports/${experiment}`, fixed)
        t.expect(result.verdict, output).toBe(verdict)
      }
    }
  }

  test('names the services of a Compose project, and goes on after each crash', async (t) => {
    const place = await setUp(t, 'compose')
    const { result, output } = await place.run('scan.json')
    t.expect(bugsIn(result), output).toEqual(CORPUS.compose.bugs)
    const { findings } = result.experiments[0].scan
    t.expect(findings.map(({ message }) => message).join()).toMatch(
      /api crashed: Unhandled 'error' event.*worker crashed/,
    )
    await expectGuards(t, place, findings.slice(1, 2))
    t.expect(await place.remains()).toBe('')
  })

  test('starts the containers of a Compose project without a dependency, cuts its connections, and stops them', async (t) => {
    const place = await setUp(t, 'compose')
    const trials = 'postgres/boot,postgres/half_open,service/stop'
    const { result, output } = await place.run('scan.json', true, '--trial', trials)
    const { dependencies, service, findings } = result.experiments[0].scan
    t.expect([result.verdict, dependencies[0].trials, service.trials], output).toMatchObject([
      'passed',
      [
        { trial: 'half_open', tested: true },
        { trial: 'boot', outcome: 'recovers' },
      ],
      [{ tested: true }],
    ])
    // As a container's first process, the worker ignores a signal for which it has no handler.
    t.expect(findings.map(({ message }) => message)).toEqual([t.expect.stringContaining('needed SIGKILL')])
    t.expect(await place.remains()).toBe('')
  })

  test.for(['shared pool', 'pg client', 'axios', 'cache', 'orders'])(
    'finds the bugs of %s, and writes their guards',
    async (name, t) => {
      const place = await setUp(t, name)
      const { result, output } = await place.run('scan.json')
      t.expect([result.verdict, bugsIn(result)], output).toEqual(['failed', CORPUS[name].bugs])
      await expectGuards(t, place, result.experiments[0].scan.findings)
    },
  )

  test.for(['nginx', 'psycopg2'])('finds nothing in the twin of %s, and leaves nothing', async (name, t) => {
    const { run, namespace } = await setUp(t, name)
    const leftovers = await watchLeftovers(namespace)
    const { result, output } = await run('scan.json', true)
    t.expect([result.verdict, bugsIn(result), result.experiments[0].warnings], output).toEqual([
      'passed',
      noBugs(name),
      [],
    ])
    await t.expect.poll(leftovers, { timeout: 10_000 }).toEqual([])
  })
})
