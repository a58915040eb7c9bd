// Builds dist/, or the folder given as an argument: one ncc bundle, with a launcher for each front beside it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'
import { transformSync } from 'esbuild'

const root = resolve(import.meta.dirname, '..')
const out = resolve(process.argv[2] ?? join(root, 'dist'))

const { code, assets } = await ncc(join(root, 'src/main.ts'), {
  cache: false,
  quiet: true,
  transpileOnly: true,
  license: 'licenses.txt',
}).catch((error) => {
  // Left uncaught, it is printed under the megabytes of ncc's own minified source.
  console.error(error.message)
  process.exit(1)
})

const launcher = (name) => `import { ${name} } from './index.js'\nawait ${name}()\n`
const files = {
  ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source])),
  'index.js': code,
  // uPlot is shipped as a file for the HTML report, so ncc does not see it as a module.
  'licenses.txt': `${assets['licenses.txt'].source}\n\nuplot\nMIT\n${readFileSync(join(root, 'node_modules/uplot/LICENSE'))}`,
  'action.js': launcher('action'),
  'relay.js': launcher('relay'),
  'sandbox.js': launcher('sandbox'),
  'post.js': launcher('post'),
  'cli.js': `#!/usr/bin/env node\nimport { cli } from './index.js'\nawait cli(\`\${import.meta.dirname}/..\`)\n`,
}

// Parsing is a third of a short command's time, and ncc's own minifier leaves the lazy chunks as they are.
for (const name of Object.keys(files).filter((file) => file.endsWith('index.js'))) {
  files[name] = transformSync(String(files[name]), { minify: true, lineLimit: 200, legalComments: 'none' }).code
}

rmSync(out, { recursive: true, force: true })
for (const [name, source] of Object.entries(files)) {
  mkdirSync(dirname(join(out, name)), { recursive: true })
  writeFileSync(join(out, name), source, { mode: name === 'cli.js' ? 0o755 : 0o644 })
}
