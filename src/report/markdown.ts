// The pull-request comment and the job summary.
import type { ExperimentResult, Result } from '../model/result.js'
import { plural } from '../schema/units.js'
import { fit, type Forms } from './fit.js'
import { details, findings, ICONS, paragraphs, problemLine, warningLine } from './markdown-experiment.js'
import { escape, folded } from './markdown-syntax.js'
import { mermaidTimelines } from './mermaid.js'
import { changes, facts, isFailure, join, NOTHING_RAN, tally, wasSkipped, worstFirst } from './wording.js'

// GitHub's limits, less room for the caller's marker.
const COMMENT_CHARACTERS = 65_536 - 500
const SUMMARY_BYTES = 1_048_576 - 500

const UNFOLDED_FAILURES = 3
const LISTED_CHANGES = 5
const FOOTER_ROOM = 300

/** Who gets room first. */
const RANK = { error: 0, failureName: 1, failureReason: 2, notice: 3, findings: 4, name: 5, details: 6, rest: 7 }

interface Medium {
  limit: number
  size: (text: string) => number
  runUrl?: string
  timelines?: true
}

function header(result: Result, runUrl: string | undefined): string {
  const { verdict, reason } = result
  const link = runUrl && `[Run details](<${runUrl.replace(/[\s<>\\]/g, encodeURIComponent)}>)`
  return paragraphs([
    `## ${ICONS[verdict]} Chaos test: ${verdict}`,
    escape(reason, 600),
    verdict === 'planned' && `> [!NOTE]\n> ${NOTHING_RAN} Set \`mode: run\` to inject the faults.`,
    join([...facts(result), link], ' · '),
  ])
}

function changeList(result: Result): string {
  const lines = changes(result).map(({ name, change }) => `- ${escape(name, 120)}: ${escape(change, 300)}`)
  if (lines.length === 0) return ''
  const more = lines.length > LISTED_CHANGES && `- and ${lines.length - LISTED_CHANGES} more`
  return join(['**Changed since last time**\n', ...lines.slice(0, LISTED_CHANGES), more], '\n')
}

function experimentForms(experiment: ExperimentResult, place: number, result: Result, medium: Medium): Forms {
  const failure = isFailure(experiment)
  const alone = result.experiments.length === 1
  const icon = wasSkipped(experiment) ? '⏭️' : ICONS[experiment.verdict]
  const name = escape(experiment.name, 120)
  const consent = experiment.policy.pending.length > 0 && '(a run needs consent)'
  const line = join([`${icon} <b>${name}</b>:`, escape(experiment.reason, 300), consent], ' ')
  const section = (body: string) => {
    if (!alone && !(failure && place < UNFOLDED_FAILURES)) return folded(line, body) || line
    const repeated =
      (alone && result.reason.includes(experiment.reason)) || experiment.reason === experiment.error?.message
    return paragraphs([alone ? `### ${name}` : `### ${icon} ${name}`, !repeated && escape(experiment.reason), body])
  }
  const brief = findings(experiment, result)
  const full = paragraphs([brief, medium.timelines && mermaidTimelines(experiment), details(experiment)])
  return [
    { rank: failure ? RANK.failureName : RANK.name, text: `${icon} ${name}` },
    { rank: failure ? RANK.failureReason : RANK.rest, text: line },
    { rank: failure ? RANK.findings : RANK.rest + 1, text: section(brief) },
    { rank: failure ? RANK.details : RANK.rest + 2, text: section(full) },
  ]
}

function render(result: Result, medium: Medium): string {
  const experiments = worstFirst(result.experiments)
  const only = (rank: number) => (text: string) => [{ rank, text }]
  const notices = [
    ...result.errors.map(problemLine).map(only(RANK.error)),
    ...[changeList(result), ...result.warnings.map(warningLine)].filter(Boolean).map(only(RANK.notice)),
  ]
  const things = [...notices, ...experiments.map((one, place) => experimentForms(one, place, result, medium))]
  const head = header(result, medium.runUrl)
  const room = medium.limit - medium.size(head) - FOOTER_ROOM
  const shown = fit(things, room, (text) => medium.size(`${text}\n\n`))

  const unnamed = experiments.filter((_, place) => !shown[notices.length + place])
  const unsaid = notices.filter((_, place) => !shown[place]).length
  const leftOut = join(
    [
      unnamed.length > 0 && `${plural(unnamed.length, 'experiment')} (${tally(unnamed)})`,
      unsaid > 0 && plural(unsaid, 'message'),
    ],
    ' and ',
  )
  const shortened = things.some((forms, place) => shown[place] !== forms.at(-1)?.text)
  const footer = `✂️ Left out to fit GitHub's size limit: ${leftOut || 'some detail'}. \`report.html\` has everything.`
  return `${paragraphs([head, ...shown, shortened && footer])}\n`.slice(0, medium.limit)
}

export function renderComment(result: Result, options: { runUrl?: string; limit?: number } = {}): string {
  const { runUrl, limit = COMMENT_CHARACTERS } = options
  return render(result, { limit, runUrl, size: (text) => text.length })
}

export const renderSummary = (result: Result): string =>
  render(result, { limit: SUMMARY_BYTES, size: (text) => Buffer.byteLength(text), timelines: true })
