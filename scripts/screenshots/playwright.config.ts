import { defineConfig } from '@playwright/test'
import journeys from '../../playwright.config'

const { launchOptions } = journeys.use

export default defineConfig({
  ...journeys,
  testDir: '.',
  globalSetup: undefined,
  workers: 1,
  use: {
    ...journeys.use,
    colorScheme: 'light',
    locale: 'en-GB',
    timezoneId: 'UTC',
    // Redrawing only part of a tile makes soft edges depend on what was drawn before.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, '--disable-partial-raster'] },
  },
  webServer: [journeys.webServer].flat().map((server) => ({ ...server, cwd: '../..' })),
})
