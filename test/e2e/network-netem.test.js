// Everything that needs netem, from one boot of the virtual machine where the kernel has none.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { hasNetem, needs } from '../testbed/needs.js'
import { TARGETS } from '../testbed/network.js'
import { createScope } from '../testbed/scope.js'
import { MB } from '../testbed/usage.js'
import { AZURE, runWithNetem } from '../testbed/vm.js'

const emulated = !hasNetem()

function expectBetween(value, low, high) {
  expect(value).toBeGreaterThanOrEqual(low)
  expect(value).toBeLessThanOrEqual(high)
}

describe.runIf(needs('netem', 'hosts', 'redis-server', emulated ? 'vm' : 'containers'))('with netem', () => {
  const suite = createScope()
  let clean, many, killed, asRunner
  beforeAll(async () => {
    const scenario = new URL('network-netem.scenario.js', import.meta.url)
    ;({ clean, many, killed, asRunner } = await runWithNetem(suite, scenario, { input: { emulated } }))
  }, 900_000)
  afterAll(suite.close)

  describe.each(TARGETS)('on %s', (target) => {
    // Emulation and a busy machine only ever add time, so the quickest trip is the one that shows the delay.
    test('the latency asked is added to one port and none to its neighbour, over IPv4 and IPv6', () => {
      const { slowed, slowed6, neighbour, neighbour6 } = many.during.trips[target]
      for (const { min } of [slowed, slowed6]) expectBetween(min, 599, 750)
      for (const { min } of [neighbour, neighbour6, many.after.trips[target]]) expect(min).toBeLessThan(200)
    })

    test('about half the packets are corrupted when half is asked, and none next door', () => {
      const { corrupt, neighbour } = many.during.datagrams[target]
      expectBetween(corrupt.loss, 0.18, 0.82)
      expect(neighbour).toMatchObject({ lost: 0, corrupted: 0, duplicates: 0 })
    })

    test('latency, jitter and loss with one scope merge', () => {
      const { merged, merged6 } = many.during.datagrams[target]
      for (const { loss, min, max } of [merged, merged6]) {
        expectBetween(loss, 0.18, 0.82)
        expect(min).toBeGreaterThan(399)
        expect(max - min).toBeGreaterThan(100)
      }
    })

    test('packets arrive twice on one port and once on its neighbour', () => {
      const { duplicate, neighbour } = killed.datagrams[target]
      expect([duplicate.duplicates, neighbour.duplicates]).toEqual([20, 0])
    })
  })

  test('corrupted packets arrive and fail their checksum', () => {
    expect(many.during.bad).toBeGreaterThan(30)
  })

  test('an app with pooled connections to a real Redis is slowed by ports alone', () => {
    expect(many.before.pooled).toBe(1)
    expect(many.during.app.statuses).toEqual([200, 200, 200])
    expectBetween(many.during.app.min, 599, 1150)
    expect(many.after.app.min).toBeLessThan(500)
  })

  test('the run passes with evidence for every fault, and the earlier state is back', () => {
    const network = many.result.experiments[0].faults.filter(({ type }) => type.startsWith('network'))
    expect(network).toMatchObject(Array(13).fill({ mechanism: 'netem', landed: true, removed: true }))
    expect(many.result.verdict, many.output).toBe('passed')
    expect(many.after.state).toEqual(clean)
  })

  test('100% loss on a host spares ssh and neighbour discovery, with the ARP cache flushed', () => {
    expect([killed.lost.errors, killed.lost6.errors]).toEqual([['timeout'], ['timeout']])
    expect(killed.overSsh).toContain('loss 100%')
    expect(killed.discovered).toContain('lladdr')
    expect(killed.survived).toBe(true)
  })

  test.runIf(emulated)("a cloud's firmware data is hidden in every namespace", () => {
    expect(asRunner.firmware).toEqual({ outside: AZURE, inside: '', nested: '' })
  })

  test.runIf(emulated)("under cgroup v2, a stressor is sized by the container's limit and charged to it", () => {
    expectBetween(asRunner.stressed.grown, 95 * MB, 180 * MB)
    expect(asRunner.stressed.faults).toMatchObject([{ removed: true }])
  })

  test('every target cleans itself up when the driver is killed', () => {
    expect(killed.state).toEqual(clean)
  })
})
