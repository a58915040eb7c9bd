// Scans of programs that were not written for these tests, with only their start commands and URLs.
import { describe, test } from 'vitest'
import { bugsIn } from '../corpus/corpus.js'
import { setUpDjango } from '../testbed/django.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'
import { asUser } from '../testbed/process.js'
import { scanArguments, USERS, workspaceOf } from '../testbed/sandbox.js'
import { waitFor } from '../testbed/scope.js'
import { setUpWordPress } from '../testbed/wordpress.js'

/** Scans it, and then starts it by hand, so that its dependencies can count what one request sends them. */
async function scanAndStart(t, { namespace, start }, urls, user) {
  const workspace = await workspaceOf(t, namespace, user)
  const leftovers = await watchLeftovers(namespace)
  const { result, output } = await workspace.cli([...scanArguments(start, urls), '--trial', 'slow,hang,down,reset'])
  await t.expect.poll(leftovers, { timeout: 10_000 }).toEqual([])
  for (const command of start) namespace.start([...asUser(USERS[user]), 'sh', '-c', `exec ${command}`])
  for (const url of urls) await waitFor(`${url} to answer`, () => namespace.run(['curl', '-fsS', url]).then(() => true))
  return { result, output, scan: result.experiments[0].scan }
}

describe.runIf(needs('wordpress', 'django', 'sudo')).concurrent('a scan', { timeout: 400_000 }, () => {
  test.for([
    ['socket', 'root'],
    ['socket', 'user_namespace'],
    ['tcp', 'sudo'],
  ])("names WordPress's hang over %s, as %s", async ([over, user], t) => {
    const bed = await setUpWordPress(t, { over, uid: USERS[user] })
    const { result, output, scan } = await scanAndStart(t, bed, [bed.url], user)
    t.expect([bugsIn(result), scan?.sandbox, scan?.findings[0]?.trial], output).toEqual([
      { mysql: ['hang'] },
      user,
      'hang',
    ])
    // Nothing answers its last command, which is to quit.
    const { Query, Connect, 'Init DB': chosen } = await bed.countQueries()
    t.expect(scan.dependencies[0], output).toMatchObject({
      address: bed.database.address,
      dialled_by: 'php-fpm8.2',
      required_by: ['root'],
      calls: { root: Query + Connect + chosen },
      round_trips: { root: Query + Connect + chosen },
    })
  })

  test("names Django's hangs, and takes a route that only queued for spillover", async (t) => {
    const bed = await setUpDjango(t)
    const { result, output, scan } = await scanAndStart(t, bed, Object.values(bed.urls), 'root')
    const both = ['hang', 'spillover']
    // Celery does not wait for its broker to confirm a message, and pymemcache gives a dead server up for a minute.
    t.expect(bugsIn(result), output).toEqual({ amqp: [], memcached: t.expect.arrayContaining(both), postgres: both })
    const [amqp, memcached, postgres] = scan.dependencies
    const counted = await bed.countQueries(bed.urls.products)
    t.expect([amqp.required_by, postgres.required_by, memcached.calls], output).toEqual([
      ['order'],
      ['products'],
      { products: counted.memcached },
    ])
    t.expect(amqp.gives_up_after).toBeUndefined()
    // Each request connects anew: it asks for TLS, and logs in.
    t.expect(postgres.round_trips, output).toEqual({ products: counted.postgres + 2 })
  })
})
