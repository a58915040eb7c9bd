// A scan's trials in 100 columns: a line for each thing that is wrong, and the rest of each dependency run together.
import type { ScanTable } from '../model/scan.js'
import { clip } from '../runtime/printable.js'
import { bundled, groupsOf, type Group, type State } from './scan-table.js'

// Without the margin and the mark.
const WIDTH = 95
const NAME_WIDTH = 30

/** A row without a state continues the last. */
interface Row {
  state?: State
  text: string
}

/** A part is broken, at its spaces, only if it is too long for a line. */
function wrapped(parts: string[], width: number): string[] {
  const lines: string[] = []
  for (const word of parts.flatMap((part) => (part.length > width ? part.split(' ') : part))) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && longer.length <= width) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}

export function scanTableRows(table: ScanTable): Row[] {
  const groups = groupsOf(table)
  const nameWidth = Math.min(NAME_WIDTH, Math.max('not made'.length, ...groups.map(({ name }) => name.length)))
  function rows(state: State, label: string, parts: string[]): Row[] {
    const separated = parts.map((part, index) => (index < parts.length - 1 ? `${part} ·` : part))
    return wrapped(separated, WIDTH - nameWidth - 2).map((text, index) => ({
      state: index === 0 ? state : undefined,
      text: `${(index === 0 ? clip(label, nameWidth) : '').padEnd(nameWidth)}  ${text}`,
    }))
  }
  const made = groups.filter(({ state }) => state !== 'not made')
  const unmade = groups.filter((group) => !made.includes(group))
  const isRunTogether = ({ state }: Group) => state === 'met' || state === 'other'
  const reasons = bundled(unmade, ({ outcome }) => [outcome]).map((same) => {
    const [trials, names] = [same.flatMap((one) => one.trials), same.map(({ name }) => name)]
    return `${[...new Set(trials)].join(', ')} on ${names.length > 2 ? `${names.length} of them` : names.join(', ')}: ${same[0].outcome}`
  })
  return [
    ...bundled(made, (group) => [group.name, group.state, isRunTogether(group) || group.outcome]).flatMap((same) =>
      rows(
        same[0].state,
        same[0].name,
        same.map(({ trials, outcome }) => `${trials.join(', ')}: ${outcome}`),
      ),
    ),
    ...rows('not made', 'not made', reasons),
  ]
}
