import { describe, expect, it } from 'vitest'
import { Capture, lastWords, wordsBeforeExit } from '../../src/runtime/output.js'
import { readable } from '../../src/runtime/printable.js'

const SECRET = 'open sesame 0123456789'

function capturing() {
  const time = { now: 0 }
  return {
    time,
    capture: new Capture(
      (text) => text.replaceAll(SECRET, '***'),
      () => time.now,
    ),
  }
}

describe('captured output', () => {
  it('keeps the start and the end of 50 MB, and says what it left out', () => {
    const { capture } = capturing()
    capture.add('first line\n')
    for (let chunk = 0; chunk < 800; chunk++) capture.add(`${'x'.repeat(63)}\n`.repeat(1024))
    capture.add('last line\n')
    expect(capture.all()).toMatch(/^first line\n[x\n]+\[… about 49.7MB left out …\][x\n]+last line$/)
    expect(capture.all().length).toBeLessThan(300 * 1024)
  })

  it.each([
    ['lines', '\n'],
    ['one endless line', ' '],
  ])('shows no part of a secret wherever %s are cut', (_, separator) => {
    for (let shift = 0; shift <= SECRET.length; shift++) {
      const { capture } = capturing()
      capture.add('.'.repeat(shift) + (SECRET + separator).repeat(20_000) + '.'.repeat(shift))
      for (const text of [capture.all(), capture.end(4000), capture.recent()]) expect(text).not.toMatch(/open|same|789/)
    }
  })

  it('knows what was printed lately, so that an old error is not taken for the cause of an exit', () => {
    const { time, capture } = capturing()
    capture.add('Error: an old one\n')
    time.now = 10_000
    expect(capture.recent()).toBe('')
    capture.add('shutting down\n')
    expect(capture.recent()).toBe('shutting down')
  })

  it.each([
    ['CRITICAL: giving up\nValueError: gone\n', 6000, 'ValueError: gone'],
    ['CRITICAL: giving up\nValueError: gone\n', 11_000, 'shutting down'],
    ['ValueError: handled\n', 6000, 'shutting down'],
  ])('after %j and %i ms, the cause of an exit is %j', (printed, later, error) => {
    const { time, capture } = capturing()
    capture.add(printed)
    time.now = later
    capture.add('shutting down\n')
    expect(wordsBeforeExit(capture).error).toBe(error)
  })
})

it('binary data and terminal codes are made readable', () => {
  const binary = Buffer.from(Array.from({ length: 512 }, (_, index) => 128 + (index % 64))).toString()
  expect(readable(`\u001B[31mred\u001B[0m\n${binary}\n${binary}\ncaf\uFFFD\0`)).toBe('red\n[binary data]\ncaf\uFFFD')
})

describe('the line that says why', () => {
  const dump = Array(300).fill('    _error: null,').join('\n')

  it('keeps the word of a missing listener, however long the stack', () => {
    const emitted = "Emitted 'error' event on Pool instance at:"
    expect(lastWords(`error: gone\n${'    at parse\n'.repeat(12)}${emitted}\n${dump}`).excerpt).toContain(emitted)
  })

  it.each([
    [
      'Node, under a dump and npm',
      `node:events:502\n      throw er; // Unhandled 'error' event\n      ^\n\nerror: terminating connection\n    at parse (pg.js:1)\nEmitted 'error' event on Pool instance at:\n${dump}\n}\n\nNode.js v20.1.0\nnpm error code 1`,
      'error: terminating connection',
    ],
    [
      'Python',
      'Traceback (most recent call last):\n  File "a.py", line 1\n    raise_error()\nredis.exceptions.ConnectionError: closed',
      'redis.exceptions.ConnectionError: closed',
    ],
    [
      'Go',
      'panic: nil map\n\ngoroutine 1 [running]:\nmain.handleError(0x0)\n\t/app/main.go:9\nexit status 2',
      'panic: nil map',
    ],
    [
      'Java',
      'Exception in thread "main" a.PoolException: no pool\n\tat a.b\nCaused by: java.net.SocketException: reset\n\t... 3 more',
      'Caused by: java.net.SocketException: reset',
    ],
    ['Perl', 'starting\nDBI connect failed: refused\n\tIs it running? at Pg.pm line 7.', 'DBI connect failed: refused'],
    ['Perl, in a line', 'No method "a" at app.pl line 3.\nbye', 'No method "a" at app.pl line 3.'],
    [
      'Ruby',
      "app.rb:3:in `run': gone (PG::ConnectionBad)\n\tfrom app.rb:9",
      "app.rb:3:in `run': gone (PG::ConnectionBad)",
    ],
    ['a script', 'working\ngiving up\n', 'giving up'],
    ['a silent program', '', undefined],
  ])('is found for %s', (_, output, error) => {
    const found = lastWords(output)
    expect(found.error).toBe(error)
    expect(found.excerpt).toContain(error ?? '')
    expect(found.excerpt.split('\n').length).toBeLessThanOrEqual(20)
  })
})
