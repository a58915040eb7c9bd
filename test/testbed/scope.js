import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * Every part of the test bed takes a scope `t` first and registers its clean-up there. A test's context is a scope.
 * This makes one for parts that a suite shares: `const suite = createScope(); afterAll(suite.close)`.
 */
export function createScope() {
  const steps = []
  return {
    onTestFinished: (step) => void steps.push(step),
    async close() {
      const errors = []
      while (steps.length > 0) {
        try {
          await steps.pop()()
        } catch (error) {
          errors.push(error)
        }
      }
      if (errors.length > 0) throw new AggregateError(errors, 'The test bed could not clean up')
    },
  }
}

/** Writes `{ 'a/b.yml': content }` under `dir`. Objects become JSON; text that starts with `#!` is executable. */
export function writeFiles(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2)
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
}

/** A fresh folder holding `files`, removed with the scope. */
export function tempDir(t, files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'testbed-')))
  t.onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }))
  writeFiles(dir, files)
  return dir
}

/** Polls until `check` gives something truthy, and returns it. A throw counts as "not yet". */
export async function waitFor(what, check, { timeout = 30_000, interval = 25 } = {}) {
  const deadline = performance.now() + timeout
  for (;;) {
    let cause
    try {
      const value = await check()
      if (value) return value
    } catch (error) {
      cause = error
    }
    if (performance.now() > deadline) throw new Error(`Waited ${timeout} ms for ${what}`, { cause })
    await sleep(interval)
  }
}

/** Calls `step` over and over until the scope ends, and then fails if the last call did. */
export function keepDoing(t, step, interval = 100) {
  let stopped = false
  let failure
  const loop = (async () => {
    while (!stopped) {
      failure = await step().then(
        () => undefined,
        (error) => error,
      )
      await sleep(interval)
    }
  })()
  t.onTestFinished(async () => {
    stopped = true
    await loop
    if (failure) throw failure
  })
}

/** Runs `work` in a scope of its own, which ends with the work, or with `parent` if that ends first. */
export async function inScope(parent, work) {
  const t = createScope()
  parent.onTestFinished(t.close)
  try {
    return await work(t)
  } finally {
    await t.close()
  }
}
