// Makes sure that the browser tests have a browser: Debian's where we may install packages, else Playwright's.
import { spawnSync } from 'node:child_process'
import { findChromium } from './chromium.mjs'

const apt = (name) =>
  process.getuid?.() === 0 && `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`

const INSTALLERS = [apt('chromium-headless-shell'), apt('chromium'), 'npx playwright install chromium']

for (const command of INSTALLERS) {
  if (command && !findChromium()) spawnSync(command, { shell: true, stdio: 'inherit' })
}

if (!findChromium()) {
  console.error(
    'No browser was found or could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH.',
  )
  process.exit(1)
}
