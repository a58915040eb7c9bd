// Each client library as a careful team sets it up.
import { Redis } from 'ioredis'
import pg from 'pg'
import { DATABASE_URL, ignore, REDIS_URL, TIMEOUT } from './serve.js'

export const carefulRedis = (options) =>
  new Redis(REDIS_URL, {
    commandTimeout: TIMEOUT,
    socketTimeout: 3 * TIMEOUT,
    enableOfflineQueue: false,
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
    ...options,
  }).on('error', ignore)

export const carefulPool = (options) =>
  new pg.Pool({ connectionString: DATABASE_URL, connectionTimeoutMillis: TIMEOUT, query_timeout: TIMEOUT, ...options })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore))
