// A run's events as lines for a log or a terminal.
import type { RunEvent, TrialProgress } from '../model/events.js'
import { formatDuration, formatPercent } from '../schema/units.js'
import { plain, renderExperiment } from './text.js'
import { join } from './wording.js'

type Progress = Extract<RunEvent, { type: 'progress' }>

const LOG_INTERVAL = 10_000

const timeLeft = (left: number) => `${formatDuration(Math.ceil(left / 1000) * 1000 || 1000)} left`

export function trialsLine({ done, total, left, running }: TrialProgress): string {
  const now = running.length > 2 ? `${running.length} running` : plain(running.join(', '))
  return `  ${join([`${done} of ${total} trials`, `about ${timeLeft(left)}`, now], ' · ')}`
}

export function progressLine({ phase, left, latency, errorRate, waitingFor }: Progress): string {
  const parts = [
    waitingFor === undefined ? phase : `waiting for ${plain(waitingFor)}`,
    left !== undefined && timeLeft(left),
    latency !== undefined && `p95 ${formatDuration(latency)}`,
    errorRate !== undefined && `errors ${formatPercent(errorRate)}`,
  ]
  return `  ${join(parts, ' · ')}`
}

const isBare = ({ left, latency, errorRate, waitingFor }: Progress) =>
  (left ?? latency ?? errorRate ?? waitingFor) === undefined

/** Turns each event into the text for a plain log, if it has any. Progress shows only every ten seconds. */
export function logLines(color: boolean, now: () => number): (event: RunEvent) => string | undefined {
  let shownAt = 0
  return (event) => {
    const isEarly = now() - shownAt < LOG_INTERVAL
    if (event.type === 'progress' ? isEarly || isBare(event) : event.type === 'trials' && isEarly) return undefined
    shownAt = now()
    switch (event.type) {
      case 'progress':
        return progressLine(event)
      case 'trials':
        return trialsLine(event)
      case 'phase':
        return `  ${event.phase}${event.length ? ` (${formatDuration(event.length)})` : ''}`
      case 'step':
        return `  ${plain(event.text)}`
      case 'experiment':
        return `Experiment: ${plain(event.name)}`
      case 'outcome':
        return `\n${renderExperiment(event.result, { color })}\n`
      case 'warning':
        return `Warning: ${plain(event.message)}`
    }
  }
}
