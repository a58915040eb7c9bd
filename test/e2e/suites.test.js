// Ranges, known failures, shared stages and shards, on real processes.
import { describe, test } from 'vitest'
import { startGitHub } from '../testbed/github.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { probing, quick } from '../testbed/experiment.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { createWorkspace } from '../testbed/product.js'
import { startService } from '../testbed/service.js'
import { createSuite, slowStock } from '../testbed/suites.js'

const SHORT = { warmup: '500ms', baseline: '2s', duration: '1500ms', noise_floor: '100ms', recovery_timeout: '4s' }
const ERRORS = { type: 'http_error', dependency: 'stock' }
const RUN = ['run', 'chaos']

const one = (name, fault, more) => ({ extends: 'base.json', name, faults: [fault], ...more })
const arrange = (t, files, shop) => createSuite(t, files, { shop, base: SHORT })
const verdictsOf = ({ experiments }) => experiments.map(({ name, verdict }) => `${name}: ${verdict}`)
const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)

describe.concurrent('a range', { timeout: 240_000 }, () => {
  test('brackets the breaking point within 10%, and says how it moved', async (t) => {
    const success_criteria = ['latency_p50 < 500ms', 'breaking_point > 150ms', 'error_rate < 5% after']
    const suite = await arrange(t, {
      'a.json': one('Slow', slowStock({ from: '75ms', to: '900ms' }), { success_criteria }),
    })
    const { code, result, output } = await suite.cli(RUN)
    const [{ breaking_point: point, criteria }] = result.experiments
    t.expect([code, suite.starts(), criteria.map(({ status }) => status)], output).toEqual([
      0,
      1,
      ['met', 'met', 'met'],
    ])
    t.expect([point.holds < 250, point.breaks > 225, point.breaks / point.holds <= 1.1], output).toEqual([
      true,
      true,
      true,
    ])
    for (const [report, sign] of [
      ['summary.md', /xychart[^]*p95 latency at each step of latency/],
      ['report.html', /kind&quot;:&quot;curve/],
    ])
      t.expect(suite.read(`reports/${report}`)).toMatch(sign)

    Object.assign(point, { holds: 900, breaks: undefined })
    suite.write({
      'base-run.json': result,
      'chaos/a.json': one('Slow', slowStock({ from: '300ms', to: '900ms' }), {
        success_criteria: ['latency_p50 < 500ms'],
      }),
    })
    const worse = await suite.cli([...RUN, '--compare-to', 'base-run.json'])
    t.expect([worse.code, worse.output]).toEqual([
      1,
      t.expect.stringMatching(/breaks already at latency 300ms[^]*holds at no step; it was 900ms/),
    ])
  })

  test('finds a break in the middle that heals above, and misses the criterion for it', async (t) => {
    const success_criteria = ['error_rate < 20%', 'breaking_point > 800ms']
    const suite = await arrange(
      t,
      { 'a.json': one('Slow', slowStock({ from: '100ms', to: '800ms' }), { success_criteria, duration: '3s' }) },
      { band: [280, 640] },
    )
    const { result, output } = await suite.cli(RUN)
    const [{ verdict, breaking_point: point }] = result.experiments
    t.expect([verdict, point.holds < 280, point.breaks > 250 && point.breaks < 320], output).toEqual([
      'failed',
      true,
      true,
    ])
  })

  test('takes a crash for a break, and starts the service again to narrow it', async (t) => {
    const suite = await arrange(
      t,
      { 'a.json': one('Slow', slowStock({ from: '200ms', to: '560ms' }), { duration: '3s' }) },
      { dies: 350 },
    )
    const { code, result, output } = await suite.cli(RUN)
    const { steps, breaks } = result.experiments[0].breaking_point
    t.expect([code, steps.at(-1).reason, breaks < 400, suite.starts() > 1], output).toEqual([
      0,
      t.expect.stringContaining('shop exited with status 7'),
      true,
      true,
    ])
  })

  test('does not let a new start hide from the `after` checks what the steps that held have done', async (t) => {
    const checks = [{ name: 'audit', run: '[ ! -e spoilt ]', when: 'after' }]
    const fields = { checks, setup: ['rm -f spoilt'], duration: '3s' }
    const files = { 'a.json': one('Slow', slowStock({ from: '300ms', to: '560ms' }), fields) }
    const shop = { spoils: 250, dies: 520 }
    const { result, output } = await (await arrange(t, files, shop)).cli(RUN)
    t.expect([result.verdict, result.reason], output).toEqual(['failed', t.expect.stringContaining('audit')])
  })

  test.runIf(needs('namespaces'))('of bandwidth falls, on one qdisc that is gone afterwards', async (t) => {
    const namespace = await createNamespace(t)
    const [service, cache] = await Promise.all([startService(t, { namespace }), startService(t, { namespace })])
    await service.set({ dependency: { port: cache.echoPort } })
    const leftovers = await watchLeftovers(namespace)
    const faults = [{ type: 'network_bandwidth', rate: { from: '40mbit', to: '10mbit' }, ports: [cache.echoPort] }]
    const experiment = quick({
      faults,
      ...probing(service.url),
      success_criteria: ['error_rate < 5%', 'breaking_point < 15mbit'],
    })
    const { result, output } = await (
      await createWorkspace(t, { namespace, files: { 'a.json': experiment } })
    ).cli(['run', 'a.json'])
    const [{ verdict, breaking_point: point }] = result.experiments
    t.expect([verdict, point.steps.map(({ value }) => value / 1e6)], output).toEqual(['passed', [40, 20, 15, 10]])
    await t.expect.poll(leftovers, { timeout: 10_000 }).toEqual([])
  })
})

