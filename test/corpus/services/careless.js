// Services that each have one bug which only a particular trial shows. WAY chooses one.
import { get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { Client, credentials } from '@grpc/grpc-js'
import axios from 'axios'
import { MongoClient } from 'mongodb'
import mqtt from 'mqtt'
import { createPool } from 'mysql2/promise'
import { connect } from 'nats'
import { carefulPool, carefulRedis } from './clients.js'
import { ask, FIXED, ignore, inTime, serve, STOCK_URL, stopGently, TIMEOUT, within } from './serve.js'

const checkout = (answer, options) => serve({ 'GET /checkout': answer }, options)

const WAYS = {
  // A timeout for each command keeps the socket.
  'half open'() {
    const redis = carefulRedis(FIXED ? {} : { socketTimeout: undefined })
    checkout(() => redis.get('a'))
  },

  async 'gives up'() {
    const attempts = { reconnectTimeWait: 1000, maxReconnectAttempts: FIXED ? -1 : 12, waitOnFirstConnect: true }
    const nats = await connect({ servers: '127.0.0.1', pingInterval: 1000, timeout: TIMEOUT, ...attempts })
    checkout(() => within(TIMEOUT, nats.flush()))
  },

  'lost script'() {
    const redis = carefulRedis()
    let sha
    async function count() {
      sha ??= await redis.script('LOAD', 'return 1')
      return redis.evalsha(sha, 0).catch((error) => {
        if (FIXED && error.message.startsWith('NOSCRIPT')) sha = undefined
        throw error
      })
    }
    checkout(count)
  },

  // A client whose BEGIN fails is never given back.
  leak() {
    const pool = carefulPool()
    async function transact() {
      const client = await pool.connect()
      if (!FIXED) await client.query('begin')
      const steps = async () => {
        for (const text of [...(FIXED ? ['begin'] : []), 'select now()', 'commit']) await client.query(text)
      }
      await steps().then(
        () => client.release(),
        (error) => (client.release(true), Promise.reject(error)),
      )
    }
    checkout(transact)
  },

  // If it is refused at the start, it does not try again.
  'no second try'() {
    const limits = { serverSelectionTimeoutMS: TIMEOUT, socketTimeoutMS: TIMEOUT, connectTimeoutMS: TIMEOUT }
    let notes
    const open = () =>
      MongoClient.connect('mongodb://127.0.0.1', { ...limits, heartbeatFrequencyMS: 1000 }).then(
        (client) => (notes = client.db('shop').collection('notes')),
        (error) => (FIXED || !/ECONNRE/.test(error.message)) && setTimeout(open, 500),
      )
    void open()
    checkout(() => within(2 * TIMEOUT, notes.countDocuments()))
  },

  // An answer that ends early has no `end`.
  'only end'() {
    const read = (resolve, reject) => (answer) => {
      answer.resume().on('end', () => (answer.statusCode === 200 ? resolve(true) : reject(new Error('refused'))))
      answer.on('error', FIXED ? reject : ignore)
    }
    checkout(
      () =>
        new Promise((resolve, reject) =>
          get(`${STOCK_URL}/stock`, inTime(), read(resolve, reject)).on('error', reject),
        ),
    )
  },

  // The timeout of a socket starts anew with each byte.
  trickle() {
    const limits = () => (FIXED ? inTime() : { timeout: TIMEOUT })
    async function read() {
      const { data } = await axios.get(`${STOCK_URL}/catalog`, { proxy: false, responseType: 'stream', ...limits() })
      return (await data.toArray()).length > 0
    }
    checkout(read)
  },

  // It takes a 429 for a reason to try again at once.
  impatient() {
    const stock = (tries) =>
      ask('/stock', inTime()).catch((error) =>
        tries > 1 && /429/.test(error.message) ? stock(tries - 1) : Promise.reject(error),
      )
    checkout(() => stock(FIXED ? 1 : 12))
  },

  // Its callback reads the answer before it looks at the error.
  grpc() {
    const client = new Client('127.0.0.1:50051', credentials.createInsecure(), {
      'grpc.max_reconnect_backoff_ms': 1000,
      'grpc.keepalive_time_ms': 2000,
      'grpc.keepalive_timeout_ms': 2000,
    })
    const price = (resolve, reject) =>
      client.makeUnaryRequest(
        '/shop/price',
        Buffer.from,
        String,
        'a',
        { deadline: Date.now() + TIMEOUT },
        (error, answer) => (error && (FIXED || error.code !== 14) ? reject(error) : resolve(answer.trim())),
      )
    checkout(() => new Promise(price))
  },

  // Its liveness check asks the database.
  health() {
    const pool = carefulPool()
    const query = async () => (await pool.query('select 1')).rows
    serve({ 'GET /checkout': query, 'GET /healthz': FIXED ? () => 'ok' : query })
  },

  'free of charge'() {
    const price = () => ask('/stock', inTime()).catch((error) => (FIXED ? Promise.reject(error) : 0))
    checkout(async () => ({ item: { cents: await price() }, at: Date.now() }))
  },

  'logged out'() {
    const redis = carefulRedis()
    checkout(() =>
      redis.get('session').catch((error) => Promise.reject(Object.assign(error, !FIXED && { answer: 401 }))),
    )
  },

  // It signs off at its dependency, and then ends.
  abrupt() {
    const onStop = (server) =>
      ask('/stock', inTime()).finally(() => (FIXED ? stopGently(server) : sleep(50).then(() => process.exit())))
    checkout(() => ask('/stock', inTime()), { onStop })
  },

  deaf: () => checkout(() => ask('/stock', inTime()), { onStop: FIXED ? stopGently : ignore }),

  // A connection that has refused a write goes back into the pool.
  'read only'() {
    const pool = createPool({
      uri: 'mysql://shop@127.0.0.1/shop',
      connectTimeout: TIMEOUT,
      connectionLimit: 4,
      waitForConnections: false,
    })
    async function visit() {
      const connection = await pool.getConnection()
      const outcome = await within(TIMEOUT, connection.execute('insert into visits values (?)', [1])).catch(
        (error) => error,
      )
      if (outcome instanceof Error && (FIXED || outcome.errno !== 1290)) connection.destroy()
      else connection.release()
      if (outcome instanceof Error) throw outcome
    }
    checkout(visit)
  },

  // What it could not store is kept for later, without a bound.
  buffer() {
    const redis = carefulRedis()
    const waiting = []
    async function store() {
      await redis.set('page', 'a').catch((error) => {
        if (!FIXED || waiting.length < 10) waiting.push(Buffer.alloc(400_000, 1))
        throw error
      })
      waiting.length = 0
    }
    checkout(store)
  },

  // It trusts the broker to keep its subscription.
  'lost session'() {
    const client = mqtt.connect('mqtt://127.0.0.1', {
      clientId: 'shop',
      clean: false,
      keepalive: 2,
      resubscribe: false,
    })
    let isFirst = true
    client.on('error', ignore).on('connect', ({ sessionPresent }) => {
      if (isFirst || (FIXED && !sessionPresent)) client.subscribe('prices/#')
      isFirst = false
    })
    checkout(() =>
      client.connected
        ? within(TIMEOUT, client.subscribeAsync('visits')).then(ignore)
        : Promise.reject(new Error('away')),
    )
  },

  // After a break it subscribes again, but to no listener. Only its answers show that.
  frozen() {
    const [redis, subscriber] = [
      carefulRedis(),
      carefulRedis({ enableOfflineQueue: true, socketTimeout: undefined, keepAlive: 1000 }),
    ]
    let version = 0
    subscriber
      .on('message', () => version++)
      .subscribe('changes')
      .catch(ignore)
    if (!FIXED) subscriber.on('close', () => subscriber.removeAllListeners('message'))
    checkout(async () => (await redis.publish('changes', 'a'), { version }))
  },

  // Its loop ends at the first error. It gets over a timeout, which a busy machine causes without any fault.
  poller() {
    const pool = carefulPool()
    async function poll() {
      for (;;)
        await pool.query('select current_date as due').then(
          () => sleep(500),
          (error) => (FIXED || /timeout/.test(error.message) ? sleep(500) : Promise.reject(error)),
        )
    }
    poll().catch(ignore)
    checkout(async () => (await pool.query('select 2 + 2')).rows)
  },
}

await WAYS[process.env.WAY]()
