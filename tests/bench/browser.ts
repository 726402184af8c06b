import { chromium } from '@playwright/test'
import { serveApp } from '#cli/server'
import { launchOptions } from '../../scripts/chromium.mjs'

/** Opens the built app in an empty Chromium, and hands its page and address to `work`. */
export async function inBrowser(work) {
  const { server, url } = await serveApp('dist/app', 0)
  const browser = await chromium.launch(launchOptions())
  try {
    const context = await browser.newContext({
      baseURL: url,
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
    })
    return await work(await context.newPage(), url)
  } finally {
    await browser.close()
    server.close()
  }
}
