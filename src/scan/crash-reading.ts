// Whether a process of the service ended in a trial, and how.
import { describeExit } from '../judge/obligations/alive.js'
import { spanOf, type Exit, type History } from '../model/history.js'
import { namesError } from '../runtime/output.js'

// A crash this soon after a fault met traffic is that fault's. So may be an exit whose status is not known, for longer.
export const AT_ONCE = { crash: 250, unexplained: 1000 }
// For an unhandled 'error' event, Node's message names only the connection's error, and not the missing listener.
const UNHANDLED = /^Emitted 'error' event(?: on (\w+))?/m
// Which of these a client gets depends on the moment at which its connection broke.
const BROKEN =
  /\b(ECONNRESET|ECONNREFUSED|EPIPE)\b|socket hang up|other side closed|broken pipe|connection (reset|refused|closed|terminated|aborted|lost)|closed the connection|terminating connection|socket closed/i
// The same goes for the write that a failover refused.
const READ_ONLY = /read.only (replica|transaction|option)/i
// A time, an address, an id or a count.
const PASSING = /[\w.:/+-]*\d[\w.:/+-]*/g
const STATUS = /^[45]\d\d[.:]?$/
const LONGEST_ERROR = 120

/** An error in a form that is the same on every run. */
export function generalError(error: string): string {
  if (BROKEN.test(error)) return 'a broken connection'
  if (READ_ONLY.test(error)) return 'a read-only connection'
  return (
    error
      .replace(PASSING, (word) => (STATUS.test(word) ? word : '*'))
      // A file would read that as a variable.
      .replaceAll('${', '{')
      .replace(/\s+/g, ' ')
      .slice(0, LONGEST_ERROR)
      .trim()
  )
}

/** The missing listener is the bug, whichever error it lets through. A last line that names no error is just the log's. */
function errorOf(name: string, { error = '', excerpt }: Exit): string {
  const [unhandled, emitter] = UNHANDLED.exec(excerpt) ?? []
  if (unhandled) return `Unhandled 'error' event${emitter ? ` on ${emitter}` : ''}`
  return generalError(namesError(error) ? error : `${name} ended`)
}

export interface Crash {
  message: string
  /** The start of the message, such as "api crashed". */
  event: string
  /** What tells it from other crashes. */
  error: string
  /** Its output named an error. */
  isExplained?: boolean
  how: string
  output: string
  isFailure: boolean
  status?: Exit['code']
  /** It was a container's, for which Docker gave no log. What a start command prints is never lost. */
  lacksLog?: boolean
  time: number
  /** It did not come as soon as the fault met traffic, so it may be the late effect of an earlier one. */
  isLate?: boolean
}

/** Any exit counts, since a server has no reason to end. */
export function crashIn(history: History): Crash | undefined {
  const since = spanOf(history, 'baseline')?.start ?? 0
  const exits = history.processes.flatMap(({ name, kind, exits }) => exits.map((exit) => ({ name, kind, exit })))
  const [first] = exits.filter(({ exit }) => exit.time >= since).sort((a, b) => a.exit.time - b.exit.time)
  if (!first) return undefined
  const { name, kind, exit } = first
  const faults = history.faults.map((fault) => ({ ...fault, label: 'the fault' }))
  const how = describeExit('It', { ...exit, error: undefined }, { ...history, faults })
  const cause = [UNHANDLED.test(exit.excerpt) && "Unhandled 'error' event", exit.error].filter(Boolean)
  const event = `${name} ${exit.code === 0 ? 'ended' : 'crashed'}`
  return {
    message: [event, ...cause].join(': '),
    event,
    error: errorOf(name, exit),
    isExplained: namesError(exit.error),
    how,
    output: exit.excerpt.trim(),
    isFailure: exit.code !== 0,
    status: exit.code,
    lacksLog: kind === 'container' && exit.excerpt.trim() === '',
    time: exit.time,
  }
}

/** A program whose status a shell kept to itself ended as the fault met it, and none has ended at another time. */
export function silentEndIn({ processes }: History, met: number): Crash | undefined {
  const ends = processes.flatMap(({ name, unexplained = [] }) => unexplained.map((end) => ({ name, ...end })))
  const [first] = ends.filter(({ time }) => time >= met)
  if (!first || first.time > met + AT_ONCE.unexplained || ends.some(({ time }) => time < met)) return undefined
  const { name, program, time } = first
  const how = `Its ${program} ended as the fault began, without a word, and its shell did not pass its status on.`
  const message = `${name} lost its ${program}`
  return { message, event: message, error: generalError(message), how, output: '', isFailure: false, time }
}
