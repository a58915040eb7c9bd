// Inside the product, times are milliseconds, sizes are bytes, bandwidth is bits a second and shares are fractions.
import { anyCase, BadValue, pattern, scalar } from './fields.js'

type Units = Record<string, number>

const spelt = (factor: number, names: string): Units => Object.fromEntries(names.split(' ').map((n) => [n, factor]))

const TIME: Units = {
  ...spelt(0.001, 'us µs μs'),
  ...spelt(1, 'ms msec msecs millis millisecond milliseconds'),
  ...spelt(1000, 's sec secs second seconds'),
  ...spelt(60_000, 'm min mins minute minutes'),
  ...spelt(3_600_000, 'h hr hrs hour hours'),
  ...spelt(86_400_000, 'd day days'),
}

export const MB = 2 ** 20

// As in stress-ng, Docker and free(1), MB and MiB both mean 2^20 bytes.
const BYTES: Units = {
  ...spelt(1, 'b byte bytes'),
  ...spelt(2 ** 10, 'k kb ki kib'),
  ...spelt(MB, 'm mb mi mib'),
  ...spelt(2 ** 30, 'g gb gi gib'),
  ...spelt(2 ** 40, 't tb ti tib'),
}

const BITS: Units = {
  ...spelt(1, 'bit bps bit/s'),
  ...spelt(1e3, 'kbit kbps kbit/s'),
  ...spelt(1e6, 'mbit mbps mbit/s'),
  ...spelt(1e9, 'gbit gbps gbit/s'),
}

const NUMBER = '(?:\\d+(?:\\.\\d+)?|\\.\\d+)'
const TERM = new RegExp(`(${NUMBER})\\s*([^\\d\\s.]*)\\s*`, 'y')

/** The sum of number-and-unit terms, where the unit '' is a bare number; undefined for anything else. */
function measure(value: string, units: Units, terms = 1): number | undefined {
  const source = value.trim().toLowerCase()
  let total = 0
  TERM.lastIndex = 0
  for (let count = 0; count < terms; count++) {
    const [, digits, unit = ''] = TERM.exec(source) ?? []
    const factor = Object.hasOwn(units, unit) ? units[unit] : undefined
    const last = TERM.lastIndex === source.length
    if (digits === undefined || factor === undefined || (unit === '' && (count > 0 || !last))) return undefined
    total += Number(digits) * factor
    // Twelve digits drop binary noise, so that 99.9% is exactly 0.999.
    if (last) return Number.isInteger(total) ? total : Number(total.toPrecision(12))
  }
  return undefined
}

function reject(value: string, expected: string): never {
  const comma = /\d,\d/.test(value) ? ' Write numbers with a point and no separators.' : ''
  throw new BadValue(`"${value}" is not ${expected}.${comma}`)
}

export const parseDuration = (value: string) =>
  measure(value, { ...TIME, '': 1000 }, 4) ?? reject(value, 'a duration such as 500ms, 30s, 5m or 1m30s')

const COMPACT: Units = { ns: 1e-6, ...spelt(0.001, 'us µs μs'), ms: 1, s: 1000, m: 60_000, h: 3_600_000 }

/** A duration such as 1m30s, as Go writes it, or with `long` as Prometheus does. NaN for anything else. */
export function compactDuration(value: string, { long = false } = {}): number {
  const units = long ? { ...COMPACT, d: DAY, w: 7 * DAY, y: 365 * DAY, '': 1000 } : COMPACT
  return /[\sA-Z]/.test(value) ? NaN : (measure(value, units, 8) ?? NaN)
}

export function parseLatency(value: string): number {
  const bare = measure(value, { '': 1 })
  if (bare) throw new BadValue(`${bare} has no unit and is ambiguous: write ${bare}ms or ${bare}s.`)
  return bare ?? measure(value, TIME, 4) ?? reject(value, 'a latency such as 200ms or 1.5s')
}

export const parseBytes = (value: string) =>
  Math.round(measure(value, BYTES) ?? reject(value, 'a size with a unit, such as 256MB or 1GiB'))

export const parsePercent = (value: string) =>
  measure(value, { '%': 0.01, '': 0.01 }) ?? reject(value, 'a percentage such as 25%')

export const parsePerSecond = (value: string) =>
  measure(value, spelt(1, ' /s /sec rps req/s')) ?? reject(value, 'a number of requests a second, such as 50')

