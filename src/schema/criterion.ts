// The grammar: [probe.]metric OP value [during|after]
import { BadValue, suggest } from './fields.js'
import { parseBytes, parseDuration, parseLatency, parsePercent, parsePerSecond, type Unit } from './units.js'

export const OPERATORS = ['<', '<=', '>', '>=', '=='] as const
export type Operator = (typeof OPERATORS)[number]

export type Subject =
  | { kind: 'request'; metric: string; probe?: string }
  | { kind: 'gauge'; gauge: string; statistic: 'worst' | 'avg' | 'min' | 'max' }

export interface Criterion {
  text: string
  subject: Subject
  unit: Unit
  operator: Operator
  /** The limit is `baseline × times + plus`; without `times` it is absolute. */
  bound: { times?: number; plus: number }
  phase: 'during' | 'after'
  /** On a second try: the value that this relative limit had for the probe in the first. The stricter one applies. */
  firstTry?: { probe?: string; limit: number }
}

/** A sentence for a person to check: listed, never counted as met. */
export interface ManualCheck {
  text: string
  subject?: undefined
}

/** The names that a criterion may use. */
export interface Vocabulary {
  requests: string[]
  gauges: string[]
  /** Gauges that count something for each second. Unless a statistic is named, they are judged on their average. */
  rates?: string[]
}

/** A name too unlike any known one to be a typo. `lacking` is a vocabulary with which the criterion would parse. */
export class UnknownName extends BadValue {
  constructor(
    message: string,
    readonly lacking: Vocabulary,
  ) {
    super(message)
  }
}

const REQUEST_METRICS: Record<string, Unit> = {
  error_rate: 'fraction',
  availability: 'fraction',
  errors: 'number',
  timeouts: 'number',
  throughput: 'per_second',
  latency_avg: 'ms',
  latency_max: 'ms',
  latency_p95: 'ms',
  recovery_time: 'ms',
}

export const HOST_GAUGES = {
  'host.cpu': 'fraction',
  'host.memory': 'fraction',
  'host.oom_kills': 'number',
} as const satisfies Record<string, Unit>

export const READY_PODS = 'pods.ready'

const SPELLINGS: Record<string, Operator> = { '≤': '<=', '=<': '<=', '≥': '>=', '=>': '>=', '=': '==' }
const EXAMPLE = 'Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".'

/** The quantile that latency_pNN names: p95, p99.9, or p999 for short. */
export function quantileOf(metric: string): number | undefined {
  const digits = /^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(metric)?.[1]
  if (digits === undefined) return undefined
  return (/^99\d+$/.test(digits) ? Number(`0.${digits}`) : parsePercent(digits)) || undefined
}

export const isAboutLatency = (metric: string) => metric.startsWith('latency_')
export const isAboutErrors = (metric: string) => !isAboutLatency(metric) && metric !== 'recovery_time'
export const isMoreBetter = (metric: string) => metric === 'availability' || metric === 'throughput'
export const isUpperLimit = ({ operator }: Criterion) => !operator.startsWith('>')

/** True for a criterion that expects harm, such as `ready.error_rate > 80%`, and so need not hold without a fault. */
export function expectsTrouble(criterion: Criterion): boolean {
  const { subject, operator, bound } = criterion
  if (subject.kind !== 'request') return false
  if (operator !== '==') return isUpperLimit(criterion) === isMoreBetter(subject.metric)
  if (subject.metric === 'availability') return bound.plus < 1
  return bound.plus > 0 && ['error_rate', 'errors', 'timeouts'].includes(subject.metric)
}

export type RequestCriterion = Criterion & { subject: { kind: 'request' } }

/** The criteria on request metrics that bind this probe. */
export const criteriaOn = (criteria: Criterion[], probe: string) =>
  criteria.filter(
    (criterion): criterion is RequestCriterion =>
      criterion.subject.kind === 'request' && (criterion.subject.probe ?? probe) === probe,
  )

function unitOf(metric: string): Unit | undefined {
  if (quantileOf(metric)) return 'ms'
  return Object.hasOwn(REQUEST_METRICS, metric) ? REQUEST_METRICS[metric] : undefined
}

