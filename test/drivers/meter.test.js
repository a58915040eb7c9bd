import { expect, it } from 'vitest'
import { meterReader } from '../../src/drivers/meter.js'

/** The state of each reading, a second apart. */
function states(amount, outputs) {
  let now = 0
  const read = meterReader({ shows: 'used', amount: { unit: 'number', scale: 10, ...amount } }, () => now)
  return outputs.map((stdout) => {
    now += 1000
    return read({ status: 0, stdout, stderr: '' }).state
  })
}

it('a level must hold now, and not only have been reached once', () => {
  expect(states({ level: 1000 }, ['40 10', '60 40', '50', '1'])).toEqual(['weak', 'on', 'weak', 'off'])
})

it('early work does not stand in for later idleness', () => {
  expect(states({ growth: 250 }, ['100', '200', '200', '210'])).toEqual(['on', 'on', 'off', 'weak'])
})

it('a load too light to move the counter at each reading still counts', () => {
  expect(states({ growth: 2.5 }, ['1', '1', '1', '2', '2'])).toEqual(Array(5).fill('on'))
})

it('a worker that was killed and replaced between two readings is noticed', () => {
  const outputs = ['reaped\n100', 'reaped 0 0\n100', 'reaped 900 0\n100', 'reaped 900 0\n100']
  expect(states({ level: 1000 }, outputs)).toEqual(['on', 'on', 'weak', 'on'])
})

it('so is one that was killed before the first reading', () => {
  expect(states({ level: 1000 }, ['reaped 900 0\n100', 'reaped 900 0\n100'])).toEqual(['weak', 'on'])
})
