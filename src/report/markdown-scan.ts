// A scan's part of the comment and the job summary.
import { markdownTable } from 'markdown-table'
import type { FindingResult, ScanResult } from '../model/scan.js'
import { crashOutput } from './causes.js'
import { bullet, code, codeBlock, escape, folded, ICONS, list, paragraphs } from './markdown-syntax.js'
import { factsLine, acceptance, againLabel, notesOn } from './scan.js'
import { causesOf, countOfFine, effectOf, groupsOf, isFine, stateOf, type Group } from './scan-table.js'
import { join } from './wording.js'

function cell({ state, outcome }: Group): string {
  if (state === 'missed') return `${ICONS.missed} **${escape(outcome)}**`
  if (state === 'not made') return `Not made: ${escape(outcome)}`
  return join([state !== 'other' && ICONS[state], escape(outcome)], ' ')
}

function table(groups: Group[]): string {
  const rows = groups.map((group) => [code(group.name), escape(group.trials.join(', ')), cell(group)])
  return rows.length > 0
    ? markdownTable([['Dependency', 'Trials', 'Outcome'], ...rows], { alignDelimiters: false })
    : ''
}

function detailsOf({ evidence, output, hint, experiment }: FindingResult): string {
  const lines = [
    ...evidence.map(bullet),
    `- 💡 ${escape(hint)}`,
    ...(experiment ? [`- Guard it with ${code(experiment)} from the report folder.`] : []),
  ]
  return paragraphs([output && codeBlock(crashOutput({ output })), lines.join('\n')])
}

/** Only an error's details are open. */
function causeBlock([first, ...more]: [FindingResult, ...FindingResult[]]): string {
  const { message, known, command } = first
  const state = stateOf(first)
  const effects = [message, ...more.map(effectOf)].map((text) => escape(text))
  const title = `${ICONS[state]} <b>${effects.join('<br>')}</b>`
  const again = command && `Run it ${escape(againLabel(first))}:\n\n${codeBlock(command, 'sh')}`
  const body = paragraphs([...[first, ...more].map(detailsOf), again])
  if (state === 'missed') return paragraphs([title, body])
  return folded(known ? `${title} (${escape(acceptance(first))})` : title, body)
}

export function scanSection(scan: ScanResult): string {
  const groups = groupsOf(scan)
  const fine = groups.filter(isFine)
  const facts = scan.dependencies.map((one) =>
    join([`- ${code(one.name)} at ${code(one.address)}`, escape(factsLine(one, scan))], ': '),
  )
  return paragraphs([
    table(groups.filter((group) => !isFine(group))),
    ...causesOf(scan).map(causeBlock),
    folded(countOfFine(fine), table(fine)),
    list('Dependencies', facts),
    ...notesOn(scan).map((note) => escape(note)),
  ])
}
