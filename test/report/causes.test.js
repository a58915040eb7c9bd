import { describe, expect, it } from 'vitest'
import { resultSchema } from '../../src/model/result.js'
import { renderHtml } from '../../src/report/html.js'
import { renderJunit } from '../../src/report/junit.js'
import { renderComment, renderSummary } from '../../src/report/markdown.js'
import { api, byVerdict, crash, experiment, failingProbe, mixed, result, shortWindow, withCheck } from './results.js'
import { count, FORMATS, terminal } from './reading.js'

describe.each(Object.entries(FORMATS))('%s', (_, read) => {
  const readOne = (one) => read(resultSchema.parse(result([one])))

  it('leads with the reason, the crash and the hint, and gives the reason once', () => {
    const text = readOne(crash())
    expect(text).toMatch(
      /api exited with[^]*crashed, exit status 1, 2 restarts.*logs\/api.log[^]*errno: -104[^]*Handle the error[^]*latency_p95/,
    )
    expect(count(text, 'api exited with status 1')).toBe(1)
  })

  it('keeps the first lines of a long crash', () => {
    const output = `Error: the cause\n${`${'x'.repeat(400)}\n`.repeat(100)}`
    expect(readOne(crash({ processes: [{ ...api, output }] }))).toContain('Error: the cause')
  })

  it('gives an error that is not the reason in full', () => {
    expect(read(byVerdict.error)).toMatch(/could not be removed[^]*The qdisc is still there[^]*sudo tc qdisc del/)
  })

  it('gives a violation once when it is the reason', () => {
    const [blocked] = byVerdict.blocked.experiments
    const text = readOne({ ...blocked, reason: blocked.violations[0].message })
    expect([count(text, '3h is over'), count(text, 'Shorten it')]).toEqual([1, 1])
  })

  it('adds a broken obligation only if nothing else says it, and not for an aborted run', () => {
    expect(count(readOne(crash()), 'did not recover within 30s')).toBe(1)
    expect(readOne(crash())).not.toContain('Missed a criterion')
    expect(readOne(crash({ verdict: 'aborted' }))).not.toContain('did not recover')
    expect(count(readOne(crash({ reason: 'The service did not recover within 30s.' })), 'did not recover')).toBe(1)
  })

  it.each(['failed', 'passed'])('counts the failures by kind, for the phases that had them, when %s', (verdict) => {
    const text = readOne(experiment({ verdict, probes: [failingProbe()] }))
    expect(text).toMatch(/39 of 99.*24 × status 500, 12 × timeout, 3 × ECONNRESET; the rest: 60 × status 200/)
    expect(text).toMatch(/example of status 500.*pool is closed/)
    expect(text).not.toContain('500 × status 200')
  })

  it('falls back on the commonest error of a result without counts', () => {
    const probe = failingProbe()
    const old = { ...probe, failures: undefined, during: { ...probe.during, outcomes: undefined } }
    expect(readOne(experiment({ probes: [old] }))).toMatch(/39 of 99.*most often status 500/)
  })

  it('sums up the rarer of many kinds', () => {
    const failures = Array.from({ length: 200 }, (_, index) => `exit ${index}`)
    const probe = failingProbe({ failures })
    probe.during.outcomes = Object.fromEntries(failures.map((outcome) => [outcome, 1]))
    expect(readOne(experiment({ probes: [probe] }))).toContain('1 × exit 7, 192 of other kinds')
  })

  it("gives the figure of a fault's own window beside that of the phase", () => {
    expect(readOne({ ...shortWindow(), reason: 'Missed.' })).toMatch(
      /^(?=[^]*48%)[^]*measured under \S+cache blips\S+ 0.4% over the whole phase/,
    )
  })

  it('shows the output of a check that failed after the faults', () => {
    const one = withCheck('expected 200')
    one.checks[0].after = { status: 'failed', exit_code: 7, duration: 50, output: 'still refused' }
    expect(readOne(one)).toMatch(/once the faults were gone: exit 7[^]*still refused/)
  })

  it('stays small and printable with huge and binary text', () => {
    const binary = Buffer.from(Array.from({ length: 200_000 }, (_, index) => (index * 37) % 256)).toString('latin1')
    const probe = failingProbe({ failures: [binary], examples: Array(20).fill({ outcome: binary, text: binary }) })
    probe.during.outcomes = { [binary]: 39 }
    const text = readOne(crash({ probes: [probe], processes: [{ ...api, output: binary.slice(0, 8000) }] }))
    expect(text).not.toMatch(/(?![\n\t])[\p{Cc}\p{Cs}]/u)
    expect(text.length).toBeLessThan(20_000)
  })
})

