import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { loadExperiments } from '../../src/config/select.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { tempDir } from '../testbed/scope.js'
import { load, meaning, mistakesIn } from './loading.js'

const CLEAN = `name: Café 注文
target:
  environment: test
faults:
  - type: network_latency
    latency: 200ms
    ports: [6379]
duration: 90
probes:
  - name: Kasse-ü
    type: http
    url: http://127.0.0.1:8080/
    insecure: true
success_criteria:
  - Kasse-ü.latency_p95 <= 500ms
`
const utf16 = (text) => Buffer.from(text, 'utf16le')
const ANCHORED = `x-lag: &lag { type: network_latency, latency: 1s }\nx-ports: &ports { ports: [6379] }\n`

describe('a file as people save it', () => {
  test.each([
    ['with a byte-order mark', `\uFEFF${CLEAN}`],
    ['as UTF-16', utf16(`\uFEFF${CLEAN}`)],
    ['as big-endian UTF-16', utf16(`\uFEFF${CLEAN}`).swap16()],
    ['as UTF-16 with no mark', utf16(CLEAN)],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with CR', CLEAN.replaceAll('\n', '\r')],
    ['with document markers', `%YAML 1.2\n---\n${CLEAN}...\n---\n# nothing\n`],
    ['as JSON', JSON.stringify({ $schema: 'experiment.schema.json', ...parse(CLEAN) }, null, '\t')],
    ['with anchors and merge keys', ANCHORED + CLEAN.replace(/- type: net.*\n(.*)\n.*/, '- <<: [*lag, *ports]\n$1')],
    ['with empty keys', `${CLEAN}description:\ntags:\nstop_conditions: ~\nchecks: null\n`],
    ['with quoted numbers', CLEAN.replace('6379', '"6379"').replace('90', "'90'")],
    ['with other units', CLEAN.replace('200ms', '0.2 S').replace('90', '1 min 30 sec')],
    [
      'with other cases',
      CLEAN.replace('network_latency', 'Network_Latency').replace('http\n', 'HTTP\n').replace('true', 'Yes'),
    ],
    ['with other operators', CLEAN.replace('latency_p95 <= 500ms', 'Latency_P95≤0.5 s  During')],
  ])('means the same %s', (_, content) => {
    expect(load(content).map(meaning)).toEqual(load(CLEAN).map(meaning))
  })

  test.each([
    ['in Latin-1', Buffer.from(CLEAN, 'latin1'), /^1:1 .*not UTF-8 or UTF-16/],
    ['with tabs', CLEAN.replace('  environment', '\tenvironment'), /^3:1 .*Indent with spaces/],
    ['with no-break spaces', CLEAN.replace('duration: ', 'duration:\u00A0'), /^8:1 .*no-break space/],
    ['in a Markdown fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`, /Markdown fence/],
    ['with an unquoted variable in a list', CLEAN.replace('6379', '${PORT}'), /^7:\d+ .*must be quoted/],
    ['with a key twice', `${CLEAN}duration: 5\n`, /^16:1 The key "duration" is given twice/],
    ['with a decimal comma', CLEAN.replace('200ms', '0,2s'), /^6:5 .*with a point/],
    ['as a list', '- name: a\n', /must be a map/],
  ])('says what is wrong %s', (_, content, expected) => {
    expect(mistakesIn(content)).toEqual([expect.stringMatching(expected)])
  })

  test('keeps an id that looks like a number, and a header that starts with x-', () => {
    const text = CLEAN.replace('environment: test', 'container: 012345e7').replace(
      'insecure: true',
      'headers: { x-api-key: k }',
    )
    const [experiment] = load(text)
    expect(experiment.target.container).toBe('012345e7')
    expect(experiment.document.probes[0].headers).toEqual({ 'x-api-key': 'k' })
  })
})

describe('a hostile file', () => {
  const bomb = (item) =>
    Array.from({ length: 12 }, (_, n) => `a${n}: &a${n} ${n ? item(`*a${n - 1}`) : '{ k: v }'}`).join('\n')

  test.each([
    ['over 1 MiB', `${CLEAN}#${'x'.repeat(2 ** 20)}`, /larger than the limit of 1 MiB/],
    ['of brackets', '['.repeat(1_000_000), /nested too deeply/],
    ['of dashes', '- '.repeat(400_000), /nested too deeply/],
    ['of indents', Array.from({ length: 1200 }, (_, n) => `${' '.repeat(n)}a:`).join('\n'), /nested too deeply/],
    ['with an alias bomb', bomb((alias) => `[${Array(9).fill(alias)}]`), /too many values/],
    ['with a merge bomb', bomb((alias) => `{ <<: [${Array(9).fill(alias)}] }`), /too many values/],
    ['with an alias in itself', 'tags: &loop [*loop]', /refers to itself/],
    ['with __proto__', `${CLEAN}__proto__: { polluted: true }`, /__proto__ is not a known key/],
  ])('%s is refused', (_, content, expected) => {
    expect(mistakesIn(content)).toEqual([expect.stringMatching(expected)])
  })

  test('with any edit either loads or has its mistakes named', () => {
    const piece = fc.oneof(
      fc.constantFrom(...'\n\t :-[]{}&*!|>\'"%@`#,?', '${', '<<: ', '---\n', 'null'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    )
    const edits = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(8), piece), { minLength: 1, maxLength: 3 })
    const check = (changes) => {
      const text = changes.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), CLEAN)
      for (const mistake of mistakesIn(text)) expect(mistake).toMatch(/^\d+:\d+ \S/)
    }
    fc.assert(fc.property(edits, check), { seed: 1, numRuns: 500 })
  })
})

