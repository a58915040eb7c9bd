// Opens a flow against a server of the test's own.
import { stringify } from 'yaml'
import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { judgeWrites } from '../../src/judge/writes.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { startHttp } from '../testbed/http.js'

export const POST = { method: 'POST', url: '/orders', capture: { id: '$.id' } }
export const LOGIN = [{ method: 'POST', url: '/login', capture: { token: '$.token' } }]
export const VERIFY = { url: '/orders/{{id}}', expect: { json: { '$.charges': 1 } } }

export const textOf = (probe) =>
  stringify({
    name: 'a',
    type: 'cpu_stress',
    duration: 5,
    probes: [{ type: 'flow', base_url: 'http://127.0.0.1:9', ...probe }],
  })
export const read = (probe) =>
  readExperiment(parseSources(textOf(probe), 'a.yml')[0], { cwd: '.', env: {}, secrets: new Secrets() })

export async function open(t, probe, answer) {
  const server = await startHttp(t, answer)
  const secrets = []
  const keepSecret = (value) => secrets.push(value)
  const execContext = { cwd: '.', env: {}, mask: (text) => text, keepSecret, keepPassingSecret: keepSecret }
  const sender = await read({
    base_url: server.url,
    ...(probe.type && { base_url: undefined, url: server.url }),
    ...probe,
  }).probes[0].open(execContext)
  t.onTestFinished(sender.close)
  const journey = () => new Promise((resolve) => sender.send(resolve))
  const journeys = (count) => Promise.all(Array.from({ length: count }, journey))
  async function verdict() {
    const found = await sender.verify(0, t.signal)
    const phases = [{ name: 'during', start: 0, end: Infinity }]
    return { ...judgeWrites('flow', { verifications: { flow: found }, phases }), ...found }
  }
  return { ...server, secrets, journey, journeys, verdict, paths: () => server.requests.map(({ url }) => url) }
}
