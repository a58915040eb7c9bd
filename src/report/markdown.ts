// The pull-request comment and the job summary.
import type { ExperimentResult, Result } from '../model/result.js'
import { plural } from '../schema/units.js'
import { besides } from './causes.js'
import { fit, type Forms } from './fit.js'
import { cause, checkOutputs, problemLine, warningLine } from './markdown-causes.js'
import { details, findings } from './markdown-experiment.js'
import { escape, folded, ICONS, list, paragraphs } from './markdown-syntax.js'
import { mermaidTimelines } from './mermaid.js'
import { changes, facts, headline, notCompared, soleExperiment, tally, worstFirst } from './overview.js'
import { newsOf } from './scan.js'
import { isFailure, isKnown, join, NOTHING_RAN, remarks, standing } from './wording.js'

// GitHub's limits, less room for the caller's marker.
const COMMENT_CHARACTERS = 65_536 - 500
const SUMMARY_BYTES = 1_048_576 - 500
// Set aside for the footer and the tables' headers.
const FRAME_ROOM = 450

const UNFOLDED_FAILURES = 3
const UNFOLDED_ROWS = 20
const LISTED_CHANGES = 5
const LISTED_NEWS = 10

/**
 * When not everything fits, lower ranks get room first. `error` and `notice` are the run's own messages. The others
 * rank the parts of an experiment: one of the first few failures, a later or known failure, or any other.
 */
const RANKS = {
  error: 0,
  unfolded: { name: 1, reason: 2, cause: 2, findings: 6, details: 8 },
  failure: { name: 1, reason: 3, cause: 7, findings: 7, details: 8 },
  notice: 4,
  other: { name: 5, reason: 9, cause: 10, findings: 10, details: 11 },
}

interface Medium {
  limit: number
  size: (text: string) => number
  runUrl?: string
  timelines?: true
}

/** The text of a message or an experiment: `lead` goes under the headline, `row` in the table, `section` below it. */
interface Piece {
  lead?: string
  row?: string
  section?: string
}

function changeList(result: Result): string {
  const lines = changes(result).map(({ name, change }) => `- ${escape(name, 120)}: ${escape(change, 300)}`)
  const more = lines.length > LISTED_CHANGES ? [`- and ${lines.length - LISTED_CHANGES} more`] : []
  return list('Changed since last time', [...lines.slice(0, LISTED_CHANGES), ...more]) || ''
}

function messageForms(result: Result): Forms<Piece>[] {
  const errors = result.errors.map((problem) => problemLine(besides(result.reason, problem)))
  const notices = [changeList(result), notCompared(result), ...result.warnings.map(warningLine)]
  return [
    ...errors.filter(Boolean).map((lead) => [{ rank: RANKS.error, form: { lead } }]),
    ...notices.filter(Boolean).map((section) => [{ rank: RANKS.notice, form: { section } }]),
  ]
}

function experimentForms(experiment: ExperimentResult, place: number, result: Result, medium: Medium): Forms<Piece> {
  const failure = isFailure(experiment)
  const unfolded = failure && place < UNFOLDED_FAILURES
  const alone = experiment === soleExperiment(result)
  const icon = experiment.skipped ? '⏭️' : ICONS[isKnown(experiment) ? 'known' : experiment.verdict]
  const name = escape(experiment.name, 120)
  const consent = experiment.policy.pending.length > 0 && '(a run needs consent)'
  const reason = join([escape(experiment.reason), escape(remarks(experiment)), consent], ' ')
  const row = (why: string) => `| ${icon} ${name} | ${standing(experiment)} | ${why} |`
  const piece = (lead: string, ...parts: (string | undefined)[]): Piece => {
    if (alone)
      return { lead: paragraphs([escape(remarks(experiment)), lead]), section: paragraphs([`### ${name}`, ...parts]) }
    const body = paragraphs([lead, ...parts])
    const section = unfolded ? body && `### ${icon} ${name}\n\n${body}` : folded(`${icon} <b>${name}</b>`, body)
    return { row: row(reason), section }
  }
  const why = cause(experiment)
  const found = findings(experiment, result)
  const outputs = checkOutputs(experiment)
  const charts = medium.timelines && mermaidTimelines(experiment)
  const failureRanks = unfolded ? RANKS.unfolded : RANKS.failure
  const ranks = failure || isKnown(experiment) ? failureRanks : RANKS.other
  return [
    { rank: ranks.name, form: alone ? piece('') : { row: row('') } },
    { rank: ranks.reason, form: piece('') },
    { rank: ranks.cause, form: piece(why) },
    { rank: ranks.findings, form: piece(why, found) },
    { rank: ranks.findings, form: piece(why, found, outputs) },
    { rank: ranks.details, form: piece(why, found, outputs, charts, details(experiment)) },
  ]
}

