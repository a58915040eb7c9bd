// Services of which several copies would be in each other's way. WAY says how. Each is sound, but for the queue's worker.
import { writeFileSync } from 'node:fs'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import pg from 'pg'
import { carefulPool, carefulRedis } from './clients.js'
import { ask, DATABASE_URL, ignore, inTime, REDIS_URL, serve } from './serve.js'

const pool = carefulPool()
const usual = async () => [(await pool.query('select 1')).rows, await ask('/stock', inTime())]

async function holdConnections(count) {
  pool.options.max = count
  pool.options.idleTimeoutMillis = 0
  for (const client of await Promise.all(Array.from({ length: count }, () => pool.connect()))) client.release()
  return usual
}

const WAYS = {
  async 'row lock'() {
    await pool.query('create table if not exists stock as select 1 as id')
    return async () => {
      const client = await pool.connect()
      try {
        await client.query('begin; select * from stock for update')
        const stock = await ask('/stock', inTime())
        await client.query('commit')
        client.release()
        return stock
      } catch (error) {
        client.release(true)
        throw error
      }
    }
  },

  /** Any copy's worker may take a job, and it has no timeout for PostgreSQL. */
  queue() {
    const [redis, jobs] = [carefulRedis(), new Redis(REDIS_URL).on('error', ignore)]
    const careless = new pg.Pool({ connectionString: DATABASE_URL })
    careless.on('error', ignore).on('connect', (client) => client.on('error', ignore))
    async function work() {
      const [, id] = await jobs.brpop('jobs', 0)
      const outcome = await careless.query('select 1').then(
        () => 'done',
        () => 'failed',
      )
      await jobs.set(id, outcome, 'EX', 60)
    }
    const goOn = () => work().catch(ignore).then(goOn)
    goOn()
    return async () => {
      const id = randomUUID()
      await redis.lpush('jobs', id)
      for (;;) {
        const outcome = await sleep(20).then(() => redis.get(id))
        if (outcome === 'failed') throw new Error('the job failed')
        if (outcome) return outcome
      }
    }
  },

  'pid file'() {
    writeFileSync('service.pid', `${process.pid}`, { flag: 'wx' })
    return usual
  },

  /** The others wait for their turn. */
  async leader() {
    const client = new pg.Client(DATABASE_URL).on('error', ignore)
    await client.connect()
    await client.query('select pg_advisory_lock(1)')
    return usual
  },

  async migration() {
    await pool.query('drop table if exists prices')
    await sleep(2500)
    await pool.query('create table prices (price int)')
    return async () => [(await pool.query('select * from prices')).rows, await usual()]
  },

  'large pool': () => holdConnections(30),
  'small pool': () => holdConnections(5),
}

serve({ 'GET /checkout': await WAYS[process.env.WAY]() })
