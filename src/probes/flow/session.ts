// The login that all of a flow's journeys share, and each journey's own view of it.
import { randomUUID } from 'node:crypto'
import type { CookieJar } from 'tough-cookie'
import type { Outcome } from '../../model/probe.js'
import { asText } from '../http/json.js'
import { BUILT_IN } from './shape.js'
import type { Result, Step, Visit } from './step.js'
import type { Values } from './template.js'

export interface Session {
  values: Values
  jar?: CookieJar
  /** The steps that have succeeded with this session. If one is refused later, the session has expired. */
  worked: Set<Step>
  /** Set if the login failed. */
  failure?: Outcome
  /** The earliest time at which to log in again, if this login failed or a step never accepted it. */
  retryAt: number
}

// A refused login is retried less often than one that found the service down, since the account may get locked.
const AFTER_REFUSAL = 2000
const AFTER_OUTAGE = 250

export type NewJar = () => CookieJar

const nameOf = (cookie: string) => cookie.replace(/=.*/s, '')

/** One journey's values and cookies. It shares the session's cookie jar, and copies it only to set a cookie. */
export class Visitor implements Visit {
  abort?: () => void
  cancelled = false
  jar?: CookieJar
  session?: Session
  /** The values of the cookies that the service set during this visit, so that they can be masked. */
  readonly cookies: string[] = []

  constructor(
    readonly values: Values,
    private readonly newJar: NewJar,
    /** The Cookie header of an earlier visit that this one continues. Cookies from a newer login take precedence. */
    private readonly carried = '',
  ) {}

  join(session: Session): void {
    Object.assign(this.values, session.values)
    // Drop the cookies that this visitor collected, since they belong to the old login.
    this.jar = undefined
    this.session = session
  }

  cookiesFor(url: string): string {
    const present = (this.jar ?? this.session?.jar)?.getCookieStringSync(url) ?? ''
    if (!this.carried) return present
    const names = present.split('; ').map(nameOf)
    const earlier = this.carried.split('; ').filter((cookie) => !names.includes(nameOf(cookie)))
    return [...(present ? [present] : []), ...earlier].join('; ')
  }

  keepCookies(cookies: string[], url: string): void {
    this.jar ??= this.session?.jar?.cloneSync() ?? this.newJar()
    for (const cookie of cookies) {
      const kept = this.jar.setCookieSync(cookie, url, { ignoreError: true })
      if (kept) this.cookies.push(kept.value)
    }
  }
}

/** Sends a step, with up to `retries` more tries after what a client would retry: no answer, a 5xx or a 429. */
async function withRetries(step: Step, visitor: Visitor, timeout?: number): Promise<Result> {
  let result = await step.send(visitor, step.params.timeout ?? timeout)
  let wasRetried: true | undefined
  for (let left = step.params.retries; left > 0 && isTransient(result) && !visitor.cancelled; left--) {
    if (mayHaveArrived(result)) wasRetried = true
    result = await step.send(visitor, step.params.timeout ?? timeout)
  }
  return wasRetried ? { ...result, wasRetried } : result
}

const mayHaveArrived = ({ outcome, answer }: Result) => outcome.name !== 'ECONNREFUSED' && answer?.status !== 429

export const isTransient = ({ outcome, answer, isLast }: Result) =>
  (outcome.failed || isLast === true || answer?.isTolerated === true) &&
  (!answer || answer.status >= 500 || answer.status === 429 || !answer.isComplete)

// Matches a login page anywhere in a Location, as in ?title=Special:UserLogin. It must not match /authors/7 or
// /catalog-index, since a match makes us log in and send the step again.
const LOGIN_PAGE = /log(in|on)|signin(?!g)|(?<![a-z])(log[-_](in|on)|sign[-_]in)|auth(?!or(?!i[sz]))/i

/** True if the answer looks like an expired session's: a 401, a 403 or a redirect to a login page. */
function isRefusal({ answer }: Result): boolean {
  if (!answer) return false
  if (answer.status >= 400) return answer.failed && [401, 403].includes(answer.status)
  return answer.status >= 300 && LOGIN_PAGE.test(answer.headers('location')[0] ?? '')
}

export class Login {
  private session?: Session
  private pending?: Promise<Session>
  private count = 0

  constructor(
    private readonly steps: Step[],
    private readonly options: { timeout: number; newJar: NewJar; keepSecret: (value: string) => void },
  ) {}

  /** Sends a step, logging in first if needed, and once more if it is refused. A failed login becomes its outcome. */
  async send(step: Step, visitor: Visitor, timeout?: number): Promise<Result & { atLogin?: true }> {
    if (this.steps.length === 0) return withRetries(step, visitor, timeout)
    let session = visitor.session ?? (await this.current())
    for (let renewed = false; ; renewed = true) {
      if (session.failure) return { outcome: session.failure, atLogin: true }
      if (visitor.cancelled) return { outcome: { name: 'cancelled', failed: true } }
      if (visitor.session !== session) visitor.join(session)
      const result = await withRetries(step, visitor, timeout)
      const refused = isRefusal(result)
      if (!refused && !result.outcome.failed) session.worked.add(step)
      if (renewed || !refused) return result
      const next = await this.current({ session, step })
      if (next === session) return result
      session = next
    }
  }

  /** Whether a visit that began now would have to wait for a login. */
  get isPending(): boolean {
    return this.pending !== undefined
  }

  /** The session to use. Logs in if there is none, or if the present one failed or was `refused` and a retry is due. */
  private current(refused?: { session: Session; step: Step }): Promise<Session> {
    const { session } = this
    if (this.pending) return this.pending
    const spent = session && (session.failure !== undefined || session === refused?.session)
    const expired = refused && session?.worked.has(refused.step)
    const isDue = spent && (expired || performance.now() >= session.retryAt)
    if (session && !isDue) return Promise.resolve(session)
    this.pending = this.logIn().then((fresh) => {
      this.session = fresh
      this.pending = undefined
      return fresh
    })
    return this.pending
  }

  private async logIn(): Promise<Session> {
    const { timeout, newJar, keepSecret } = this.options
    const visitor = new Visitor({ uuid: randomUUID(), n: ++this.count }, newJar)
    let failure: Outcome | undefined
    let wait = AFTER_REFUSAL
    for (const step of this.steps) {
      const result = await withRetries(step, visitor, timeout)
      const { outcome, answer } = result
      if (!outcome.failed && !result.isLast) continue
      // Never quote a 2xx answer to a login: it may hold a token that we did not capture, and so cannot mask.
      const detail = Number(answer?.status) >= 300 ? outcome.detail : undefined
      failure = { ...outcome, name: `login: ${outcome.name}`, failed: true, detail }
      if (isTransient(result)) wait = AFTER_OUTAGE
      break
    }
    const values = Object.fromEntries(Object.entries(visitor.values).filter(([name]) => !BUILT_IN.includes(name)))
    for (const secret of [...Object.values(values), ...visitor.cookies]) keepSecret(asText(secret ?? ''))
    return { values, jar: visitor.jar, worked: new Set(), failure, retryAt: performance.now() + wait }
  }
}
