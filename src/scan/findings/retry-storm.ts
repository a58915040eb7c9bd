import { total } from '../../judge/requests.js'
import { gaugesOf } from '../../model/dependency.js'
import type { Experiment } from '../../model/experiment.js'
import { formatValue } from '../../schema/units.js'
import { hasTrait, soundTry } from '../case.js'
import { declarable } from '../names.js'
import { countOf, type Reading } from '../reading.js'
import type { FindingType } from './finding-type.js'

// A retry storm is more than this multiple of the usual load.
const STORM = 5
// An experiment judges a fault's average, which may be only four fifths of the storm. This share leaves room for noise.
const EXPORTED_SHARE = 0.7

/** The commands a second that the dependency gets at the probes' full rate. */
function commandRate({ probes }: Experiment, { traffic = 0, calls = {} }: Partial<Reading> = {}): number {
  const ofProbes = total(probes, (probe) => (probe.kind === 'request' ? probe.rate * countOf(calls[probe.name]) : 0))
  return Math.max(traffic, ofProbes)
}

export const retryStorm: FindingType = {
  id: 'retry_storm',
  promise: 'retries stay few',
  // It is the same retry loop, whichever trial sets it off.
  confirmsAcrossTrials: true,
  detect({ trial, load }, { experiment, subject, readings }) {
    if (!load || !hasTrait(trial, 'stall', 'outage')) return undefined
    // A client of Redis, say, may connect once for each command while that is down. That is no more than its usual load.
    const usual = subject.isHttp
      ? load.usual
      : Math.max(load.usual, commandRate(experiment, soundTry(readings, 'delay')))
    if (!usual || load.rate <= STORM * usual) return undefined
    const what = load.of === 'calls' ? 'calls' : 'connects'
    const limit = Math.round(Math.min(STORM * usual, EXPORTED_SHARE * load.rate))
    return {
      isSure: false,
      effect: `it got ${Math.round(load.rate / usual)}× the ${what}: ${formatValue(Math.round(load.rate), 'per_second')}`,
      test: { criteria: [`${gaugesOf(declarable(subject.name))[load.of]} < ${limit}/s`], lasts: load.showsIn },
    }
  },
  fix: (name) =>
    `Make fewer retries to ${name}, as with a retry budget or a circuit breaker. A growing, jittered back-off calms reconnects, but only delays retried calls.`,
}
