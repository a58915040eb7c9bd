// An experiment that is saved to a file gets a variable in the place of each secret that was typed into it.
import { variableName } from '../runtime/secret-names.js'
import { MASK, type Found } from '../runtime/secret-values.js'
import { replaced, type Secrets } from '../runtime/secrets.js'
import { isRecord } from '../schema/fields.js'

type Path = string[]

const SCRIPT_KEYS = ['background', 'setup', 'teardown', 'run']
// These are only read by people, and nothing expands a variable in a script's name.
const LABELS = ['name', 'description']

/** The quote that is open at the end of a part of a script, if any. */
function openQuote(script: string): string | undefined {
  return /["']/.exec(script.replace(/^(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^"'\\])*/s, ''))?.[0]
}

/** So that the shell gives the variable's value as one word wherever it stands, and says so if it is not set. */
function inScript(name: string, before: string): string {
  const reference = `\${${name}:?}`
  const quote = openQuote(before)
  if (quote === '"') return reference
  return quote === "'" ? `'"${reference}"'` : `"${reference}"`
}

/** `variables` has the name of each that must be set, with the place that it stands for. */
export function withSecretVariables<T>(document: T, secrets: Secrets): { document: T; variables: Map<string, string> } {
  const variables = new Map<string, string>()
  const byValue = new Map<string, string>()
  const used = new Set(JSON.stringify(document).match(/(?<=\$\{?)\w+/g))

  function variableFor(called: string, value: string, path: Path): string {
    // What is masked already may be another secret each time, unless its key is the same.
    const identity = value === MASK ? `${called} ${MASK}` : value
    const stem = secrets.variableOf(value) ?? variableName(called)
    const isTaken = (name: string) =>
      name !== secrets.variableOf(value) && (variables.has(name) || used.has(name) || name === 'PWD')
    let name = byValue.get(identity) ?? stem
    for (let copy = 2; !byValue.has(identity) && isTaken(name); copy++) name = `${stem}_${copy}`
    byValue.set(identity, name)
    if (!variables.has(name)) variables.set(name, path.join('.'))
    return name
  }

  function inText(text: string, path: Path): string {
    const key = path.findLast((part) => !/^\d+$/.test(part)) ?? ''
    const isScript = SCRIPT_KEYS.includes(key) && !path.includes('body')
    if (LABELS.includes(key) && path.length <= 3) return replaced(text, secrets.typedIn(text), () => MASK)
    const reference = ({ start, end, name }: Found) => {
      const variable = variableFor(name, text.slice(start, end), path)
      return isScript ? inScript(variable, text.slice(0, start)) : `\${${variable}}`
    }
    const saved = replaced(text, secrets.typedIn(text), reference)
    if (!path.some((part) => ['headers', 'body', 'expect'].includes(part))) return saved
    // The loader has masked what was typed there. A cookie goes by its own name.
    const filled = saved.replace(/(?:(?<![\w.-])([\w.-]+)=)?\*\*\*/g, (masked, name?: string) =>
      masked.replace(MASK, () => `\${${variableFor(name ?? key, MASK, path)}}`),
    )
    const [, scheme, variable = ''] = /^(\w+) \$\{(\w+)\}$/.exec(filled) ?? []
    if (variables.get(variable) === path.join('.')) variables.set(variable, `${path.join('.')}, after "${scheme}"`)
    return filled
  }

  function walk(value: unknown, path: Path): unknown {
    if (typeof value === 'string') return inText(value, path)
    if (Array.isArray(value)) return value.map((item, index) => walk(item, [...path, String(index)]))
    if (!isRecord(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, walk(item, [...path, key])]))
  }

  return { document: walk(document, []) as T, variables }
}

/** Comment lines for the top of the file. */
export const variablesNote = (variables: Map<string, string>) =>
  [...variables]
    .map(([name, place]) => `# Set the variable ${name} to the secret that was typed into ${place}.\n`)
    .join('')
