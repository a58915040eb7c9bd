// validate and template: the commands that only read or write a file.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { isPreset, presetText, PRESETS } from '../config/presets.js'
import { loadExperiments } from '../config/select.js'
import { experimentTemplate } from '../config/template.js'
import { asChaosError, codeOf, invalid, InvalidInput, messageOf, problemsOf } from '../model/errors.js'
import { Secrets } from '../model/secrets.js'
import { plural } from '../schema/units.js'
import { plain } from '../report/text.js'
import { selectionOf, type Flags } from './options.js'
import { print, printJson, warn } from './terminal.js'

export async function validate(files: string[], flags: Flags): Promise<number> {
  const secrets = new Secrets(process.env)
  const experiments = await loadExperiments(selectionOf(files, flags), {
    cwd: process.cwd(),
    env: process.env,
    secrets,
  }).catch((error: unknown) => Promise.reject(new InvalidInput(secrets.hide(problemsOf(asChaosError(error))))))
  const listed = secrets.hide(
    experiments.map(({ name, file, line, duration, faults, probes, checks, success_criteria }) => ({
      name,
      file,
      line,
      duration,
      faults: faults.map(({ type, summary }) => ({ type, summary })),
      probes: probes.map((probe) => probe.name),
      criteria: [
        ...success_criteria.filter(({ subject }) => subject).map(({ text }) => text),
        ...checks.map((check) => check.name),
      ],
    })),
  )
  for (const { name } of listed.filter(({ criteria }) => criteria.length === 0)) {
    warn(
      `"${name}" has nothing that can be checked, so it cannot pass. Add a criterion such as "error_rate < 1%", or a check.`,
    )
  }
  if (flags.json) printJson({ verdict: 'valid', experiments: listed })
  else {
    for (const { file, line, name, faults } of listed) {
      print(
        plain(`  ${file}:${line}: ${name}: ${faults.map(({ type, summary }) => `${type} (${summary})`).join(', ')}`),
      )
    }
    print(`${plural(listed.length, 'experiment')} valid.`)
  }
  return 0
}

export function template({ type, policy, output, force }: Flags): number {
  if ((type === undefined) === (policy === undefined)) {
    throw invalid('Say which template you want.', 'Give either --type <fault type> or --policy <preset>.')
  }
  if (policy !== undefined && !isPreset(policy))
    throw invalid(`"${policy}" is not a preset.`, `The presets are ${PRESETS.join(', ')}.`)
  const text = policy === undefined ? experimentTemplate(type ?? '') : presetText(policy)
  if (output === undefined) return (process.stdout.write(text), 0)
  try {
    mkdirSync(dirname(output), { recursive: true })
    writeFileSync(output, text, { flag: force ? 'w' : 'wx' })
  } catch (error) {
    if (codeOf(error) === 'EEXIST')
      throw invalid(`${output} exists already.`, 'Choose another --output, or add --force to replace it.')
    throw invalid(`${output} cannot be written: ${messageOf(error)}.`, 'Choose another --output.')
  }
  print(`Wrote ${plain(output)}.`)
  return 0
}
