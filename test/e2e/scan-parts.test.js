// Parts of a scan: the one trial that repeats a finding, and shards.
import { describe, test } from 'vitest'
import { stringify } from 'yaml'
import { node, startDependencies } from '../corpus/corpus.js'
import { runWorkflow } from '../testbed/act.js'
import { startGitHub } from '../testbed/github.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { scanArguments } from '../testbed/sandbox.js'
import { tempDir } from '../testbed/scope.js'

const URL = 'http://127.0.0.1:8080/checkout'
const TOKEN = 'k7Qm2xVb9Lr4Tz8w'

describe.runIf(needs('postgres', 'redis-server', 'workflows')).concurrent('a scan', { timeout: 400_000 }, () => {
  test('prints a command and writes a guard that fail for the bug and pass for its twin, behind a login', async (t) => {
    const namespace = await startDependencies(t, ['postgres'])
    const workspace = await createWorkspace(t, { namespace, env: { LOGIN: TOKEN } })
    const flags = [
      '--header',
      `Authorization: Bearer ${TOKEN}`,
      '--patience',
      '2s',
      '--watch',
      '0',
      '--trial',
      'hang,down',
    ]
    const { result, output } = await workspace.cli([...scanArguments([node('catalog')], [URL]), ...flags])
    const { findings } = result.experiments[0].scan
    t.expect(
      findings.map(({ finding }) => finding),
      output,
    ).toEqual(['crash', 'hang'])
    t.expect(output + JSON.stringify(result) + workspace.read(`reports/${findings[0].experiment}`)).not.toContain(TOKEN)
    t.expect(output).toContain(`again: ${findings[0].command}\n`)

    const [crash, hang] = findings
    const verdicts = []
    for (const command of [crash.command, `chaos-action run reports/${hang.experiment}`])
      for (const FIXED of [undefined, '1'])
        verdicts.push((await workspace.printed(command, { env: { FIXED } })).result.verdict)
    t.expect(verdicts).toEqual(['failed', 'passed', 'failed', 'passed'])
  })

  test('in two shards under act gives one comment with the whole table, and is inconclusive without one of them', async (t) => {
    const namespace = await startDependencies(t, ['redis', 'http-8081'])
    const github = await startGitHub(t, { namespace })
    // In the place of the artifacts, which act cannot carry without a network.
    const shards = tempDir(t)
    const checkout = { uses: 'actions/checkout@v4' }
    const scan = {
      mode: 'run',
      start: `FIXED=1 ${node('cached')}`,
      url: URL,
      watch: 0,
      trials: 'slow,hang,down,reset,error',
      shard: '${{ matrix.shard }}/2',
    }
    const jobs = {
      shard: {
        'runs-on': 'ubuntu-latest',
        strategy: { 'max-parallel': 1, matrix: { shard: [1, 2] } },
        steps: [checkout, { uses: './', with: scan }, { run: `cp -r reports ${shards}/\${{ matrix.shard }}` }],
      },
      scan: { 'runs-on': 'ubuntu-latest', needs: 'shard', steps: [checkout, { uses: './', with: { merge: shards } }] },
    }
    const workflow = stringify({ name: 'Scan', on: 'pull_request', jobs })
    const { code, output } = await runWorkflow(t, { namespace, github, workflow })
    const [comment, ...others] = github.state.comments.map(({ body }) => body)
    t.expect([code, others], output).toEqual([0, []])
    t.expect(comment).toContain('No finding in 10 trials on http-8081 and redis.')
    t.expect(comment).toContain('<summary>10 trials passed</summary>')

    const { result, stdout } = await (await createWorkspace(t)).cli(['merge', `${shards}/1`])
    t.expect(stdout).toMatch(/: in shard 2/)
    t.expect([result.verdict, result.experiments[0].verdict, result.reason]).toEqual([
      'inconclusive',
      'inconclusive',
      'Shard 2 of 2 is missing, with a share of "Scan of /checkout".',
    ])
  })
})
