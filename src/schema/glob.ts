const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}-]/g, '\\$&')

function compile(glob: string): RegExp {
  const source = glob.replace(/\[(!?)([^\]]+)\]|\*+|./gs, (token, not: string, members?: string) => {
    if (token.startsWith('*')) return '.*'
    if (token === '?') return '.'
    if (members === undefined) return literal(token)
    const ranges = members.replace(/(\w)-(\w)|./gs, (member, from?: string, to = '') =>
      from !== undefined && from <= to ? member : literal(member),
    )
    return `[${not && '^'}${ranges}]`
  })
  return new RegExp(`^${source}$`, 'is')
}

const MOST_KEPT = 10_000
const compiled = new Map<string, RegExp>()

/** Shell-style matching of a whole name, in any letter case. Unlike in paths, `*` also matches `/`. */
export function matchesGlob(glob: string, name: string): boolean {
  const pattern = compiled.get(glob) ?? compile(glob)
  if (compiled.size < MOST_KEPT) compiled.set(glob, pattern)
  return pattern.test(name)
}
