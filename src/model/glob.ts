/** Shell-style matching of a whole name, in any letter case. Unlike in paths, `*` also matches `/`. */
export function matchesGlob(glob: string, name: string): boolean {
  const source = glob.replace(/\[!?(?:\w-\w|[\w.])+\]|\*+|./gs, (token) => {
    if (token.startsWith('*')) return '.*'
    if (token === '?') return '.'
    if (token.length === 1) return token.replace(/[$()+.[\\\]^{|}]/, '\\$&')
    const ordered = token.replace(/(\w)-(\w)/g, (range, from: string, to: string) => (from <= to ? range : ''))
    return ordered.replace('[!', '[^')
  })
  return new RegExp(`^${source}$`, 'is').test(name)
}
