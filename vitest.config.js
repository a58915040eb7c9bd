import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

// These mock modules, so each needs its own.
const MOCKING = 'test/policy/*.test.js'
// More workers than cores, since some tests wait for a real timeout. Vitest caps a percentage at 100.
const quick = { maxWorkers: 2 * availableParallelism(), sequence: { groupOrder: 0 }, testTimeout: 30_000 }

// These mostly wait, and measure no CPU use or short delay, so two can run at a time.
const UNTIMED = [
  'action',
  'causes',
  'checks',
  'clean-up',
  'cli',
  'compose',
  'compose-data',
  'compose-networks',
  'compose-starts',
  'container-networks',
  'guard',
  'hidden-crashes',
  'html-report',
  'imitations',
  'install',
  'journal',
  'keeper',
  'kubernetes',
  'mcp',
  'mcp-schemas',
  'messages',
  'policy',
  'policy-discovery',
  'prometheus',
  'protected',
  'real-programs',
  'report-folder',
  'sandbox',
  'scan-containers',
  'secrets',
  'workflow',
].map((name) => `test/e2e/${name}.test.js`)
// These wait too, and go side by side, but not beside the busy start of a cluster or a browser.
const SCANS = ['scan-corpus', 'scan-outages', 'scan', 'scan-parts', 'saved-scan'].map(
  (name) => `test/e2e/${name}.test.js`,
)
const slow = { maxConcurrency: 4, testTimeout: 120_000, hookTimeout: 120_000 }

export default defineConfig({
  test: {
    projects: [
      {
        // Files share their modules, which saves a quarter of the time.
        test: {
          ...quick,
          name: 'unit',
          isolate: false,
          include: ['test/**/*.test.js'],
          exclude: ['test/e2e/**', MOCKING],
        },
      },
      { test: { ...quick, name: 'policy', include: [MOCKING] } },
      { test: { ...slow, name: 'e2e-untimed', sequence: { groupOrder: 1 }, include: UNTIMED, maxWorkers: 2 } },
      { test: { ...slow, name: 'e2e-scans', sequence: { groupOrder: 2 }, include: SCANS, maxWorkers: 2 } },
      {
        // One file at a time: these suites measure real CPU use and real delays.
        test: {
          ...slow,
          name: 'e2e',
          sequence: { groupOrder: 3 },
          include: ['test/e2e/**/*.test.js'],
          exclude: [...UNTIMED, ...SCANS],
          fileParallelism: false,
        },
      },
    ],
  },
})
