// The measurements that client.js and station.js take; measure.js describes them.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { get } from 'node:http'
import { connect, isIPv6 } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

function summarize(times) {
  const sorted = times.toSorted((a, b) => a - b)
  return { median: sorted[Math.floor(sorted.length / 2)], min: sorted[0], max: sorted.at(-1) }
}

async function repeat(count, timeout, timeOne) {
  const times = []
  const errors = []
  for (let index = 0; index < count; index++) {
    try {
      times.push(await timeOne(AbortSignal.timeout(timeout)))
    } catch (error) {
      errors.push(error.name === 'AbortError' ? 'timeout' : (error.code ?? error.message))
    }
  }
  return { ...summarize(times), times, failures: errors.length, errors }
}

async function http({ url, count, timeout, withConnect }) {
  const statuses = []
  let body
  const timings = await repeat(count, timeout, async (signal) => {
    let began = performance.now()
    const request = get(url, { agent: false, signal })
    if (!withConnect) request.on('socket', (socket) => socket.on('connect', () => (began = performance.now())))
    const [response] = await once(request, 'response')
    body = await text(response)
    statuses.push(response.statusCode)
    return performance.now() - began
  })
  return { ...timings, statuses, body }
}

async function tcp({ host, port, count, timeout }) {
  let socket
  const timings = await repeat(count, timeout, async (signal) => {
    try {
      if (!socket || socket.destroyed) {
        socket = connect({ host, port, noDelay: true })
        await once(socket, 'connect', { signal })
      }
      const began = performance.now()
      socket.write('.')
      await once(socket, 'data', { signal })
      return performance.now() - began
    } catch (error) {
      socket.destroy()
      throw error
    }
  })
  socket.destroy()
  return timings
}

async function udp({ host, port, count, interval, timeout, expected = Infinity }) {
  const socket = createSocket(isIPv6(host) ? 'udp6' : 'udp4')
  const sentAt = new Map()
  const times = new Map()
  let duplicates = 0
  let corrupted = 0
  socket.on('message', (message) => {
    const payload = message.toString()
    if (!sentAt.has(payload)) corrupted++
    else if (times.has(payload)) duplicates++
    else times.set(payload, performance.now() - sentAt.get(payload))
  })
  for (let index = 0; index < count; index++) {
    const payload = `${index};`.repeat(64)
    sentAt.set(payload, performance.now())
    // A send that the firewall refuses counts as lost.
    socket.send(payload, port, host, () => {})
    await sleep(interval)
  }
  const deadline = performance.now() + timeout
  while (performance.now() < deadline && times.size + duplicates < expected) await sleep(20)
  socket.close()
  const lost = count - times.size
  const counts = { sent: count, received: times.size, lost, duplicates, corrupted, loss: lost / count }
  return { ...counts, ...summarize([...times.values()]) }
}

async function download({ url, timeout }) {
  const signal = AbortSignal.timeout(timeout)
  const began = performance.now()
  const [response] = await once(get(url, { agent: false, signal }), 'response')
  let bytes = 0
  try {
    for await (const chunk of response) bytes += chunk.length
  } catch (error) {
    if (!signal.aborted) throw error
  }
  const milliseconds = performance.now() - began
  return { bytes, milliseconds, bitsPerSecond: (bytes * 8000) / milliseconds }
}

export const measurements = { http, tcp, udp, download }
