// The API of the Compose project: careful with Redis, and with pg at its defaults.
import pg from 'pg'
import { carefulPool, carefulRedis } from './clients.js'
import { DATABASE_URL, FIXED, serve } from './serve.js'

const pool = FIXED ? carefulPool() : new pg.Pool({ connectionString: DATABASE_URL })
const redis = carefulRedis()

serve({ 'GET /checkout': async () => [(await pool.query('select 1')).rows, await redis.lpush('jobs', 'mail')] })
