// The pieces that the page and each experiment on it are built from.
import type { ExperimentResult, Problem } from '../model/result.js'
import { markup, type Content } from './markup.js'
import { isKnown, position, standing } from './wording.js'

export const badge = (status: string, text = status) => markup`<span class="badge ${status}">${text}</span>`

export const small = (text: string | undefined) => text && markup`<small>${text}</small>`

export const section = (title: string, items: Content[]) => items.some(Boolean) && markup`<h3>${title}</h3>${items}`

/** A box with a message and its hint. With no message, it is styled as a plain hint. */
export function callout(status: string, label: string, message: string, hint?: string): Content {
  const text = message ? [message, small(hint)] : hint && `Hint: ${hint}`
  const tag = label && markup`<code>${label}</code> `
  return (tag || text) && markup`<p class="callout ${message ? status : 'hint'}">${tag}${text}</p>`
}

export const problemCallout = (problem: Problem) => callout('error', position(problem), problem.message, problem.hint)

export const warningCallout = (warning: string) => callout('inconclusive', '', warning)

export const listing = (title: Content, text: string, open: boolean) =>
  text && markup`<details${open && ' open'}><summary>${title}</summary><pre>${text}</pre></details>`

export const standingBadge = (experiment: ExperimentResult) =>
  badge(experiment.skipped || isKnown(experiment) ? 'skipped' : experiment.verdict, standing(experiment))

/** Each cell carries its column's name, which a phone shows in place of the header. */
export function table(header: string[], rows: Content[][]) {
  const row = ([name, ...cells]: Content[]) =>
    markup`<tr><th scope="row">${name}</th>${cells.map(
      (cell, column) => markup`<td data-label="${header[column + 1]}">${cell || '–'}</td>`,
    )}</tr>`
  const head = header.map((name) => markup`<th scope="col">${name}</th>`)
  return rows.length > 0 && markup`<table><thead><tr>${head}</tr></thead><tbody>${rows.map(row)}</tbody></table>`
}

/** page/charts.js draws it. */
export const chart = (title: string, data: object) =>
  markup`<figure data-chart="${JSON.stringify(data)}"><figcaption>${title}</figcaption></figure>`
