// A scan from a start command and a URL.
import { invalid } from '../model/errors.js'
import { hostOf, portOf } from '../runtime/proxy.js'
import { replaced, Secrets } from '../runtime/secrets.js'
import { listenedAt } from '../runtime/sockets.js'
import type { Source } from './document.js'

/** The keys of `scan` that flags also put over those of a file. */
export interface ScanOverrides {
  trials?: string[]
  skip?: string[]
  copies?: string | number
  watch?: string
  liveness?: string
  readiness?: string
}

/** Without those that are not given. */
export const overridesIn = ({ trials, skip, copies, watch, liveness, readiness }: ScanOverrides): ScanOverrides =>
  Object.fromEntries(
    Object.entries({ trials, skip, copies, watch, liveness, readiness }).filter(
      ([, value]) => String(value ?? '') !== '',
    ),
  )

export interface ScanFlags extends ScanOverrides {
  url: string[]
  start: string[]
  compose?: string | string[]
  patience?: string
  /** Each as `Name: value`. */
  header?: string[]
  rate?: string | number
  readyTimeout?: string
  sandbox?: boolean
  /** The user has named an environment, so the scan claims none. */
  isPlaced?: boolean
}

const TAKEN =
  'Something is listening at the URL already, so the scan does not take it for a test service. If the start command is meant to serve there, stop the other program.'

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url && /^https?:$/.test(url.protocol)) return url
  throw invalid(
    'A URL to scan must start with http:// or https://.',
    'Give one such as http://127.0.0.1:8080/checkout.',
  )
}

/** The text is never repeated, since it may be a secret. */
function parseHeaders(lines: string[]): Record<string, string> {
  const headers = new Map<string, [name: string, value: string]>()
  for (const [index, line] of lines.entries()) {
    const [, name, value = ''] = /^\s*([^\s:]+)\s*:\s*(\S.*?)\s*$/s.exec(line) ?? []
    if (name === undefined)
      throw invalid(
        `Header ${index + 1} is not a name, a colon and a value.`,
        "Write it as 'Authorization: Bearer TOKEN', and check that any variable in it is set.",
      )
    const key = name.toLowerCase()
    const [spelling = name, earlier = []] = headers.get(key) ?? []
    headers.set(key, [spelling, [earlier, value].flat().join(key === 'cookie' ? '; ' : ', ')])
  }
  return Object.fromEntries(headers.values())
}

/** The experiment, as a file would hold it. */
export async function scanDocument(flags: ScanFlags, secrets = new Secrets(), warn?: (message: string) => void) {
  const { url, start, compose = [], patience, header = [], rate, readyTimeout, sandbox, isPlaced } = flags
  if (url.length === 0) {
    const hint = 'Give one that makes the service use its dependencies, as in --url http://127.0.0.1:8080/checkout.'
    throw invalid('A scan needs a URL.', hint)
  }
  const given = [...new Set(url)]
  const urls = given.map(parseUrl)
  for (const typed of [...given, ...start, flags.liveness ?? [], flags.readiness ?? []].flat()) secrets.addTyped(typed)
  // Names are never masked, so no secret may get into one.
  const paths = urls.map(({ pathname }) => replaced(pathname, secrets.typedIn(pathname), () => 'secret'))
  const names = paths.map((path) => path.replace(/[^\w/-]+/g, '-').replace(/^\W+|\W+$/g, '') || 'root')
  const probes = names.map((name, index) => ({
    name: names.indexOf(name) === index ? name : `${name}-${index + 1}`,
    type: 'http',
    url: given[index],
    ...(header.length > 0 && { headers: parseHeaders(header) }),
    ...(rate !== undefined && { rate }),
  }))
  // A service that is listening already was not started by the scan, so the scan cannot vouch that it is a test one.
  const isUp = (await listenedAt(urls.map((one) => ({ host: hostOf(one), port: portOf(one) })))).length > 0
  if (isUp && start.length > 0 && !isPlaced) warn?.(TAKEN)
  const files = [compose].flat()
  const isOurs = start.length + files.length > 0 && !isUp
  return {
    name: `Scan of ${[...new Set(paths)].join(', ')}`,
    ...(isOurs && !isPlaced && { target: { environment: 'test' } }),
    ...(files.length > 0 && { compose: files.length > 1 ? files : files[0] }),
    ...(start.length > 0 && { background: start }),
    probes,
    ...(readyTimeout !== undefined && { ready_timeout: readyTimeout }),
    scan: { ...(patience !== undefined && { patience }), ...(sandbox === false && { sandbox }), ...overridesIn(flags) },
  }
}

/** The flags that give this document of `scanDocument`, but for those that choose its trials. */
export function flagsOf(document: object): string[] {
  const { background, compose, probes, ready_timeout, scan } = document as Awaited<ReturnType<typeof scanDocument>>
  const values = {
    start: background,
    compose,
    url: probes.map(({ url }) => url),
    header: Object.entries(probes[0]?.headers ?? {}).map(([name, value]) => `${name}: ${value}`),
    rate: probes[0]?.rate,
    'ready-timeout': ready_timeout,
    patience: scan.patience,
    copies: scan.copies,
    watch: scan.watch,
    liveness: scan.liveness,
    readiness: scan.readiness,
  }
  const given = Object.entries(values).flatMap(([flag, value = []]) =>
    [value].flat().flatMap((one) => [`--${flag}`, String(one)]),
  )
  return scan.sandbox === false ? [...given, '--no-sandbox'] : given
}

export const sourceOf = (value: unknown): Source => ({ file: '', line: 1, value, locate: () => ({}) })
