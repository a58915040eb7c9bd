// validate and template: the commands that only read or write a file.
import { validationWarnings } from '../config/doubts.js'
import { isPreset, PRESETS, presetText } from '../config/presets.js'
import { loadExperiments } from '../config/select.js'
import { experimentTemplate } from '../config/template.js'
import { asChaosError, invalid, InvalidInput, problemsOf } from '../model/errors.js'
import { readBackText } from '../model/experiment.js'
import { plain } from '../report/text.js'
import { Secrets } from '../runtime/secrets.js'
import { plural, today } from '../schema/units.js'
import { selectionOf, type Flags } from './options.js'
import { writeOutput } from './output.js'
import { print, printJson, warn } from './terminal.js'

export async function validate(files: string[], flags: Flags): Promise<number> {
  const secrets = new Secrets(process.env)
  const experiments = await loadExperiments(selectionOf(files, flags), {
    cwd: process.cwd(),
    env: process.env,
    secrets,
  }).catch((error: unknown) => Promise.reject(new InvalidInput(secrets.hide(problemsOf(asChaosError(error))))))
  const listed = secrets.hide(
    experiments.map(({ name, file, line, duration, faults, probes, checks, success_criteria, scan }) => ({
      name,
      file,
      line,
      duration,
      faults: faults.map(({ type, summary }) => ({ type, summary })),
      scan: scan && true,
      probes: probes.map((probe) => probe.name),
      criteria: [
        ...success_criteria.filter(({ subject }) => subject).map(({ text }) => text),
        ...probes.flatMap((probe) => (probe.kind === 'request' && probe.verifies ? readBackText(probe.name) : [])),
        ...checks.map((check) => check.name),
      ],
    })),
  )
  const warnings = secrets.hide(validationWarnings(experiments, today()))
  warnings.forEach((warning) => warn(warning))
  if (flags.json) printJson({ verdict: 'valid', experiments: listed, warnings })
  else {
    for (const { file, line, name, faults, scan } of listed) {
      const what = scan ? 'a scan' : faults.map(({ type, summary }) => `${type} (${summary})`).join(', ')
      print(plain(`  ${file}:${line}: ${name}: ${what}`))
    }
    print(`${plural(listed.length, 'experiment')} valid.`)
  }
  return 0
}

export function template(flags: Flags): number {
  const { type, policy, output } = flags
  if ((type === undefined) === (policy === undefined)) {
    throw invalid('Say which template you want.', 'Give either --type <fault type> or --policy <preset>.')
  }
  if (policy !== undefined && !isPreset(policy))
    throw invalid(`"${policy}" is not a preset.`, `The presets are ${PRESETS.join(', ')}.`)
  const text = policy === undefined ? experimentTemplate(type ?? '') : presetText(policy)
  if (output === undefined) process.stdout.write(text)
  else writeOutput(output, text, flags)
  return 0
}
