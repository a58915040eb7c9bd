// For each finding, an ordinary experiment that fails for it and passes once it is fixed.
import { stringify } from 'yaml'
import { withScanDefaults } from '../../config/scan.js'
import { variablesNote, withSecretVariables } from '../../config/secret-variables.js'
import { displayPath } from '../../config/text.js'
import type { Finding } from '../../scan/accepted.js'
import type { Experiment } from '../../model/experiment.js'
import type { ScanSettings } from '../../model/scan.js'
import { happening, has } from '../../scan/case.js'
import { down } from '../../scan/trials/down.js'
import type { Secrets } from '../../runtime/secrets.js'
import { formatEndpoint, isRecord } from '../../schema/fields.js'
import { EXPERIMENTS, EXPORT_MARK } from '../own-files.js'
import type { ReportFolder } from '../report-folder.js'
import type { Entry } from './inventory.js'

// Beyond the time that a request may wait or the outage lasted.
const SPARE = 5000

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
  const { dependency, sign } = finding
  const { trial, test } = sign
  const written = withScanDefaults(isRecord(parameters) ? parameters : {}, patience)
  const kept = Object.entries(written).filter(([key]) => !['name', 'description', 'scan', 'target'].includes(key))
  const declared: unknown[] = Array.isArray(written.dependencies) ? written.dependencies : []
  const shown = (file: string) => displayPath(cwd, file)
  const timeouts = experiment.probes.map((probe) => (probe.kind === 'request' ? probe.timeout : 0))
  const waits = has(trial, 'stall') || test.lasts === 'timeout' ? Math.max(...timeouts) : down.lasts({ patience })
  return {
    name: `When ${happening(dependency, trial)}, ${sign.finding.promise}`,
    description: finding.hint,
    target: { ...target, environment: target.environment ?? environment },
    ...Object.fromEntries(kept),
    compose: Array.isArray(compose) ? compose.map(shown) : compose && shown(compose),
    dependencies: entry.dependency.guessed ? [...declared, declare(entry, compose !== undefined)] : declared,
    faults: [{ ...trial.fault, dependency, ...trial.exported, indirect: test.indirect }],
    duration: `${Math.ceil((typeof test.lasts === 'number' ? test.lasts : waits + SPARE) / 1000)}s`,
    success_criteria: test.criteria,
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
