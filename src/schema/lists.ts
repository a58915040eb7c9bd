/** The items of an input or flag: one on each line, or split by commas outside a glob's braces. */
export const splitList = (text: string): string[] =>
  text
    .split(/\r?\n|,(?![^{]*\})/)
    .map((item) => item.trim())
    .filter(Boolean)

/** Parses `true`, `false`, or experiment names. A whole line also counts as a name, since a name may hold a comma. */
export function parseConfirm(text: string): boolean | string[] {
  if (/^(true|false|)$/i.test(text.trim())) return text.trim().toLowerCase() === 'true'
  return [...splitList(text), ...text.split('\n').map((line) => line.trim())]
}

const MOST_SHARDS = 256

/** Undefined unless it is like 2/4. */
export function parseShard(text: string): { index: number; count: number } | undefined {
  const [index = 0, count = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number)
  return index >= 1 && index <= count && count <= MOST_SHARDS ? { index, count } : undefined
}

export const SHARD_HINT = `Write it like 2/4: this shard, counted from 1, and how many there are, up to ${MOST_SHARDS}.`
