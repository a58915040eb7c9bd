// ioredis at its defaults waits for ever.
import { Redis } from 'ioredis'
import { carefulRedis } from './clients.js'
import { FIXED, REDIS_URL, serve } from './serve.js'

const redis = FIXED ? carefulRedis() : new Redis(REDIS_URL)

serve({ 'GET /checkout': async () => [await redis.get('a'), await redis.get('b'), await redis.incr('views')] })
