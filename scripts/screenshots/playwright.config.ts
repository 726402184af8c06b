import { defineConfig } from '@playwright/test'
import journeys from '../../playwright.config'

export default defineConfig({
  ...journeys,
  testDir: '.',
  globalSetup: undefined,
  workers: 1,
  use: { ...journeys.use, colorScheme: 'light', locale: 'en-GB', timezoneId: 'UTC' },
  webServer: { ...journeys.webServer, cwd: '../..' },
})
