// The manual's reference tables, by the name in a page's `<!-- generated: name -->` marker.
import { existsSync, readFileSync } from 'node:fs'
import { markdownTable } from 'markdown-table'
import { parse } from 'yaml'
import type { ZodRawShape, ZodType } from 'zod'
import { buildProgram } from '../src/cli/program.js'
import { experimentShape, scheduleShape } from '../src/config/experiment-schema.js'
import { jsonSchemaOf } from '../src/config/json-schema.js'
import { FAULTS } from '../src/faults/registry.js'
import { SITE_NAMES, targetSchema } from '../src/model/target.js'
import { PROBES } from '../src/probes/registry.js'

interface Property {
  description?: string
  default?: unknown
  anyOf?: { enum?: string[] }[]
}

const code = (text: unknown) => `\`${String(text)}\``
const table = (rows: string[][]) => markdownTable(rows.map((row) => row.map((cell) => cell.replaceAll('|', '\\|'))))

function keyTable(shape: ZodRawShape): string {
  const { properties, required = [] } = jsonSchemaOf(shape)
  const rows = Object.entries(properties as Record<string, Property>).map(([key, property]) => {
    const { description = (shape[key] as ZodType).description, default: fallback, anyOf } = property
    const choices = anyOf?.[0]?.enum ?? []
    const meaning = [choices.length > 0 && choices.length < 8 && choices.map(code).join(', '), description]
    const unset = required.includes(key)
      ? 'required'
      : typeof fallback === 'object' || fallback === undefined
        ? ''
        : code(fallback)
    return [code(key), unset, meaning.filter(Boolean).join('. ')]
  })
  return rows.length > 0 ? table([['Key', 'Default', 'Meaning'], ...rows]) : 'It has no parameters.'
}

function faults(): string {
  const overview = [...FAULTS].map(([type, { sites, evidence, confirm }]) => [
    `[${code(type)}](#${type})${confirm ? ' †' : ''}`,
    sites.map((site) => SITE_NAMES[site]).join(', '),
    evidence,
  ])
  const sections = [...FAULTS].map(([type, { use, shape }]) => {
    const example = `examples/faults/${type}.yml`
    return `## ${type}\n\n${use}${existsSync(example) ? ` [Example](../${example}).` : ''}\n\n${keyTable(shape)}`
  })
  return [
    table([['Type', 'Targets', 'Evidence that it landed'], ...overview]),
    '† needs confirmation.',
    ...sections,
  ].join('\n\n')
}

function action(part: 'inputs' | 'outputs'): string {
  const entries = Object.entries<Property>(parse(readFileSync('action.yml', 'utf8'))[part])
  if (part === 'outputs')
    return table([['Output', 'Meaning'], ...entries.map(([name, { description = '' }]) => [code(name), description])])
  const rows = entries.map(([name, input]) => [
    code(name),
    input.default ? code(input.default) : '',
    input.description ?? '',
  ])
  return table([['Input', 'Default', 'Meaning'], ...rows])
}

const commands = () => buildProgram({ root: '.', serveMcp: () => Promise.resolve(0) }, () => undefined).commands

function flags(): string {
  const options = new Map(
    commands().flatMap((command) => command.options.map((option) => [option.flags, option] as const)),
  )
  const users = (flag: string) =>
    commands().filter((command) => command.options.some((option) => option.flags === flag))
  const rows = [...options].map(([flag, { description, defaultValue }]) => [
    code(flag),
    description + (defaultValue ? ` (${code(defaultValue)})` : ''),
    users(flag)
      .map((command) => command.name())
      .join(', '),
  ])
  return table([['Flag', 'Meaning', 'Commands'], ...rows])
}

export const SECTIONS: Record<string, () => string> = {
  faults,
  flags,
  experiment: () => keyTable(experimentShape),
  schedule: () => keyTable(scheduleShape),
  target: () => keyTable(targetSchema.shape),
  probes: () => [...PROBES].map(([type, { use, shape }]) => `### ${type}\n\n${use}\n\n${keyTable(shape)}`).join('\n\n'),
  inputs: () => action('inputs'),
  outputs: () => action('outputs'),
  commands: () =>
    table([['Command', 'What it does'], ...commands().map((command) => [code(command.name()), command.description()])]),
}
