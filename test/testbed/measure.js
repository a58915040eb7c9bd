// Measurements taken by a separate process, in the namespace `from` (undefined: this machine's loopback).
import { program, run } from './process.js'

const measure = async (namespace, settings) => JSON.parse(await run(program('client', settings), { namespace }))

/**
 * Times `count` GETs in turn, each on a connection of its own but without the connect unless `withConnect`.
 * Gives `{ median, min, max, times, statuses, body, failures, errors }`; times are milliseconds of answered requests.
 */
export const timeHttp = (from, url, { count = 5, timeout = 2000, withConnect = false } = {}) =>
  measure(from, { kind: 'http', url, count, timeout, withConnect })

/**
 * Sends `count` datagrams to a UDP echo, then listens for `timeout` more.
 * Gives `{ sent, received, lost, duplicates, corrupted, loss, median, min, max }`.
 */
export const countUdp = (from, { host = '127.0.0.1', port, count = 200, interval = 2, timeout = 300 }) =>
  measure(from, { kind: 'udp', host, port, count, interval, timeout })

/** Downloads `url`, for at most `timeout`. Gives `{ bytes, milliseconds, bitsPerSecond }`. */
export const download = (from, url, { timeout = 10_000 } = {}) => measure(from, { kind: 'download', url, timeout })