/** The end of a long table is folded, so that it does not push the failures' evidence out of sight. */
function overview(rows: string[]): string {
  const table = (some: string[]) =>
    some.length > 0 ? ['| Experiment | Verdict | Why |', '| :- | :- | :- |', ...some].join('\n') : ''
  const rest = rows.slice(UNFOLDED_ROWS)
  return paragraphs([table(rows.slice(0, UNFOLDED_ROWS)), folded(`${rest.length} more`, table(rest))])
}

function footer(hiddenExperiments: ExperimentResult[], hiddenMessages: number): string {
  const leftOut = join(
    [
      hiddenExperiments.length > 0 && `${plural(hiddenExperiments.length, 'experiment')} (${tally(hiddenExperiments)})`,
      hiddenMessages > 0 && plural(hiddenMessages, 'message'),
    ],
    ' and ',
  )
  return `✂️ Left out to fit GitHub's size limit: ${leftOut || 'some detail'}. \`report.html\` has everything.`
}

function render(result: Result, medium: Medium): string {
  const { verdict } = result
  const news = newsOf(result)
    .slice(0, LISTED_NEWS)
    .map((text) => `- ${escape(text, 300)}`)
  const head = paragraphs([
    `## ${ICONS[verdict]} Chaos test: ${verdict}`,
    list('New since last time', news),
    escape(headline(result)),
    verdict === 'planned' && `> [!NOTE]\n> ${NOTHING_RAN} Set \`mode: run\` to inject the faults.`,
  ])
  const link = medium.runUrl && `[Run details](<${medium.runUrl.replace(/[\s<>\\]/g, encodeURIComponent)}>)`
  const figures = join([...facts(result), link], ' · ')

  const experiments = worstFirst(result.experiments)
  const messages = messageForms(result)
  const items = [...messages, ...experiments.map((one, place) => experimentForms(one, place, result, medium))]
  const room = medium.limit - medium.size(head + figures) - FRAME_ROOM
  const shown = fit(items, room, ({ lead, row, section }) => medium.size(`${paragraphs([lead, row, section])}\n\n`))
  const all = (place: keyof Piece) => shown.flatMap((piece) => piece?.[place] ?? [])

  const hiddenExperiments = experiments.filter((_, place) => !shown[messages.length + place])
  const hiddenMessages = messages.filter((_, place) => !shown[place]).length
  const shortened = items.some((forms, place) => shown[place] !== forms.at(-1)?.form)
  const parts = [head, ...all('lead'), figures, overview(all('row')), ...all('section')]
  return `${paragraphs([...parts, shortened && footer(hiddenExperiments, hiddenMessages)])}\n`.slice(0, medium.limit)
}

export function renderComment(result: Result, options: { runUrl?: string; limit?: number } = {}): string {
  const { runUrl, limit = COMMENT_CHARACTERS } = options
  return render(result, { limit, runUrl, size: (text) => text.length })
}

export const renderSummary = (result: Result): string =>
  render(result, { limit: SUMMARY_BYTES, size: (text) => Buffer.byteLength(text), timelines: true })
