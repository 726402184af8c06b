import type { Command } from 'commander'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { Refusal } from '../exit'
import { wholeNumber } from '../flags'
import { printLine } from '../output'
import { serveApp } from '../server'

/** Browsers keep projects by address, so the port never moves by itself. */
const DEFAULT_PORT = 4173

/** This file is bundled into `dist/cli/assets`. */
const APP = '../../app'

export function register(program: Command): void {
  program
    .command('serve')
    .description('serve the studio to this machine (the default)')
    .option(
      '--port <number>',
      'the port to listen on; 0 picks a free one',
      wholeNumber(0, 65_535),
      DEFAULT_PORT,
    )
    .action(async ({ port }: { port: number }) => {
      const folder = fileURLToPath(new URL(APP, import.meta.url))
      if (!existsSync(folder))
        throw new Refusal({ cause: 'The app is not built', fix: 'Run "npm run build".' })
      const { url } = await serveApp(folder, port).catch((error: NodeJS.ErrnoException) => {
        const cause = error.code === 'EADDRINUSE' ? `Port ${port} is in use` : error.message
        throw new Refusal({ cause, fix: 'Choose another with --port.' })
      })
      printLine(`Difficulty Studio is at ${url}`)
    })
}
