import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { quick } from '../testbed/experiment.js'
import { createWorkspace } from '../testbed/product.js'

describe.concurrent("a report folder with the project's own junit.xml", () => {
  test('a plan succeeds, and says where its files went', async (t) => {
    const files = { 'a.json': quick({ type: 'cpu_stress' }), 'reports/junit.xml': 'mine' }
    const workspace = await createWorkspace(t, { files })
    const { code, output } = await workspace.cli(['plan', 'a.json', '--report'])
    t.expect([code, workspace.read('reports/junit.xml')]).toEqual([0, 'mine'])
    t.expect(output).toContain(
      "reports/junit.xml is not a file of chaos-action, so this run's files go to reports/chaos-action.",
    )
    t.expect(output).toContain('Report: reports/chaos-action/report.html')
  })

  test("the Action's outputs and the paths of logs follow, when a check writes it", async (t) => {
    const experiment = quick({
      background: [{ name: 'shop api', run: 'echo up; until [ -e on ]; do sleep 0.05; done; exit 3' }],
      faults: [{ type: 'command', inject: 'touch on', revert: 'rm -f on', check: 'test -e on' }],
      checks: [{ name: 'tests', run: 'echo mine >reports/junit.xml; [ ! -e on ] || sleep 60' }],
      duration: '2s',
    })
    const workspace = await createWorkspace(t, { files: { 'a.json': experiment }, env: { DB_PASSWORD: 'shop' } })
    const inputs = { mode: 'run', experiments: 'a.json', confirm: true, comment: 'never', 'safety-config': 'default' }
    const { outputs, output, summary } = await workspace.action({ inputs })
    const folder = join(workspace.dir, 'reports/chaos-action')
    t.expect(outputs).toMatchObject({ verdict: 'failed', 'report-dir': folder, 'result-file': `${folder}/result.json` })
    const { log } = workspace.result(folder).experiments[0].processes[0]
    t.expect([workspace.read('reports/junit.xml'), existsSync(join(folder, log))]).toEqual(['mine\n', true])
    for (const text of [output, summary]) t.expect(text).toContain(`reports/chaos-action/${log}`)
  })
})
