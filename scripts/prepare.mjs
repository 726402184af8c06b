// Builds the app and the command line. A fresh clone and a global install from git have no build tools yet.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

// The outer npm hands its settings down, and a global one would send the tools to the wrong place.
const inherited = /^npm_config_(global|location|prefix|omit|install_links|dry_run)$/i
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)))

// Standard output belongs to the caller, such as `npm pack --json`.
const run = (command) => execSync(command, { env, stdio: ['ignore', process.stderr, process.stderr] })

if (!existsSync('node_modules/vite')) run('npm ci --include=dev --ignore-scripts')
run('npm run -s build')
