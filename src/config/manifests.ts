// Manifests that a fault gives as the path of their file.
import { join, relative } from 'node:path'
import { isRecord, text } from '../schema/fields.js'
import { holding } from '../schema/holds.js'
import { parseSources, type Path, type Source } from './document.js'
import type { Mistakes } from './mistakes.js'
import { besideOrHere, decode, readBytes } from './text.js'
import { expand, type Expanding } from './variables.js'

const FILE = holding('file', text)

/** The file is looked for beside the experiment, and then in the working folder. */
export function readManifests(
  path: string,
  reading: Expanding & { cwd: string },
  mistakes: Mistakes,
  at: Path,
): Source[] {
  const { cwd } = reading
  for (const candidate of besideOrHere(path, mistakes.fileOf(at), cwd)) {
    const file = join(relative(cwd, candidate))
    const bytes = readBytes(candidate, file)
    if (!bytes) continue
    const sources = parseSources(decode(bytes, file), file)
    if (sources.length === 0) mistakes.add(at, `must hold a manifest, but ${file} is empty.`)
    return sources.map((source) => ({ ...source, value: expand(source.value, [FILE], reading, mistakes, at).value }))
  }
  mistakes.add(at, `there is no file ${path}, beside the experiment or in the working folder.`)
  return []
}

/** Each manifest is a fault of its own, so that the policy adds them up and each must land. */
export function oneForEach(fault: Record<string, unknown>, manifests: Source[]): Record<string, unknown>[] {
  if (manifests.length === 0) return [fault]
  const numbered = manifests.length > 1 && fault.name !== undefined && !isRecord(fault.name)
  return manifests.map(({ value }, nth) => ({
    ...fault,
    ...(numbered && { name: `${fault.name as string} (${nth + 1})` }),
    manifest: value,
  }))
}
