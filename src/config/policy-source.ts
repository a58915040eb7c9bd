// Which policy is in force, and which copy of it is trusted.
import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import type { Variables } from '../model/environment.js'
import { invalid, InvalidInput, messageOf } from '../model/errors.js'
import { suggest } from '../schema/fields.js'
import type { Policy } from '../model/policy.js'
import type { Secrets } from '../model/secrets.js'
import type { Workflow } from '../model/workflow.js'
import { parseSources } from './document.js'
import { parsePolicy } from './policy.js'
import { isPreset, presetText, PRESETS, type Preset } from './presets.js'
import { displayPath } from './select.js'
import { decode, readBytes } from './text.js'
import { POLICY_FILES } from './tiny-chaos.js'

interface Options {
  cwd: string
  env: Variables
  secrets: Secrets
  workflow?: Workflow
  warn: (message: string) => void
}

interface Copy {
  file: string
  source: string
  text: string
}

/** The path from the repository's root. The checkout may be behind a link, which the working folder has resolved. */
const inCheckout = ({ workspace }: Workflow, path: string) =>
  [workspace, ...(existsSync(workspace) ? [realpathSync(workspace)] : [])]
    .map((root) => displayPath(root, path))
    .find((inside) => inside && !isAbsolute(inside))

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder))
}

const rootOf = ({ cwd, workflow }: Options) => workflow?.workspace ?? repositoryOf(cwd) ?? cwd

/** In a workflow, a file of the repository comes from the default branch, so that a pull request cannot loosen it. */
async function readTrusted(wanted: string, { cwd, workflow, warn }: Options): Promise<Copy | 'only here' | undefined> {
  const path = resolve(cwd, wanted)
  const file = displayPath(cwd, path)
  const copy = (bytes: Buffer, source = file) => ({ file, source, text: decode(bytes, file) })
  const inRepository = workflow && inCheckout(workflow, path)
  const here = readBytes(path, file)
  if (!workflow || !inRepository) return here && copy(here)
  if (!workflow.readFromDefaultBranch) {
    if (here)
      warn(`With no token, ${file} is read from the checkout, where a pull request can change it. Give a GitHub token.`)
    return here && copy(here)
  }
  const trusted = await workflow.readFromDefaultBranch(inRepository)
  if (!trusted) return here && 'only here'
  const plain = (bytes?: Buffer) => bytes?.toString().replaceAll('\r\n', '\n')
  if (here && plain(here) !== plain(trusted)) {
    warn(
      `${file} differs from the copy on the default branch, which judges this run. The change applies once it is merged.`,
    )
  }
  return copy(trusted, `${file} on the default branch`)
}

const preset = (name: Preset): Copy => ({ file: name, source: `the ${name} preset`, text: presetText(name) })

async function choose(wanted: string | undefined, options: Options): Promise<Copy> {
  if (wanted !== undefined && isPreset(wanted)) return preset(wanted)
  let unmerged: string | undefined
  let chosen = preset('default')
  // Starting in a subfolder must not leave the repository's policy behind.
  const atRoot = POLICY_FILES.map((file) => displayPath(options.cwd, resolve(rootOf(options), file)))
  for (const path of new Set([wanted ?? [], POLICY_FILES, atRoot].flat())) {
    const copy = await readTrusted(path, options)
    if (copy === undefined && path === wanted) {
      throw invalid(
        `There is no policy file ${wanted}.`,
        `Give a file's path, or one of ${PRESETS.join(', ')}.${suggest(wanted, PRESETS)}`,
      )
    }
    if (copy === 'only here') unmerged ??= path
    if (typeof copy !== 'object') continue
    chosen = copy
    break
  }
  if (unmerged) options.warn(`${unmerged} exists only on this branch, so ${chosen.source} applies until it is merged.`)
  return chosen
}

async function compileSchema(path: string, options: Options): Promise<Policy['schemas'][string]> {
  const copy = (await readTrusted(resolve(rootOf(options), path), options)) ?? (await readTrusted(path, options))
  if (typeof copy !== 'object') {
    throw invalid(
      `The policy's experiment_schema ${path} does not exist${copy ? ' on the default branch' : ''}.`,
      'Add it, or correct the path.',
    )
  }
  const [{ Ajv }, { Ajv2020 }, formats] = await Promise.all([
    import('ajv'),
    import('ajv/dist/2020.js'),
    import('ajv-formats'),
  ])
  parseSources(copy.text, copy.file)
  try {
    const { parse } = await import('yaml')
    const { $schema: dialect = '', ...schema } = parse(copy.text) as { $schema?: string }
    const ajv = new (/draft-0/.test(dialect) ? Ajv : Ajv2020)({
      allErrors: true,
      strict: false,
      strictSchema: true,
      logger: false,
    })
    const validate = formats.default(ajv).compile(schema)
    return (document) => {
      if (validate(document)) return []
      return (validate.errors ?? []).slice(0, 20).map(({ instancePath, message, params }) => {
        const detail: unknown = params.allowedValues ?? params.additionalProperty
        return `${instancePath.slice(1).replaceAll('/', '.') || 'it'} ${message}${detail ? ` (${JSON.stringify(detail)})` : ''}`
      })
    }
  } catch (error) {
    const message = `This is not a JSON Schema that can be used: ${messageOf(error)}.`
    throw new InvalidInput([
      { file: copy.file, message, hint: 'Write it to draft-07 or 2020-12.', kind: 'user_fixable' },
    ])
  }
}

/** `wanted` is a preset or a path. */
export async function loadPolicy(wanted: string | undefined, options: Options): Promise<Policy> {
  const { file, source, text } = await choose(wanted, options)
  const policy = parsePolicy(text, file, options)
  const sections = [policy.global, ...Object.values(policy.environment_policies ?? {})]
  const schemas: Policy['schemas'] = {}
  for (const path of new Set(sections.flatMap((section) => section?.experiment_schema ?? []))) {
    schemas[path] = await compileSchema(path, options)
  }
  return { ...policy, source, digest: `sha256:${createHash('sha256').update(text).digest('hex')}`, schemas }
}
