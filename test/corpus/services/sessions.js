// node-redis at its defaults ends the process when its connection breaks.
import { createClient } from 'redis'
import { FIXED, ignore, REDIS_URL, serve, TIMEOUT, within } from './serve.js'

function open() {
  const client = createClient({ url: REDIS_URL, disableOfflineQueue: Boolean(FIXED) })
  if (FIXED) client.on('error', ignore).connect().catch(ignore)
  return client
}

let redis = open()
if (!FIXED) await redis.connect()

/** A connection that has not answered in time may be dead. */
async function carefully() {
  const client = redis
  return within(TIMEOUT, client.get('session')).catch((error) => {
    if (error.message === 'too late' && client === redis) {
      redis = open()
      client.destroy()
    }
    throw error
  })
}

serve({ 'GET /checkout': FIXED ? carefully : () => redis.get('session') })
