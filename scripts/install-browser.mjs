// Makes sure that the journeys have a Chromium: Debian's where we may install packages, else Playwright's.
// CI needs Firefox too.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { lock } from 'proper-lockfile'
import { findChromium } from './chromium.mjs'
import { findFirefox } from './firefox.mjs'

const apt = (name) =>
  process.getuid?.() === 0 &&
  `apt-get update -qq && apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 ${name}`

async function install(find, commands, advice) {
  for (const command of commands) {
    if (command && !find()) await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')
  }
  if (find()) return
  console.error(`A browser is missing and could not be installed. ${advice}`)
  process.exitCode = 1
}

// CI runs this twice at once. The second run must neither meet apt's lock nor find a half-installed browser.
const release = await lock(join(tmpdir(), 'difficulty-studio-browsers'), {
  realpath: false,
  stale: 60_000,
  retries: { retries: 900, factor: 1 },
})
await install(
  findChromium,
  [apt('chromium-headless-shell'), apt('chromium'), 'npx playwright install chromium'],
  'Install Chromium or Chrome, or set CHROMIUM_PATH.',
)
if (process.env.CI) await install(findFirefox, [apt('firefox-esr')], 'Install Firefox, or set FIREFOX_PATH.')
await release()
