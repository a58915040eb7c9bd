import type * as z from 'zod'
import type { Problem } from '../model/result.js'
import { suggest } from '../schema/fields.js'
import { describePath, type Path, type Source } from './document.js'

/** What is wrong, and what to do: the later sentences, or a last clause such as ": write 200ms". */
function splitAdvice(text: string): [string, string?] {
  const [, what, advice] =
    /^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(text) ?? []
  return what && advice ? [`${what}.`, advice.charAt(0).toUpperCase() + advice.slice(1)] : [text]
}

/** Gathers the mistakes in one document, so that they can be reported together. */
export class Mistakes {
  readonly problems: Problem[] = []
  private readonly seen = new Set<string>()

  /** `written` maps a path in the parsed value to where the user wrote it. */
  constructor(
    readonly source: Source,
    private readonly page: 'experiments' | 'safety' = 'safety',
    public written: (path: Path) => Path = (path) => path,
  ) {}

  /** The file in which that was written, which may be a base. */
  fileOf(parsedPath: Path): string {
    return this.source.locate(this.written(parsedPath)).file ?? this.source.file
  }

  /** Only the first mistake at a path is kept. */
  add(parsedPath: Path, text: string): void {
    const path = this.written(parsedPath)
    const name = describePath(path)
    if (this.seen.has(name) && name) return
    this.seen.add(name)
    const [what, hint = `docs/${this.page}.md describes every key.`] = splitAdvice(text)
    const continues = /^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.test(what)
    const message = `${name || 'The document'}${continues ? '' : ':'} ${what}`
    this.problems.push({ ...this.source.locate(path), message, hint, kind: 'user_fixable' })
  }

  /** The parsed value, or undefined after adding its mistakes. `alsoKnown` are further keys to suggest at the top. */
  parse<T>(schema: z.ZodType<T>, value: unknown, path: Path = [], alsoKnown: string[] = []): T | undefined {
    const parsed = schema.safeParse(value)
    for (const issue of parsed.error?.issues ?? []) {
      const where = [...path, ...issue.path]
      if (issue.code !== 'unrecognized_keys') this.add(where, issue.message)
      else {
        const known = [...issue.message.split(', '), ...(where.length === 0 ? alsoKnown : [])]
        for (const key of issue.keys.slice(0, 20)) {
          this.add([...where, key], `is not a known key.${suggest(key, known)} The keys here are ${known.join(', ')}.`)
        }
      }
    }
    return parsed.data
  }
}
