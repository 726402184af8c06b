import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/chromium.mjs'

const port = process.env.PORT ?? '4390'

// The journeys run against the built app, behind the server that users get. Run `npm run build` first.
export default defineConfig({
  testDir: 'e2e',
  globalSetup: './tests/cli/scratch-cache.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    // Only the offline journey needs the service worker, and filling its cache in every test is slow.
    serviceWorkers: 'block',
    // Axe would otherwise read colours halfway through a transition.
    reducedMotion: 'reduce',
    launchOptions: launchOptions(),
  },
  webServer: { command: `node dist/cli/main.js --port ${port}`, url: `http://127.0.0.1:${port}/` },
})
