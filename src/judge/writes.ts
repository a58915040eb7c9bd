// A flow's `verify`, as a criterion.
import { readBackText } from '../model/experiment.js'
import { spanOf, type History } from '../model/history.js'
import { FLAWS } from '../model/probe.js'
import type { CriterionResult, ProbeResult } from '../model/result.js'
import { plural } from '../schema/units.js'
import { undecided } from './limits.js'
import { when } from './obligations/alive.js'

export function judgeWrites(probe: string, { verifications, faults }: History): CriterionResult {
  const common = { text: readBackText(probe), verify: probe, phase: 'after' as const }
  const found = verifications?.[probe]
  if (!found) {
    const why = faults.some(({ window }) => window) ? 'the service was not seen to recover' : 'no fault was applied'
    return { ...common, ...undecided(`they were not read, since ${why}`) }
  }
  const { acknowledged, read, unanswered, examples } = found
  if (read === 0) return { ...common, ...undecided('no write was acknowledged, so there was nothing to read') }
  const harms = FLAWS.filter((flaw) => flaw !== 'unanswered' && found[flaw] > 0)
  const intact = FLAWS.reduce((left, flaw) => left - found[flaw], read)
  const sample = read < acknowledged ? `, a sample of ${acknowledged}` : ''
  const count = `${intact} of ${plural(read, 'write')} were read back${sample}`
  if (intact === read && read > 1 && found.distinct === 1) {
    const hint = 'Give each journey a write of its own, as with {{uuid}} in its key or its body.'
    return { ...common, ...undecided(`all ${read} journeys named the same write`, hint) }
  }
  if (intact === read) return { ...common, status: 'met', note: count }
  // Even the writes made without a fault are flawed, so `verify` itself is likely wrong.
  if (intact === 0 && harms.length > 0) {
    const note = `none of ${plural(read, 'write')} was read back, not even those made without a fault (${examples[0]?.request}: ${examples[0]?.found})`
    return { ...common, ...undecided(note, 'Check the `url` and `expect` of `verify` by hand.') }
  }
  if (harms.length > 0)
    return {
      ...common,
      status: 'missed',
      note: `${harms.map((flaw) => `${found[flaw]} ${flaw}`).join(', ')}; ${count}`,
    }
  return {
    ...common,
    ...undecided(`${unanswered} of ${plural(read, 'write')} could not be read (${examples[0]?.found})`),
  }
}

export function summariseWrites(probe: string, history: History): ProbeResult['verify'] {
  const found = history.verifications?.[probe]
  if (!found) return undefined
  const { acknowledged, read, lost, doubled, changed, unanswered } = found
  const examples = found.examples.map((example) => ({ ...example, written: when(example.time, history) }))
  return { acknowledged, read, lost, doubled, changed, unanswered, examples }
}

/** What a reading that found no flaw could not have seen. */
export function blindSpots(history: History): string[] {
  const { start = 0, end = 0 } = spanOf(history, 'during') ?? {}
  return Object.entries(history.verifications ?? {}).flatMap(([name, { times, read, distinct, partial, retried }]) =>
    [
      !times.some((time) => start <= time && time <= end) &&
        `No write of ${name} was acknowledged under the faults, so only those from before and after were read back.`,
      partial > 0 &&
        `${plural(partial, 'journey')} of ${name} failed between two writes, and went unread. To verify the earlier write, give it a flow that ends there.`,
      retried > 0 &&
        `${plural(retried, 'write')} of ${name} took a retry, and \`verify\` reads only the id from the last try. To see a second order that a retry made, read by the journey's own {{uuid}}.`,
      distinct < read &&
        `The ${read} writes of ${name} had only ${distinct} different ids, so one may have hidden the loss of another. Have \`verify\` expect each journey's own {{uuid}}.`,
    ].filter((warning) => typeof warning === 'string'),
  )
}
