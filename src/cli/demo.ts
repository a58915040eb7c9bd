// One real experiment file through the ordinary engine, against two versions of a small shop.
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { processSignal } from '../runtime/signals.js'
import { runSuite } from '../engine/suite.js'
import { EXIT_CODES } from '../model/result.js'
import { renderVerdict } from '../report/text.js'
import { print, showEvents } from './terminal.js'

const EXPERIMENT = 'examples/demo/slow-cache.yml'

const ROUNDS = [
  { version: 'naive', expected: 'failed', story: 'The naive shop waits for its cache, however long that takes.' },
  {
    version: 'resilient',
    expected: 'passed',
    story: 'The resilient shop gives its cache 50ms, and then reads the database.',
  },
]

async function freePorts(names: string[]): Promise<Record<string, string>> {
  const servers = names.map(() => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => String((server.address() as AddressInfo).port))
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return Object.fromEntries(names.map((name, index) => [name, ports[index] ?? '']))
}

export async function demo(root: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'chaos-action-demo-'))
  const state = join(folder, 'state')
  const signal = processSignal()
  print(`${EXPERIMENT} slows a shop's cache by 600ms. It runs against two versions of the shop.\n`)
  for (const [index, { version, expected, story }] of ROUNDS.entries()) {
    print(`${index + 1} of ${ROUNDS.length}. ${story}\n`)
    const ports = await freePorts(['SHOP_PORT', 'CACHE_PORT', 'PROXY_PORT'])
    const env = { ...process.env, ...ports, SHOP_VERSION: version, NODE: process.execPath, CHAOS_STATE_DIR: state }
    const result = await runSuite(
      { mode: 'run', experiments: [EXPERIMENT], safetyConfig: 'default', reportDir: join(folder, version) },
      { cwd: root, env, signal, emit: showEvents(process.stdout) },
    )
    rmSync(state, { recursive: true, force: true })
    if (result.verdict === expected) continue
    print(`${renderVerdict(result, { color: false })}\nThe demo expected "${expected}".`)
    return EXIT_CODES[result.verdict] || EXIT_CODES.failed
  }
  print('The same experiment failed for the naive shop and passed for the resilient one, as it should. The reports:')
  for (const { version } of ROUNDS) print(`  ${join(folder, version, 'report.html')}`)
  return 0
}
