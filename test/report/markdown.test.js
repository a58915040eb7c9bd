import { describe, expect, it } from 'vitest'
import { resultSchema } from '../../src/model/result.js'
import { compare } from '../../src/report/compare.js'
import { renderComment, renderSummary } from '../../src/report/markdown.js'
import { count } from './reading.js'
import { api, byVerdict, crash, experiment, hostile, result, skipped, suite, withCheck } from './results.js'

const withoutCode = (markdown) => markdown.replace(/^(`{3,})\w+\n[^]*?\n\1$/gm, '').replace(/`[^`\n]+`/g, '')

describe('the comment', () => {
  it.each(Object.entries(byVerdict))('leads with the verdict %s and its reason', (verdict, outcome) => {
    const [title, , reason] = renderComment(resultSchema.parse(outcome)).split('\n')
    expect(title).toContain(verdict)
    expect(reason).toBe(outcome.reason)
  })

  it('shows criteria, manual checks and evidence before anything folded', () => {
    const [visible] = renderComment(result(), { runUrl: 'http://127.0.0.1/runs/7' }).split('<details>')
    expect(visible).toMatch(/❌ `latency_p95 < 500ms` \| 12ms \| \*\*812ms\*\*.*792ms to 832ms.* \| 13ms \| &lt; 500ms/)
    expect(visible).toMatch(/recovery_time < 5s.*1\.2s[^]*on-call engineer[^]*netem.*6012 packets matched/)
    expect(visible).toContain('http://127.0.0.1/runs/7')
  })

  it('points at mistakes, violations and leftovers, each with its hint', () => {
    expect(renderComment(byVerdict.invalid)).toMatch(/`a.yml:4:5` Unknown key.*Did you mean "latency"/)
    expect(renderComment(byVerdict.blocked)).toMatch(/duration_exceeded.*3h is over.*Shorten it/)
    expect(renderComment(byVerdict.error)).toMatch(/sudo tc qdisc del[^]*NOT REMOVED/)
  })

  it('says that a plan ran nothing, and what a run would do and need', () => {
    const comment = renderComment(byVerdict.planned)
    expect(comment).toMatch(/Nothing ran[^]*Allowed by[^]*confirm: true[^]*tc qdisc add[^]*tc qdisc del/)
    expect(comment).not.toContain('landed')
  })

  it("shows the end of a failed check's output only", () => {
    const comment = renderComment(result([withCheck(`first\n${'noise\n'.repeat(50)}expected 200`)]))
    expect(comment).toMatch(/passed \| \*\*exit 3\*\*[^]*expected 200/)
    expect(comment).not.toMatch(/first|all fine/)
  })

  it('says what changed since an earlier result', () => {
    const earlier = result([experiment({ verdict: 'passed', recovery_time: 2400 })], { run: 'old', score: 100 })
    const comment = renderComment({ ...result(), comparison: compare(result(), [earlier]) })
    expect(comment).toContain('Score 67/100 (was 100) · MTTR down 50%')
    expect(comment).toMatch(/passed → failed; latency_p95.* was met, now missed \(64ms → 812ms\)/)
  })

  it('puts failures before what they kept from running, and folds what passed', () => {
    const all = [experiment({ name: 'Fine', verdict: 'passed' }), skipped('Later'), experiment({ name: 'Broken' })]
    expect(renderComment(result(all))).toMatch(/❌ Broken.*\n.*Later.*\n.*Fine[^]*### ❌ Broken[^]*<summary>✅ <b>Fine/)
  })

  it('writes an infinite gauge as ∞', () => {
    const criteria = [{ text: 'queue < 5', status: 'missed', unit: 'number', observed: Number.MAX_VALUE }]
    expect(renderComment(result([experiment({ criteria })]))).toContain('**∞**')
  })

  it.each([renderComment, renderSummary])('keeps markup, mentions and references as text (%#)', (render) => {
    const markdown = render(hostile())
    expect(withoutCode(markdown)).not.toMatch(/<img|<\/script|@octocat|#123|\*\*bold|\[a]|:\/\/|^# |^::/m)
    const tables = withoutCode(markdown).match(/(^\|.*\n)+/gm)
    for (const table of tables) expect(new Set(table.match(/.+/g).map((row) => count(row, '|'))).size).toBe(1)
  })
})

describe('over the size limit', () => {
  it.each([200, 500])('%i experiments fit, with every failure named', (size) => {
    const comment = renderComment(suite(size, 2))
    expect(comment.length).toBeLessThanOrEqual(65_036)
    for (let index = 1; index < size; index += 2) expect(comment).toContain(`Experiment ${index}.`)
    expect(count(comment, '<details>')).toBe(count(comment, '</details>'))
    expect(comment).toContain('Left out')
  })

  it('a failure keeps its detail while passes lose theirs', () => {
    expect(renderComment(suite(200, 200))).toMatch(/### ❌ Experiment 199\.[^]*?tc qdisc del[^]*?Experiment 0\./)
  })

  it('no pass is named while a failure is left out, and the rest are counted', () => {
    const comment = renderComment(suite(500, 2), { limit: 2000 })
    const named = count(comment, '❌ Experiment')
    expect(comment.length).toBeLessThanOrEqual(2000)
    expect(comment).not.toContain('✅')
    expect(comment).toContain(`${500 - named} experiments (${250 - named} failed, 250 passed)`)
  })

  it('thousands of errors are cut short and counted', () => {
    const comment = renderComment({ ...byVerdict.invalid, errors: Array(5000).fill(byVerdict.invalid.errors[0]) })
    expect(comment).toContain(`${5000 - count(comment, 'a.yml')} messages`)
  })

  it('the summary is measured in bytes', () => {
    const summary = renderSummary(suite(500, 1, (index) => `${index}${'測'.repeat(100)}`))
    expect(Buffer.byteLength(summary)).toBeLessThan(1_048_576)
    expect(summary).toContain('Left out')
  })
})

describe('the Mermaid timeline', () => {
  it('is in the summary only, with the limit drawn', () => {
    expect(renderSummary(result())).toMatch(/```mermaid\n.*\nxychart-beta[^`]*line \[12,[^`]*line \[500, 500/)
    expect(renderComment(result())).not.toContain('mermaid')
  })

  it('keeps a one-second spike of a long run', () => {
    const point = (_, at) => ({ time: at * 1000, error_rate: 0, latency_p50: 1, latency_p95: at === 777 ? 950 : 2 })
    const probes = [{ name: 'api', type: 'http', timeline: Array.from({ length: 3600 }, point) }]
    const values = JSON.parse(/line (\[.*)/.exec(renderSummary(result([experiment({ probes })])))[1])
    expect(values).toHaveLength(60)
    expect(values).toContain(950)
  })

  it('names the first exits under the axis', () => {
    const processes = [{ ...api, exits: [11_100, 19_000, 25_000] }]
    expect(renderSummary(result([crash({ processes })]))).toContain(
      'x-axis "seconds (faults from 11 to 41, api exited at 11.1, api exited at 19, and 1 more)"',
    )
  })

  it('is left out when nothing happened', () => {
    const timeline = [0, 1000, 2000].map((time) => ({ time, error_rate: 0, latency_p50: 1, latency_p95: 2 }))
    const probes = [{ name: 'api', type: 'http', timeline }]
    expect(renderSummary(result([experiment({ probes, metrics: [] })]))).not.toContain('mermaid')
  })

  it('lets no name out of its label', () => {
    const labels = renderSummary(hostile()).match(/^ {2}(title|x-axis) .*/gm)
    for (const label of labels) expect(label).toMatch(/^ +\S+ "[^"%<`#]*"[\d. >-]*$/)
  })
})