describe('a suite', () => {
  const file = (name, more = '') => `name: ${name}\ntype: cpu_stress\nduration: 1\n${more}`
  const select = (t, files, selection) =>
    loadExperiments({ experiments: [], ...selection }, { cwd: tempDir(t, files), env: {}, secrets: new Secrets() })
  const names = async (...args) => (await select(...args)).map(({ name }) => name)

  test('is every experiment under .github/chaos, in order, without the manifests beside them', async (t) => {
    const files = {
      '.github/chaos/b.yaml': `${file('two')}---\n${file('three')}`,
      '.github/chaos/a.yml': file('one'),
      '.github/chaos/mesh/dns.yml': 'apiVersion: chaos-mesh.org/v1alpha1\nkind: DNSChaos\n',
      '.github/chaos/notes.md': 'Not YAML: [',
    }
    expect(await names(t, files)).toEqual(['one', 'two', 'three'])
  })

  test('takes globs and paths with spaces and brackets, each file once', async (t) => {
    const files = { 'my tests [old]/é.yml': file('one'), 'x/b.yml': file('two') }
    expect(await names(t, files, { experiments: ['my tests [old]', 'x/*.yml', 'x/b.yml'] })).toEqual(['one', 'two'])
  })

  test("keeps those with a wanted tag, and needs no others' variables", async (t) => {
    const files = { 'a.yml': file('one', 'tags: [smoke]'), 'b.yml': file('two', 'description: ${UNSET}') }
    expect(await names(t, files, { experiments: ['.'], tags: ['smoke'] })).toEqual(['one'])
  })

  test.for([
    ['no file', {}, {}, /No experiment file matches .github\/chaos/],
    ['an empty file', { 'a.yml': '# soon' }, { experiments: ['a.yml'] }, /no experiment in a.yml/],
    [
      'no tagged experiment',
      { 'a.yml': file('a') },
      { experiments: ['a.yml'], tags: ['x'] },
      /No experiment has the tag x/,
    ],
    [
      '501 experiments',
      { 'a.yml': Array(501).fill(file('a')).join('---\n') },
      { experiments: ['a.yml'] },
      /limit of 500/,
    ],
  ])('of %s is invalid', async ([, files, selection, message], t) => {
    await expect(select(t, files, selection)).rejects.toMatchObject({
      verdict: 'invalid',
      message: expect.stringMatching(message),
    })
  })

  test('reports the mistakes of every file at once', async (t) => {
    const { problems } = await select(
      t,
      { 'a.yml': file('a', 'oops: 1'), 'b.yml': 'name: [' },
      { experiments: ['.'] },
    ).catch((error) => error)
    expect(problems.map((problem) => problem.file).sort()).toEqual(['a.yml', 'b.yml'])
  })
})
