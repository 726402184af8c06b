import { test as base, expect } from '@playwright/test'
import { unzipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { replaceSample, sampleOf } from './sample'

export { expect }

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')
const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

/** Fails on anything on the page that breaks WCAG 2.2 AA. Call it in each state that a journey passes through. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE)
  const violations = await page.evaluate(
    async (runOnly) => (await axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    WCAG_AA,
  )
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  )
  expect(found).toEqual([])
}

/** Runs `action`, and gives the name and bytes of the file that it downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()])
  const path = await download.path()
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) }
}

/** Exports the open project, and gives the zip with its files by path. */
export async function exportProject(page) {
  await page.getByRole('button', { name: /^Project:/ }).click()
  const zip = await downloaded(page, () => page.getByRole('menuitem', { name: 'Export as zip' }).click())
  return { ...zip, files: unzipSync(zip.bytes) }
}

export async function expectSaved(page) {
  await expect(page.getByRole('button', { name: /^Saved/ })).toBeVisible()
}

function watch(context, faults) {
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
  context.on('weberror', (error) => faults.push(String(error.error())))
  watchRequests(context, faults)
}

export function watchRequests(pageOrContext, faults) {
  pageOrContext.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url())
    if (protocol.startsWith('http') && hostname !== '127.0.0.1')
      faults.push(`A request left for ${request.url()}`)
  })
}

/**
 * Every journey fails on a console error, an uncaught exception, a request to another host, or an axe violation on
 * its last screen. `faults` is that list, for a test that provokes one; `otherBrowser()` opens an empty browser.
 * `sampleGames` cuts the sample down to the games that a journey needs, which spares it measuring the others.
 */
export const test = base.extend({
  sampleGames: [undefined, { option: true }],
  async context({ context, sampleGames }, run) {
    if (sampleGames) await replaceSample(context, sampleOf(sampleGames))
    await run(context)
  },
  faults: [
    async ({ context, page }, run, testInfo) => {
      const faults = []
      watch(context, faults)
      await run(faults)
      if (testInfo.status !== 'skipped' && !page.isClosed()) await expectAccessible(page)
      expect(faults).toEqual([])
    },
    { auto: true },
  ],
  otherBrowser: async ({ browser, faults, sampleGames }, run) => {
    const contexts = []
    await run(async (options = {}) => {
      const context = await browser.newContext(options)
      contexts.push(context)
      if (sampleGames) await replaceSample(context, sampleOf(sampleGames))
      watch(context, faults)
      return context.newPage()
    })
    for (const context of contexts) await context.close()
  },
})
