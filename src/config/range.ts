// A fault's strength as `{ from, to }`, and the `breaking_point` criterion.
import type * as z from 'zod'
import { FAULTS } from '../faults/registry.js'
import { checksIn, measurable, verifying, type Experiment } from '../model/experiment.js'
import { harshness, isBreakingPoint, type Range } from '../model/range.js'
import { kindOf } from '../model/target.js'
import { isRecord } from '../schema/fields.js'
import type { Size } from '../schema/units.js'
import type { Path } from './document.js'
import type { ParsedExperiment } from './experiment-schema.js'
import type { Mistakes } from './mistakes.js'

type Document = Record<string, unknown>
type Strength = number | Size

const BREAKING_POINT = /^breaking_point\s*([<>≤≥]?)=?\s*(.*)$/is

interface Ranged {
  index: number
  from: unknown
}

/** Puts the harsh end in the place of the range, so that the fault reads as any other. */
export function takeRange(faults: unknown[], mistakes: Mistakes): Ranged | undefined {
  let found: Ranged | undefined
  for (const [index, fault] of faults.entries()) {
    const type = isRecord(fault) ? FAULTS.get(String(fault.type).trim().toLowerCase()) : undefined
    for (const [key, value] of Object.entries(type ? (fault as Document) : {})) {
      if (!isRecord(value) || ['body', 'headers'].includes(key) || !('from' in value || 'to' in value)) continue
      const add = (message: string) => mistakes.add(['faults', index, key], message)
      const { from, to, ...others } = value
      if (key !== type?.strength?.key)
        add(
          `cannot be a range. ${type?.strength ? `Only \`${type.strength.key}\` can` : 'This fault has no strength'}; a \`matrix\` tries several values.`,
        )
      else if (from === undefined || to === undefined || Object.keys(others).length > 0)
        add('must be a range with `from` and `to`, and no other key. The steps are chosen for you.')
      else if (found)
        add('is a second range, and an experiment can climb only one. Give this a fixed value, or a `matrix`.')
      else found = { index, from }
      Object.assign(fault as Document, { [key]: to ?? from })
    }
  }
  return found
}

const amountOf = (strength: Strength) => (typeof strength === 'number' ? strength : (Object.values(strength)[0] ?? NaN))
const formOf = (strength: Strength) => (typeof strength === 'number' ? '' : Object.keys(strength).join())

export function readRange(
  ranged: Ranged | undefined,
  parsed: ParsedExperiment,
  experiment: Experiment,
  mistakes: Mistakes,
): Range | undefined {
  const criteria = parsed.success_criteria.flatMap((text, place) =>
    isBreakingPoint(text) ? { text, path: ['success_criteria', place] } : [],
  )
  const [criterion, second] = criteria
  if (second) mistakes.add(second.path, 'is a second breaking_point. Keep one of the two.')
  const params = ranged && parsed.faults?.[ranged.index]
  const fault = ranged && experiment.faults[ranged.index]
  const type = FAULTS.get(params?.type ?? '')
  if (!ranged || !params || !fault || !type?.strength) {
    if (criterion)
      mistakes.add(criterion.path, 'needs a range to climb. Give a fault one, as in `latency: { from: 10ms, to: 1s }`.')
    return undefined
  }

  const { key, unit, falls } = type.strength
  const path = ['faults', ranged.index, key]
  const harshest = (params as Document)[key] as Strength
  const form = formOf(harshest)
  const read = (text: unknown, at: Path) => {
    const strength = mistakes.parse(type.shape[key] as z.ZodType<Strength>, text, at)
    if (strength === undefined) return NaN
    if (formOf(strength) === form) return amountOf(strength)
    mistakes.add(at, "must be of one kind with the range's end. Give sizes throughout, or percentages.")
    return NaN
  }
  const bind = (value: number) =>
    type.bind(params.type, { ...params, [key]: form ? { [form]: value } : value }, kindOf(fault.target))
  const from = read(ranged.from, [...path, 'from'])
  const to = amountOf(harshest)
  if (Number.isNaN(from)) return undefined
  if (falls ? from <= to : from >= to)
    mistakes.add(path, `must go from mild to harsh. Make \`from\` the ${falls ? 'larger' : 'smaller'} of the two.`)
  for (const [other, message] of bind(from).mistakes) mistakes.add([...path.slice(0, 2), ...[other].flat()], message)
  const judged = [
    measurable(experiment).filter(({ phase }) => phase === 'during'),
    checksIn(experiment, 'during'),
    verifying(experiment),
  ]
  if (judged.flat().length === 0)
    mistakes.add(path, 'needs a criterion that says when a step breaks. Add one such as "error_rate < 1%".')

  const range = {
    index: ranged.index,
    parameter: key,
    unit: form === 'share' ? ('fraction' as const) : unit,
    from,
    to,
    at: (value: number) => bind(value).fault,
  }
  if (!criterion) return range
  const [, operator, limit] = BREAKING_POINT.exec(criterion.text) ?? []
  const wanted = falls ? '<≤' : '>≥'
  if (!operator || !wanted.includes(operator))
    mistakes.add(
      criterion.path,
      `must say how much the service has to take. Write it like "breaking_point ${wanted[0]} ${String(ranged.from)}".`,
    )
  const value = read(limit, criterion.path)
  if (harshness(range, value) < 1 || harshness(range, value) > harshness(range, to))
    mistakes.add(criterion.path, 'is outside the range, so no step would try it. Widen the range.')
  return { ...range, required: { text: criterion.text, value } }
}
