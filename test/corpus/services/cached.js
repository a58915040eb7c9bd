// Its cache is meant to be optional, and an error of the cache fails the request.
import { carefulRedis } from './clients.js'
import { ask, FIXED, ignore, inTime, serve } from './serve.js'

const redis = carefulRedis()
const cached = () => (FIXED ? redis.get('price').catch(ignore) : redis.get('price'))

serve({ 'GET /checkout': async () => (await cached()) ?? ask('/stock', inTime()) })
