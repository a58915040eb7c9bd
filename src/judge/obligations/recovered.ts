// The service came back, and stayed back.
import type { History } from '../../model/history.js'
import { formatDuration } from '../../schema/units.js'
import type { Recovery } from '../recovery/assess.js'
import type { Obligation } from './obligation.js'

const NOTICEABLE = 1000

/** A sentence on TCP's back-off, if that can explain why recovery took so long. Else nothing. */
export function backOff({ faults }: History, recovery: Recovery | undefined): string {
  const lengths = faults.flatMap(({ dropsPackets, window }) =>
    dropsPackets && window ? window.end - window.start : [],
  )
  const longest = Math.max(0, ...lengths)
  const waited = recovery ? recovery.after.start - recovery.over : 0
  if (longest === 0 || waited < NOTICEABLE || waited > longest + NOTICEABLE) return ''
  return ` After ${formatDuration(longest)} of dropped packets, TCP's back-off alone can delay recovery by as long again.`
}

export const recovered: Obligation = ({ experiment, history, recovery }) => {
  if (recovery?.state !== 'done' && recovery?.state !== 'overdue') {
    return [
      {
        verdict: 'inconclusive',
        message: 'The run ended before the service was seen to stay recovered.',
        unseen: true,
      },
    ]
  }
  const { state, problems, over } = recovery
  if (problems.length === 0) return []
  const seen = problems.map(({ problem }) => problem).join('; ')
  if (problems.every(({ blind }) => blind)) {
    const onPods = history.faults.some(({ takesPods }) => takesPods)
    const hint = `Check that ${onPods ? "the cluster's API server" : 'its source'} is up and can be reached from here.`
    return [{ verdict: onPods ? 'error' : 'inconclusive', message: seen, hint, kind: 'retryable' }]
  }
  const relapse = Math.min(...problems.map(({ relapsedAt = Infinity }) => relapsedAt))
  let message = `The service did not recover within ${formatDuration(experiment.recovery_timeout)}: ${seen}.${backOff(history, recovery)}`
  if (state === 'done') message = `The service did not stay recovered: ${seen}.`
  else if (relapse < Infinity)
    message = `The service came back, and broke again about ${formatDuration(relapse - over)} after the faults: ${seen}.`
  const hint =
    'Look for what stays broken once the fault is gone. `recovery_timeout` and `recovered_when` say what to wait for.'
  return [{ verdict: 'failed', message, hint }]
}
