// What the answer to `verify` shows of one write.
import type { Flaw } from '../../model/probe.js'
import { clip, oneLine } from '../../runtime/printable.js'
import type { Answer } from '../http/answer.js'
import { agrees, asText } from '../http/json.js'
import { isTransient } from './session.js'
import type { Result } from './step.js'

export interface Finding {
  flaw: Flaw
  found: string
}

type Mask = (text: string) => string

/** How an answer to `verify` differs from `expect`. `values` has an entry per `expect.json`, undefined if it is met. */
export interface Gaps {
  /** Set if the answer fails as a whole: none came, or its status is wrong, as a 404 for a lost write is. */
  whole?: Finding
  /** The body is JSON with no value in it, such as `null`, `[]` or `{"items": []}`. */
  isHollow?: boolean
  text?: Finding
  values: (Finding | undefined)[]
}

const EMPTY: Finding = { flaw: 'lost', found: 'an empty answer' }

const amountOf = (value: unknown) => (Array.isArray(value) ? value.length : Number(value))

function isHollow(json: unknown): boolean {
  if (Array.isArray(json)) return json.length === 0
  return json === null || (typeof json === 'object' && Object.values(json).every(isHollow))
}

/** Only a count tells `lost` from `doubled`. A balance that is too low may be a double debit, so is just `changed`. */
function flawBetween(found: unknown, expected: unknown): Flaw {
  if (Array.isArray(found) && !Array.isArray(expected) && found.length > 1) return 'doubled'
  if (typeof expected !== 'number' && !Array.isArray(expected)) return 'changed'
  const times = amountOf(found) / amountOf(expected)
  if (times === 0 || (Array.isArray(expected) && times < 1)) return 'lost'
  return times > 1 && times < Infinity && (Array.isArray(expected) || Number.isInteger(times)) ? 'doubled' : 'changed'
}

function valuesIn(answer: Answer, mask: Mask): Gaps['values'] {
  const show = (value: unknown) => clip(oneLine(mask(asText(value))), 60)
  return (answer.expected.json ?? []).map(({ path, value }) => {
    const found = path.find(answer.json())
    if (agrees(found, value)) return undefined
    if (found === undefined || found === null) return { flaw: 'lost', found: `nothing at ${path.text}` }
    return { flaw: flawBetween(found, value), found: `${path.text} is ${show(found)}, not ${show(value ?? null)}` }
  })
}

export function gapsIn(result: Result & { atLogin?: true }, mask: Mask): Gaps {
  const { outcome, answer } = result
  const whole = (flaw: Flaw, found: string) => ({ whole: { flaw, found }, values: [] })
  if (!answer || result.atLogin || isTransient(result) || answer.defect) return whole('unanswered', outcome.name)
  if (answer.failed || answer.isTolerated) {
    const found = `status ${answer.status}`
    if (answer.status === 404 || answer.status === 410) return whole('lost', found)
    return whole(answer.status < 300 ? 'changed' : 'unanswered', found)
  }
  return {
    isHollow: answer.status < 300 && isHollow(answer.json()),
    text: answer.lacksText ? { flaw: 'lost', found: outcome.name } : undefined,
    values: valuesIn(answer, mask),
  }
}

/** The flaw, if any, in a journey that made all its writes. `isBare` means that `verify` has no `expect`. */
export const findingIn = ({ whole, isHollow, text, values }: Gaps, isBare: boolean): Finding | undefined =>
  whole ?? values.find(Boolean) ?? text ?? (isBare && isHollow ? EMPTY : undefined)

/** True if `verify` found any trace of the journey's write, even with a different 2xx status than expected. */
export const showsWrite = ({ whole, isHollow }: Gaps) => (whole ? whole.flaw === 'changed' : !isHollow)

/**
 * The flaw, if any, in a journey that stopped early and so cannot meet all of `expect`. `control` is from a fault-free
 * journey that stopped at the same step. A changed value is no flaw: the service may mark an order failed.
 */
export function findingBeside(gaps: Gaps, control: Gaps): Finding | undefined {
  const had = (index: number) => (control.whole ? 'lost' : control.values[index]?.flaw)
  const doubled = gaps.values.find((one, index) => one?.flaw === 'doubled' && (had(index) ?? 'lost') === 'lost')
  if (doubled || !showsWrite(control)) return doubled
  if (!showsWrite(gaps)) return gaps.whole ?? EMPTY
  const lost = gaps.values.find((one, index) => one?.flaw === 'lost' && had(index) !== 'lost')
  return lost ?? (control.whole || control.text ? undefined : gaps.text)
}
