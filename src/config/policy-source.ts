// Which policy is in force, and which copy of it is trusted.
import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import type { Variables } from '../model/environment.js'
import { invalid, InvalidInput, messageOf } from '../model/errors.js'
import type { Policy } from '../model/policy.js'
import type { Workflow } from '../model/workflow.js'
import { rootOf } from '../runtime/repository.js'
import type { Secrets } from '../runtime/secrets.js'
import { suggest } from '../schema/fields.js'
import { parseSources } from './document.js'
import { parsePolicy } from './policy.js'
import { isPreset, PRESETS, presetText, type Preset } from './presets.js'
import { decode, displayPath, readBytes } from './text.js'
import { POLICY_FILES as TINY_FILES } from './tiny-chaos.js'

const SPELLINGS = ['.github/chaos-policy.yml', '.github/chaos-policy.yaml']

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
  /** It is not on the default branch. */
  unmerged?: true
}

/** The path from the repository's root. The checkout may be behind a link, which the working folder has resolved. */
const inCheckout = ({ workspace }: Workflow, path: string) =>
  [workspace, ...(existsSync(workspace) ? [realpathSync(workspace)] : [])]
    .map((root) => displayPath(root, path))
    .find((inside) => inside && !isAbsolute(inside))

/** In a workflow, a file of the repository comes from the default branch, so that a pull request cannot loosen it. */
async function readTrusted(wanted: string, { cwd, workflow, warn }: Options): Promise<Copy | undefined> {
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
  if (!trusted) return here && { ...copy(here), unmerged: true }
  const plain = (bytes?: Buffer) => bytes?.toString().replaceAll('\r\n', '\n')
  if (here && plain(here) !== plain(trusted)) {
    warn(
      `${file} differs from the copy on the default branch, which judges this run. The change applies once it is merged.`,
    )
  }
  return copy(trusted, `${file} on the default branch`)
}

const preset = (name: Preset): Copy => ({ file: name, source: `the ${name} preset`, text: presetText(name) })

/** The usual file, in the working folder and then at the repository's root. */
async function usual(options: Options): Promise<{ copy: Copy; passedOver: Copy[] }> {
  const passedOver: Copy[] = []
  // Starting in a subfolder must not leave the repository's policy behind.
  for (const folder of new Set([options.cwd, rootOf(options)])) {
    for (const files of [SPELLINGS, ...TINY_FILES.map((file) => [file])]) {
      const paths = files.map((file) => resolve(folder, file))
      const found = (await Promise.all(paths.map((path) => readTrusted(path, options)))).flatMap((copy) => copy ?? [])
      const [copy, rival] = found.filter(({ unmerged }) => !unmerged)
      if (rival ?? (paths.length > 1 && paths.every((path) => existsSync(path)))) {
        const both = found.map(({ source }) => source).join(' and ')
        throw invalid(`There are two policies: ${both}.`, 'Keep one of the two.')
      }
      passedOver.push(...found.filter(({ unmerged }) => unmerged))
      if (copy) return { copy, passedOver }
    }
  }
  return { copy: preset('default'), passedOver }
}

/** The policy that is trusted, and after it a named file that is not, which must allow a run too. */
async function choose(wanted: string | undefined, options: Options): Promise<[Copy, Copy?]> {
  if (wanted !== undefined && isPreset(wanted)) return [preset(wanted)]
  const named = wanted === undefined ? undefined : await readTrusted(wanted, options)
  if (wanted !== undefined && !named) {
    const hint = `Give a file's path, or one of ${PRESETS.join(', ')}.${suggest(wanted, PRESETS)}`
    throw invalid(`There is no policy file ${wanted}.`, hint)
  }
  if (named && !named.unmerged) return [named]
  const { copy, passedOver } = await usual(options)
  // A policy has probes, notifications and variables, none of which a fork may use.
  if (named && !(await options.workflow?.privilegedFork().catch(() => true))) {
    options.warn(`${named.file} is not on the default branch, so both it and ${copy.source} must allow a run.`)
    return [copy, named]
  }
  const unmerged = named ?? passedOver[0]
  if (unmerged)
    options.warn(`${unmerged.file} exists only on this branch, so ${copy.source} applies until it is merged.`)
  return [copy]
}

async function compileSchema(
  path: string,
  options: Options & Pick<Copy, 'unmerged'>,
): Promise<Policy['schemas'][string]> {
  const copy = (await readTrusted(resolve(rootOf(options), path), options)) ?? (await readTrusted(path, options))
  if (!copy || (copy.unmerged && !options.unmerged)) {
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

async function compile({ file, source, text, unmerged }: Copy, options: Options): Promise<Policy> {
  const policy = parsePolicy(text, file, options)
  const sections = [policy.global, ...Object.values(policy.environment_policies ?? {})]
  const schemas: Policy['schemas'] = {}
  for (const path of new Set(sections.flatMap((section) => section?.experiment_schema ?? []))) {
    schemas[path] = await compileSchema(path, { ...options, unmerged })
  }
  return { ...policy, source, digest: `sha256:${createHash('sha256').update(text).digest('hex')}`, schemas }
}

/** `wanted` is a preset or a path. */
export async function loadPolicy(wanted: string | undefined, options: Options): Promise<Policy> {
  const [trusted, also] = await choose(wanted, options)
  return { ...(await compile(trusted, options)), also: also && (await compile(also, options)) }
}
