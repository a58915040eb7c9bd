// The names by which criteria, faults and reports refer to the parts of an experiment.
import type { BackgroundCommand, Experiment } from '../model/experiment.js'
import { oneLine } from '../runtime/printable.js'
import { isSecretName } from '../runtime/secret-names.js'
import { isRecord, suggest } from '../schema/fields.js'
import type { Source } from './document.js'
import type { ParsedExperiment } from './experiment-schema.js'
import { Mistakes } from './mistakes.js'

const LONGEST = 40

/** The command's first words, without the variables that it sets. */
function firstWords(run: string): string {
  const [first = ''] = run.trim().split('\n')
  const command = oneLine(first).replace(/^(\w+=("[^"]*"|'[^']*'|\S)* )+/, '')
  return command.length <= LONGEST ? command : `${command.slice(0, LONGEST).replace(/ ?\S*$/, '')} …`.trim()
}

export function nameBackground({ background }: ParsedExperiment): BackgroundCommand[] {
  const names = background.map(({ name, run }) => name ?? firstWords(run))
  return background.map(({ name, run }, index) => {
    const own = names[index] ?? ''
    const shared = names.indexOf(own) !== names.lastIndexOf(own)
    return { name: name ?? (shared ? `${own} (${index + 1})` : own), run }
  })
}

export function checkNames(experiment: Experiment, mistakes: Mistakes): void {
  for (const key of ['probes', 'checks', 'background', 'faults', 'dependencies'] as const) {
    const names = experiment[key].map(({ name }) => name)
    const repeated = names.findIndex((name, index) => name !== undefined && names.indexOf(name) !== index)
    if (repeated >= 0)
      mistakes.add([key, repeated, 'name'], `"${names[repeated]}" is used twice. Give each its own \`name\`.`)
  }
  const known = experiment.background.map(({ name }) => name)
  // The names of containers are not known until the run.
  const hasContainers = experiment.compose ?? experiment.faults.find(({ target }) => target.container)
  for (const [index, { ends = [], command = [] }] of experiment.faults.entries()) {
    for (const [key, names] of Object.entries({ ends: hasContainers ? [] : ends, command: [command].flat() })) {
      for (const name of names.filter((wanted) => !known.includes(wanted))) {
        const advice = suggest(name, known) || ` Name one as { name: ${name}, run: … } under \`background\`.`
        mistakes.add(['faults', index, key], `there is no background command named "${name}".${advice}`)
      }
    }
  }
}

function namesIn(document: unknown): unknown[] {
  if (!isRecord(document)) return []
  const itemsOf = (...keys: string[]) => keys.flatMap((key) => document[key] ?? [])
  const parts = [document, ...itemsOf('probes', 'checks', 'faults', 'background', 'dependencies')].filter(isRecord)
  const places = [document.target].filter(isRecord).flatMap(({ environment, service }) => [environment, service])
  const criteria = itemsOf('success_criteria', 'stop_conditions', 'recovered_when')
  return [...parts.flatMap(({ name, type }) => [name, type]), ...places, ...criteria]
}

/** The names and criteria of a file, but for those with a variable in them that is called like a secret. */
export function publicNames({ value: written, suffix }: Source, expanded: unknown): string[] {
  const values = namesIn(expanded)
  const names = namesIn(written).flatMap((text, index) => {
    if (typeof text !== 'string') return []
    const variables = [...text.matchAll(/\$\{(\w+)/g)].map(([, name = '']) => name)
    if (variables.length === 0) return text
    const value = values[index]
    return typeof value === 'string' && !variables.some(isSecretName) ? value : []
  })
  // What a matrix adds to a name is left out, since one of its values may be a secret.
  return names.map((name) => (suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name))
}
