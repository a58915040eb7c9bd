// A flow as its file gives it, and the mistakes that show only across its steps.
import * as z from 'zod'
import { flag, httpUrl, integer, isRecord, keys, line, list, map, suggest, toJson } from '../../schema/fields.js'
import { holding } from '../../schema/holds.js'
import { bodyWritten } from '../../schema/http.js'
import { duration, perSecond } from '../../schema/units.js'
import { MAX_REQUEST_RATE } from '../../model/experiment.js'
import { isSecretName } from '../../runtime/secret-names.js'
import { headers, timeout } from '../define.js'
import { jsonPath } from '../http/json.js'
import { headerMistakes, requestShape, trustShape } from '../http/request.js'
import { aloneIn, keepingTypes, namesIn } from './template.js'

export const BUILT_IN = ['uuid', 'n']

const fromHeader = keys({ header: line })

const source = z
  .unknown()
  .transform((input, context) => {
    const parsed = isRecord(input) ? fromHeader.safeParse(input) : jsonPath.safeParse(input)
    if (parsed.success) return parsed.data
    context.issues.push(...(parsed.error.issues as z.core.$ZodRawIssue[]))
    return z.NEVER
  })
  .meta({ type: ['string', 'object'] })

const body = bodyWritten((value) => keepingTypes(toJson(value)))

const readShape = {
  name: line.optional(),
  url: holding('host', line),
  ...requestShape,
  body: body.optional(),
  timeout: duration(1, 300_000).optional(),
  retries: integer(0, 10).prefault(0),
  ca: trustShape.ca,
  insecure: trustShape.insecure.unwrap().optional(),
}

const loginShape = { ...readShape, capture: map(source).optional() }

const step = keys({ ...loginShape, verify: flag.optional() })

export const flowShape = {
  base_url: httpUrl.optional().describe("Goes before each step's `url` that starts with /"),
  headers,
  login: list(keys(loginShape), { max: 10 })
    .prefault([])
    .describe('Steps that run once for all journeys, and again when they are refused'),
  steps: list(step, { min: 1, max: 20 }).describe('The requests of one journey'),
  verify: keys(readShape).optional().describe('A request that reads one write back, after recovery'),
  rate: perSecond(0.01, MAX_REQUEST_RATE).prefault(10).describe('Journeys a second'),
  timeout: timeout.describe('A journey that takes longer has failed'),
  ...trustShape,
}

export type Flow = z.output<ReturnType<typeof keys<typeof flowShape>>>
export type StepParams = z.output<typeof step>

export const nameOf = ({ name, method, url }: StepParams) =>
  name ?? `${method} ${url.replace(/^https?:\/\/[^/]*|\?.*/g, '') || '/'}`

export const onlyReads = ({ method }: StepParams) => ['GET', 'HEAD', 'OPTIONS'].includes(method)

/** True if the step expects only 4xx or 5xx statuses, as one that checks that a request is refused does. */
export const expectsOnlyErrors = ({ expect }: StepParams) =>
  expect?.status?.every((status) => /^[45]/.test(status)) === true

/** Whether it makes a write that `verify` must find. */
export const writes = (one: StepParams) => !onlyReads(one) && !expectsOnlyErrors(one) && one.verify !== false

/** Splits a step's URL into its origin and the rest, as written. A URL that is only a {{name}} gets `base`. */
export function splitUrl(url: string, base: string | undefined): { origin: URL; rest: string } | undefined {
  const isCaptured = aloneIn(url) !== undefined
  const path = isCaptured ? '' : url
  const whole = base && (isCaptured || url.startsWith('/')) ? base.replace(/\/$/, '') + path : url
  const [, origin = '', rest = ''] = /^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(whole) ?? []
  return URL.canParse(origin) ? { origin: new URL(origin), rest: rest.startsWith('/') ? rest : `/${rest}` } : undefined
}

/** Each {{name}} that a step uses, with the path of the key that uses it. */
const usesOf = ({ url, headers = {}, body, expect }: StepParams): [path: PropertyKey[], name: string][] =>
  [
    [['url'], url] as const,
    ...Object.entries(headers).map(([name, value]) => [['headers', name], value] as const),
    [['body'], body] as const,
    [['expect', 'body'], expect?.body] as const,
    ...(expect?.json ?? []).map(({ path, value }) => [['expect', 'json', path.text], toJson(value)] as const),
  ].flatMap(([path, text]) => namesIn(text).map((name): [PropertyKey[], string] => [[...path], name]))

const capturedBy = (steps: StepParams[]) => steps.flatMap(({ capture = {} }) => Object.keys(capture))

/** The names that differ from journey to journey. */
export const ownNames = (flow: Flow) => [...BUILT_IN, ...capturedBy(flow.steps)]

