// An experiment with `scan` in place of `faults`.
import { FAULTS } from '../faults/registry.js'
import type { Dependency } from '../model/dependency.js'
import type { Experiment } from '../model/experiment.js'
import { familyOf } from '../model/network.js'
import { destinationsOf } from '../model/probe.js'
import type { ScanSettings } from '../model/scan.js'
import { kindOf } from '../model/target.js'
import { isThisMachine } from '../runtime/this-machine.js'
import { happening } from '../scan/case.js'
import { isNarrowed } from '../scan/selection.js'
import type { TrialType } from '../scan/trials/trial-type.js'
import { isRecord } from '../schema/fields.js'
import { faultSchema, scanSchema } from './experiment-schema.js'
import type { Mistakes } from './mistakes.js'

type Document = Record<string, unknown>

const PROBE_RATE = 10
const READY_TIMEOUT = '3m'
// A scan has no latency limit, so recovery ignores a change in latency below this share of `patience`.
const NOISE_SHARE = 0.1

const NOT_IN_A_SCAN = {
  faults: 'cannot be used beside `scan`, which chooses its own. Keep one of the two.',
  duration: 'has no meaning in a scan, where each trial ends when it is decided. Remove it.',
  known_failure: 'would hide every finding of a scan. List each under `scan.known`.',
  success_criteria: 'has no meaning in a scan, which judges by its findings. Put criteria in an experiment of its own.',
}

function withScanDefaults(document: Document, settings: ScanSettings): Document {
  const { patience } = settings
  const isRequest = (probe: unknown): probe is Document =>
    isRecord(probe) && String(probe.type).trim().toLowerCase() !== 'prometheus'
  const withDefaults = (probe: unknown) => {
    if (!isRequest(probe)) return probe
    const rate = String(probe.type).trim().toLowerCase() === 'command' ? {} : { rate: probe.rate ?? PROBE_RATE }
    return { ...probe, ...rate, timeout: probe.timeout ?? `${patience}ms` }
  }
  const {
    probes,
    baseline = isNarrowed(settings) ? '2s' : '3s',
    noise_floor = `${patience * NOISE_SHARE}ms`,
  } = document
  // A service that is running already has no start to wait for.
  const starts = ['background', 'compose', 'setup'].some((key) => key in document)
  const waiting = starts && { ready_timeout: document.ready_timeout ?? READY_TIMEOUT }
  return {
    ...document,
    ...waiting,
    probes: Array.isArray(probes) ? probes.map(withDefaults) : probes,
    baseline,
    noise_floor,
  }
}

/** The names of the probes whose rate the file leaves to the scan. */
export function fittedProbes({ document, probes }: Experiment): string[] {
  const written: unknown[] = isRecord(document) && Array.isArray(document.probes) ? document.probes : []
  const isOpen = (probe: unknown) => isRecord(probe) && probe.rate === undefined
  return probes.flatMap((probe, index) => (probe.kind === 'request' && isOpen(written[index]) ? probe.name : []))
}

/** The document as the experiment's schema takes it. */
export function prepareScan(document: Document, mistakes: Mistakes): Document {
  for (const [key, message] of Object.entries(NOT_IN_A_SCAN)) if (key in document) mistakes.add([key], message)
  const settings = scanSchema.safeParse(document.scan).data ?? scanSchema.parse({})
  const own = Object.entries(withScanDefaults(document, settings)).filter(([key]) => !(key in NOT_IN_A_SCAN))
  return Object.fromEntries(own)
}

export function checkScan({ probes, checks, target }: Experiment, mistakes: Mistakes): void {
  if (!probes.some(({ kind }) => kind === 'request'))
    mistakes.add(['probes'], 'needs an http or flow probe, to make the service use its dependencies. Add one.')
  if (kindOf(target) !== 'local')
    mistakes.add(['target'], 'cannot have hosts, container or kubernetes in a scan. Keep only environment and service.')
  for (const [index, probe] of probes.entries()) {
    const far =
      probe.kind === 'request' && destinationsOf(probe).find(({ host }) => familyOf(host) && !isThisMachine(host))
    if (far)
      mistakes.add(['probes', index], `goes to ${far.host}, and a scan sees only this machine. Start the service here.`)
  }
  for (const [index, { when }] of checks.entries()) {
    if (when.includes('during'))
      mistakes.add(['checks', index], 'cannot run under the trials of a scan. Give it `when: after`.')
  }
}

/** The experiment that one trial is, for the policy and the planner. `spent` is how long earlier faults were on. */
export function trialOf(
  scan: Experiment,
  dependency: Dependency,
  trial: TrialType,
  duration: number,
  spent: number,
): Experiment {
  const params = faultSchema.parse({ ...trial.fault, dependency: dependency.name })
  const bound = FAULTS.get(params.type)?.bind(params.type, params, 'local')
  if (!bound) throw new Error(`no fault ${params.type}`)
  const fault = {
    ...bound.fault,
    name: happening(dependency.name, trial),
    target: scan.target,
    start_after: 0,
    duration,
  }
  return { ...scan, faults: [fault], dependencies: [dependency], duration: spent + duration }
}
