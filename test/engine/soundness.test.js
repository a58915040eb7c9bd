// Generated services and fault schedules, through the whole loop on simulated time.
import fc from 'fast-check'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, it } from 'vitest'
import { ChaosError } from '../../src/model/errors.js'
import { FAULT, OFF, ON, simulate, throws, WEB } from './simulation.js'

const SEED = Number(process.env.SEED ?? 1)
const RUNS = Number(process.env.RUNS ?? 100)

const between = (min, max) => fc.integer({ min, max })

const schedule = fc.record({
  start: between(0, 3000),
  length: between(2500, 5000),
  abrupt: fc.boolean(),
  applyTakes: between(0, 80),
})

const scenario = fc.record({
  faults: fc.array(schedule, { minLength: 1, maxLength: 3 }),
  spare: between(0, 8000),
  rate: between(10, 40),
  baseline: between(2000, 6000),
  latency: between(2, 60),
  // How long it takes to get well again.
  convalescence: between(0, 2500),
  seed: between(1, 2 ** 30),
  // Which fault a flaw is tied to, and how far into the period that it concerns it comes.
  pick: between(0, 2),
  share: between(0, 95),
})

/** Ways to break each obligation. Each gets the scenario and its chosen fault's state, and gives part of a world. */
const FLAWS = {
  landed: {
    lapses: ({ mine, length }) => ({ fault: { read: (at) => (mine(at) > length * 0.6 ? OFF : ON) } }),
    'matches nothing': () => ({ fault: { read: () => ({ ...ON, traffic: 0 }) } }),
  },
  covered: {
    'the run freezes': ({ mine, length }) => {
      let frozen = false
      return {
        every(at, { clock }) {
          if (frozen || mine(at) < 0) return
          frozen = true
          clock.stall(length - 100)
        },
      }
    },
  },
  met: {
    'fails under one fault': ({ mine }) => ({ answer: (at) => mine(at) >= 0 && '503' }),
    'redirects under it': ({ mine }) => ({ answer: (at) => mine(at) >= 0 && '302' }),
    'is slow under it': ({ mine }) => ({ answer: (at) => mine(at) >= 0 && 900 }),
    'answers only afterwards': ({ mine }) => ({ answer: (at) => mine(at) >= 0 && { held: true } }),
    'fails its check under it': ({ mine }) => ({ check: (at) => mine(at) >= 0 }),
  },
  alive: {
    'a worker crashes under it': ({ mine, length, share }) => ({ crash: (at) => mine(at) > (length * share) / 110 }),
    'a worker crashes afterwards': ({ baseline, share }) => ({
      crash: ({ since }) => since > (baseline * share) / 100,
    }),
  },
  recovered: {
    'never comes back': () => ({ answer: ({ since }) => since >= 0 && 'ECONNREFUSED' }),
    'dies later': ({ baseline, share }) => ({
      answer: ({ since }) => since > (baseline * share) / 100 && 'ECONNREFUSED',
    }),
    'hangs later': ({ baseline, share }) => ({ answer: ({ since }) => since > (baseline * share) / 100 && 60_000 }),
  },
  removed: {
    'its undo fails': () => ({ fault: { undo: throws(new ChaosError('Stuck.', 'Remove it.')) } }),
    'its fixture stays': () => ({ fault: { undoFixture: throws(new ChaosError('Stuck.', 'Remove it.')) } }),
  },
}

const flaws = Object.entries(FLAWS).flatMap(([obligation, ways]) => Object.keys(ways).map((way) => [obligation, way]))

function run(given, chosen) {
  const { faults, spare, rate, baseline, latency, convalescence, seed } = given
  const pick = given.pick % faults.length
  const mine = ({ time, faults }) => (faults[pick].on ? time - faults[pick].began : -1)
  const parts = chosen.map(([obligation, way]) =>
    FLAWS[obligation][way]({ ...given, mine, length: faults[pick].length }),
  )
  const first = (key, at) => parts.map((part) => part[key]?.(at)).find(Boolean)
  const random = xoroshiro128plus(seed)
  const ms = (time) => `${time}ms`
  const fields = {
    faults: faults.map(({ start, length }) => ({ ...FAULT, start_after: ms(start), duration: ms(length) })),
    duration: ms(Math.max(...faults.map(({ start, length }) => start + length))),
    baseline: ms(baseline),
    recovery_timeout: ms(3000 + spare),
    probes: [{ ...WEB, rate, timeout: '10s' }],
    background: ['worker'],
    checks: [{ name: 'smoke', run: 'smoke' }],
    success_criteria: ['error_rate < 5%', 'latency_p95 < 500ms'],
  }
  return simulate(fields, {
    faults: faults.map(({ abrupt, applyTakes }, index) =>
      Object.assign({ abrupt, applyTakes }, ...(index === pick ? parts.map(({ fault }) => fault) : [])),
    ),
    service: (at) =>
      first('answer', at) ||
      (at.since >= 0 && at.since < convalescence ? '503' : (latency * uniformInt(random, 50, 150)) / 100),
    checks: { smoke: (at) => ({ takes: 0, code: first('check', at) ? 1 : 0 }) },
    background: { worker: (at) => first('crash', at) && { code: 1 } },
    every: (at, controls) => parts.forEach(({ every }) => every?.(at, controls)),
  })
}

const holdsFor = (flawsOf, check, numRuns) =>
  fc.assert(
    fc.asyncProperty(scenario, flawsOf, async (given, chosen) => void check(await run(given, chosen), chosen)),
    { seed: SEED, numRuns, endOnFailure: true },
  )

it('no run passes in which an obligation was broken, and only a failed undo leaves anything', () =>
  holdsFor(
    fc.subarray(flaws, { minLength: 1, maxLength: 2 }),
    ({ verdict, broken, left, reason }, chosen) => {
      const obligations = chosen.map(([obligation]) => obligation)
      expect(verdict, reason).not.toBe('passed')
      if (chosen.length === 1) expect(broken, reason).toContain(obligations[0])
      if (!obligations.includes('removed')) expect(left).toBe(0)
    },
    RUNS,
  ))

it('every run passes in which none was', () =>
  holdsFor(
    fc.constant([]),
    ({ verdict, reason, left }) => expect([verdict, left], reason).toEqual(['passed', 0]),
    RUNS / 2,
  ))
