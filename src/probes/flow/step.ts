// One request of a flow, ready to be sent with any values.
import { TIMED_OUT } from '../../model/history.js'
import type { Outcome, ExecContext } from '../../model/probe.js'
import { looksWrong } from '../../model/redirect.js'
import { toJson } from '../../schema/fields.js'
import { Answer, type Expectation } from '../http/answer.js'
import { connectionsTo, type Connections, type Request } from '../http/connections.js'
import { asText } from '../http/json.js'
import { expectationOf, headersFor } from '../http/request.js'
import { Acknowledgements } from './acknowledgement.js'
import { expectsOnlyErrors, nameOf, onlyReads, splitUrl, type Flow, type StepParams } from './shape.js'
import {
  aloneIn,
  bodyTemplate,
  filled,
  headerTemplate,
  namesIn,
  Unsendable,
  urlTemplate,
  type Fill,
  type Values,
} from './template.js'

/** The state of one journey, login or read-back: its values, its cookies, and a way to abort its open request. */
export interface Visit {
  values: Values
  cookiesFor(url: string): string
  keepCookies(cookies: string[], url: string): void
  abort?: () => void
}

export interface Result {
  outcome: Outcome
  answer?: Answer
  /** An earlier try failed, and may have been carried out all the same. */
  wasRetried?: true
  /** The service said that it did what was asked. */
  isAcknowledged?: boolean
  /** The journey ends here: the step got an error that the file accepts, but later steps need its write or values. */
  isLast?: boolean
}

/** A flow's connection pools, by origin and TLS settings. */
export type Pools = Map<string, Promise<Connections>>

// For a write, these statuses often mean "already done": what it deletes is gone, or what it creates exists.
const ALREADY = [404, 409, 410]

// Percent-encodes the spaces and non-ASCII characters of a URL from the file, leaving each {{name}} to be filled in.
const encodeTyped = (text: string) =>
  text.replace(/(\{\{.*?\}\})|[^\x21-\x7e]+/g, (typed, name?: string) => name ?? encodeURI(typed))

export class Step {
  readonly name: string
  /** Its URL with no value filled in, which is enough to choose cookies by. */
  readonly address: string
  private readonly origin: URL
  private readonly path: Fill
  private readonly headers: { name: string; fill: Fill; needs: string[] }[]
  private readonly body?: Fill
  private readonly expected: Expectation
  private readonly expectsValues: boolean
  private readonly acknowledgements = new Acknowledgements()
  private connections?: Connections
  private answeredItself: boolean

  constructor(
    readonly params: StepParams,
    private readonly flow: Flow,
  ) {
    const { url, body, capture = {}, expect } = params
    const { origin, rest } = splitUrl(url, flow.base_url) ?? { origin: new URL(url), rest: '/' }
    const captured = aloneIn(url)
    const headers = headersFor(origin, body, flow.headers, params.headers)
    this.name = nameOf(params)
    this.origin = origin
    this.address = origin.origin + rest
    this.path = captured ? (values) => this.follow(asText(values[captured])) : urlTemplate(encodeTyped(rest))
    this.headers = Object.entries(headers).map(([name, value]) => ({
      name,
      fill: headerTemplate(value),
      needs: namesIn(value),
    }))
    this.body = body === undefined ? undefined : bodyTemplate(body, headers['content-type'])
    const verifies = params === flow.verify
    const keepsBody = verifies || Object.values(capture).some((source) => 'find' in source)
    this.expected = { ...expectationOf(expect), keepsBody }
    // A redirect proves nothing about a write, so for `verify` it counts as a failure from the first request.
    this.answeredItself = verifies
    this.expectsValues = namesIn(toJson([expect?.body, expect?.json?.map(({ value }) => value)])).length > 0
  }

  async open(pools: Pools, execContext: ExecContext): Promise<void> {
    const { ca = this.flow.ca, insecure = this.flow.insecure } = this.params
    const key = JSON.stringify([this.origin.origin, ca, insecure])
    if (!pools.has(key)) pools.set(key, connectionsTo(this.origin, { ca, insecure }, this.flow.timeout, execContext))
    this.connections = await pools.get(key)
  }

  /** As it is sent with these values, for a report. */
  describe(values: Values): string {
    const captured = aloneIn(this.params.url)
    return `${this.params.method} ${captured ? asText(values[captured]) : this.path(values)}`
  }

