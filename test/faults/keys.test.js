import { expect, test } from 'vitest'
import { experimentShape } from '../../src/config/experiment-schema.js'
import { FAULTS } from '../../src/faults/registry.js'

test("no fault has a key of the experiment's, which the short form would take from it", () => {
  const keys = [...FAULTS].flatMap(([type, { shape }]) => Object.keys(shape).map((key) => [type, key]))
  expect(keys).toContainEqual(['process_kill', 'command'])
  expect(keys.filter(([, key]) => key in experimentShape)).toEqual([])
})
