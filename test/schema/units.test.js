import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BadValue } from '../../src/schema/fields.js'
import * as units from '../../src/schema/units.js'

const { bandwidth, formatDuration, formatPercent, parseBytes, parseDuration, parseLatency, parsePercent, size } = units
const parseRate = (text) => bandwidth(1, 1e12).parse(text)
const seeded = { seed: 1, numRuns: 500 }

test.each([
  [parseDuration, '500ms', 500],
  [parseDuration, '30', 30_000],
  [parseDuration, '1m30s', 90_000],
  [parseDuration, '2 Hours', 7_200_000],
  [parseLatency, '0', 0],
  [parseLatency, '.5S', 500],
  [parseBytes, '256MB', 256 * 2 ** 20],
  [parseBytes, '1.5 gib', 1.5 * 2 ** 30],
  [parsePercent, '99.9%', 0.999],
  [parseRate, '512kbit', 512_000],
  [parseRate, '1 MBPS', 1_000_000],
])('%o reads %s as %d', (parser, text, expected) => expect(parser(text)).toBe(expected))

test.each([
  [parseDuration, '1m30'],
  [parseDuration, '-5s'],
  [parseDuration, '1e3'],
  [parseDuration, '1.2.3s'],
  [parseDuration, '1constructor'],
  [parseLatency, '200'],
  [parseBytes, '256'],
  [parseBytes, '1,024MB'],
  [parsePercent, ''],
])('%o refuses "%s"', (parser, text) => expect(() => parser(text)).toThrow(BadValue))

test('a size is bytes or a share', () => {
  expect([size.parse('1GiB'), size.parse('50 %')]).toEqual([{ bytes: 2 ** 30 }, { share: 0.5 }])
})

test('a duration is the sum of its parts, in any case and with any spaces', () => {
  const parts = fc.tuple(fc.nat(99), fc.nat(59), fc.nat(59), fc.nat(999), fc.constantFrom('', ' '), fc.boolean())
  const check = ([h, m, s, ms, gap, upper]) => {
    const text = [h, 'h', m, 'm', s, 's', ms, 'ms'].join(gap)
    expect(parseDuration(upper ? text.toUpperCase() : text)).toBe(((h * 60 + m) * 60 + s) * 1000 + ms)
  }
  fc.assert(fc.property(parts, check), seeded)
})

test('a printed duration reads back to within 1%', () => {
  const check = (ms) => expect(Math.abs(parseDuration(formatDuration(ms)) - ms)).toBeLessThanOrEqual(ms / 100)
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), (ms) => void check(ms)),
    seeded,
  )
})

test('any text gives a finite number or a message', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789.,- %msMBkhe') })
  const check = (parser, value) => {
    try {
      expect(parser(value)).toSatisfy((number) => Number.isFinite(number) && number >= 0)
    } catch (error) {
      expect(error).toBeInstanceOf(BadValue)
    }
  }
  fc.assert(fc.property(fc.constantFrom(parseDuration, parseLatency, parseBytes, parsePercent), text, check), seeded)
})

test('a share just under all does not print as 100%', () => {
  expect([0.9999, 0.999, 1, 0.001234].map(formatPercent)).toEqual(['99.99%', '99.9%', '100%', '0.123%'])
})