  /** One try. What it captures goes into the visit. */
  send(visit: Visit, timeout = this.params.timeout): Promise<Result> {
    return new Promise((resolve) => {
      let request: Request
      try {
        request = this.requestFor(visit)
      } catch (error) {
        if (!(error instanceof Unsendable)) throw error
        return resolve({ outcome: { name: error.message, failed: true } })
      }
      const asked = { origin: this.origin.origin, request }
      const answer: Answer = new Answer(this.expectationFor(visit.values), asked, (outcome) => {
        clearTimeout(timer)
        // The request is over, and aborting now could hit another request that reuses its connection.
        visit.abort = undefined
        resolve(answer.status === 0 ? { outcome } : { ...this.read(answer, outcome, visit, request.path), answer })
      })
      const giveUp = () => {
        resolve({ outcome: { name: TIMED_OUT, failed: true, timedOut: true } })
        visit.abort?.()
      }
      const timer = timeout === undefined ? undefined : setTimeout(giveUp, timeout)
      visit.abort = this.connections?.send(request, answer)
    })
  }

  /** A captured URL, such as a Location, is followed only on the flow's own server. */
  private follow(url: string): string {
    const to = URL.canParse(url, this.origin.href) ? new URL(url, this.origin) : undefined
    if (to?.origin !== this.origin.origin) throw new Unsendable('the captured URL is not on base_url')
    return to.pathname + to.search
  }

  private requestFor(visit: Visit): Request {
    const { values } = visit
    const path = this.path(values)
    const headers: string[] = []
    let cookies = visit.cookiesFor(this.origin.origin + path)
    for (const { name, fill, needs } of this.headers) {
      // Skip a header whose values are not captured yet, such as a shared token header on the login that fetches it.
      if (needs.some((needed) => values[needed] === undefined)) continue
      if (name === 'cookie') cookies = [fill(values), cookies].filter(Boolean).join('; ')
      else headers.push(name, fill(values))
    }
    if (cookies) headers.push('cookie', cookies)
    return { path, method: this.params.method, headers, body: this.body?.(values) }
  }

  private expectationFor(values: Values): Expectation {
    const { expected } = this
    if (!this.expectsValues) return expected
    const json = expected.json?.map(({ path, value }) => ({ path, value: filled(value, values) }))
    return { ...expected, json, text: expected.text && asText(filled(expected.text, values)) }
  }

  private read(answer: Answer, outcome: Outcome, visit: Visit, path: string): Result {
    const { status } = answer
    const cookies = answer.headers('set-cookie')
    if (cookies.length > 0) visit.keepCookies(cookies, this.origin.origin + path)
    if (answer.failed) return { outcome }
    // A step that used to be answered and now redirects may be sending its users to an error page.
    if (status < 300) this.answeredItself = true
    else if (this.answeredItself && !this.expected.status && !this.isLeftToJudge(answer)) {
      answer.failed = true
      return { outcome: { ...outcome, failed: true } }
    }
    const isDeclined = status >= 400 && !expectsOnlyErrors(this.params)
    if (isDeclined && !ALREADY.includes(status))
      return { outcome, isLast: !onlyReads(this.params) || this.params.capture !== undefined }
    const isAcknowledged = this.acknowledgements.includes(answer)
    const missing = this.capture(answer, visit)
    if (outcome.failed || missing === undefined) return { outcome, isAcknowledged }
    if (isDeclined || answer.isTolerated) return { outcome, isLast: true }
    const name = `${status} with nothing to capture as ${missing}`
    return { outcome: { name, failed: true, detail: answer.excerpt }, isAcknowledged }
  }

  /** True if a journey's step was redirected to an ordinary page. The judge compares those with the baseline's. */
  private isLeftToJudge({ redirect }: Answer): boolean {
    return redirect !== undefined && !looksWrong(redirect) && this.flow.steps.includes(this.params)
  }

  /** Returns the first name for which the answer has no value. */
  private capture(answer: Answer, visit: Visit): string | undefined {
    let missing: string | undefined
    for (const [name, source] of Object.entries(this.params.capture ?? {})) {
      const value = 'find' in source ? source.find(answer.json()) : answer.headers(source.header.toLowerCase())[0]
      if (value === undefined || value === null || value === '') missing ??= name
      else visit.values[name] = value
    }
    return missing
  }
}
