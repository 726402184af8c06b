import { test as base, expect } from '@playwright/test'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { launch } from 'puppeteer-core'
import { findFirefox, firefoxOptions } from '../../scripts/firefox.mjs'
import { scratchFolder } from '../../tests/cli/run'
import { sampleOf, sampleScript } from './sample'
import { expectAccessible, watchRequests } from './studio'

const PREFERENCES = {
  'browser.download.folderList': 2,
  'ui.prefersReducedMotion': 1,
  // Filling the offline cache in every test is slow.
  'dom.serviceWorkers.enabled': false,
  // Lets a test read the clipboard without the browser's "Paste" prompt.
  'dom.events.testing.asyncClipboard': true,
}

const OFTEN = { intervals: [100] }

// Puppeteer's search by role and name takes Firefox seconds each time, so these go by the markup.
const named = (name) => `[normalize-space()="${name}" or @aria-label="${name}"]`

/** Clicks a button, link or menu item from inside the page, as Puppeteer's pointer misses one that has just moved. */
export async function press(page, name) {
  const path = `//*[self::button or self::a or @role="menuitem"][not(@disabled)]${named(name)}`
  const click = (path) => {
    const control = document.evaluate(path, document).iterateNext()
    control?.click()
    return control !== null
  }
  await expect.poll(() => page.evaluate(click, path), { message: `Press “${name}”`, ...OFTEN }).toBe(true)
}

export const fill = (page, label, value) =>
  page.locator(`xpath///*[@id=//label${named(label)}/@for]`).fill(value)

/** Waits until some part of the page shows `text`, a string or a pattern. */
export const expectText = (page, text) =>
  expect.poll(() => page.evaluate(() => document.body.innerText.replace(/\s+/g, ' ')), OFTEN).toMatch(text)

/** Puppeteer's `goto` would wait for a request, and a new fragment makes none. */
export const goTo = (page, fragment) => page.evaluate((to) => void (location.hash = to), fragment)

export const expectSaved = (page) => expectText(page, /Saved (in this browser|and exported)/)

/**
 * Playwright cannot drive a released Firefox, so the pages of these journeys are Puppeteer's. They fail on the same
 * faults as the others do, which `firefox.faults` lists. `firefox.open()` gives a window, or with `otherBrowser` one
 * that shares no storage.
 */
export const test = base.extend({
  async firefox({ baseURL, viewport }, run, testInfo) {
    if (!findFirefox()) {
      const absent = 'Firefox was not found. Install it, or set FIREFOX_PATH.'
      if (process.env.CI) throw new Error(absent)
      console.warn(`Skipped “${testInfo.title}”. ${absent}`)
      testInfo.skip(true, absent)
    }
    const home = scratchFolder()
    const downloads = join(home, 'downloads')
    mkdirSync(downloads)
    const options = firefoxOptions(home, { ...PREFERENCES, 'browser.download.dir': downloads })
    const browser = await launch({ ...options, defaultViewport: viewport, timeout: testInfo.timeout })
    const [pages, faults] = [[], []]

    await run({
      faults,
      async open(address = baseURL, { otherBrowser = false } = {}) {
        const context = otherBrowser ? await browser.createBrowserContext() : browser
        // A tab behind another draws no frames.
        const page = await context.newPage({ type: 'window' })
        pages.push(page)
        page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
        page.on('pageerror', (error) => faults.push(String(error)))
        watchRequests(page, faults)
        await page.evaluateOnNewDocument(sampleScript(sampleOf([])))
        await page.goto(address)
        return page
      },
      /** Gives the path of a new file, for the page to import. */
      fileOf(name, bytes) {
        writeFileSync(join(home, name), bytes)
        return join(home, name)
      },
      /** Firefox holds a download's name with an empty file until it is whole. */
      async downloaded(name) {
        const path = join(downloads, name)
        await expect.poll(() => existsSync(path) && readFileSync(path).length).toBeTruthy()
        return readFileSync(path)
      },
    })

    try {
      for (const page of pages) {
        await page.bringToFront()
        if (testInfo.status === 'passed') await expectAccessible(page)
        else await page.screenshot({ path: testInfo.outputPath(`window-${pages.indexOf(page)}.png`) })
      }
      expect(faults).toEqual([])
    } finally {
      await browser.close()
      rmSync(home, { recursive: true, force: true })
    }
  },
})
