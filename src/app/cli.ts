#!/usr/bin/env node
import { runProgram } from '#cli/program'
import { formats } from './formats'

/** The pickiest comes first, as the first that recognises the files takes them. */
const loadImporters = async () => [
  (await import('#games/sudoku/cli/importer')).importer,
  (await import('#games/table/cli/importer')).importer,
  (await import('#games/own/cli/importer')).importer,
]

await runProgram(formats, {
  adaptive: () => import('#simulator/cli/adaptive'),
  check: () => import('#cli/commands/check'),
  diff: () => import('#cli/commands/diff'),
  eval: () => import('#games/levels/cli/eval'),
  export: () => import('#cli/commands/export'),
  import: async () => (await import('#cli/commands/import')).importCommand(await loadImporters()),
  levels: () => import('#games/levels/cli/levels'),
  measure: () => import('#games/own/cli/measure'),
  mystery: () => import('#games/mystery/cli/mystery'),
  playtest: () => import('#cli/commands/playtest'),
  report: () => import('#cli/commands/report'),
  schemas: () => import('#cli/commands/schemas'),
  serve: () => import('#cli/commands/serve'),
  sudoku: () => import('#games/sudoku/cli/sudoku'),
  table: () => import('#games/table/cli/table'),
})
