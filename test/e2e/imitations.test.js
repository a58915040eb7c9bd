// What the relay imitates, against the real thing: a real client must get the same from both.
import { once } from 'node:events'
import { connect as connectHttp2 } from 'node:http2'
import { join } from 'node:path'
import { Client, credentials } from '@grpc/grpc-js'
import { connect as connectAmqp } from 'amqplib'
import { Redis } from 'ioredis'
import { MongoClient } from 'mongodb'
import mqtt from 'mqtt'
import { createConnection } from 'mysql2/promise'
import { connect as connectNats } from 'nats'
import pg from 'pg'
import { describe, test } from 'vitest'
import { WHILE_LOADING, WRITES } from '../../src/drivers/relay/protocols/redis-commands.js'
import { Relay } from '../../src/drivers/relay/relay.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { startPostgres } from '../testbed/postgres.js'
import { program } from '../testbed/process.js'
import { tempDir, waitFor } from '../testbed/scope.js'
import * as servers from '../testbed/servers.js'

const host = '127.0.0.1'
const ignore = () => {}

/** A server in a namespace, behind a relay that this process can dial. */
async function behindRelay(t, serverPort, start) {
  const namespace = await createNamespace(t, { hostname: 'localhost' })
  const server = await start(namespace)
  const path = join(tempDir(t), 'bridge')
  await namespace.start(program('bridge', { path, port: serverPort })).waitForOutput(/listening/)
  const relay = new Relay(ignore)
  t.onTestFinished(() => relay.close())
  relay.follow()
  const port = await relay.listen({ host, port: 0 }, { hosts: [path], port: 0 })

  /** What `observe` gives when its `harm` is the effect, and when it is the `real` thing. */
  async function both(kind, real, observe) {
    const ours = await observe(() => relay.switchOn(1, { kind }))
    relay.switchOff(1)
    return [ours, await observe(real)]
  }
  return { namespace, server, relay, port, both }
}

const pick = (error, ...keys) => keys.map((key) => error?.[key])
const failureOf = (work) => work.then(ignore, (error) => error)

describe.runIf(needs('namespaces', 'postgres')).concurrent('PostgreSQL', () => {
  const seen = (error) => pick(error, 'severity', 'code', 'message')
  async function setUp(t, more) {
    const place = await behindRelay(t, 5432, (namespace) => startPostgres(t, { namespace, port: 5432, more }))
    async function open() {
      const client = new pg.Client({ host, port: place.port, user: 'postgres' }).on('error', ignore)
      await client.connect()
      return client
    }
    return { ...place, open }
  }

  test('shuts down', async (t) => {
    const { both, open, namespace, server } = await setUp(t)
    const [ours, real] = await both(
      'restart',
      () => namespace.sh(server.outage.inject),
      async (harm) => {
        const ending = once(await open(), 'error')
        await harm()
        return seen((await ending)[0])
      },
    )
    t.expect([ours, ours[1]]).toEqual([real, '57P01'])
  })

  test('is read-only, for plain, prepared and pipelined statements and in a transaction', async (t) => {
    const { both, open, relay } = await setUp(t)
    await (await open()).query('create table notes (n int)')
    let client
    const [ours, real] = await both(
      'read_only',
      () => client.query('set default_transaction_read_only = on'),
      async (harm) => {
        client = await open()
        const prepared = { name: 'add', text: 'insert into notes values ($1)', values: [1] }
        await client.query(prepared)
        await harm()
        const statements = [
          'update notes set n = 2',
          prepared,
          'select 1',
          'begin',
          'delete from notes',
          'select 1',
          'rollback',
          'select * from notes for update',
        ]
        const failures = await Promise.all(statements.map((one) => failureOf(client.query(one))))
        return [failures.map(seen), await failureOf((await open()).query(prepared))]
      },
    )
    t.expect([ours, ours[0].map(([, code = '']) => code).join()]).toEqual([real, '25006,25006,,,25006,25P02,,25006'])
    t.expect(relay.speech()).toEqual({ protocol: 'postgres' })
  })

  test('that has refused a write counts as kept while it lies idle', async (t) => {
    const { open, relay } = await setUp(t)
    const client = await open()
    relay.switchOn(1, { kind: 'read_only' })
    await failureOf(client.query('create table notes (n int)'))
    await t.expect.poll(() => relay.counts().touched[1], { timeout: 10_000 }).toBeGreaterThan(2)
  })

  test('has too many connections', async (t) => {
    const { both, open } = await setUp(t, ['max_connections = 5'])
    await open()
    const fill = () => waitFor('the limit', () => failureOf(open()))
    const [ours, real] = await both('refuse_work', fill, async (harm) => {
      await harm()
      return seen(await failureOf(open()))
    })
    t.expect([ours, ours[1]]).toEqual([real, '53300'])
  })
})

