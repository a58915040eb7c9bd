// An experiment with `scan` in place of `faults`.
import { planRelayed } from '../faults/network/shared/relayed.js'
import { FAULTS } from '../faults/registry.js'
import type { Dependency } from '../model/dependency.js'
import type { Experiment } from '../model/experiment.js'
import type { Fault } from '../model/fault.js'
import { familyOf } from '../model/network.js'
import { destinationsOf, type RequestProbe } from '../model/probe.js'
import type { ScanSettings } from '../model/scan.js'
import { kindOf } from '../model/target.js'
import { http } from '../probes/http.js'
import { hostOf } from '../runtime/proxy.js'
import { isThisMachine } from '../runtime/this-machine.js'
import { happening, type Subject } from '../scan/case.js'
import { crash } from '../scan/findings/crash.js'
import { FINDINGS } from '../scan/findings/registry.js'
import { HEALTH, HEALTH_RATE } from '../scan/health.js'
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
  const { probes, baseline = '3s', noise_floor = `${patience * NOISE_SHARE}ms` } = document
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

/** They get the headers of a probe that goes to the same server. */
export function healthProbes({ scan, document }: Experiment): RequestProbe[] {
  const written: unknown[] = isRecord(document) && Array.isArray(document.probes) ? document.probes : []
  return (['liveness', 'readiness'] as const).flatMap((key) => {
    const url = scan?.[key]
    if (!scan || url === undefined) return []
    const isThere = (other: unknown) =>
      URL.canParse(String(other)) && new URL(String(other)).origin === new URL(url).origin
    const { headers, ca, insecure } = written.filter(isRecord).find((probe) => isThere(probe.url)) ?? {}
    const own = { type: 'http', name: HEALTH[key], url, rate: HEALTH_RATE, timeout: `${scan.patience}ms` }
    return http.schema.parse({ ...own, headers, ca, insecure }) as RequestProbe
  })
}

function checkKnown({ known }: ScanSettings, mistakes: Mistakes): void {
  for (const [index, { finding, error, route }] of known.entries()) {
    const add = (key: string, why: string) => mistakes.add(['scan', 'known', index, key], `${why}. Remove it.`)
    if (error !== undefined && finding !== crash.id) add('error', 'is only for a crash')
    if (route !== undefined && !FINDINGS.some(({ id, hasRoutes }) => id === finding && hasRoutes))
      add('route', `has no meaning for ${finding}, which is the whole service's`)
  }
}

export function checkScan(experiment: Experiment, mistakes: Mistakes): void {
  const { probes, checks, target, scan } = experiment
  if (scan) checkKnown(scan, mistakes)
  for (const key of ['liveness', 'readiness'] as const) {
    const host = scan?.[key] === undefined ? 'localhost' : hostOf(new URL(scan[key]))
    const isProbed = probes.some(
      (probe) => probe.kind === 'request' && destinationsOf(probe).some((one) => one.host === host),
    )
    if (!isThisMachine(host) && !isProbed)
      mistakes.add(['scan', key], `goes to ${host}, and a scan sees only this machine. Give the service's own check.`)
  }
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

function faultOf(given: TrialType['fault']): Fault {
  const params = faultSchema.parse(given)
  const bound = FAULTS.get(params.type)?.bind(params.type, params, 'local')
  if (!bound) throw new Error(`no fault ${params.type}`)
  return bound.fault
}

/** To the policy, it is the fault that is nearest to what the relay does. */
export function faultOn(subject: Subject, trial: TrialType, { scan }: Experiment): Fault & { name: string } {
  const { name } = subject
  const fault = { ...faultOf({ ...trial.fault, dependency: name }), name: happening(subject, trial) }
  const effect = scan && trial.effect?.(subject, scan)
  if (!effect) return fault
  return { ...fault, summary: fault.name, plan: () => Promise.resolve(planRelayed({ dependency: name }, effect)) }
}

/** What the policy is asked before the scan ends what it has started itself. That needs no confirmation. */
export const stopOfService = (): Fault => ({
  ...faultOf({ type: 'process_kill', signal: 'SIGTERM' }),
  confirm: false,
  plan: () => Promise.resolve({ mechanism: 'signal', steps: [] }),
})

/** The experiment that one trial is, for the policy and the planner. `spent` is how long earlier faults were on. */
export function trialOf(
  scan: Experiment,
  dependencies: Dependency[],
  fault: Fault,
  duration: number,
  spent: number,
): Experiment {
  const faults = [{ ...fault, target: scan.target, start_after: 0, duration }]
  return { ...scan, faults, dependencies, duration: spent + duration }
}
