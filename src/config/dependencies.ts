// The `dependencies` of an experiment: where each is, and what its faults and criteria need of it.
import type * as z from 'zod'
import { gaugesOf, type Dependency } from '../model/dependency.js'
import type { Variables } from '../model/environment.js'
import type { Experiment } from '../model/experiment.js'
import { isSelf } from '../runtime/this-machine.js'
import { BadValue, keys, line, matching, suggest, text, textAs } from '../schema/fields.js'
import { holding } from '../schema/holds.js'
import type { Mistakes } from './mistakes.js'

const PORTS: Record<string, number | undefined> = {
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
  redis: 6379,
  rediss: 6379,
  postgres: 5432,
  postgresql: 5432,
  mysql: 3306,
  mariadb: 3306,
  mongodb: 27_017,
  amqp: 5672,
  amqps: 5671,
  nats: 4222,
  memcached: 11_211,
}

// A scheme may have several parts, as in jdbc:postgresql and postgresql+psycopg2.
const ADDRESS = /^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is

/** A URL or host:port, with the text on either side of those two. The value is never repeated: it may hold a password. */
export function parseAddress(value: string) {
  const [, before = '', schemes = '', host = '', given, after = ''] = ADDRESS.exec(value.trim()) ?? []
  const words = schemes.toLowerCase().split(/[+:]/)
  // With mongodb+srv and the like, the port is in DNS.
  const usual = words.includes('srv') ? undefined : words.map((word) => PORTS[word]).find(Boolean)
  const port = given ? Number(given) : usual
  if (!host || !port || port > 65_535) return undefined
  const scheme = (['http', 'https'] as const).find((known) => known === schemes.toLowerCase())
  return { host: host.replace(/[[\]]/g, '').toLowerCase(), port, scheme, before, after }
}

const EXPECTED = 'host:port, or a URL such as http://127.0.0.1:8081'

const address = textAs(EXPECTED, (value) => {
  const parsed = parseAddress(value)
  if (!parsed) throw new BadValue(`must be ${EXPECTED}.`)
  return parsed
})

export const dependencySchema = keys({
  name: matching('a name of letters, digits, dashes and underscores', /^[a-z][\w-]*$/i),
  address: holding('host', address)
    .optional()
    .describe('host:port, or an http:// or https:// URL, as the service dials it'),
  env: matching("a variable's name, without the $", /^[a-z_]\w*$/i)
    .optional()
    .describe('The variable that holds the address. Needs no root'),
  client: line.optional().describe('The container that dials it'),
  ca: holding('file', text)
    .optional()
    .describe('For https: a PEM certificate to verify it against, or the path of one'),
})

type Parsed = z.output<typeof dependencySchema>

/** A mistake as `[key, message]`, or where the dependency is. */
function locate(
  { address, env: name, client }: Parsed,
  env: Variables,
): [string[], string] | Omit<Dependency, 'name' | 'readsHttp'> {
  if (address && name === undefined) return { host: address.host, port: address.port, scheme: address.scheme, client }
  if (address || name === undefined) return [[], 'needs exactly one of `address` and `env`.']
  if (client !== undefined)
    return [['client'], 'cannot be used beside `env`, which reaches no container. Give `address`.']
  const value = Object.hasOwn(env, name) ? env[name]?.trim() : undefined
  if (!value)
    return [['env'], `needs the variable ${name}, which is not set. Set it to the address that the service uses.`]
  const portOnly = /^\d+$/.test(value)
  const found = parseAddress(portOnly ? `localhost:${value}` : value)
  if (!found) return [['env'], `needs an address in ${name}, which holds something else. Set it to one ${EXPECTED}.`]
  const { before, after, ...where } = found
  return { ...where, variable: { name, before, after, portOnly } }
}

/** The gauges that criteria may name, from the dependencies as they are written. */
export const gaugeNames = (names: string[]) => names.flatMap((name) => Object.values(gaugesOf(name)))

type Uses = Pick<Experiment, 'faults' | 'success_criteria' | 'stop_conditions' | 'recovered_when'> & {
  /** A scan opens the TLS of every HTTPS dependency that it can, to try the `error` trial on it. */
  opensTls: boolean
  isScanned: boolean
}

export function readDependencies(all: Parsed[], uses: Uses, env: Variables, mistakes: Mistakes): Dependency[] {
  const names = all.map(({ name }) => name)
  for (const [index, { dependency }] of uses.faults.entries()) {
    if (dependency === undefined || names.includes(dependency)) continue
    const advice =
      suggest(dependency, names) || ` Declare it under \`dependencies\`, as { name: ${dependency}, address: … }.`
    mistakes.add(['faults', index, 'dependency'], `there is no dependency named "${dependency}".${advice}`)
  }
  const criteria = [...uses.success_criteria, ...uses.stop_conditions, ...uses.recovered_when]
  const seen = new Map<string, string>()
  return all.flatMap((parsed, index) => {
    const add = (path: string[], message: string) => mistakes.add(['dependencies', index, ...path], message)
    const where = locate(parsed, env)
    if (Array.isArray(where)) {
      add(...where)
      return []
    }
    const { name, ca } = parsed
    const { scheme, variable, client, host, port } = where
    const place = variable?.name ?? `${client} ${isSelf(host) ? '' : host} ${port}`
    if (seen.has(place)) add([], `is the same as ${seen.get(place)}. Keep one of the two.`)
    seen.set(place, name)

    const counted = criteria.some(({ subject }) => subject?.kind === 'gauge' && subject.gauge === gaugesOf(name).calls)
    const reading = uses.faults.find((fault) => fault.dependency === name && fault.readsHttp)
    const needed = counted || reading !== undefined
    const key = variable ? 'env' : 'address'
    if (needed && !scheme)
      add([key], `must start with http:// or https:// for ${counted ? gaugesOf(name).calls : reading?.type}.`)
    if (ca !== undefined && scheme !== 'https') add(['ca'], 'is for an https:// address. Remove it.')
    // Through a rewritten variable the service dials loopback, which the dependency's own certificate does not name.
    const moved = variable !== undefined && !isSelf(host)
    const opened = needed || moved || (uses.opensTls && client === undefined)
    return {
      ...where,
      name,
      ca,
      isScanned: uses.isScanned,
      readsHttp: scheme === 'http' || (scheme === 'https' && opened),
    }
  })
}
