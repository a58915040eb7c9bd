// The worker of the Compose project, on node-redis at its defaults.
import { createClient } from 'redis'
import { FIXED, ignore, REDIS_URL } from './serve.js'

const redis = createClient({ url: REDIS_URL })
if (FIXED) redis.on('error', ignore)
await redis.connect()

for (;;) await redis.brPop('jobs', 0).catch(ignore)
