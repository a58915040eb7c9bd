import type { Unit } from '../schema/units.js'
import type { Variables } from './environment.js'

/** A user's shell script on this machine. It cannot outlive this process. What it gives of its output is masked. */
export interface Script {
  pid?: number
  /** Its exit status; 127 when it could not start. */
  exited: Promise<number>
  /** The last few kilobytes that it has printed. */
  output(): string
  /** What it has printed in the last few seconds, or so many milliseconds. */
  recent(span?: number): string
  /** All that it has printed, less the middle if that is very much. */
  log(): string
  /** Those that are running of all that it started, daemons included. */
  processes(): { pid: number; name: string; parent: number }[]
  /** Ends it and its children, after a time to exit by themselves. */
  stop(grace: number): Promise<void>
}

/** For each kind of script, the command that puts it into a sandbox. A check shares only the service's process ids. */
type Launchers = Record<'service' | 'check', string[]>

export interface ExecContext {
  cwd: string
  env: Variables
  monitoringUrl?: string
  /** The probes' answers are compared with each other. */
  readsAnswers?: boolean
  /** What checks get in place of some of `env`. */
  forChecks?: Variables
  launchers?: Launchers
  /** For a copy of the service: the port on loopback that stands for an address of its own. None if nothing listens there. */
  outerPortOf?: (address: { host: string; port: number }) => Promise<number | undefined>
  launch: (script: string, variables?: Variables, as?: keyof Launchers) => Script
  /** From now on this is masked too. */
  keepSecret: (value: string) => void
  /** The same for one of very many, as when each journey gets a token. */
  keepPassingSecret: (value: string) => void
  /** The same for the secrets among a container's variables. Its name stays readable. */
  keepSecretsOf: (container: { name: string; variables: Variables }) => void
  /** A value of the run's own making that a report names stays readable. */
  keepReadable?: (value: string) => void
  /** Makes outside text readable and takes the secrets out. It must come before any cut, which could halve one. */
  mask: (text: string) => string
}

/** By path: each part of an answer, as JSON. `more` is there if it has too many to list. */
export type Fields = Map<string, string>

export interface Outcome {
  /** Its kind, such as 200, ECONNRESET or exit 1. */
  name: string
  failed: boolean
  /** It was given up for taking too long. */
  timedOut?: boolean
  /** The bytes in the body of a 2xx that has an end. */
  size?: number
  /** The parts of such a body, if answers are read. */
  fields?: Fields
  /** What the service said. It is asked only for the few that become examples. */
  detail?: () => string
}

export interface Sender {
  /** Starts one request and calls `done` once. Returns a way to give it up, which may know what it is waiting for. */
  send(done: (outcome: Outcome) => void): (() => void) & { waitsFor?: () => string }
  /** Reads back the writes that were acknowledged from that time on. It works after `close` too. */
  verify?: (since: number, signal: AbortSignal) => Promise<Verification>
  close(): void
}

/** Where a probe of several steps records each of them. */
export interface Tracker {
  now: () => number
  /** Returns what to call when the step ends: with nothing, if it was only cut short. */
  begin(step: number): (outcome?: Outcome) => void
}

export const FLAWS = ['lost', 'doubled', 'changed', 'unanswered'] as const
export type Flaw = (typeof FLAWS)[number]

export interface Verification extends Record<Flaw, number> {
  acknowledged: number
  /** Those that `verify` was sent for. */
  read: number
  /** When each of those was written. */
  times: number[]
  /** Writes that `verify` cannot tell from an earlier one. */
  alike: number
  /** Journeys that failed between two writes, and whose earlier write, that of `step`, `verify` cannot find. */
  unseen?: { step: string; count: number }
  /** Writes that took a retry, and of which only the last try is read. */
  retried: number
  /** The earliest few of each kind. `time` is when it was written. */
  examples: { flaw: Flaw; time: number; request: string; found: string }[]
}

/** What the probes call themselves, by which a scan knows their requests further on. */
export const USER_AGENT = 'chaos-action'

export interface RequestProbe {
  kind: 'request'
  name: string
  type: string
  /** Requests a second. */
  rate: number
  timeout: number
  /** Where its requests go. */
  host?: string
  port?: number
  /** For a single request: its method, and its URL's path. */
  method?: string
  path?: string
  /** For a journey: the name of each request, and where it goes. */
  steps?: { name: string; host: string; port: number; expectsStatus: boolean }[]
  /** It reads its writes back afterwards. */
  verifies?: boolean
  /** What is valid in it, but will not do what its author thinks. Each continues "The probe NAME". */
  doubts?: string[]
  /** It only connects. */
  connectsOnly?: true
  /** The file says which statuses are right. */
  expectsStatus?: boolean
  /** The baseline decides whether a redirect is an error. */
  judgesRedirects?: boolean
  open(execContext: ExecContext, tracker?: Tracker): Promise<Sender>
}

export interface GaugeReading {
  /** One for each series or target. */
  values: number[]
  /** True when the values may come from before the phase began. */
  stale?: boolean
  /** True when nothing was found, and the probe's settings say to count that as 0. */
  empty?: boolean
  /** Why the values may mean nothing. They count only once a later reading comes without a doubt. */
  doubt?: string
}

/** Gets the time since the faults last began or ended, if they have. Throws when there is no data. */
export type ReadGauge = (since: number | undefined, signal: AbortSignal) => Promise<GaugeReading>

export interface Gauge {
  kind: 'gauge'
  name: string
  unit: Unit
  interval: number
  /** A sample counts for a phase only this long after the phase began. */
  lag: number
  /** Each reading counts events since the last one, so a phase is judged on their sum. */
  counter?: true
  /** Each reading is a running total, and the samples are its growth in a second. */
  rate?: true
  open(execContext: ExecContext): Promise<ReadGauge>
}

export type Probe = RequestProbe | Gauge

/** Where each of the requests of one sample goes. */
export const destinationsOf = ({ steps, host, port = 0 }: RequestProbe) =>
  steps ?? (host === undefined ? [] : [{ host, port }])
