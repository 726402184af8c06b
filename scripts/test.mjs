// Every check. The first three need nothing of each other, so they run side by side.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'

async function run(...commands) {
  const ends = commands.map((command) => once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit'))
  if ((await Promise.all(ends)).some(([code]) => code !== 0)) process.exit(1)
}

if (!existsSync('node_modules/vite')) await run('npm ci --include=dev --ignore-scripts')
await run('npm run -s build', 'npm run -s check', 'node scripts/install-browser.mjs')
await run('npm run -s test:unit')
await run('npm run -s test:e2e')
