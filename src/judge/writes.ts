// A flow's `verify`, as a criterion.
import { readBackText } from '../model/experiment.js'
import { slicesIn, spanOf, type History } from '../model/history.js'
import { FLAWS, type Verification } from '../model/probe.js'
import type { CriterionResult, Problem, ProbeResult } from '../model/result.js'
import { plural } from '../schema/units.js'
import { undecided } from './limits.js'
import { when } from './windows.js'

const HARMS = FLAWS.filter((flaw) => flaw !== 'unanswered')

type Doubt = Pick<Problem, 'message' | 'hint'>

/** Why a reading that found no harm does not show that there is none. */
function doubtAbout({ acknowledged, read, unanswered, alike, unseen, retried, examples }: Verification) {
  const doubts: (Doubt | false | undefined)[] = [
    unanswered > 0 && {
      message: `${unanswered} of ${plural(read, 'write')} could not be read (${examples[0]?.found})`,
      hint: "Send the request of `verify` by hand, and read the service's log.",
    },
    unseen && {
      message: `${plural(unseen.count, 'journey')} failed after ${unseen.step} was acknowledged, and \`verify\` cannot find that write without the later ones`,
      hint: 'If that write need not last, as with a cart, give its step `verify: false`. If it must, have `verify` read it.',
    },
    retried > 0 && {
      message: `${plural(retried, 'write')} took a retry, and \`verify\` reads only what the last try made, so a second one would not show`,
      hint: "Send the journey's {{uuid}} with the write, and have `verify` read by that: see docs/flows.md#verify.",
    },
    alike > 0 && {
      message: `${alike} of ${plural(read, 'write')} had the id of an earlier one, whose loss that would hide`,
      hint: 'Give each journey a write of its own, with {{uuid}} in its key or its body, and have `verify` expect that.',
    },
    read < acknowledged && {
      message: `only the first ${read} of ${acknowledged} writes could be kept to be read`,
      hint: "Lower the flow's `rate`, or shorten the run.",
    },
  ]
  return doubts.find(Boolean) || undefined
}

function wroteUnderFaults({ times }: Verification, history: History): boolean {
  const { start = 0, end = 0 } = spanOf(history, 'during') ?? {}
  return times.some((time) => start <= time && time <= end)
}

export function judgeWrites(probe: string, history: History): CriterionResult {
  const common = { text: readBackText(probe), verify: probe, phase: 'after' as const }
  const found = history.verifications?.[probe]
  if (!found) {
    const wasApplied = history.faults.some(({ window }) => window)
    const why = wasApplied ? 'the service was not seen to recover' : 'no fault was applied'
    return { ...common, ...undecided(`they were not read, since ${why}`) }
  }
  const { acknowledged, read, examples } = found
  const harms = HARMS.filter((flaw) => found[flaw] > 0)
  const intact = FLAWS.reduce((left, flaw) => left - found[flaw], read)
  const count = `${intact} of ${plural(read, 'write')} were read back`
  // Even the writes made without a fault are flawed, so `verify` itself is likely wrong.
  if (intact === 0 && harms.length > 0) {
    const note = `none of ${plural(read, 'write')} was read back, not even those made without a fault (${examples[0]?.request}: ${examples[0]?.found})`
    return { ...common, ...undecided(note, 'Check the `url` and `expect` of `verify` by hand.') }
  }
  if (harms.length > 0) {
    const note = `${harms.map((flaw) => `${found[flaw]} ${flaw}`).join(', ')}; ${count}`
    return { ...common, status: 'missed', note }
  }
  if (acknowledged === 0) return { ...common, ...undecided('no write was acknowledged, so there was nothing to read') }
  const doubt = doubtAbout(found)
  if (doubt) return { ...common, ...undecided(doubt.message, doubt.hint) }
  if (wroteUnderFaults(found, history)) return { ...common, status: 'met', note: count }
  // A service that takes no write while it cannot store one is right, but it must have been asked.
  const { slices = [] } = history.requests.find((request) => request.probe.name === probe) ?? {}
  return slicesIn(slices, spanOf(history, 'during')).length > 0
    ? { ...common, status: 'met', note: `${count}; the service acknowledged none under the faults` }
    : {
        ...common,
        ...undecided('no journey began under the faults', "Raise the flow's `rate`, or lengthen `duration`."),
      }
}

/** What a scan's trial leaves open about the writes, and whether the service took any under its fault. */
export function writesShownBy(history: History): { doubt?: Doubt; tookWrites: boolean } {
  const all = Object.entries(history.verifications ?? {})
  const [doubt] = all.flatMap(([name, found]) => {
    const own = HARMS.some((flaw) => found[flaw] > 0) ? undefined : doubtAbout(found)
    return own ? { ...own, message: `In ${name}, ${own.message}.` } : []
  })
  return { doubt, tookWrites: all.some(([, found]) => wroteUnderFaults(found, history)) }
}

export function summariseWrites(probe: string, history: History): ProbeResult['verify'] {
  const found = history.verifications?.[probe]
  if (!found) return undefined
  const { acknowledged, read, lost, doubled, changed, unanswered } = found
  const examples = found.examples.map((example) => ({ ...example, written: when(example.time, history) }))
  return { acknowledged, read, lost, doubled, changed, unanswered, examples }
}
