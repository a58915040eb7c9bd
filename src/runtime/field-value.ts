// Reads the value after a field's name, as programs print it. No character is read more than a few times.

export interface Value {
  start: number
  end: number
  isQuoted: boolean
}

/** What ends a value that has no quotes. */
export type Layout = 'word' | 'query' | 'commas' | 'spaces' | 'line'

// Before the quote: Python's b'', Go's []string{, a list, Rust's Some(, PHP's string(8).
const OPENING = /((?:\[\]\w+\{|\[)\s{0,40})?(?:(?:Some|bytearray)\(|string\(\d+\) )?[bur]?(\\{0,7}["'`])/y
// Node breaks a long text at its line ends. A list goes on after a comma.
const CONTINUED = /\s{0,40}\+\s{1,40}(\\{0,7}["'`])/y
const NEXT_ITEM = /,\s{0,40}(\\{0,7}["'`])/y
const BYTES = /(?<lead><Buffer |\[\](?:byte|uint8)\{|\[(?=\d+,? \d+,? \d+)|Optional\[)[^\]}>\n]+/y
// An object, whose fields are read in their turn: {"a":…, map[a:…, Login{user=…
const NESTED =
  /(?!\[\w)&?[A-Za-z_.$]{0,80}[{[(]{1,3}(?:\s|[)\]}]{1,9}(?:[,;]?\s|$)|\\{0,7}["']|:?[A-Za-z][a-z][A-Za-z_.]{0,40}[=:])|(?:Object|Array|Map|Set)\(\d/y
// Source code, as a traceback quotes it.
const CODE =
  /[a-z_][A-Za-z_.]{2,80}\([a-z_.]{0,40}(?:, |\){1,9}(?:[,;]?\s|$))|(?:self|this|process|os|req|request|config|settings)\.[a-z_]/y
// A secret may contain any character, so a bracket or quote ends it only before a space, punctuation or the end.
const AFTER = String.raw`(?=[,;:.]?(?:\s|$)|\\{0,7}["'](?:[\s,)\]}]|$))`
const CLOSING = String.raw`[)\]}]{1,9}${AFTER}`
const QUOTE = String.raw`\\{1,7}[nr"]|"(?=[\s,;)\]}]|$)|['\x60](?=[)\]}]{0,9}${AFTER})`
// The separator before the next field in a command, a form or a connection string.
const NEXT = String.raw`[;&,|]{1,2}(?=[\s"']|$)|[;&,](?=[A-Za-z][a-z][\w.-]{0,30}=)|;(?=(?:[A-Z][a-z]{1,20} ){0,3}[A-Z][A-Za-z]{1,20}=)`
const ENDS: Record<Layout, RegExp> = {
  word: new RegExp(String.raw`\s|${QUOTE}|${NEXT}`, 'g'),
  query: /[\s&#"<>\\]|['`)\]](?=[\s,;:)\]}]|$)/g,
  // Java's {a=x y, b=z}, and Go's {A:x y B:z}.
  commas: new RegExp(String.raw`\n|, [\w.-]{1,40}=|${CLOSING}`, 'g'),
  spaces: new RegExp(String.raw`\n| [\w.-]{1,40}:|${CLOSING}`, 'g'),
  line: /\n/g,
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** Where a quoted value ends: at a quote with the same depth of escaping, or at the end of a truncated line. */
function closingQuote(text: string, start: number, quote: string): number {
  const depth = quote.length - 1
  let slashes = 0
  for (let at = start; at < text.length; at++) {
    if (text[at] === '\n') return at
    if (text[at] === quote.at(-1) && slashes % (2 * depth + 2) === depth) return at - depth
    slashes = text[at] === '\\' ? slashes + 1 : 0
  }
  return text.length
}

function quoted(text: string, start: number, quote: string, isList: boolean): Value[] {
  const values: Value[] = []
  for (let next: [number, string] | undefined = [start, quote]; next;) {
    const end = closingQuote(text, ...next)
    values.push({ start: next[0], end, isQuoted: true })
    const after: number = end + next[1].length
    const more: RegExpExecArray | null = matchAt(isList ? NEXT_ITEM : CONTINUED, text, after)
    next = more ? [after + more[0].length, more[1] ?? ''] : undefined
  }
  return values
}

/** Finds the value at `at`, or each item if it is a list. Returns none for a nested object or source code. */
export function valuesAt(text: string, at: number, layout: Layout): Value[] {
  const opening = layout === 'query' ? null : matchAt(OPENING, text, at)
  if (opening) return quoted(text, at + opening[0].length, opening[2] ?? '', opening[1] !== undefined)
  const bytes = matchAt(BYTES, text, at)
  if (bytes) return [{ start: at + (bytes.groups?.lead?.length ?? 0), end: at + bytes[0].length, isQuoted: true }]
  if (matchAt(CODE, text, at) || matchAt(NESTED, text, at)) return []
  // Go and Java print a header's values as [x].
  const start = ['spaces', 'commas'].includes(layout) && text[at] === '[' ? at + 1 : at
  return [{ start, end: matchAt(ENDS[layout], text, start)?.index ?? text.length, isQuoted: false }]
}
