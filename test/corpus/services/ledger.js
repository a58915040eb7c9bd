// One client of pg, which is never connected again.
import pg from 'pg'
import { carefulPool } from './clients.js'
import { DATABASE_URL, FIXED, ignore, serve, TIMEOUT } from './serve.js'

const db = FIXED ? carefulPool() : new pg.Client({ connectionString: DATABASE_URL, query_timeout: TIMEOUT })
if (!FIXED) await db.on('error', ignore).connect()

serve({ 'GET /checkout': async () => (await db.query('select 1')).rows })