describe.runIf(needs('namespaces', 'mariadbd')).concurrent('MariaDB', () => {
  const seen = (error) => [...pick(error, 'errno', 'code', 'sqlState'), error?.message.replace('MariaDB', 'MySQL')]

  test('is read-only, has too many connections, and shuts down', async (t) => {
    const { both, server, port } = await behindRelay(t, 3306, servers.startShopDatabase)
    const open = async () =>
      (await createConnection({ host, port, user: 'shop', database: 'shop' })).on('error', ignore)
    const readOnly = await both(
      'read_only',
      () => server.sql('SET GLOBAL read_only = 1'),
      async (harm) => {
        const client = await open()
        const add = () => client.execute('insert into visits values (?)', [1])
        await add()
        await harm()
        const failures = await Promise.all(
          [client.query('delete from visits'), add(), client.query('select * from visits')].map(failureOf),
        )
        await client.end()
        return failures.map(seen)
      },
    )
    t.expect([readOnly[0], readOnly[0].map(([errno]) => errno)]).toEqual([readOnly[1], [1290, 1290, undefined]])

    // One more than the limit may connect, if it is root.
    async function fill() {
      await server.sql('SET GLOBAL max_connections = 10')
      await waitFor('the limit', () => failureOf(open()))
      await createConnection({ host, port, user: 'root' }).then((client) => client.on('error', ignore), ignore)
    }
    let idle
    const full = await both(
      'refuse_work',
      async () => ((idle = await open()), fill()),
      async (harm) => {
        await harm()
        return pick(await failureOf(open()), 'errno', 'code', 'message')
      },
    )
    t.expect([full[0], full[0][0]]).toEqual([full[1], 1040])
    await idle.end()

    const ending = await both(
      'restart',
      () => server.kill('SIGTERM'),
      async (harm) => {
        const client = await waitFor('room for a connection', () => open().catch(ignore))
        const ended = once(client, 'error')
        await harm()
        return seen((await ended)[0])
      },
    )
    t.expect(ending[0]).toEqual(ending[1])
  })
})

describe.runIf(needs('namespaces', 'redis-server')).concurrent('Redis', () => {
  const messageOf = (work) => failureOf(work).then((error) => error?.message.replace(/ script: .*/, ''))
  async function setUp(t) {
    const flags = ['--enable-debug-command', 'yes', '--dir', '/run', '--loading-process-events-interval-bytes', '1024']
    const place = await behindRelay(t, 6379, (namespace) => servers.startRedis(namespace, ...flags))
    function open() {
      const client = new Redis({ host, port: place.port, retryStrategy: () => 50, maxRetriesPerRequest: null }).on(
        'error',
        ignore,
      )
      t.onTestFinished(() => client.disconnect())
      return client
    }
    return { ...place, open, cli: (...words) => place.namespace.run(['redis-cli', ...words]) }
  }

  test('has the commands that we know to write, and to work while it loads', async (t) => {
    const all = await (await setUp(t)).open().command()
    const flagged = (flag) => all.flatMap(([name, , flags]) => (flags.includes(flag) ? name.toUpperCase() : []))
    t.expect([...WRITES].sort()).toEqual(flagged('write').sort())
    t.expect(flagged('loading').filter((name) => !WHILE_LOADING.has(name))).toEqual([])
  })

  test('is a replica, for commands, scripts, a pipeline and a transaction', async (t) => {
    const { both, open, cli } = await setUp(t)
    const [ours, real] = await both(
      'read_only',
      () => cli('replicaof', host, '9'),
      async (harm) => {
        const client = open()
        const sha = await client.script('LOAD', "return redis.call('incr', 'a')")
        await harm()
        const work = [
          client.set('a', 'x'.repeat(300_000)),
          client.get('a'),
          client.evalsha(sha, 0),
          client.eval('return 1', 0),
          client.multi().incr('a').exec(),
          client.publish('a', 'b'),
        ]
        return Promise.all(work.map(messageOf))
      },
    )
    t.expect([ours, ours.map((text = '') => text.split(' ')[0]).join()]).toEqual([
      real,
      'READONLY,,READONLY,,EXECABORT,',
    ])
  })

  test('is loading', async (t) => {
    const { both, open, cli } = await setUp(t)
    async function reload() {
      await cli('debug', 'populate', '5000')
      await cli('config', 'set', 'key-load-delay', '1000', 'rdbcompression', 'no')
      void cli('debug', 'reload').catch(ignore)
      await waitFor('it to load', async () => (await cli('info', 'persistence')).includes('\nloading:1'))
    }
    const [ours, real] = await both('refuse_work', reload, async (harm) => {
      const client = open()
      await client.ping()
      await harm()
      return Promise.all([client.get('a'), client.ping(), client.info(), client.publish('a', 'b')].map(messageOf))
    })
    t.expect([ours, ours[0]]).toEqual([real, t.expect.stringMatching(/^LOADING/)])
  })

  test('restarts, and has forgotten its scripts', async (t) => {
    const { both, open, relay, server, namespace } = await setUp(t)
    const restart = () => server.stop().then(() => servers.startRedis(namespace))
    const [ours, real] = await both('restart', restart, async (harm) => {
      const client = open()
      const sha = await client.script('LOAD', 'return 1')
      const closed = once(client.stream, 'close')
      await harm()
      const [hadError] = await closed
      relay.lift(1)
      const lost = [await messageOf(client.evalsha(sha, 0)), await client.script('EXISTS', sha)]
      return [hadError, lost, await client.eval('return 1', 0), await client.evalsha(sha, 0)]
    })
    t.expect([ours, ours[1][0]]).toEqual([real, t.expect.stringMatching(/^NOSCRIPT/)])
  })
})

