// `npm run showcase`, as root: runs the bundle on a service of the corpus with real PostgreSQL and Redis, and puts what
// it said into the manual, between `<!-- shown: NAME -->` and `<!-- /shown -->`. It also takes the report's picture.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { format, resolveConfig } from 'prettier'
import { node, startDependencies } from '../test/corpus/corpus.js'
import { startGitHub } from '../test/testbed/github.js'
import { findTool, ROOT, signal } from '../test/testbed/process.js'
import { createWorkspace } from '../test/testbed/product.js'
import { createScope } from '../test/testbed/scope.js'

const PAGES = ['README.md', 'docs/scan.md', 'docs/reports.md', 'docs/clean-up.md']
const FILE = '.github/chaos/checkout.yml'
const read = (file) => readFileSync(join(ROOT, file), 'utf8')
const fenced = (kind, text) => `\`\`\`${kind}\n${text.replaceAll(ROOT, '/app').replace(/ +$/gm, '').trim()}\n\`\`\``

function excerpt(text, pattern) {
  const [found] = pattern.exec(text) ?? []
  if (found === undefined) throw new Error(`${pattern} is not in:\n${text}`)
  return found
}

/** A workspace in which `npm start` starts the service, and FILE is the experiment. */
async function shop(t, experiment = '') {
  const namespace = await startDependencies(t, ['postgres', 'redis'])
  const files = { 'package.json': { scripts: { start: node('api') } }, [FILE]: experiment }
  const env = { npm_config_update_notifier: 'false', npm_config_loglevel: 'silent' }
  return { namespace, ...(await createWorkspace(t, { namespace, files, env })) }
}

async function scan(t) {
  const { namespace, action } = await shop(t)
  const github = await startGitHub(t, { namespace })
  const inputs = { mode: 'run', start: 'npm start', url: 'http://127.0.0.1:8080/checkout' }
  const { output } = await action({ github, inputs })
  const { body } = github.state.comments[0]
  const parts = [
    `**${excerpt(body, /(?<=^#+ ).*/m)}**`,
    excerpt(body, /^\| Dependency.*\n(\|.*\n)+/m).trim(),
    ...body.match(/^❌ <b>.*/gm).flatMap((title) => [title, excerpt(body.slice(body.indexOf(title)), /^- 💡.*/m)]),
  ]
  return {
    comment: parts.join('\n\n').replace(/^/gm, '> '),
    scan: fenced('text', excerpt(output, /^✘ FAILED.*\n.*\n\n(.+\n)+/m)),
  }
}

async function crash(t) {
  const { cli } = await shop(t, read('examples/restart.yml'))
  const { output } = await cli(['run', FILE])
  return { crash: fenced('text', excerpt(output, /^✘ FAILED[^]*?(?=^✘ FAILED)/m)) }
}

async function leftover(t) {
  const experiment = 'name: Busy CPU\ntarget: { environment: test }\ntype: cpu_stress\nintensity: 10\nduration: 30s'
  const { startCli, cli } = await createWorkspace(t, { files: { [FILE]: experiment } })
  const run = startCli(['run', FILE])
  await run.waitForOutput(/^ {2}during/m)
  signal(run.pid, 'SIGKILL')
  await run.done
  let session = ''
  for (const command of ['status', 'stop']) session += `$ chaos-action ${command}\n${(await cli([command])).output}`
  return { leftover: fenced('console', session) }
}

async function picture(t) {
  const { cli, dir } = await shop(t, excerpt(read('README.md'), /^name: Checkout survives[^]*?(?=^```)/m))
  await cli(['run', FILE])
  const browser = await chromium.launch({ executablePath: findTool('chromium') })
  t.onTestFinished(() => browser.close())
  const page = await browser.newPage({ offline: true, viewport: { width: 1100, height: 945 } })
  await page.goto(pathToFileURL(join(dir, 'reports/report.html')).href)
  await page.screenshot({ path: join(ROOT, 'docs/report.png') })
}

const shown = {}
for (const show of [scan, crash, leftover, picture]) {
  const scope = createScope()
  Object.assign(shown, await show(scope).finally(scope.close))
}

for (const name of PAGES) {
  const filepath = join(ROOT, name)
  const filled = read(name).replace(/(<!-- shown: (\w+) -->).*?(<!-- \/shown -->)/gs, (_, open, part, close) =>
    [open, shown[part], close].join('\n\n'),
  )
  writeFileSync(filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath }))
}