const parseBits = (value: string) =>
  Math.round(measure(value, BITS) ?? reject(value, 'a rate in bits a second, such as 512kbit or 1mbps'))

const round = (value: number) => String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)))

export function formatDuration(ms: number): string {
  if (Math.abs(ms) < 1000) return `${round(ms)}ms`
  if (Math.abs(ms) < 60_000) return `${round(ms / 1000)}s`
  const seconds = Math.round(ms / 1000)
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 }
  return Object.entries(parts).reduce((all, [unit, count]) => (count ? `${all}${count}${unit}` : all), '')
}

function scaled(value: number, base: number, names: string[]): string {
  const power = names.findLastIndex((_, index) => index === 0 || Math.abs(value) >= base ** index)
  return `${round(value / base ** power)}${names[power]}`
}

export const formatBytes = (bytes: number) => scaled(bytes, 1024, ['B', 'KB', 'MB', 'GB', 'TB'])

export const formatBits = (bits: number) => scaled(bits, 1000, ['bit', 'kbit', 'mbit', 'gbit'])

/** Keeps the digits that matter near 100%, so that 99.99% never reads as 100%. */
export function formatPercent(share: number): string {
  const percent = share * 100
  if (percent > 90 && percent < 100) return `${Number((100 - Number((100 - percent).toPrecision(2))).toFixed(8))}%`
  return `${round(percent)}%`
}

export const UNITS = ['ms', 'fraction', 'bytes', 'per_second', 'number', 'bits'] as const
export type Unit = (typeof UNITS)[number]

const FORMATS: Record<Unit, (value: number) => string> = {
  ms: formatDuration,
  fraction: formatPercent,
  bytes: formatBytes,
  per_second: (value) => `${round(value)}/s`,
  number: round,
  bits: formatBits,
}

export const formatValue = (value: number, unit: Unit) => FORMATS[unit](value)

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

const term = (units: Units) => `${NUMBER}\\s*(${Object.keys(units).map(anyCase).join('|')})\\s*`

function quantity(expected: string, shape: string, parse: (value: string) => number, format: (n: number) => string) {
  // Where a bare number is ambiguous, only 0 may go without a unit.
  const numbers = new RegExp(pattern(shape)).test('1') ? { minimum: 0 } : { minimum: 0, maximum: 0 }
  return (minimum: number, maximum: number) =>
    scalar(expected, { type: ['string', 'number'], ...numbers, maxLength: 200, pattern: pattern(shape) }, (value) => {
      const number = parse(value)
      if (number >= minimum && number <= maximum) return number
      throw new BadValue(`must be from ${format(minimum)} to ${format(maximum)}, not ${value}.`)
    })
}

/** In UTC, as 2027-03-01. */
export const today = () => new Date().toISOString().slice(0, 10)

export const DAY = 86_400_000

export const duration = quantity('a duration such as 30s', `${NUMBER}|(${term(TIME)})+`, parseDuration, formatDuration)
export const latency = quantity('a latency such as 200ms', `0+|(${term(TIME)})+`, parseLatency, formatDuration)
export const bandwidth = quantity('a rate such as 1mbit', term(BITS), parseBits, formatBits)
export const percent = quantity('a percentage such as 25%', `${NUMBER}\\s*%?`, parsePercent, formatPercent)
export const perSecond = quantity('requests a second', `${NUMBER}\\s*[a-zA-Z/]*`, parsePerSecond, FORMATS.per_second)

/** An amount of memory or disk: so many bytes, or a share of what the target has. */
export type Size = { bytes: number } | { share: number }

export const size = scalar(
  'a size such as 256MB or 50%',
  { type: 'string', maxLength: 200, pattern: pattern(`${term(BYTES)}|${NUMBER}\\s*%`) },
  (value): Size => {
    const amount = value.includes('%') ? { share: parsePercent(value) } : { bytes: parseBytes(value) }
    if (amount.share === undefined ? amount.bytes >= MB : amount.share > 0 && amount.share <= 1) return amount
    throw new BadValue(`must be at least 1MB, or above 0% and at most 100%, not ${value}.`)
  },
)

export const bytesOf = (amount: Size, whole: number) =>
  'bytes' in amount ? amount.bytes : Math.floor(amount.share * whole)

export const formatSize = (amount: Size) =>
  'bytes' in amount ? formatBytes(amount.bytes) : formatPercent(amount.share)

/** A duration to two significant digits. */
export const formatRoughly = (ms: number) => formatDuration(Number(ms.toPrecision(2)))
