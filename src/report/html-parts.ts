// The pieces that the page and each experiment on it are built from.
import type { Problem } from '../model/result.js'
import { markup, type Content } from './markup.js'
import { position } from './wording.js'

export const badge = (status: string, text = status) => markup`<span class="badge ${status}">${text}</span>`

export const small = (text: string | undefined) => text && markup`<small>${text}</small>`

export const section = (title: string, items: Content[]) => items.some(Boolean) && markup`<h3>${title}</h3>${items}`

export const callout = (status: string, label: string, message: string, hint?: string) =>
  markup`<p class="callout ${status}">${label && markup`<code>${label}</code> `}${message}${small(hint)}</p>`

export const problemCallout = (problem: Problem) => callout('error', position(problem), problem.message, problem.hint)

export const warningCallout = (warning: string) => callout('inconclusive', '', warning)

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
