import { expect, test } from 'vitest'
import { LOST } from '../../src/targets/guard.js'
import { failure } from '../../src/targets/remedies.js'

test('a guard that stopped answering is worth another try, and its commands are not blamed', () => {
  const error = failure('Could not apply it', 'root', { status: LOST, stdout: '', stderr: 'it stopped answering' })
  expect(error).toMatchObject({ kind: 'retryable', hint: expect.stringContaining('machine is up') })
})
