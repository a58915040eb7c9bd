// report.html: one file that needs nothing else.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { meanRecovery } from '../model/figures.js'
import type { ExperimentResult, Result } from '../model/result.js'
import { besides } from './causes.js'
import { cause } from './html-causes.js'
import { experimentCard } from './html-experiment.js'
import { badge, callout, chart, problemCallout, small, standingBadge, table, warningCallout } from './html-parts.js'
import { markup, type Content } from './markup.js'
import {
  changes,
  headline,
  mttrChange,
  notCompared,
  scoreParts,
  shownScore,
  soleExperiment,
  tally,
  worstFirst,
} from './overview.js'
import { newsOf } from './scan.js'
import { capital, figure, isFailure, join, NOTHING_RAN, remarks } from './wording.js'

// The bundler copies a file only if it sees `new URL(…, import.meta.url)` with a literal path.
const STYLES = [
  new URL('../../node_modules/uplot/dist/uPlot.min.css', import.meta.url),
  new URL('./page/report.css', import.meta.url),
]
const SCRIPTS = [
  new URL('../../node_modules/uplot/dist/uPlot.iife.min.js', import.meta.url),
  new URL('./page/charts.js', import.meta.url),
]

const UNFOLDED = 3

// Browsers normalize line ends before they check a script against the hash in the Content-Security-Policy.
const inline = (files: URL[]) => ({
  source: files.map((file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n')).join('\n'),
})

const date = (iso: string) => iso.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC')

function tiles(result: Result): Content {
  const { experiments } = result
  const score = scoreParts(result)
  const tile = (name: string, value: string, note = '') =>
    value && markup`<div><dt>${name}</dt><dd>${value}${small(note)}</dd></div>`
  return markup`<dl>${[
    tile('Score', score.value, join(['of 100', score.was, score.scope], ', ')),
    tile('Experiments', experiments.length > 1 ? String(experiments.length) : '', tally(experiments)),
    tile('Mean recovery', figure(meanRecovery(experiments), 'ms'), mttrChange(result)),
    tile('Took', figure(result.duration, 'ms')),
  ]}</dl>`
}

const cardId = (place: number) => `experiment-${place + 1}`

function overview(experiments: ExperimentResult[]): Content {
  const rows = experiments.map((one, place) => [
    markup`<a href="#${cardId(place)}">${one.name}</a>`,
    standingBadge(one),
    join([one.reason, remarks(one)], ' '),
  ])
  return rows.length > 0 && markup`<nav>${table(['Experiment', 'Verdict', 'Why'], rows)}</nav>`
}

function trendCard(result: Result): Content {
  const { comparison, started_at, verdict, score, experiments } = result
  if (!comparison?.trend.length) return undefined
  const current = { started_at, verdict, score, recovery_time: meanRecovery(experiments) }
  const runs = [...comparison.trend, current].map((run) => ({ ...run, score: shownScore(run.score, run.verdict) }))
  const trend = (title: string, suffix: string, values: (number | undefined)[]) =>
    values.some((value) => value !== undefined) &&
    chart(title, {
      kind: 'trend',
      suffix,
      times: runs.map((_, index) => index),
      labels: runs.map((run) => date(run.started_at)),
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
  const { verdict, reason } = result
  const experiments = worstFirst(result.experiments)
  const sole = soleExperiment(result)
  const script = inline(SCRIPTS)
  const hash = createHash('sha256').update(script.source).digest('base64')
  const cards = experiments.map((one, place) => {
    const open = place === 0 || (place < UNFOLDED && isFailure(one))
    return experimentCard(one, { id: cardId(place), open, alone: one === sole })
  })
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
${newsOf(result).map((text) => callout('inconclusive', '', `New since last time: ${text}`))}<p class="reason">${headline(result)}</p>
${result.errors.map((problem) => problemCallout(besides(reason, problem)))}
${sole ? [callout('planned', '', remarks(sole)), cause(sole)] : overview(experiments)}
${tiles(result)}
</header>
<main>
${verdict === 'planned' && callout('planned', '', NOTHING_RAN)}
${callout('planned', '', notCompared(result))}${result.warnings.map(warningCallout)}
${cards}${trendCard(result)}
</main>
<script>${script}</script>
</body>
</html>
`.source
}
