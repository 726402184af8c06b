import { chromium } from '@playwright/test'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The headless shell comes first, because a new tab costs it less.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
]

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** `CHROMIUM_PATH`, else a Chromium or Chrome on this machine, else Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM_PATH || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync)
}

// Chromium draws its address bar's pop-ups as pages, which costs every test a second. Naming any feature
// replaces Playwright's own list, so the ones that keep the browser quiet are named again.
const DISABLED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'AimEnabled',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
]

export function launchOptions(flags = []) {
  return {
    executablePath: findChromium(),
    args: ['--disable-quic', `--disable-features=${DISABLED_FEATURES.join()}`, ...flags],
  }
}
