// Asks the service in STOCK_URL twice for each request, and notes each start in the file `starts`.
// It `dies` when an answer takes that long, fails those that take a time in `band`, and is `fragile` if one error ruins it.
// With `breaker` it answers by itself after one error, and only pings. An answer that takes `spoils` is noted in `spoilt`.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'

const {
  port,
  dies = Infinity,
  band: [low, high] = [],
  fragile,
  breaker,
  spoils = Infinity,
} = JSON.parse(process.argv[2])
let isRuined = false
let isOpen = false
appendFileSync('starts', 'start\n')

async function ask() {
  if (isOpen) return true
  const began = performance.now()
  const answer = await fetch(process.env.STOCK_URL)
  await answer.arrayBuffer()
  const took = performance.now() - began
  if (took > dies) process.exit(7)
  if (took > spoils) appendFileSync('spoilt', 'x')
  isOpen ||= breaker && !answer.ok
  isRuined ||= fragile && !answer.ok
  return (answer.ok || isOpen) && !(took > low && took < high)
}

const ping = () => fetch(process.env.STOCK_URL).then((answer) => answer.arrayBuffer())
// The first fetch loads its library, which on a busy machine would pass for a slow answer.
await ping()
if (breaker) setInterval(ping, 300)

createServer(async (_, response) => {
  const isFine = await ask().then(
    (ok) => ok && ask(),
    () => false,
  )
  response.writeHead(isFine && !isRuined ? 200 : 503).end()
}).listen(port, '127.0.0.1')
