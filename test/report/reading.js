// Each report as the text that its reader sees.
import { renderHtml } from '../../src/report/html.js'
import { renderJunit } from '../../src/report/junit.js'
import { renderComment } from '../../src/report/markdown.js'
import { renderExperiment, renderVerdict } from '../../src/report/text.js'

export const count = (text, part) => text.split(part).length - 1

export function terminal(result) {
  const blocks = result.experiments.map((one) => renderExperiment(one, { color: false }))
  return [...blocks, renderVerdict(result, { color: false })].join('\n\n')
}

function html(result) {
  const page = renderHtml(result)
  return page.slice(page.indexOf('<body>'), page.indexOf('<script>')).replace(/(<[^>]*>)+/g, ' ')
}

export const FORMATS = { terminal, comment: renderComment, html, junit: renderJunit }
