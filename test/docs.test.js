// The manual and the examples are loaded as users would load them.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { describe, expect, test } from 'vitest'
import { parse, parseAllDocuments } from 'yaml'
import { parsePolicy } from '../src/config/policy.js'
import { loadExperiments } from '../src/config/select.js'
import { experimentTemplate } from '../src/config/template.js'
import { FAULTS } from '../src/faults/registry.js'
import { Secrets } from '../src/runtime/secrets.js'

const read = (file) => readFileSync(file, 'utf8')
const pages = ['README.md', 'CHANGELOG.md', ...globSync('docs/**/*.md')]
const inputs = Object.keys(parse(read('action.yml')).inputs)

const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ya?ml\n(.*?)^```/gms)].map(([, text], index) => [`${page}, block ${index + 1},`, text]),
)
const files = globSync('examples/**/*.{yml,yaml}').map((file) => [file, read(file), file])
const SUITE = 'examples/suite'
const isInSuite = ([, text]) => files.some(([file, own]) => file.startsWith(SUITE) && own === text)

/** A value of the right kind for each variable that the text needs. */
function variablesFor(text) {
  const valueOf = (name) => (/PORT/.test(name) ? '1234' : /URL/.test(name) ? 'http://127.0.0.1:1234/' : 'value')
  return Object.fromEntries(
    text.match(/(?<=\$\{)\w+(?=\})|(?<=env: )[A-Z_]+/g)?.map((name) => [name, valueOf(name)]) ?? [],
  )
}

// A file that extends another cannot be read alone, so the manual quotes these whole.
test('the example suite is valid', async () => {
  const reading = { cwd: process.cwd(), env: {}, secrets: new Secrets() }
  expect((await loadExperiments({ experiments: [SUITE] }, reading)).map(({ name }) => name)).toEqual([
    'Slow redis (50ms)',
    'Slow redis (200ms)',
    'Slow db (50ms)',
    'Slow db (200ms)',
    'Checkout survives without Redis',
  ])
})

test.each([...blocks, ...files].filter((one) => !isInSuite(one)))('%s is valid', async (_, text, file) => {
  const documents = parseAllDocuments(text)
  expect(documents.flatMap((document) => document.errors)).toEqual([])
  const value = documents[0].toJS()
  const reading = { cwd: process.cwd(), env: variablesFor(text), secrets: new Secrets() }
  if (Array.isArray(value) || value.jobs) {
    const steps = value.jobs ? Object.values(value.jobs).flatMap((job) => job.steps) : value
    expect(steps.filter((step) => !step.uses && !step.run)).toEqual([])
    const given = steps
      .filter((step) => step.uses?.includes('chaos-action'))
      .flatMap((step) => Object.keys(step.with ?? {}))
    expect(inputs).toEqual(expect.arrayContaining(given))
  } else if (value.services) expect(Object.keys(value.services)).not.toEqual([])
  else if (value.apiVersion) {
    for (const document of documents) expect(document.toJS()).toHaveProperty('kind')
  } else if (value.name) {
    const selection = file ? { experiments: [file] } : { experiments: [], inline: text }
    expect(await loadExperiments(selection, reading)).toHaveLength(documents.length)
  } else expect(parsePolicy(text, 'policy.yml', reading)).toHaveProperty('environment_detection')
})

test('the guides quote their examples whole', () => {
  const quoted = blocks.filter(([page]) => page.startsWith('docs/guides/'))
  expect(quoted.length).toBeGreaterThan(0)
  expect(quoted.filter(([, text]) => !files.some(([, own]) => own === text))).toEqual([])
})

test('every fault has an example', () => {
  expect([...FAULTS.keys()].filter((type) => !existsSync(`examples/faults/${type}.yml`))).toEqual([])
})

describe.each(pages)('%s', (page) => {
  const anchorsIn = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )

  test('has no broken link', () => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
    const broken = links.filter(([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page
      return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))
    })
    expect(broken.map(([link]) => link)).toEqual([])
  })
})

test.for(['flow', 'scan'])('the %s that `template` writes is the example', (type) =>
  expect(experimentTemplate(type)).toBe(read(`examples/${type}.yml`)),
)
