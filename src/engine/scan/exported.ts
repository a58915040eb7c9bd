// For each finding, an ordinary experiment that fails for it and passes once it is fixed.
import { stringify } from 'yaml'
import { withScanDefaults } from '../../config/scan.js'
import { variablesNote, withSecretVariables } from '../../config/secret-variables.js'
import { displayPath } from '../../config/text.js'
import type { Finding } from '../../scan/accepted.js'
import type { Experiment } from '../../model/experiment.js'
import { happening, outageOf, TRIAL_FAULTS, type FindingKind, type ScanSettings } from '../../model/scan.js'
import type { Secrets } from '../../runtime/secrets.js'
import { formatEndpoint, isRecord } from '../../schema/fields.js'
import { formatDuration } from '../../schema/units.js'
import { EXPERIMENTS, EXPORT_MARK } from '../own-files.js'
import type { ReportFolder } from '../report-folder.js'
import type { Entry } from './inventory.js'

// Beyond the time that a request may wait or the outage lasted.
const SPARE = 5000

const PROMISES: Record<FindingKind, string> = {
  now_required: 'no request fails',
  crash: 'nothing crashes',
  bad_write: 'every acknowledged write is read back',
  no_recovery: 'the service recovers',
  hang: 'every request is answered',
  spillover: 'other requests go on',
  retry_storm: 'retries stay few',
}

function criteriaFor({ finding, sign }: Finding, { recovery_timeout }: Experiment): string[] {
  switch (finding) {
    // The verdict itself holds that nothing crashed, and `verify` is a criterion already.
    case 'crash':
    case 'no_recovery':
    case 'bad_write':
      return [`recovery_time < ${formatDuration(recovery_timeout)}`]
    case 'hang':
      return sign.probes.map((probe) => `${probe}.timeouts == 0`)
    case 'spillover':
    case 'now_required':
      return sign.probes.map((probe) => `${probe}.error_rate < 2%`)
    case 'retry_storm':
      return [`${sign.limit?.gauge} < ${Math.round(sign.limit?.rate ?? 0)}/s`]
  }
}

function declare({ dependency, dialler }: Entry, isComposed: boolean) {
  const { name, variable, readsHttp } = dependency
  if (variable) return { name, env: variable.name }
  const address = `${readsHttp ? 'http://' : ''}${formatEndpoint(dependency)}`
  return { name, address, ...(dialler !== undefined && !isComposed && { client: dialler }) }
}

export function experimentFor(
  finding: Finding,
  entry: Entry,
  experiment: Experiment,
  { patience, cwd, environment }: Pick<ScanSettings, 'patience'> & { cwd: string; environment?: string },
): object {
  const { parameters, compose, target } = experiment
  const { dependency, trial } = finding
  const written = withScanDefaults(isRecord(parameters) ? parameters : {}, patience)
  const kept = Object.entries(written).filter(([key]) => !['name', 'description', 'scan', 'target'].includes(key))
  const declared: unknown[] = Array.isArray(written.dependencies) ? written.dependencies : []
  const shown = (file: string) => displayPath(cwd, file)
  const timeouts = experiment.probes.map((probe) => (probe.kind === 'request' ? probe.timeout : 0))
  const waits =
    trial === 'hang' || ['hang', 'now_required'].includes(finding.finding)
      ? Math.max(...timeouts)
      : outageOf({ patience })
  const repeated = trial === 'reset' && { every: '2s' }
  // An idle connection or a worker's is enough for a crash.
  const indirect = finding.finding === 'crash' && { indirect: true }
  return {
    name: `When ${happening(dependency, trial)}, ${PROMISES[finding.finding]}`,
    description: finding.hint,
    target: { ...target, environment: target.environment ?? environment },
    ...Object.fromEntries(kept),
    compose: Array.isArray(compose) ? compose.map(shown) : compose && shown(compose),
    dependencies: entry.dependency.guessed ? [...declared, declare(entry, compose !== undefined)] : declared,
    faults: [{ ...TRIAL_FAULTS[trial], dependency, ...repeated, ...indirect }],
    duration: `${Math.ceil((finding.sign.limit?.over ?? waits + SPARE) / 1000)}s`,
    success_criteria: criteriaFor(finding, experiment),
  }
}

export class ExportedFiles {
  constructor(
    private readonly folder: ReportFolder,
    private readonly secrets: Secrets,
  ) {}

  /** Removes those of an earlier run. */
  clear(): void {
    this.folder.clearExports()
  }

  /** One that a shard has exported. */
  copy(stem: string, text: string): string {
    return this.folder.add(`${EXPERIMENTS}/${stem}`, '.yml', text)
  }

  /** Returns its path from the report folder. */
  write(stem: string, experiment: object): string {
    const { document, variables } = withSecretVariables(experiment, this.secrets)
    const text = stringify(document, { lineWidth: 0, aliasDuplicateObjects: false })
    return this.copy(stem, EXPORT_MARK + variablesNote(variables) + text)
  }
}
