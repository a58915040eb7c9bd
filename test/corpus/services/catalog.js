// A pool of pg at its defaults waits for ever, and ends the process when an idle connection breaks.
import pg from 'pg'
import { carefulPool } from './clients.js'
import { DATABASE_URL, FIXED, serve } from './serve.js'

const pool = FIXED ? carefulPool() : new pg.Pool({ connectionString: DATABASE_URL })

serve({ 'GET /checkout': async () => (await pool.query('select 1')).rows })
