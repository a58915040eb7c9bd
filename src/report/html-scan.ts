// A scan's part of the page.
import type { FindingResult, ScanResult } from '../model/scan.js'
import { badge, section, small, table } from './html-parts.js'
import { markup, type Content } from './markup.js'
import { factsLine, acceptance, againLabel, notesOn, scanTable, type Cell } from './scan.js'

const cell = ({ text, status }: Cell): Content =>
  status ? badge(status === 'known' ? 'inconclusive' : status, text) : text

function findingBlock(finding: FindingResult): Content {
  const { message, evidence, output, hint, known, command, experiment } = finding
  return markup`<div class="crash ${known ? 'inconclusive' : 'failed'}"><b>${message}</b>${small(acceptance(finding))}
${output && markup`<pre>${output}</pre>`}<ul>${evidence.map((text) => markup`<li>${text}</li>`)}<li>Fix: ${hint}</li>
${command && markup`<li>Run it ${againLabel(finding)}: <code>${command}</code></li>`}${experiment && markup`<li>Guard it with <a href="${experiment}">${experiment}</a>.</li>`}</ul></div>`
}

export function scanSections(scan: ScanResult): Content[] {
  const { trials, rows } = scanTable(scan)
  const facts = scan.dependencies.map(
    (one) => markup`<li><b>${one.name}</b> <code>${one.address}</code> ${factsLine(one, scan)}</li>`,
  )
  return [
    section('Trials', [
      table(
        ['Dependency', ...trials],
        rows.map(({ name, cells }) => [name, ...cells.map(cell)]),
      ),
    ]),
    section('Findings', scan.findings.map(findingBlock)),
    section('Dependencies', [markup`<ul>${facts}</ul>`, ...notesOn(scan).map((note) => markup`<p>${note}</p>`)]),
  ]
}
