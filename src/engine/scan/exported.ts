// For each finding, an ordinary experiment that fails for it and passes once it is fixed.
import { stringify } from 'yaml'
import { withScanDefaults } from '../../config/scan.js'
import { variablesNote, withSecretVariables } from '../../config/secret-variables.js'
import { displayPath } from '../../config/text.js'
import type { Finding } from '../../scan/accepted.js'
import type { Experiment } from '../../model/experiment.js'
import type { ScanSettings } from '../../model/scan.js'
import { happening, hasTrait } from '../../scan/case.js'
import { down } from '../../scan/trials/down.js'
import type { Secrets } from '../../runtime/secrets.js'
import { declarable } from '../../scan/names.js'
import { formatEndpoint, isRecord, isUnixSocket } from '../../schema/fields.js'
import { formatDuration } from '../../schema/units.js'
import { EXPERIMENTS, EXPORT_MARK } from '../own-files.js'
import type { ReportFolder } from '../report-folder.js'
import type { Entry } from './inventory.js'

// Beyond the time that a request may wait or the outage lasted.
const SPARE = 5000

interface Place extends Pick<ScanSettings, 'patience'> {
  cwd: string
  environment?: string
  /** The user cannot become root, which a written network fault takes. */
  isRootless?: boolean
  /** All of the scan's findings, and the names of all its dependencies. */
  others?: Finding[]
  names?: string[]
}

function declare({ dependency, client }: Entry, isComposed: boolean) {
  const { variable, readsHttp } = dependency
  const name = declarable(dependency.name)
  if (variable) return { name, env: variable.name }
  const address = `${readsHttp ? 'http://' : ''}${formatEndpoint(dependency)}`
  return { name, address, ...(client !== undefined && !isComposed && { client }) }
}

/** The keys of an experiment with the one fault. */
function withFault(
  { dependency, sign: { trial, test } }: Finding,
  entry: Entry,
  experiment: Experiment,
  { patience }: Place,
) {
  const { parameters, probes, compose, baseline } = experiment
  const written = withScanDefaults(isRecord(parameters) ? parameters : {}, patience)
  const declared: unknown[] = Array.isArray(written.dependencies) ? written.dependencies : []
  const timeouts = probes.map((probe) => (probe.kind === 'request' ? probe.timeout : 0))
  const waits = hasTrait(trial, 'stall') || test.lasts === 'timeout' ? Math.max(...timeouts) : down.lasts({ patience })
  const atItsRate = (probe: unknown, index: number) => {
    const own = probes[index]
    return isRecord(probe) && own?.kind === 'request' ? { ...probe, rate: own.rate } : probe
  }
  return {
    ...written,
    probes: Array.isArray(written.probes) ? written.probes.map(atItsRate) : written.probes,
    baseline: baseline && formatDuration(baseline),
    scan: undefined,
    dependencies: entry.dependency.guessed ? [...declared, declare(entry, compose !== undefined)] : declared,
    faults: [{ ...trial.fault, dependency: declarable(dependency), ...trial.exported, indirect: test.indirect }],
    duration: `${Math.ceil((typeof test.lasts === 'number' ? test.lasts : waits + SPARE) / 1000)}s`,
    success_criteria: test.criteria,
  }
}

/** The keys of the scan itself, with that dependency alone and its other findings accepted. */
function narrowed(finding: Finding, { parameters }: Experiment, { others = [], names = [] }: Place) {
  const written = isRecord(parameters) ? parameters : {}
  const { dependency } = finding
  const settings = isRecord(written.scan) ? written.scan : {}
  const ignored: unknown[] = Array.isArray(settings.ignore) ? settings.ignore : []
  const known = others
    .filter((other) => other.dependency === dependency && other !== finding)
    .map((other) => ({ dependency, finding: other.finding, reason: 'It has a file of its own' }))
  return {
    ...written,
    scan: { ...settings, ignore: [...ignored, ...names.filter((name) => name !== dependency)], known },
  }
}

/** Only a scan can break a Unix socket, wait for a rare use, or do without root. For those, the file is the scan, narrowed. */
export function experimentFor(finding: Finding, entry: Entry, experiment: Experiment, place: Place): object {
  const { compose, target } = experiment
  const { dependency, sign } = finding
  const needsScan = isUnixSocket(entry.dependency) || sign.waitedForUse === true || place.isRootless
  const keys = needsScan ? narrowed(finding, experiment, place) : withFault(finding, entry, experiment, place)
  const shown = (file: string) => displayPath(place.cwd, file)
  return {
    name: `When ${happening(dependency, sign.trial)}, ${sign.finding.promise}`,
    description: finding.hint,
    target: { ...target, environment: target.environment ?? place.environment },
    ...Object.fromEntries(Object.entries(keys).filter(([key]) => !['name', 'description', 'target'].includes(key))),
    compose: Array.isArray(compose) ? compose.map(shown) : compose && shown(compose),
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
