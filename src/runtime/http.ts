// The one HTTP client, for everything but request probes and GitHub's API.
import { codeOf } from '../model/errors.js'
import { formatDuration } from '../schema/units.js'
import { portOf, proxyFor } from './proxy.js'

interface Question {
  timeout: number
  method?: 'GET' | 'PUT' | 'POST'
  params?: Record<string, string | number>
  /** Sent as JSON. */
  data?: object
  /** How many to follow. */
  redirects?: number
  headers?: Record<string, string>
  /** Ignore the proxy variables. */
  direct?: boolean
  signal?: AbortSignal
}

/** Names a server without the credentials, path or query of its URL. */
export const serverOf = (url: string) => (URL.canParse(url) ? new URL(url).host : 'an invalid URL')

function axiosProxy(proxy: URL | undefined) {
  if (!proxy) return false as const
  const { protocol, hostname: host, username, password } = proxy
  const auth = username ? { username: decodeURIComponent(username), password: decodeURIComponent(password) } : undefined
  return { protocol, host, port: portOf(proxy), auth }
}

/** One request, whatever its status. A failure's message holds nothing of the request. */
export async function ask(url: string, { timeout, direct, signal, redirects = 0, ...request }: Question) {
  const { default: axios } = await import('axios')
  // The timeout of axios restarts with every byte, so a trickling server would never reach it.
  const deadline = AbortSignal.timeout(timeout)
  try {
    return await axios.request<string>({
      ...request,
      url,
      proxy: !direct && axiosProxy(proxyFor(new URL(url), process.env)),
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      maxRedirects: redirects,
      maxContentLength: 2 ** 25,
      responseType: 'text',
      validateStatus: null,
    })
  } catch (error) {
    const why = deadline.aborted ? `no answer in ${formatDuration(timeout)}` : codeOf(error)
    // eslint-disable-next-line preserve-caught-error -- the cause holds the URL and the headers
    throw new Error(why ?? 'no answer')
  }
}

/** The body of a 200. */
export function bodyOf({ status, data }: { status: number; data: string }): string {
  if (status !== 200) throw new Error(`status ${status}`)
  return data
}

/** Checks the shape of a JSON answer, without quoting it when it is wrong. */
export function parseAnswer<T>(schema: { parse(value: unknown): T }, text: string): T {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    throw new Error('an answer in the wrong format')
  }
}
