// What is the same in every answer of a probe's baseline, and how a later answer differs from that.
import type { Change } from '../model/history.js'
import type { Fields } from '../model/probe.js'

const MOST_CHANGES = 5
const ZERO = /^"?0(\.0+)?"?$/
const EMPTY = ['""', '[]', '{}']

function changeOf(value: string | undefined): Change['how'] {
  if (value === undefined || value === 'null') return 'missing'
  if (ZERO.test(value)) return 'became 0'
  return EMPTY.includes(value) ? 'empty' : 'changed'
}

export class UsualAnswer {
  /** A field that was always there, but not always the same, has `true`. */
  private fields?: Map<string, string | true>

  learn(answer: Fields): void {
    this.fields ??= new Map(answer)
    for (const [path, usual] of this.fields) {
      const value = answer.get(path)
      if (value === usual) continue
      if (changeOf(value) === 'missing' || usual === 'null') this.fields.delete(path)
      else this.fields.set(path, true)
    }
  }

  /** Without the parts of a field that has changed itself. */
  changesIn(answer: Fields): Change[] {
    const changes: Change[] = []
    for (const [path, usual] of this.fields ?? []) {
      const value = answer.get(path)
      const how = changeOf(value)
      const isUnread = value === undefined && (answer.has('more') || path === 'more')
      if (value === usual || isUnread || (usual === true && how !== 'missing')) continue
      if (changes.some((outer) => ['.', '['].some((step) => path.startsWith(outer.path + step)))) continue
      if (changes.push({ path, how }) === MOST_CHANGES) break
    }
    return changes
  }
}