it.each(['terminal', 'comment', 'html'])('the %s names a fault, and fills the After column of a check', (format) => {
  const one = { ...withCheck('expected 200'), faults: crash().faults }
  one.checks[0].after = { status: 'passed', exit_code: 0, duration: 50, output: '' }
  expect(FORMATS[format](result([one]))).toMatch(/passed\W+exit 3\W+passed[^]*db restarts/)
})

describe('a report of several experiments', () => {
  const order = /Orders survive a restart.*api exited[^]*survives a blip[^]*Busy CPU[^]*Later[^]*Search survives/

  it.each(['comment', 'html'])('opens with a table of all in the %s, failures first', (format) => {
    const text = FORMATS[format](mixed())
    expect(text.slice(0, text.indexOf('crashed'))).toMatch(order)
    expect(count(text, 'api exited with status 1')).toBe(1)
  })

  it('closes with that table in the terminal', () => {
    expect(terminal(mixed()).split('\n\n').at(-1)).toMatch(order)
  })

  it('knows what was not run by its field, and not by its reason', () => {
    expect(renderComment(mixed())).toContain('2 failed, 1 inconclusive, 1 not run, 1 passed')
    expect(renderComment(result([experiment({ reason: 'Not running: api.' }), crash()]))).toContain('2 failed')
    expect(renderJunit(mixed())).toMatch(/classname="Later".*<skipped/)
  })
})

describe('the comment', () => {
  it("has the crash in its first lines, and folds neither the outcomes nor a failed check's output", () => {
    const comment = renderComment(result([crash({ checks: withCheck('expected 200').checks })]))
    expect(comment.split('\n').slice(0, 8)).toContain('Error: read ECONNRESET')
    expect(comment.split('<details>')[0]).toMatch(/24 × status 500[^]*expected 200/)
  })

  it('keeps the first crash when hundreds of experiments crash in hundreds of processes', () => {
    const processes = Array(200).fill({ ...api, output: `Error: the cause\n${`${'x'.repeat(999)}\n`.repeat(50)}` })
    const comment = renderComment(result(Array.from({ length: 200 }, () => crash({ processes }))))
    expect(comment.length).toBeLessThanOrEqual(65_036)
    expect(comment).toMatch(/Error: the cause[^]*197 more crashed[^]*has everything.\n$/)
  })

  it("keeps the criteria when the checks' output does not fit", () => {
    const comment = renderComment(result([withCheck('x'.repeat(3000))]), { limit: 2000 })
    expect(comment).toMatch(/exit 3[^]*Left out/)
  })
})

it('puts the crash and the outcomes before any chart', () => {
  expect(renderSummary(result([crash()]))).toMatch(/^(?:(?!mermaid)[^])*errno(?:(?!mermaid)[^])*24 × [^]*mermaid/)
  const [beforeCharts] = renderHtml(result([crash()])).split('<figure')
  expect(beforeCharts).toMatch(/errno: -104[^]*24 × status 500/)
})

it('lists a process that did not crash only on the page, folded', () => {
  expect(renderHtml(result([crash()]))).toMatch(/<details><summary><b>db<\/b> ran throughout.*ready for connections/)
  expect(renderComment(result([crash()]))).not.toContain('ready for connections')
})
