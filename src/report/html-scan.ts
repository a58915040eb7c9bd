// A scan's part of the page.
import type { FindingResult, ScanResult } from '../model/scan.js'
import { badge, section, small, table } from './html-parts.js'
import { markup, type Content } from './markup.js'
import { factsLine, acceptance, againLabel, notesOn } from './scan.js'
import { causesOf, countOfFine, effectOf, groupsOf, isFine, stateOf, type Group } from './scan-table.js'

function cell({ state, outcome }: Group): Content {
  if (state === 'not made') return `Not made: ${outcome}`
  if (state === 'other') return outcome
  return badge(state === 'met' || state === 'missed' ? state : 'inconclusive', outcome)
}

const trialsTable = (groups: Group[]) =>
  table(
    ['Dependency', 'Trials', 'Outcome'],
    groups.map((group) => [group.name, group.trials.join(', '), cell(group)]),
  )

function findingPart(finding: FindingResult, index: number): Content {
  const { message, evidence, output, hint, command, experiment } = finding
  const note = stateOf(finding) === 'warning' ? 'warning' : acceptance(finding)
  return markup`<b>${index === 0 ? message : effectOf(finding)}</b>${small(note)}
${output && markup`<pre>${output}</pre>`}<ul>${evidence.map((text) => markup`<li>${text}</li>`)}<li>Fix: ${hint}</li>
${command && markup`<li>Run it ${againLabel(finding)}: <code>${command}</code></li>`}${experiment && markup`<li>Guard it with <a href="${experiment}">${experiment}</a>.</li>`}</ul>`
}

const causeBlock = (cause: [FindingResult, ...FindingResult[]]): Content =>
  markup`<div class="crash ${stateOf(cause[0]) === 'missed' ? 'failed' : 'inconclusive'}">${cause.map(findingPart)}</div>`

export function scanSections(scan: ScanResult): Content[] {
  const groups = groupsOf(scan)
  const fine = groups.filter(isFine)
  const facts = scan.dependencies.map(
    (one) => markup`<li><b>${one.name}</b> <code>${one.address}</code> ${factsLine(one, scan)}</li>`,
  )
  return [
    section('Trials', [
      trialsTable(groups.filter((group) => !isFine(group))),
      fine.length > 0 && markup`<details><summary>${countOfFine(fine)}</summary>${trialsTable(fine)}</details>`,
    ]),
    section('Findings', causesOf(scan).map(causeBlock)),
    section('Dependencies', [markup`<ul>${facts}</ul>`, ...notesOn(scan).map((note) => markup`<p>${note}</p>`)]),
  ]
}
