// Ends the wait for a scanned service as soon as it is clear that it will not be ready.
import { notReady, readinessHint } from '../../judge/baseline.js'
import { lastOutcome, UNAUTHORIZED } from '../../judge/requests.js'
import { ChaosError, NOTHING_INJECTED } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { History } from '../../model/history.js'
import { destinationsOf } from '../../model/probe.js'
import { cpuTimeOf, socketsBeside, socketsOf } from '../../runtime/sockets.js'
import { formatEndpoint, type Endpoint } from '../../schema/fields.js'

// How long each sign must last. A server may answer 404 until its application is deployed, and open a port for metrics first.
const PATIENCE = { ended: 3000, unauthorized: 5000, rejected: 30_000, elsewhere: 8000 }
// A service that uses less than this share of a core is not working on its start.
const IDLE = 0.03
const ASKING = 1000
// These only ask a daemon to start the service, and may end before it listens.
const HANDS_OVER = /\b(docker|docker-compose|podman|systemctl|service|supervisorctl|pm2|launchctl|brew)\s/

const notReadyError = (message: string, hint: string) =>
  new ChaosError(`${message} ${NOTHING_INJECTED}`, hint, { verdict: 'inconclusive' })

async function listenersOf(pids: number[]): Promise<Endpoint[]> {
  const inodes = pids.flatMap((pid) => socketsOf(pid) ?? [])
  const sockets = await socketsBeside(pids.at(-1) ?? 'self')
  return sockets.filter(({ listens, inode }) => listens && inodes.includes(inode)).map(({ local }) => local)
}

/** Whether an HTTP server there knows the path. It is asked only for the headers, so that it changes nothing. */
async function knowsPath({ host, port }: Endpoint, path: string): Promise<boolean> {
  const origin = formatEndpoint({ host: ['0.0.0.0', '::'].includes(host) ? 'localhost' : host, port })
  const { request } = await import('undici')
  const asked = request(`http://${origin}${path}`, { method: 'HEAD', reset: true, signal: AbortSignal.timeout(ASKING) })
  return asked.then(
    ({ statusCode }) => statusCode !== 404,
    () => false,
  )
}

export class ReadinessWatch {
  /** By sign: since when it has held. */
  private readonly since = new Map<keyof typeof PATIENCE, number>()
  private cpu = { time: 0, used: 0 }

  constructor(private readonly experiment: Experiment) {}

  /** `pids` are those of all that the start commands have started. */
  async check(history: History, pids: number[]): Promise<void> {
    const { experiment } = this
    const waiting = history.requests.filter(({ successes }) => successes.length === 0)
    const all = (outcome: RegExp) => waiting.length > 0 && waiting.every((one) => outcome.test(lastOutcome(one)))
    const lasts = (sign: keyof typeof PATIENCE, holds: boolean) => {
      if (!holds) this.since.delete(sign)
      else if (!this.since.has(sign)) this.since.set(sign, history.now)
      return history.now - (this.since.get(sign) ?? Infinity) >= PATIENCE[sign]
    }
    const isRejected = [lasts('unauthorized', all(UNAUTHORIZED)), lasts('rejected', all(/(^|: )4(?!29)\d\d\b/))]
    if (isRejected.includes(true))
      throw notReadyError(
        `The service turns the probes away (${notReady(history).join('; ')}).`,
        readinessHint(experiment, history),
      )

    const probe = experiment.probes.find(({ name }) => name === waiting[0]?.probe.name)
    const [wanted] = probe?.kind === 'request' ? destinationsOf(probe) : []
    const commands = experiment.background
    const isClosed = all(/ECONNREFUSED/) && commands.length > 0 && !commands.some(({ run }) => HANDS_OVER.test(run))
    if (lasts('ended', isClosed && pids.length === 0))
      throw notReadyError(
        `The start command ended, and nothing listens on ${wanted?.port}.`,
        'Give the command that runs the server. Its output is in the reports.',
      )
    if (!lasts('elsewhere', isClosed && this.isIdle(history.now, pids)) || !wanted) return
    this.since.delete('elsewhere')
    for (const listener of await listenersOf(pids)) {
      if (!(await knowsPath(listener, (probe?.kind === 'request' && probe.path) || '/'))) continue
      const [got, asked] =
        listener.port === wanted.port ? [listener, wanted].map(formatEndpoint) : [listener.port, wanted.port]
      throw notReadyError(`The service listens on ${got}, not ${asked}.`, "Correct the URL, or the service's port.")
    }
  }

  /** Since the last call. */
  private isIdle(time: number, pids: number[]): boolean {
    const before = this.cpu
    this.cpu = { time, used: pids.reduce((sum, pid) => sum + cpuTimeOf(pid), 0) }
    return Math.abs(this.cpu.used - before.used) <= IDLE * (time - before.time)
  }
}
