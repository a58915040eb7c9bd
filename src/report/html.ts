// report.html: one file that needs nothing else.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Result } from '../model/result.js'
import { meanRecovery } from './compare.js'
import { experimentCard } from './html-experiment.js'
import { badge, callout, chart, problemCallout, small, table, warningCallout } from './html-parts.js'
import { markup, type Content } from './markup.js'
import { capital, changes, figure, isFailure, mttrChange, NOTHING_RAN, tally, worstFirst } from './wording.js'

// The bundler ships a file only when it finds this very form, with a literal path.
const STYLES = [
  new URL('../../node_modules/uplot/dist/uPlot.min.css', import.meta.url),
  new URL('./page/report.css', import.meta.url),
]
const SCRIPTS = [
  new URL('../../node_modules/uplot/dist/uPlot.iife.min.js', import.meta.url),
  new URL('./page/charts.js', import.meta.url),
]

const UNFOLDED = 3

// Browsers hash a script after normalizing its line ends.
const inline = (files: URL[]) => ({
  source: files.map((file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n')).join('\n'),
})

const date = (iso: string) => iso.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC')

function tiles(result: Result): Content {
  const { score, experiments, comparison } = result
  const tile = (name: string, value: string, note = '') =>
    value && markup`<div><dt>${name}</dt><dd>${value}${small(note)}</dd></div>`
  return markup`<dl>${[
    tile(
      'Score',
      figure(score ?? undefined),
      comparison?.score === undefined ? 'of 100' : `was ${figure(comparison.score)}`,
    ),
    tile('Experiments', experiments.length > 0 ? String(experiments.length) : '', tally(experiments)),
    tile('Mean recovery', figure(meanRecovery(result), 'ms'), mttrChange(result) && `MTTR ${mttrChange(result)}`),
    tile('Took', figure(result.duration, 'ms')),
  ]}</dl>`
}

function trendCard(result: Result): Content {
  const { comparison, started_at, verdict, score } = result
  if (!comparison?.trend.length) return undefined
  const runs = [
    ...comparison.trend,
    { started_at, verdict, score: score ?? undefined, recovery_time: meanRecovery(result) },
  ]
  const trend = (title: string, suffix: string, values: (number | undefined)[]) =>
    values.some((value) => value !== undefined) &&
    chart(title, {
      kind: 'trend',
      suffix,
      times: runs.map((_, index) => index),
      dates: runs.map((run) => date(run.started_at)),
      series: [{ label: title, values }],
    })
  const scores = runs.map((run) => run.score)
  const recoveries = runs.map((run) => run.recovery_time)
  const rows = runs.map((run) => [
    date(run.started_at),
    badge(run.verdict),
    figure(run.score),
    figure(run.recovery_time, 'ms'),
  ])
  return markup`<details class="card" open><summary><h2>Trend</h2></summary>
${changes(result).map(({ name, change }) => markup`<p><b>${name}</b>: ${change}</p>`)}
<div class="pair">${trend('Score', '', scores)}${trend('Mean recovery', 'ms', recoveries)}</div>
<details><summary>Each run</summary>${table(['Started', 'Verdict', 'Score', 'Mean recovery'], rows.reverse())}</details>
</details>`
}

export function renderHtml(result: Result): string {
  const { verdict, reason, experiments } = result
  const script = inline(SCRIPTS)
  const hash = createHash('sha256').update(script.source).digest('base64')
  const cards = worstFirst(experiments).map((one, place) =>
    experimentCard(one, place === 0 || (place < UNFOLDED && isFailure(one))),
  )
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<link rel="icon" href="data:,">
<title>Chaos test: ${verdict}</title>
<style>${inline(STYLES)}</style>
</head>
<body>
<header class="${verdict}">
<small>Chaos test · ${date(result.started_at)} · run ${result.run}</small>
<h1>${capital(verdict)}</h1>
<p>${reason}</p>
${tiles(result)}
</header>
<main>
${verdict === 'planned' && callout('planned', '', NOTHING_RAN)}
${result.errors.map(problemCallout)}${result.warnings.map(warningCallout)}
${cards}${trendCard(result)}
</main>
<script>${script}</script>
</body>
</html>
`.source
}
