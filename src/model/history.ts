// Everything that happened in a trial, as plain data on one clock. The judge needs nothing else.
import type { FaultTraits } from './fault.js'
import type { Block } from './histogram.js'
import type { Gauge, RequestProbe, Verification } from './probe.js'
import type { CheckRun, MeasuredPhase, Phase, Problem } from './result.js'
import type { Verdict } from './verdict.js'

export const TIMED_OUT = 'timeout'

/** The width of a slice, until there are so many that old ones are merged. */
export const SLICE = 50

/** Its `end` is Infinity while it lasts. */
export interface Period {
  start: number
  end: number
}

export interface Span extends Period {
  name: Phase
  /** It ran its whole course. */
  whole?: boolean
}

/** A part of a 2xx that is not as it was in every answer of the baseline. */
export interface Change {
  path: string
  how: 'became 0' | 'empty' | 'missing' | 'changed'
}

/** The requests that started from `start` to `end`. None reaches across the edge of a phase or a fault. */
export interface Slice extends Block, Period {
  /** Requests that are still in flight, and in no other figure. */
  pending: number
  /** When the last answer came, if one has. A timeout is no answer. */
  lastAnswer: number
  outcomes: Map<string, number>
  /** The `size` of its smallest answer, or Infinity. */
  smallest: number
  /** One for each time that it was seen, if answers are read. */
  changes?: Change[]
  /** Successes that came only after a fault was lifted, by the time of that lifting. */
  late: { lifted: number; outcome: string; count: number }[]
}

export interface RequestHistory {
  probe: Pick<RequestProbe, 'name' | 'type' | 'rate' | 'timeout' | 'judgesRedirects'>
  /** In order of time, and bounded in number. */
  slices: Slice[]
  /** The outcomes that it has seen, by whether they are errors. */
  successes: string[]
  failures: string[]
  /** The failures that the probe took for successes, but that led elsewhere than the baseline's requests. */
  misdirected?: string[]
  examples: { time: number; outcome: string; text: string }[]
  /** How late each request started. */
  lag: Block
  /** For a journey, each of its requests. They are shown, and not judged. */
  steps?: RequestHistory[]
}

export type GaugeSample =
  | {
      time: number
      min: number
      max: number
      avg: number
      sum: number
      stale?: boolean
      empty?: boolean
      /** For a rate: how long from `time` on it stands for. */
      length?: number
      error?: undefined
    }
  | { time: number; error: string }

export interface GaugeHistory {
  gauge: Omit<Gauge, 'open'>
  samples: GaugeSample[]
}

/** One look at a fault on one site. */
export interface Evidence {
  /** `weak`: it acts, but not as asked. `lost`: something else took it away. `unknown`: the look itself failed. */
  state: 'on' | 'weak' | 'off' | 'lost' | 'unknown'
  text: string
  /** For a fault that acts on traffic: the packets or requests that it has met so far. */
  traffic?: number
}

/** So many messages or packets in so many milliseconds. */
export interface Traffic {
  count: number
  length: number
  /** It came in bursts, unlike the probes' requests. */
  isUneven?: boolean
}

/** How much of its traffic the thing that a fault breaks owes to the probes. */
export interface Use {
  /** In the baseline, or why that could not be counted. */
  probed: Traffic | { error: string }
  /** Since then: just before the probes paused, or with only checks, through the trial. */
  lately?: Traffic
  /** While the probes paused. */
  paused: Traffic[]
  /** Why a count after the baseline failed. */
  uncounted?: string
}

export interface FaultHistory extends FaultTraits {
  /** Its own name, else its type. */
  name: string
  /** The same for a sentence: in quotes, if it is the user's. */
  label: string
  /** From when it could do harm until it was lifted. Absent if it was never applied. */
  window?: Period
  /** When the first step towards it was taken. */
  beganAt?: number
  /** When it was in place on all its sites. */
  appliedAt?: number
  removedAt?: number
  sites: { label: string; readings: (Evidence & { time: number })[] }[]
  /** `done` also when there was nothing to undo. */
  undo: 'done' | 'failed' | 'unknown'
  /** The names of the processes that it is meant to end. */
  ends: string[]
  /** The probes are not expected to use what it breaks. */
  indirect?: boolean
  /** Absent if it breaks nothing whose traffic can be counted. */
  use?: Use
}

export interface CheckHistory extends Omit<CheckRun, 'duration'>, Period {
  /** It is the one run of a check with `when: after`, and not a try that shows recovery. */
  audit?: boolean
  name: string
  phase: MeasuredPhase
}

export interface Exit {
  time: number
  /** Only its parent learns this, so it is absent for a process that was running already, and for a `program`. */
  code?: number
  /** One of a command's programs, if it was that which crashed, and the command hid it. */
  program?: string
  /** From what it printed just before: the line that best says why, and the lines around that. */
  error?: string
  excerpt: string
}

export interface ProcessHistory {
  name: string
  kind: 'command' | 'container'
  /** A target container, or one of its project, that is not of the experiment's `compose`. It may be ill beforehand. */
  bystander?: boolean
  /** Its pid, or the container's id. */
  id: string
  exits: Exit[]
  /** A command's programs that ended with no word of why, and whose status a shell kept to itself. */
  unexplained?: { time: number; program: string }[]
  /** When it was started again. */
  restarts: number[]
  /** Masked and capped. It is filled in when the trial ends. */
  output: string
}

/** Something that ended the trial early or went wrong in it, with the verdict that it calls for. */
export interface Interruption extends Problem {
  verdict: Verdict
  /** Nothing that failed can be held against the service, as when the probes measured another program. */
  excusesFailures?: boolean
}

export interface History {
  /** When it was taken. All times are milliseconds since the probes started. */
  now: number
  /** When this trial began. What lies between the baseline and then belongs to earlier trials on the same stage. */
  began: number
  phases: Span[]
  faults: FaultHistory[]
  requests: RequestHistory[]
  gauges: GaugeHistory[]
  checks: CheckHistory[]
  /** By probe, once its writes have been read back. */
  verifications?: Record<string, Verification>
  processes: ProcessHistory[]
  interruptions: Interruption[]
}

export const spanOf = ({ phases }: Pick<History, 'phases'>, name: Phase) => phases.find((span) => span.name === name)

export const slicesIn = (slices: Slice[], period: Period | undefined) =>
  period ? slices.filter(({ start }) => start >= period.start && start < period.end) : []

/** Whether every request that started before this time has its outcome. */
export const isSettled = ({ requests }: Pick<History, 'requests'>, time: number) =>
  requests.every(({ slices }) => slices.every(({ start, pending }) => pending === 0 || start >= time))

export function outcomesOf(slices: Slice[]): Map<string, number> {
  const all = new Map<string, number>()
  for (const { outcomes } of slices) {
    for (const [outcome, count] of outcomes) all.set(outcome, (all.get(outcome) ?? 0) + count)
  }
  return all
}