/** The journey's own names that `verify` uses: `all` of them, and those that are `sent` in its request. */
export function namesOfWrite(flow: Flow): { all: string[]; sent: string[] } {
  const journeyNames = ownNames(flow)
  const uses = flow.verify ? usesOf(flow.verify).filter(([, name]) => journeyNames.includes(name)) : []
  return {
    all: uses.map(([, name]) => name),
    sent: uses.flatMap(([[where], name]) => (where === 'expect' ? [] : name)),
  }
}

/**
 * True if `verify` looks the write up by a value that this step captures. After a retry it then sees only the last
 * try's write, and would miss a duplicate.
 */
export function hidesTries(flow: Flow, index: number): boolean {
  const one = flow.steps[index]
  if (!one || !writes(one)) return false
  // A value may also come from a later read, as when a step follows the Location of the write.
  const next = flow.steps.findIndex((later, at) => at > index && writes(later))
  const named = capturedBy(flow.steps.slice(index, next === -1 ? undefined : next))
  return namesOfWrite(flow).sent.some((name) => named.includes(name))
}

/** The captured names to mask: all of the login's, and any that looks like a secret's or is sent under such a name. */
export function secretNames({ login, steps, verify }: Flow): string[] {
  const sent = [...steps, ...(verify ? [verify] : [])].flatMap(({ url, headers = {} }) =>
    [...Object.entries(headers), ...new URLSearchParams(url.replace(/^[^?]*/, ''))].flatMap(([key, value]) =>
      isSecretName(key) ? namesIn(value) : [],
    ),
  )
  const isSecret = (name: string) => sent.includes(name) || isSecretName(name) || /jwt|session/i.test(name)
  return [...capturedBy(login), ...capturedBy(steps).filter(isSecret)]
}

export function flowDoubts(flow: Flow): string[] {
  const { verify, steps } = flow
  if (!verify) return []
  const retrying = steps.find(({ retries }, index) => retries > 0 && hidesTries(flow, index))
  const sign = verify.expect ? 'its status' : 'a 404 or an empty answer'
  return [
    !verify.expect?.json &&
      verify.expect?.body === undefined &&
      `finds a lost write only by ${sign}, and no doubled one. Give its \`verify\` an \`expect.json\`.`,
    retrying &&
      `retries ${nameOf(retrying)}, and reads back only what the last try made, so one retry makes the run inconclusive. Have \`verify\` read by the journey's own {{uuid}}.`,
  ].filter((doubt) => typeof doubt === 'string')
}

export function flowMistakes(flow: Flow) {
  const mistakes: { path: PropertyKey[]; message: string }[] = headerMistakes(flow)
  const add = (path: PropertyKey[], message: string) => mistakes.push({ path, message })
  const all: [PropertyKey[], StepParams][] = [
    ...(['login', 'steps'] as const).flatMap((key) =>
      flow[key].map((one, index): [PropertyKey[], StepParams] => [[key, index], one]),
    ),
    ...(flow.verify ? [[['verify'], flow.verify] as [PropertyKey[], StepParams]] : []),
  ]
  const later = capturedBy(all.map(([, one]) => one))
  const check = (path: PropertyKey[], name: string, known: string[]) => {
    if (known.includes(name)) return
    if (later.includes(name))
      return add(path, `needs {{${name}}} before it is captured. Capture it in an earlier step.`)
    add(
      path,
      `needs {{${name}}}, which nothing captures.${suggest(name, [...known, ...later])} The names here are ${known.join(', ')}.`,
    )
  }

  const known = [...BUILT_IN]
  for (const [path, one] of all) {
    for (const [inner, name] of usesOf(one)) check([...path, ...inner], name, known)
    for (const mistake of headerMistakes(one)) add([...path, ...mistake.path], mistake.message)
    if (!splitUrl(one.url, flow.base_url))
      add(
        [...path, 'url'],
        'must be a URL with a fixed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.',
      )
    for (const name of capturedBy([one])) {
      if (BUILT_IN.includes(name) || !/^[a-z_]\w*$/i.test(name))
        add(
          [...path, 'capture', name],
          'cannot be captured. Give it a name of letters and digits, other than uuid and n.',
        )
      known.push(name)
    }
  }
  for (const [header, value] of Object.entries(flow.headers ?? {}))
    for (const name of namesIn(value)) check(['headers', header], name, [...BUILT_IN, ...capturedBy(flow.login)])
  for (const [index, one] of flow.steps.entries()) {
    if (one.verify !== undefined && (!flow.verify || onlyReads(one) || expectsOnlyErrors(one)))
      add(['steps', index, 'verify'], 'is only for a step that writes, in a flow with a `verify`. Remove it.')
  }
  if (flow.verify) {
    const journeyNames = ownNames(flow)
    if (!flow.steps.some(writes)) add(['verify'], 'has no write to read back. Give a step a `method` such as POST.')
    else if (!usesOf(flow.verify).some(([, name]) => journeyNames.includes(name)))
      add(
        ['verify'],
        "would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write.",
      )
  }
  return mistakes
}
