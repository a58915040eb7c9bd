import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shellLine } from '../../src/runtime/shell.js'

const special = fc.constantFrom(...'\'"\\$`!*?[]{}()<>|&;#~= \t\n-', 'EOF', '\nEOF\n', '$(echo x)')
const text = fc.string({ unit: fc.oneof(special, fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 })) })
const run = (command) => execFileSync('sh', ['-c', shellLine(command)], { encoding: 'utf8' })

test('any words reach a program through sh as they were', () => {
  const check = (words) => {
    expect(run({ argv: ['printf', '%s\\0', ...words] }).split('\0')).toEqual([...words, ''])
  }
  fc.assert(fc.property(fc.array(text, { minLength: 1, maxLength: 20 }), check), { seed: 1, numRuns: 100 })
})

test('any input reaches a program through sh as it was', () => {
  const check = (stdin) => {
    expect(run({ argv: ['cat'], stdin })).toBe(`${stdin}\n`)
  }
  fc.assert(fc.property(text, check), { seed: 1, numRuns: 100 })
})
