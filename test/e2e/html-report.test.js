/* global document, DOMParser */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { compare } from '../../src/report/compare.js'
import { renderHtml } from '../../src/report/html.js'
import { renderJunit } from '../../src/report/junit.js'
import { byVerdict, crash, experiment, hostile, result, suite, withCheck } from '../report/results.js'
import { needs } from '../testbed/needs.js'
import { findTool } from '../testbed/process.js'

describe.runIf(needs('chromium'))('report.html in Chromium', () => {
  let browser, folder

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'chaos-report-'))
    browser = await chromium.launch({ executablePath: findTool('chromium') })
  })

  afterAll(async () => {
    await browser?.close()
    rmSync(folder, { recursive: true })
  })

  /** Any console message, exception or request for something else fails the test. */
  async function open(outcome, options) {
    const url = pathToFileURL(join(folder, 'report.html'))
    writeFileSync(url, renderHtml(outcome))
    const page = await browser.newPage({ offline: true, ...options })
    const trouble = []
    page.on('console', (message) => trouble.push(message.text()))
    page.on('pageerror', (error) => trouble.push(error.message))
    page.on('request', (request) => request.url() !== url.href && trouble.push(request.url()))
    onTestFinished(async () => {
      await page.close()
      expect(trouble).toEqual([])
    })
    await page.goto(url.href)
    return page
  }

  const hasColour = (canvas, colour) => {
    // Read from a copy: Chromium logs a warning about repeated reads from one canvas.
    const copy = new globalThis.OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
    copy.drawImage(canvas, 0, 0)
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height)
    return data.some((_, at) => at % 4 === 0 && colour.every((part, index) => Math.abs(data[at + index] - part) < 16))
  }

  it.each(Object.keys(byVerdict))('shows the verdict %s and its reason', async (verdict) => {
    const page = await open(byVerdict[verdict])
    expect((await page.innerText('h1')).toLowerCase()).toBe(verdict)
    expect(await page.innerText('header')).toContain(byVerdict[verdict].reason)
  })

  it('draws latency, errors and each metric, with the limit, in light and in dark', async () => {
    const page = await open(result())
    const latency = page.locator('canvas').first()
    expect(await page.locator('figure:has(canvas) figcaption').allInnerTexts()).toEqual([
      'checkout: latency',
      'checkout: errors',
      'host.cpu',
    ])
    expect(await latency.evaluate(hasColour, [0x09, 0x69, 0xda])).toBe(true)
    expect(await latency.evaluate(hasColour, [0xcf, 0x22, 0x2e])).toBe(true)
    await page.emulateMedia({ colorScheme: 'dark' })
    await expect.poll(() => latency.evaluate(hasColour, [0xff, 0x7b, 0x72]), { timeout: 10_000 }).toBe(true)
  })

  it('shows a crash under the reason, and marks its exits on the charts', async () => {
    const page = await open(result([crash()]))
    expect(await page.innerText('header')).toMatch(/api exited with[^]*errno: -104/)
    expect(await page.locator('canvas').first().evaluate(hasColour, [0x1f, 0x23, 0x28])).toBe(true)
  })

  it('folds a chart in which nothing happened, and draws it at full width when asked', async () => {
    const [probe] = experiment().probes
    const timeline = probe.timeline.map((point) => ({ ...point, error_rate: 0 }))
    const page = await open(result([experiment({ probes: [{ ...probe, timeline }] })]))
    expect(await page.locator('canvas').count()).toBe(2)
    await page.getByText('Nothing happened in checkout: errors').click()
    const unfolded = page.locator('.card details canvas')
    expect((await unfolded.boundingBox()).width).toBe((await page.locator('canvas').first().boundingBox()).width)
    await expect.poll(() => unfolded.evaluate(hasColour, [0x82, 0x50, 0xdf]), { timeout: 10_000 }).toBe(true)
  })

  it('fits a phone, also after turning it', async () => {
    const page = await open(result([withCheck('x'.repeat(500)), crash()]), { viewport: { width: 740, height: 360 } })
    await page.setViewportSize({ width: 360, height: 740 })
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), { timeout: 10_000 }).toBe(360)
  })

  it("shows evidence, intervals, a failed check's output and the policy's decision", async () => {
    const page = await open(result([withCheck('expected 200')]))
    expect(await page.innerText('main')).toMatch(/expected 200[^]*6012 packets[^]*771ms to 853ms[^]*Allowed by/)
  })

  it('draws the trend', async () => {
    const page = await open({ ...result(), comparison: compare(result(), [{ ...byVerdict.passed, run: 'old' }]) })
    const trend = page.locator('.card', { hasText: 'Trend' })
    expect(await trend.locator('canvas').count()).toBe(2)
    expect(await trend.innerText()).toContain('passed → failed')
  })

  it('opens 200 experiments at the first failure, and draws the others when asked', async () => {
    const page = await open(suite(200, 200))
    expect(await page.locator('h2').first().innerText()).toBe('Experiment 199.')
    expect(await page.locator('canvas').count()).toBe(3)
    await page.getByRole('link', { name: 'Experiment 7.' }).click()
    await expect.poll(() => page.locator('canvas').count(), { timeout: 10_000 }).toBe(6)
  })

  it("keeps users' markup as text, here and in junit.xml", async () => {
    const page = await open(hostile())
    expect(await page.locator('img').count()).toBe(0)
    expect(await page.locator('h2').first().innerText()).toContain('</script><img src=x')
    const elements = await page.evaluate(
      (xml) => [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('*')].map((node) => node.tagName),
      renderJunit(hostile()),
    )
    expect(new Set(elements)).toEqual(new Set(['testsuites', 'testsuite', 'testcase', 'error', 'failure', 'skipped']))
  })
})
