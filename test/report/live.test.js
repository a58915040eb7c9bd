import { expect, test } from 'vitest'
import { showLive } from '../../src/cli/live.js'
import { logLines } from '../../src/report/progress.js'

/** What a terminal of that size shows after these events. It knows only the codes that move up and erase. */
function screenAfter(events, size = { columns: 80, rows: 24 }) {
  let lines = ['']
  const write = (text) => {
    // eslint-disable-next-line no-control-regex
    const [, up = 0, rest = text] = /^\r(?:\u001B\[(\d+)A)?\u001B\[J([^]*)/.exec(text) ?? []
    if (rest !== text) lines = [...lines.slice(0, -1 - up), '']
    lines = (lines.join('\n') + rest).split('\n')
  }
  const show = showLive({ ...size, write }, (event) => write(`${event.text ?? event.type}\n`))
  events.forEach(show)
  return lines
}

const row = (name, outcome) => ({ name, trials: [{ trial: 'hang', tested: outcome !== 'running', outcome }] })
const trials = (dependencies, done = 0) => ({
  type: 'trials',
  table: { dependencies, findings: [] },
  done,
  total: 2,
  running: dependencies.filter(({ trials }) => !trials[0].tested).map(({ name }) => `${name}/hang`),
  left: 8200,
})

test('the table fills in below what has been logged, and goes when the outcome comes', () => {
  const events = [
    { type: 'step', text: 'found db' },
    trials([row('db', 'running')]),
    { type: 'step', text: 'db hangs: fails in 2s', isInTable: true },
    { type: 'step', text: 'found mail' },
    trials([row('db', 'fails in 2s'), row('mail', 'running')], 1),
  ]
  expect(screenAfter(events)).toEqual([
    'found db',
    'found mail',
    '  · mail      hang: running',
    '  ✔ db        hang: fails in 2s',
    '  1 of 2 trials · about 9s left · mail/hang',
  ])
  expect(screenAfter([...events, { type: 'outcome' }])).toEqual(['found db', 'found mail', 'outcome', ''])
})

test('it stays within a small terminal', () => {
  const many = Array.from({ length: 30 }, (_, index) => row(`a-dependency-with-a-long-name-${index}`, 'running'))
  const lines = screenAfter([trials(many), trials(many)], { columns: 20, rows: 10 })
  expect([lines.length, Math.max(...lines.map(({ length }) => length)), lines.at(-2)]).toEqual([8, 19, '  and 24 more'])
})

test('a log gets a plain line every ten seconds', () => {
  let now = 100_000
  const lineFor = logLines(false, () => (now += 4000))
  const lines = Array.from({ length: 4 }, () => lineFor(trials([])))
  expect(lines).toEqual(['  0 of 2 trials · about 9s left', undefined, undefined, '  0 of 2 trials · about 9s left'])
})