describe.runIf(needs('namespaces')).concurrent('a gRPC server', () => {
  test('is unavailable', async (t) => {
    const { both, server, port } = await behindRelay(t, 50051, servers.startGrpc)
    const refuse = () => (server.kill('SIGUSR2'), server.waitForOutput(/available: false/))
    const client = new Client(`${host}:${port}`, credentials.createInsecure())
    t.onTestFinished(() => client.close())
    const call = () =>
      new Promise((resolve) => client.makeUnaryRequest('/shop/price', Buffer.from, String, 'a', resolve))
    const [ours, real] = await both('refuse_work', refuse, async (harm) => {
      await waitFor('an answer', async () => !(await call()))
      await harm()
      await call()
      return pick(await call(), 'code', 'details')
    })
    t.expect([ours, ours[0]]).toEqual([real, 14])
  })

  test('shuts down', async (t) => {
    const { both, server, port } = await behindRelay(t, 50051, servers.startGrpc)
    const [ours, real] = await both(
      'restart',
      () => server.kill('SIGTERM'),
      async (harm) => {
        const session = connectHttp2(`http://${host}:${port}`).on('error', ignore)
        const headers = { ':method': 'POST', ':path': '/shop/price', 'content-type': 'application/grpc' }
        await once(session.request(headers).end(Buffer.alloc(5)).resume(), 'close')
        const leaving = once(session, 'goaway')
        harm()
        return (await leaving).slice(0, 2)
      },
    )
    t.expect([ours, real]).toEqual([
      [0, 1],
      [0, 1],
    ])
  })
})

describe
  .runIf(needs('namespaces', 'rabbitmq-server', 'nats-server', 'mongod', 'mosquitto'))
  .concurrent('what is asked of', () => {
    const namesIn = (relay) => Object.values(relay.work()).map((names) => [...names.keys()])

    test('RabbitMQ is known, and it shuts down', async (t) => {
      const { both, server, relay, port } = await behindRelay(t, 5672, servers.startRabbitMq)
      const [ours, real] = await both(
        'restart',
        () => server.kill('SIGTERM'),
        async (harm) => {
          const connection = (await connectAmqp({ hostname: host, port })).on('error', ignore)
          const channel = await connection.createChannel()
          const consume = async (name) => channel.consume((await channel.assertQueue(name)).queue, ignore)
          await consume('mail')
          await channel.cancel((await consume('other')).consumerTag)
          t.expect(namesIn(relay)[1]).toEqual(['the consumer of mail'])
          const closed = once(connection, 'close')
          harm()
          return pick((await closed)[0], 'code', 'message')
        },
      )
      t.expect([ours, ours[0]]).toEqual([real, 320])
    })

    test.for([4, 5])(
      'Mosquitto is known in version %i, and it restarts without its sessions',
      async (protocolVersion, t) => {
        const { both, server, namespace, relay, port } = await behindRelay(t, 1883, servers.startMosquitto)
        const restart = () => server.stop().then(() => servers.startMosquitto(namespace))
        const settings = {
          host,
          port,
          protocolVersion,
          clientId: 'a',
          clean: false,
          reconnectPeriod: 0,
          properties: { sessionExpiryInterval: 60 },
        }
        async function visit(topic) {
          const client = mqtt.connect(settings).on('error', ignore)
          const [{ sessionPresent }] = await once(client, 'connect')
          if (topic) await client.subscribeAsync(topic)
          const held = namesIn(relay)[1]
          await client.endAsync()
          return [sessionPresent, held]
        }
        const [ours, real] = await both('restart', restart, async (harm) => {
          await visit('prices')
          const before = await visit()
          await harm()
          relay.lift(1)
          return [before, await visit(), await visit()]
        })
        t.expect([ours, ours]).toEqual([
          real,
          [
            [true, ['SUBSCRIBE prices']],
            [false, []],
            [true, []],
          ],
        ])
      },
    )

    test('NATS is known', async (t) => {
      const { relay, port } = await behindRelay(t, 4222, servers.startNats)
      const nats = await connectNats({ servers: `${host}:${port}`, reconnect: false })
      nats.subscribe('price', { callback: (_, message) => message?.respond('12') })
      await nats.request('price', 'a')
      t.expect(namesIn(relay)[1].sort()).toEqual(['SUB _INBOX.*.*', 'SUB price'])
      await nats.close()
    })

    test('MongoDB is known', async (t) => {
      const { relay, port } = await behindRelay(t, 27017, servers.startMongoDb)
      const client = await MongoClient.connect(`mongodb://${host}:${port}`)
      await client.db('shop').collection('notes').findOne({ secret: 1 })
      await client.close()
      t.expect([namesIn(relay)[0], relay.speech()]).toEqual([['find notes'], { protocol: 'mongodb' }])
    })
  })
