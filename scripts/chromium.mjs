import { chromium } from '@playwright/test'
import { findProgram } from './find-program.mjs'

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
  return process.env.CHROMIUM_PATH || findProgram(NAMES, [...USUAL_PLACES, chromium.executablePath()])
}

export function launchOptions() {
  return { executablePath: findChromium(), args: ['--disable-quic'] }
}
