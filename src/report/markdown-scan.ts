// A scan's part of the comment and the job summary.
import { markdownTable } from 'markdown-table'
import type { FindingResult, ScanResult } from '../model/scan.js'
import { crashOutput } from './causes.js'
import { bullet, code, codeBlock, escape, folded, ICONS, list, paragraphs } from './markdown-syntax.js'
import { factsLine, acceptance, againLabel, notesOn, scanTable, type Cell } from './scan.js'
import { join } from './wording.js'

function cell({ text, status }: Cell): string {
  if (status === 'missed') return `${ICONS.missed} **${escape(text)}**`
  return join([status && ICONS[status], escape(text) || '–'], ' ')
}

function findingBlock(finding: FindingResult): string {
  const { message, evidence, output, hint, known, command, experiment } = finding
  const title = `${known ? ICONS.known : ICONS.missed} <b>${escape(message)}</b>`
  const lines = [
    ...evidence.map(bullet),
    `- 💡 ${escape(hint)}`,
    ...(experiment ? [`- Guard it with ${code(experiment)} from the report folder.`] : []),
  ]
  const again = command && `Run it ${escape(againLabel(finding))}:\n\n${codeBlock(command, 'sh')}`
  const body = paragraphs([output && codeBlock(crashOutput({ output })), lines.join('\n'), again])
  return known ? folded(`${title} (${escape(acceptance(finding))})`, body) : paragraphs([title, body])
}

export function scanSection(scan: ScanResult): string {
  const { trials, rows } = scanTable(scan)
  const body = rows.map(({ name, cells }) => [code(name), ...cells.map(cell)])
  const facts = scan.dependencies.map((one) =>
    join([`- ${code(one.name)} at ${code(one.address)}`, escape(factsLine(one, scan))], ': '),
  )
  return paragraphs([
    rows.length > 0 &&
      markdownTable([['Dependency', ...trials.map((trial) => escape(trial))], ...body], { alignDelimiters: false }),
    ...scan.findings.map(findingBlock),
    list('Dependencies', facts),
    ...notesOn(scan).map((note) => escape(note)),
  ])
}
