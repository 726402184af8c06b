#!/usr/bin/env node
import type { Command } from 'commander'
import { runProgram, type CommandLoader } from '#cli/program'
import type { Formats } from '#project/files/formats'

/** The formats bring in every game, which takes as long as rating a thousand sudoku. */
const loadFormats = async () => (await import('./formats')).formats

const withFormats =
  (load: () => Promise<{ register(program: Command, formats: Formats): void }>): CommandLoader =>
  async (program) =>
    (await load()).register(program, await loadFormats())

/** The pickiest comes first, as the first that recognises the files takes them. */
const loadImporters = async () => [
  (await import('#games/sudoku/cli/importer')).importer,
  (await import('#games/table/cli/importer')).importer,
  (await import('#games/own/cli/importer')).importer,
]

await runProgram({
  adaptive: async (program, called) =>
    (await import('#simulator/cli/adaptive')).register(program, loadFormats, called),
  check: withFormats(() => import('#cli/commands/check')),
  diff: withFormats(() => import('#cli/commands/diff')),
  eval: withFormats(() => import('#games/levels/cli/eval')),
  export: withFormats(() => import('#cli/commands/export')),
  import: withFormats(async () =>
    (await import('#cli/commands/import')).importCommand(await loadImporters()),
  ),
  levels: withFormats(() => import('#games/levels/cli/levels')),
  measure: withFormats(() => import('#games/own/cli/measure')),
  mystery: withFormats(() => import('#games/mystery/cli/mystery')),
  playtest: withFormats(() => import('#cli/commands/playtest')),
  report: withFormats(() => import('#cli/commands/report')),
  schemas: withFormats(() => import('#cli/commands/schemas')),
  serve: withFormats(() => import('#cli/commands/serve')),
  sudoku: async (program) => (await import('#games/sudoku/cli/sudoku')).register(program, loadFormats),
  table: withFormats(() => import('#games/table/cli/table')),
})
