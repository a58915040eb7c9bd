// The bottom of a terminal, which is redrawn as a run goes on: a scan's table, and a line on how far it is.
import type { RunEvent } from '../model/events.js'
import { progressLine, trialsLine } from '../report/progress.js'
import { renderScanTable } from '../report/text.js'

type Terminal = Pick<NodeJS.WriteStream, 'write' | 'columns' | 'rows'>

const erasing = (lines: number) => `\r${lines > 1 ? `\u001B[${lines - 1}A` : ''}\u001B[J`

/** `log` prints what is to stay. */
export function showLive(terminal: Terminal, log: (event: RunEvent) => void): (event: RunEvent) => void {
  let table: string[] = []
  let status = ''
  let drawn = 0

  /** A line that wraps or scrolls away could not be erased. */
  function fitted(): string[] {
    const room = Math.max(2, (terminal.rows || 24) - 3)
    const shown = table.length > room ? [...table.slice(0, room - 1), `  and ${table.length - room + 1} more`] : table
    return [...shown, status].map((line) => line.slice(0, (terminal.columns || 80) - 1))
  }

  return (event) => {
    let before = erasing(drawn)
    if (event.type === 'trials') {
      table = renderScanTable(event.table).split('\n').filter(Boolean)
      status = trialsLine(event)
    } else if (event.type === 'progress') {
      if (table.length > 0) return
      status = progressLine(event)
    } else if (event.type === 'phase')
      status = progressLine({ type: 'progress', phase: event.phase, left: event.length })
    else if (event.type === 'step' && event.isInTable) return
    else {
      if (event.type === 'outcome') table = []
      if (table.length === 0) status = ''
      terminal.write(before)
      before = ''
      log(event)
    }
    const lines = fitted()
    drawn = lines.length
    terminal.write(before + lines.join('\n'))
  }
}
