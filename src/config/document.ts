// YAML or JSON text as plain values that remember where they stood.
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
  type Alias,
  type Document,
  type Node,
} from 'yaml'
import { InvalidInput } from '../model/errors.js'
import type { Problem } from '../model/result.js'
import { LONG_NUMBER } from '../schema/fields.js'

export type Path = PropertyKey[]

export interface Source {
  file: string
  line: number
  value: unknown
  /** The same for those that come from one base or one matrix. */
  family?: string
  /** What a matrix has added to the name. */
  suffix?: string
  /** Where the key or item at this path stands, or else the nearest thing around it. */
  locate(path: Path): Pick<Problem, 'file' | 'line' | 'column'>
}

const MOST_DEPTH = 40
const MOST_NODES = 100_000
const SYNTAX_HINTS: [RegExp, string][] = [
  [/^\s*```/, 'Remove the Markdown fence around it.'],
  [/^\s*\/[/*]/, 'A comment starts with #.'],
  [/[[{,]\s*[^\s"',]*\$\{/, 'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],
  [/[{,].*\s\$[.\w]*\[/, "Inside { }, quote a JSONPath with brackets: '$.items[0].id'."],
  [/^\s*\t/, 'Indent with spaces, not tabs.'],
  [/: .*: /, 'Quote a value that holds ": ".'],
  [/(^|[\s[,])[*&@`%]/, 'Quote a value that starts with *, &, @, ` or %.'],
]

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i

/** Inside a map or list that is sent as JSON, or compared with it. */
const inJson = (path: Path) =>
  path.slice(0, -1).some((key) => key === 'body' || key === 'json') && !path.includes('manifest')

export const describePath = (path: Path) =>
  path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`)).join('')

/** The parser recurses, and takes seconds over a megabyte of opening brackets. */
function tooDeepAt(text: string): number {
  let depth = 0
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1))
    if (depth > 10 * MOST_DEPTH) return index
  }
  return text.search(/([-?] +){200}|^ {400}\w+:/m)
}

export function parseSources(text: string, file: string): Source[] {
  const lineCounter = new LineCounter()
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset)
    return { file, line: Math.max(1, line), column: col }
  }
  const problem = (offset: number, message: string, hint: string): Problem => ({
    ...at(offset),
    message,
    hint,
    kind: 'user_fixable',
  })
  const deep = tooDeepAt(text)
  if (deep >= 0) {
    const line = text.slice(0, deep).split('\n').length
    throw new InvalidInput([{ ...problem(0, 'The file is nested too deeply.', 'Flatten it.'), line }])
  }
  // Duplicate keys are found below: the parser's own check is quadratic.
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false, merge: false })
  // One slip makes a run of errors, of which only the first is its own.
  const problems = documents.flatMap(({ errors, warnings }) =>
    [...errors, ...warnings].slice(0, 1).map(({ pos: [offset], message }) => {
      const source = text.split('\n')[at(offset).line - 1] ?? ''
      const [, hint = 'Check the indentation and the quotes around here.'] =
        SYNTAX_HINTS.find(([sign]) => sign.test(source)) ?? []
      return problem(offset, `This is not valid YAML: ${message.replace(/: ".*"$/s, '')}.`, hint)
    }),
  )
  if (problems.length > 0) throw new InvalidInput(problems)

  let nodes = 0
  const earlierAnchors = new Set<string>()
  function read(document: Document): Source {
    const offsets = new Map<string, number>()
    const anchors = new Map<string, Node>()
    const targets = new Map<Alias, Node | undefined>()
    visit(document, {
      Node(_key, node) {
        if (isAlias(node)) targets.set(node, anchors.get(node.source))
        else if (node.anchor) anchors.set(node.anchor, node)
      },
    })
    const offsetOf = (node: unknown) => (node as Node | null)?.range?.[0] ?? 0
    const refuse = (node: unknown, message: string, hint: string) =>
      new InvalidInput([problem(offsetOf(node), message, hint)])

    function resolved(node: unknown, depth: number): unknown {
      if (depth > MOST_DEPTH)
        throw refuse(node, 'The file is nested too deeply, or an alias refers to itself.', 'Flatten it.')
      if (++nodes > MOST_NODES)
        throw refuse(node, 'The file expands to too many values.', 'Use fewer aliases, or split it.')
      if (!isAlias(node)) return node
      const target = targets.get(node)
      if (target) return target
      const hint = earlierAnchors.has(node.source)
        ? 'An anchor does not reach past a line of ---. Repeat it in this document.'
        : 'Quote a value that starts with *.'
      throw refuse(node, `The alias *${node.source} has no anchor before it in this document.`, hint)
    }

    /** A map's keys and values, with those that `<<` merges in. */
    function pairsOf(map: unknown, depth: number): Map<string, { key: unknown; value: unknown }> {
      if (!isMap(map)) throw refuse(map, '<< can only merge maps.', 'Give it an alias of a map, or a list of them.')
      const own = new Map<string, { key: unknown; value: unknown }>()
      const inherited: typeof own = new Map()
      for (const pair of map.items) {
        const key = resolved(pair.key, depth)
        if (!isScalar(key)) throw refuse(pair.key, 'A key must be text.', 'Quote a value that starts with { or [.')
        const name = key.source ?? String(key.value)
        if (own.has(name))
          throw refuse(key, `The key "${name}" is given twice.`, 'Remove one, or split experiments with a line of ---.')
        if (name !== '<<') {
          own.set(name, pair)
          continue
        }
        const merged = resolved(pair.value, depth)
        for (const item of isSeq(merged) ? merged.items : [merged]) {
          for (const [other, found] of pairsOf(resolved(item, depth), depth + 1))
            if (!inherited.has(other)) inherited.set(other, found)
        }
      }
      return new Map([...inherited, ...own])
    }

    function convert(given: unknown, path: Path, written: unknown): unknown {
      const node = resolved(given, path.length)
      offsets.set(describePath(path), offsetOf(written))
      if (isSeq(node)) return node.items.map((item, index) => convert(item, [...path, index], item))
      if (isMap(node)) {
        const pairs = [...pairsOf(node, path.length)].filter(
          ([name]) => path.length > 0 || !/^(x-|\$schema$)/.test(name),
        )
        return Object.fromEntries(pairs.map(([name, { key, value }]) => [name, convert(value, [...path, name], key)]))
      }
      if (!isScalar(node)) return null
      if (typeof node.value === 'number' && inJson(path) && JSON_NUMBER.test(node.source ?? ''))
        return (node.source ?? '').replace(/\D/g, '').length > 15 ? LONG_NUMBER + node.source : node.value
      // An id such as 0123 or 12e4 must stay as it was written. Our own numbers are read from text anyway.
      const altered = typeof node.value === 'number' && String(node.value) !== node.source && !path.includes('manifest')
      const isTagged = typeof node.value === 'object' && node.value !== null
      return altered || isTagged ? node.source : node.value
    }

    const value = convert(document.contents, [], document.contents)
    for (const name of anchors.keys()) earlierAnchors.add(name)
    const locate = (path: Path): ReturnType<Source['locate']> => {
      const offset = offsets.get(describePath(path))
      return offset === undefined && path.length > 0 ? locate(path.slice(0, -1)) : at(offset ?? 0)
    }
    return { file, line: locate([]).line ?? 1, value, locate }
  }
  return documents.map(read).filter(({ value }) => value !== null)
}