function parseSubject(name: string, known: Vocabulary): { subject: Subject; unit: Unit } {
  const [, base = name, statistic] = /^(.*)\.(avg|min|max)$/i.exec(name) ?? []
  const host = Object.entries(HOST_GAUGES).find(([gauge]) => gauge === base.toLowerCase())
  const gauge = host?.[0] ?? [...known.gauges, ...(known.rates ?? [])].find((candidate) => candidate === base)
  if (gauge !== undefined) {
    const chosen = (['avg', 'min', 'max'] as const).find((word) => word === statistic?.toLowerCase())
    if (known.rates?.includes(gauge))
      return { subject: { kind: 'gauge', gauge, statistic: chosen ?? 'avg' }, unit: 'per_second' }
    return { subject: { kind: 'gauge', gauge, statistic: chosen ?? 'worst' }, unit: host?.[1] ?? 'number' }
  }
  const [, probe, word = name] = /^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(name) ?? []
  const metric = word.toLowerCase()
  const unit = unitOf(metric)
  if (!unit) {
    const metrics = [
      ...Object.keys(REQUEST_METRICS),
      ...Object.keys(HOST_GAUGES),
      ...known.gauges,
      ...(known.rates ?? []),
    ]
    const near = suggest(name, metrics) || suggest(metric, metrics) || suggest(`latency_${metric}`, metrics)
    const message = `"${name}" is not a metric.${near} The metrics are ${metrics.join(', ')}.`
    throw near ? new BadValue(message) : new UnknownName(message, { requests: [], gauges: [base] })
  }
  if (probe !== undefined && !known.requests.includes(probe)) {
    const near = suggest(probe, known.requests)
    const message = `there is no http, flow, tcp or command probe named "${probe}".${near}`
    throw near ? new BadValue(message) : new UnknownName(message, { requests: [probe], gauges: [] })
  }
  return { subject: { kind: 'request', metric, probe }, unit }
}

function parseAmount(value: string, subject: Subject, unit: Unit): number {
  const metric = subject.kind === 'request' ? subject.metric : undefined
  if (unit === 'ms') return metric === 'recovery_time' ? parseDuration(value) : parseLatency(value)
  if (unit === 'per_second') return parsePerSecond(value)
  if (unit === 'fraction') {
    const share = parsePercent(value)
    if (share > 1) throw new BadValue(`${value} is more than 100%.`)
    if (share === 0 || value.includes('%')) return share
    throw new BadValue(`${value} has no unit and is ambiguous: write a percentage, such as 1%.`)
  }
  if (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(value)) return Number(value)
  if (subject.kind === 'gauge' && !(subject.gauge in HOST_GAUGES)) {
    // Prometheus keeps ratios as fractions, times in seconds and sizes in bytes.
    if (value.endsWith('%')) return parsePercent(value)
    if (/\d\s*([kmgt]i?)?b$/i.test(value)) return parseBytes(value)
    if (/\d\s*m?s$/i.test(value)) return parseDuration(value) / 1000
  }
  throw new BadValue(`"${value}" is not a number.`)
}

function parseBound(value: string, subject: Subject, unit: Unit): Criterion['bound'] {
  if (!/baseline/i.test(value)) return { plus: parseAmount(value, subject, unit) }
  const match = /^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(value)
  if (!match) throw new BadValue(`"${value}" is not a relative limit: write "2x baseline" or "baseline + 50ms".`)
  const [, times = '1', sign, amount] = match
  const metric = subject.kind === 'request' ? subject.metric : subject.gauge
  if (metric === 'recovery_time') throw new BadValue('recovery_time has no baseline: write "recovery_time < 5s".')
  if (Number(times) !== 1 && ['error_rate', 'errors', 'timeouts', 'host.oom_kills'].includes(metric)) {
    const margin = metric === 'error_rate' ? '1%' : '5'
    throw new BadValue(`the baseline of ${metric} is usually 0, and so is any multiple: write "baseline + ${margin}".`)
  }
  const plus = amount === undefined ? 0 : parseAmount(amount, subject, unit)
  return { times: Number(times), plus: sign === '-' ? -plus : plus }
}

