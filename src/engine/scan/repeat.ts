// The ways to repeat a finding: a command, and a file that guards against it. Both are the scan, narrowed to its trial.
import { flagsOf } from '../../config/scan-flags.js'
import { withSecretVariables } from '../../config/secret-variables.js'
import { INLINE } from '../../config/select.js'
import { displayPath } from '../../config/text.js'
import type { Experiment } from '../../model/experiment.js'
import type { FindingResult } from '../../model/scan.js'
import type { Secrets } from '../../runtime/secrets.js'
import { words } from '../../runtime/shell.js'
import type { Finding } from '../../scan/accepted.js'
import { hasTrait } from '../../scan/case.js'
import { TRIALS } from '../../scan/trials/registry.js'
import { isRecord } from '../../schema/fields.js'
import type { Request } from '../request.js'

// Beyond the time at which a late crash came.
const SPARE = 10_000

type Document = Record<string, unknown>
type Place = Pick<Request, 'environment' | 'safetyConfig'> & { cwd: string }

/** The keys of `scan` that leave only what shows the finding. */
function narrowingTo({ dependency, sign: { finding, trial, reading } }: Finding): { trials: string[]; watch?: string } {
  // Only a delay and a stall tell that a dependency is used so rarely that an outage has to wait for that.
  const isPatient = reading.waitsForUse && !hasTrait(trial, 'stall')
  const needs = [...(finding.needs ?? []), ...(isPatient ? (['delay', 'stall'] as const) : [])]
  const trials = TRIALS.filter((one) => one === trial || hasTrait(one, ...needs)).map(({ id }) => `${dependency}/${id}`)
  const lateCrash = reading.watchFor === undefined ? undefined : reading.crash
  return { trials, ...(lateCrash && { watch: `${Math.ceil((lateCrash.time + SPARE) / 1000)}s` }) }
}

/** Work that stalled may begin only after a baseline would have. */
const warmupFor = ({ sign: { reading } }: Finding) =>
  reading.stall && reading.work?.lateBy ? `${Math.ceil(reading.work.lateBy / 1000)}s` : undefined

function narrowed(finding: Finding, { parameters, compose }: Experiment, cwd: string): Document & { scan: Document } {
  const written = isRecord(parameters) ? parameters : {}
  const shown = (file: string) => displayPath(cwd, file)
  return {
    ...written,
    warmup: warmupFor(finding) ?? written.warmup,
    compose: Array.isArray(compose) ? compose.map(shown) : compose && shown(compose),
    scan: { ...(isRecord(written.scan) && written.scan), skip: undefined, ...narrowingTo(finding) },
  }
}

/** It fails for this finding alone: the dependency's `others` are accepted in it. */
export function guardFor(finding: Finding, others: Finding[], experiment: Experiment, place: Place): Document {
  const { dependency, sign, hint } = finding
  const { target } = experiment
  const known = others
    .filter((other) => other.dependency === dependency && other !== finding && other.level === 'error')
    .map((other) => ({ dependency, finding: other.finding, error: other.error, reason: 'It has a file of its own' }))
  const { scan, ...rest } = narrowed(finding, experiment, place.cwd)
  const head = {
    name: `When ${sign.happening}, ${sign.finding.promise}`,
    description: hint,
    target: { ...target, environment: target.environment ?? place.environment },
  }
  const levels = finding.level === 'warning' && { levels: { ...experiment.scan?.levels, [finding.finding]: 'error' } }
  return { ...head, ...rest, ...head, scan: { ...scan, ...levels, known: known.length > 0 ? known : undefined } }
}

/** `guard` is the path of its guard, which repeats a scan that was given as text, or that needs a `warmup`. */
export function commandFor(
  finding: Finding,
  experiment: Experiment,
  { cwd, environment, safetyConfig, secrets, guard }: Place & { secrets: Secrets; guard?: string },
): Pick<FindingResult, 'command' | 'variables'> {
  const { name } = experiment
  const file = guard && warmupFor(finding) ? INLINE : experiment.file
  const { document, variables } = withSecretVariables(narrowed(finding, experiment, cwd), secrets)
  const { trials, watch } = narrowingTo(finding)
  const option = (flag: string, value?: string) => (value === undefined ? [] : [flag, value])
  const { liveness } = (document as { scan: { liveness?: string } }).scan
  const isInFile = file !== '' && file !== INLINE
  const path = isInFile ? file : guard
  const scan =
    file === '' ? ['scan', ...flagsOf(document)] : path && ['run', path, ...(isInFile ? ['--only', name] : [])]
  if (!scan) return {}
  const command = words([
    'chaos-action',
    ...scan,
    ...option('--environment', environment),
    ...option('--safety-config', safetyConfig),
    ...option('--watch', file === '' ? undefined : watch),
    ...option('--liveness', isInFile && finding.sign.reading.health?.liveness?.fails ? liveness : undefined),
    ...trials.flatMap((trial) => ['--trial', trial]),
  ])
  // A reference to a variable stands where a secret would, and must not be masked like one.
  for (const [reference] of command.matchAll(/\$\{\w+(:\?)?\}/g)) secrets.spare(reference)
  return { command, variables: isInFile || variables.size === 0 ? undefined : [...variables.keys()] }
}