describe.concurrent('a suite', { timeout: 240_000 }, () => {
  // It is the longest by far, so it starts first.
  test('in four shards gives the verdicts of the whole, in one comment', async (t) => {
    const fields = {
      matrix: { latency: ['5ms', '10ms', '300ms', '20ms', '400ms'] },
      success_criteria: ['latency_p50 < 400ms'],
    }
    const suite = await arrange(t, { 'a.json': one('Slow', slowStock('${matrix.latency}'), fields) })
    const github = await startGitHub(t)
    const step = (inputs, env) => suite.action({ github, inputs: { experiments: 'chaos', ...inputs }, env })
    const whole = await suite.cli(RUN)
    for (const index of [1, 2, 3, 4]) await step({ mode: 'run', shard: `${index}/4`, 'report-dir': `shards/${index}` })
    const merged = await step({ merge: 'shards', 'report-dir': 'all' })
    t.expect([merged.code, verdictsOf(merged.result), github.state.comments.length], merged.output).toEqual([
      1,
      verdictsOf(whole.result),
      1,
    ])
    t.expect(merged.result.experiments.map(({ processes }) => suite.read(`all/${processes[0].log}`))).not.toContain(
      undefined,
    )

    const passing = [1, 2, 3, 4]
      .map((index) => `shards/${index}`)
      .filter((dir) => suite.result(dir).verdict === 'passed')
    t.expect(await suite.cli(['merge', ...passing])).toMatchObject({
      code: 4,
      result: { reason: t.expect.stringMatching(/Shard \d of 4 is missing, with "Slow/) },
    })
    for (const [words, env] of [
      ['different commits', { GITHUB_SHA: 'a'.repeat(40) }],
      ['different workflow runs', { GITHUB_RUN_ID: '1' }],
      ['both shard 1', {}],
    ]) {
      await step({ mode: 'plan', shard: '1/4', 'report-dir': 'other' }, env)
      t.expect(await suite.cli(['merge', 'shards', 'other'])).toMatchObject({
        code: 2,
        result: { reason: t.expect.stringContaining(words) },
      })
    }
    t.expect((await suite.cli(['merge', 'shards', 'all'])).result.reason).toContain('not of a shard')
    suite.write({ 'chaos/a.json': one('Slow', slowStock('${matrix.latency}'), { ...fields, description: 'Other' }) })
    await step({ mode: 'plan', shard: '1/4', 'report-dir': 'other' })
    t.expect((await suite.cli(['merge', 'shards', 'other'])).result.reason).toContain('different experiment files')
  })

  test('stays green with a known failure in sight, and is red for a new one and after its last day', async (t) => {
    const known = (days) =>
      one('Known', ERRORS, { known_failure: { reason: 'A fallback is planned', until: dayFromNow(days) } })
    const suite = await arrange(t, { 'a.json': known(1), 'b.json': one('Fine', slowStock('10ms')) })
    const github = await startGitHub(t)
    const step = () => suite.action({ github, inputs: { mode: 'run', experiments: 'chaos' } })
    const green = await step()
    t.expect([green.code, green.outputs.verdict, verdictsOf(green.result)], green.output).toEqual([
      0,
      'passed',
      ['Known: failed', 'Fine: passed'],
    ])
    t.expect(github.state.comments[0].body).toMatch(
      /Chaos test: passed\s+1 known failure[^]*known failure .*A fallback is planned/,
    )
    t.expect(suite.read('reports/junit.xml')).toContain('failures="0" errors="0" skipped="2"')
    suite.write({ 'chaos/b.json': one('New', ERRORS) })
    t.expect(await step()).toMatchObject({ code: 1, result: { reason: t.expect.stringMatching(/^New: /) } })
    suite.write({ 'chaos/a.json': known(-1) })
    t.expect(await suite.cli([...RUN, '--only', 'Kn*'])).toMatchObject({
      code: 1,
      output: t.expect.stringContaining('was a known failure until'),
    })
  })

  test('shares one start among neighbours, with each after phase as the next baseline', async (t) => {
    const matrix = one('Slow', slowStock('${matrix.latency}'), { matrix: { latency: ['10ms', '20ms'] } })
    const suite = await arrange(t, {
      'a.json': matrix,
      'b.json': one('Errors', ERRORS),
      'c.json': one('Apart', slowStock('10ms'), { isolated: true }),
    })
    const { result, output } = await suite.cli(RUN)
    const [first, second] = result.experiments
    t.expect([verdictsOf(result), suite.starts()], output).toEqual([
      ['Slow (10ms): passed', 'Slow (20ms): passed', 'Errors: failed', 'Apart: passed'],
      2,
    ])
    t.expect([second.shared_stage, second.probes[0].baseline]).toEqual([true, first.probes[0].after])
  })

  test('starts a service again that one experiment left broken', async (t) => {
    const suite = await arrange(
      t,
      { 'a.json': one('Ruins', ERRORS), 'b.json': one('Next', slowStock('10ms')) },
      { fragile: true },
    )
    const { result, output } = await suite.cli(RUN)
    t.expect([verdictsOf(result), suite.starts()], output).toEqual([['Ruins: failed', 'Next: passed'], 2])
  })

  test('starts a service again that has stopped asking its dependency', async (t) => {
    const next = one('Next', slowStock('200ms'), { success_criteria: ['latency_p50 < 300ms'] })
    const suite = await arrange(t, { 'a.json': one('Opens', ERRORS), 'b.json': next }, { breaker: true })
    const { result, output } = await suite.cli(RUN)
    t.expect([verdictsOf(result), result.experiments[1].shared_stage], output).toEqual([
      ['Opens: passed', 'Next: failed'],
      undefined,
    ])
  })

  test('runs nothing if a later experiment cannot run', async (t) => {
    const missing = {
      name: 'Later',
      target: { environment: 'test' },
      type: 'process_pause',
      pid: 4_194_000,
      duration: '1s',
    }
    const suite = await arrange(t, { 'a.json': one('First', slowStock('10ms')), 'b.json': missing })
    const { code, result, output } = await suite.cli(RUN)
    t.expect([code, verdictsOf(result), suite.starts()], output).toEqual([5, ['First: aborted', 'Later: error'], 0])
  })

  test('with --repeat says how often the verdicts agreed, and counts the worst', async (t) => {
    const checks = [{ name: 'flaky', run: '[ "$(wc -l <starts)" != 2 ]', when: 'after' }]
    const suite = await arrange(t, { 'a.json': one('Flaky', slowStock('10ms'), { checks }) })
    const { code, output } = await suite.cli([...RUN, '--repeat', '3'])
    t.expect([code, output]).toEqual([1, t.expect.stringContaining('Only 2 of 3 runs agreed: 2 passed, 1 failed.')])
  })

  test('runs an experiment once more when only noise stood in the way, within the policy', async (t) => {
    // Every fourth run of the probe is slow until the second start, so the first baseline is unsteady.
    const run = 'echo >>runs; [ "$(wc -l <starts)" -gt 1 ] || [ $(($(wc -l <runs) % 4)) != 0 ] || sleep 0.9'
    const fields = {
      probes: [
        { name: 'job', type: 'command', run, interval: '200ms' },
        { name: 'stock', type: 'command', run: 'curl -s "$STOCK_URL"', interval: '200ms' },
      ],
      success_criteria: ['job.latency_p90 < 2x baseline'],
    }
    const suite = await arrange(t, { 'a.json': one('Noisy', slowStock('10ms'), fields) })
    suite.write({ 'policy.json': { extends: 'default', environment_policies: { test: { max_duration: '2s' } } } })
    const { result, output } = await suite.cli([...RUN, '--safety-config', 'policy.json'])
    t.expect([result.verdict, suite.starts()], output).toEqual(['passed', 2])
    t.expect(result.experiments[0].warnings[0]).toContain('once more, with a baseline of 8s and faults for 2s')
  })
})