export function parseCriterion(source: string, known: Vocabulary): Criterion | ManualCheck {
  const text = source.trim().replace(/\s+/g, ' ')
  const match = /^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(text)
  if (!match) {
    const first = text.split(/[ :]/)[0] ?? ''
    const word = first.replace(/^.+\.(?=[a-z])/i, '')
    // "Errors are logged" is a sentence; "errors below 5" and "Error_rate low" are criteria gone wrong.
    const isMetric = unitOf(word.includes('_') ? word.toLowerCase() : word) ?? Object.hasOwn(HOST_GAUGES, first)
    if (isMetric || known.gauges.includes(first)) throw new BadValue(`"${text}" has no operator. ${EXAMPLE}`)
    return { text }
  }
  const [, name = '', symbol = '', value = '', phase] = match
  const operator = OPERATORS.find((candidate) => candidate === symbol) ?? SPELLINGS[symbol]
  if (!operator) throw new BadValue(`"${symbol}" is not an operator: use one of ${OPERATORS.join(' ')}.`)
  if (!name || !value) throw new BadValue(`"${text}" is not a whole criterion. ${EXAMPLE}`)
  const { subject, unit } = parseSubject(name, known)
  const bound = parseBound(value, subject, unit)
  return { text, subject, unit, operator, bound, phase: phase?.toLowerCase() === 'after' ? 'after' : 'during' }
}

/** A criterion that is watched while the run goes on: a stop condition fires when it holds, a guardrail when not. */
export function parseCondition(source: string, known: Vocabulary, firesWhen: boolean): Criterion {
  const condition = parseCriterion(source, known)
  if (!condition.subject) throw new BadValue(`"${source}" cannot be measured. Write it like "error_rate > 25%".`)
  const { subject, phase, operator } = condition
  if (phase === 'after' || (subject.kind === 'request' && subject.metric === 'recovery_time')) {
    throw new BadValue(
      `"${source}" is known only after the faults, so it cannot stop them: make it a success criterion.`,
    )
  }
  if (subject.kind === 'request' && operator === '==') {
    throw new BadValue(`"${source}" would have to be hit exactly: use <, <=, > or >=.`)
  }
  const firesWhenHigh = operator.startsWith('>') === firesWhen
  if (subject.kind === 'request' && firesWhenHigh === isMoreBetter(subject.metric)) {
    const role = firesWhen ? 'A stop condition says what is too bad to go on' : 'A guardrail says what must hold'
    throw new BadValue(`"${source}" would stop a healthy service. ${role}: turn the operator round.`)
  }
  return condition
}

/** Parses one condition of `recovered_when`, which is checked for each second after the faults. */
export function parseRecoveryCondition(source: string, known: Vocabulary): Criterion {
  const condition = parseCriterion(source, known)
  if (!condition.subject) throw new BadValue(`"${source}" cannot be measured. Write it like "error_rate < 1%".`)
  const { subject, operator, bound, text } = condition
  if (/ (during|after)$/i.test(text))
    throw new BadValue(`"${source}" is judged after the faults anyway: remove its last word.`)
  if (subject.kind === 'gauge') return condition
  if (subject.metric === 'recovery_time') {
    throw new BadValue(`"${source}" is measured by these conditions, so it cannot be one: make it a success criterion.`)
  }
  const none = operator === '==' && bound.plus === 0 && bound.times === undefined && isAboutErrors(subject.metric)
  const limitsTheBadSide = isUpperLimit(condition) !== isMoreBetter(subject.metric)
  if (limitsTheBadSide && (operator !== '==' || none)) return condition
  throw new BadValue(`"${source}" does not describe a healthy service. Write it like "error_rate < 1%".`)
}

export function holds(value: number, operator: Operator, limit: number): boolean {
  if (operator === '==') return value === limit
  if (value === limit) return operator.endsWith('=')
  return operator.startsWith('<') ? value < limit : value > limit
}

export const limitOf = ({ bound }: Criterion, baseline: number) =>
  bound.times === undefined ? bound.plus : baseline * bound.times + bound.plus
