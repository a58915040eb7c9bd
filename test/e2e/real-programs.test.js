// Programs that were not written for these tests, each with the servers that it needs.
import { describe, test } from 'vitest'
import { setUpDjango } from '../testbed/django.js'
import { needs } from '../testbed/needs.js'
import { asUser } from '../testbed/process.js'
import { NOBODY } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { setUpWordPress } from '../testbed/wordpress.js'

async function startByHand({ namespace, start }, urls, uid) {
  for (const command of start) namespace.start([...asUser(uid), 'sh', '-c', `exec ${command}`])
  for (const url of urls) {
    const status = () => namespace.run(['curl', '-sS', '-o', '/dev/null', '-w', '%{http_code}', url])
    await waitFor(`${url} to answer 200`, async () => (await status()) === '200')
  }
}

describe.runIf(needs('wordpress')).concurrent('WordPress', () => {
  test.for([
    { over: 'socket', user: 'nobody', uid: NOBODY },
    { over: 'tcp', user: 'root' },
  ])('serves its front page from MariaDB over $over, as $user', async ({ over, uid }, t) => {
    const bed = await setUpWordPress(t, { over, uid })
    await startByHand(bed, [bed.url], uid)
    t.expect(await bed.countQueries()).toEqual({ Connect: 1, 'Init DB': 1, Query: 36, Quit: 1 })
    const connect = "SELECT argument FROM mysql.general_log WHERE argument LIKE 'wordpress@%'"
    t.expect(await bed.database.sql(connect)).toMatch(new RegExp(`using ${over}`, 'i'))
  })
})

describe.runIf(needs('django'))('Django', () => {
  test('uses PostgreSQL and memcached on one route, RabbitMQ on another, and nothing on a third', async (t) => {
    const bed = await setUpDjango(t, { uid: NOBODY })
    await startByHand(bed, Object.values(bed.urls), NOBODY)
    t.expect(await bed.countQueries(bed.urls.products)).toEqual({ postgres: 3, memcached: 1, rabbitmq: 0 })
    t.expect(await bed.countQueries(bed.urls.order)).toEqual({ postgres: 0, memcached: 0, rabbitmq: 1 })
    t.expect(await bed.countQueries(bed.urls.about)).toEqual({ postgres: 0, memcached: 0, rabbitmq: 0 })
  })
})
