// node-redis at its defaults ends the process when its connection breaks.
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from 'redis'
import { FIXED, ignore, REDIS_URL, serve, TIMEOUT } from './serve.js'

const redis = createClient({ url: REDIS_URL, disableOfflineQueue: Boolean(FIXED) })
if (FIXED) redis.on('error', ignore)
await redis.connect()

const late = () => sleep(TIMEOUT).then(() => Promise.reject(new Error('redis is late')))

serve({ 'GET /checkout': () => Promise.race([redis.get('session'), ...(FIXED ? [late()] : [])]) })
