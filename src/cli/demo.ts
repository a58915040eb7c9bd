// One real scan through the ordinary engine, of a small shop with bugs and of the same shop without them.
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { World } from '../engine/request.js'
import { runSuite } from '../engine/suite.js'
import { codeOf } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import type { Result } from '../model/result.js'
import { EXIT_CODES } from '../model/verdict.js'
import { renderVerdict } from '../report/text.js'
import { processSignal } from '../runtime/signals.js'
import { hasColor, print, showEvents } from './terminal.js'

const SCAN = 'examples/demo/scan.yml'

/** Stands for the shop's cache or database. It answers each line with a line. */
async function startBackend(port = 0): Promise<Server> {
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy())
    socket.unref().pipe(socket)
  })
  await once(server.listen(port, '127.0.0.1').unref(), 'listening')
  return server
}

/** Its port is below those that the kernel hands out, so no relay or connection takes it while the shop is down. */
const holdFreePort = (): Promise<Server> =>
  startBackend(randomInt(10_000, 20_000)).catch((error: Error) =>
    codeOf(error) === 'EADDRINUSE' ? holdFreePort() : Promise.reject(error),
  )

const portOf = (server: Server) => (server.address() as AddressInfo).port

async function scanShop(folder: string, version: 'buggy' | 'fixed', world: Omit<World, 'env'>): Promise<Result> {
  const [cache, database, spare] = await Promise.all([startBackend(), startBackend(), holdFreePort()])
  const env = {
    ...process.env,
    FIXED: String(version === 'fixed'),
    SHOP_PORT: String(portOf(spare)),
    CACHE_URL: `tcp://127.0.0.1:${portOf(cache)}`,
    DATABASE_URL: `tcp://127.0.0.1:${portOf(database)}`,
    NODE: process.execPath,
    CHAOS_STATE_DIR: join(folder, `${version}-state`),
  }
  // It was opened only to find a free port for the shop.
  await once(spare.close(), 'close')
  const { result } = await runSuite(
    { mode: 'run', experiments: [SCAN], safetyConfig: 'default', contained: true, reportDir: join(folder, version) },
    { ...world, env },
  )
  rmSync(env.CHAOS_STATE_DIR, { recursive: true, force: true })
  return result
}

function showSurprise(result: Result, expected: Result['verdict']): number {
  print(renderVerdict(result, { color: hasColor(process.stdout) }))
  if (result.verdict !== 'aborted') print(`The demo expected "${expected}".`)
  return EXIT_CODES[result.verdict] || EXIT_CODES.failed
}

export async function demo(root: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'chaos-action-demo-'))
  const show = showEvents(process.stdout)
  const world = { cwd: root, signal: processSignal() }
  print('A small shop uses a cache and a database. The scan breaks each in turn, which takes about 50 seconds.\n')

  // Both are scanned at once, to halve the wait.
  const later: RunEvent[] = []
  const [buggy, fixed] = await Promise.all([
    scanShop(folder, 'buggy', { ...world, emit: show }),
    scanShop(folder, 'fixed', { ...world, emit: (event) => later.push(event) }),
  ])
  if (buggy.verdict !== 'failed') return showSurprise(buggy, 'failed')
  print('Meanwhile the same scan ran on the shop with both fixes, an error handler and a timeout:')
  for (const event of later) if (event.type === 'outcome') show(event)
  if (fixed.verdict !== 'passed') return showSurprise(fixed, 'passed')

  print('The scan named the bugs of the shop, and the fixed shop passed. The reports:')
  for (const version of ['buggy', 'fixed']) print(`  ${join(folder, version, 'report.html')}`)
  print("\nNow scan your own: chaos-action scan --start 'npm start' --url http://127.0.0.1:8080/checkout")
  return 0
}
