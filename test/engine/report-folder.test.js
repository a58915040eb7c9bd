import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { appendLine } from '../../src/audit/log-file.js'
import { EXPORT_MARK } from '../../src/engine/own-files.js'
import { ReportFolder } from '../../src/engine/report-folder.js'
import { readEarlier, reportsOf, resultFileOf } from '../../src/engine/reports.js'
import { readShards } from '../../src/engine/shards/merge.js'
import { upgrade } from '../../src/report/upgrade.js'
import { tempDir, writeFiles } from '../testbed/scope.js'

const RELEASED = readFileSync(join(import.meta.dirname, '../report/fixtures/released-result.json'), 'utf8')
const RECORD = '{"schema_version":1,"event":"decision","time":"2026-01-01T00:00:00.000Z"}'
const ALL = [
  'audit.jsonl',
  'experiments/db.yml',
  'junit.xml',
  'logs/api.log',
  'report.html',
  'result.json',
  'summary.md',
]
const under = (folder, names = ALL) => names.map((name) => `${folder}/${name}`)

const filesIn = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .sort()
const read = (root, name) => readFileSync(join(root, name), 'utf8')

/** Writes all that a run does. `meanwhile` is what the user's tools do before its reports are written. */
function run(root, { meanwhile, ...options } = {}) {
  const moves = []
  const folder = new ReportFolder({ root, ...options, onMove: (obstacle) => moves.push(relative(root, obstacle)) })
  folder.open()
  folder.clearExports()
  folder.add('experiments/db', '.yml', `${EXPORT_MARK}name: db\n`)
  const log = folder.add('logs/api', '.log', 'listening\n')
  meanwhile?.()
  for (const file of folder.auditLogs()) appendLine(file, RECORD)
  const result = { ...upgrade(JSON.parse(RELEASED)), shard: { index: 1, count: 1 } }
  result.experiments[0].processes = [
    { name: 'api', kind: 'command', exits: [], restarts: 0, crashed: false, output: 'listening', log },
  ]
  folder.write(reportsOf(result))
  folder.write(resultFileOf(result))
  return { moves, log, path: relative(root, folder.path) }
}

test('a run takes the place of the one before, and adds to its audit log', (t) => {
  const root = tempDir(t)
  run(root)
  expect(run(root)).toMatchObject({ moves: [], path: '' })
  expect(filesIn(root)).toEqual(ALL)
  expect(read(root, 'audit.jsonl')).toBe(`${RECORD}\n${RECORD}\n`)
})

test('the folder of an earlier release is used in place, even if its result was cut short', (t) => {
  for (const result of [RELEASED, RELEASED.slice(0, 900)]) {
    const root = tempDir(t, {
      'result.json': result,
      'summary.md': '## ❌ Chaos test: failed\n\nIt missed.\n',
      'report.html': '<!doctype html>\n<html lang="en">\n<head>\n<title>Chaos test: failed</title>\n',
      'junit.xml': '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="chaos-action" tests="1">',
    })
    expect([run(root).path, filesIn(root)]).toEqual(['', ALL])
  }
})

test.for([
  ['junit.xml', '<testsuites name="my unit tests"/>'],
  ['junit.xml', ''],
  ['result.json', '{"schema_version":1,"verdict":"good","reason":"mine"}'],
  ['summary.md', '## Coverage\n'],
  ['report.html', '<!doctype html>\n<title>Coverage</title>'],
  ['audit.jsonl', '{"time":"2026-01-01","advisory":7}\n'],
  ['logs', 'a file'],
  ['experiments', 'a file'],
  ['junit.xml/inner', 'in a folder'],
])("the user's %s stays as it is, run after run", ([name, text], t) => {
  const root = tempDir(t, { [name]: text })
  run(root)
  expect(run(root)).toMatchObject({ moves: [name.split('/')[0]], path: 'chaos-action' })
  expect(read(root, name)).toBe(text)
  expect(filesIn(root)).toEqual([name, ...under('chaos-action')].sort())
})

test.for(['result.json', 'audit.jsonl', 'logs', 'experiments'])(
  'nothing is written through a link at %s',
  (name, t) => {
    for (const target of ['file', 'folder', 'nowhere']) {
      const [root, elsewhere] = [tempDir(t), tempDir(t, { file: RELEASED })]
      mkdirSync(join(elsewhere, 'folder'))
      symlinkSync(join(elsewhere, target), join(root, name))
      expect([run(root).path, filesIn(elsewhere), read(elsewhere, 'file')]).toEqual([
        'chaos-action',
        ['file'],
        RELEASED,
      ])
    }
  },
)

test('when a report of ours was overwritten, the stale ones go and the audit log goes on', (t) => {
  const root = tempDir(t)
  run(root)
  writeFiles(root, { 'junit.xml': 'mine' })
  run(root)
  expect(filesIn(root)).toEqual(['audit.jsonl', ...under('chaos-action'), 'junit.xml'])
  expect([read(root, 'junit.xml'), read(root, 'audit.jsonl')]).toEqual(['mine', `${RECORD}\n${RECORD}\n`])
})

test('a file that appears during the run stays, and what was written by then moves', (t) => {
  const root = tempDir(t)
  run(root, { meanwhile: () => writeFiles(root, { 'junit.xml': 'mine' }) })
  expect([read(root, 'junit.xml'), filesIn(root)]).toEqual(['mine', [...under('chaos-action'), 'junit.xml']])
})

test('a subfolder that is taken too is passed over', (t) => {
  const root = tempDir(t, { 'junit.xml': 'a', 'chaos-action': 'b', 'chaos-action-2/summary.md': 'c' })
  expect(run(root).path).toBe('chaos-action-3')
})

test("a log or an experiment of the user's keeps its name, also where one of ours was", (t) => {
  const root = tempDir(t)
  run(root)
  writeFiles(root, { 'logs/api.log': 'mine', 'experiments/db.yml': 'mine' })
  expect(run(root)).toMatchObject({ path: '', log: 'logs/api-2.log' })
  expect([read(root, 'logs/api.log'), read(root, 'experiments/db.yml')]).toEqual(['mine', 'mine'])
})

test('runs with a folder each move only for the audit log that they share', (t) => {
  expect(run(tempDir(t, { 'junit.xml': 'mine' }), { run: 'r1' }).path).toBe('r1')
  expect(run(tempDir(t, { 'audit.jsonl': 'mine' }), { run: 'r1' }).path).toBe('chaos-action/r1')
})

test("compare-to and merge find the result in the subfolder, and pass over the user's", (t) => {
  const root = tempDir(t, { 'result.json': '{"coverage":81}' })
  run(root)
  expect(readEarlier(root, 'reports', expect.fail)).toHaveLength(1)
  expect(readShards(['.'], root)).toMatchObject([{ shown: 'chaos-action/result.json' }])
})
