// Each client library as a careful team sets it up.
import { Redis } from 'ioredis'
import pg from 'pg'
import { DATABASE_URL, ignore, REDIS_URL, TIMEOUT } from './serve.js'

export const carefulRedis = () =>
  new Redis(REDIS_URL, { commandTimeout: TIMEOUT, enableOfflineQueue: false }).on('error', ignore)

export const carefulPool = () =>
  new pg.Pool({ connectionString: DATABASE_URL, connectionTimeoutMillis: TIMEOUT, query_timeout: TIMEOUT })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore))
