import { ClipboardPaste, Grid3x3, Keyboard } from 'lucide-react'
import { lazy } from 'react'
import { defineView, type ItemExport, type ItemSource } from '#ui/catalogue/view'
import { generateSource } from '#ui/features/generate/generateSource'
import { game } from '../game'
import type { ExportFormat } from './exports'

const PUZZLE_FILE = /\.(sdm|sdk|ss|opensudoku)$/i
/** A whole grid on a line, OpenSudoku, the contract's JSON, or three rows of a framed grid. */
const PUZZLE_TEXT = /[0-9._*x]{81}|<opensudoku|"givens"\s*:|(?:^[ |]*(?:[0-9.][ |]*){9}\r?\n){3}/im

function exportAs(label: string, format: ExportFormat): ItemExport {
  return { label, run: async (items) => (await import('./exports')).exportPuzzles(items, format) }
}

export const sources: ItemSource[] = [
  {
    label: 'Import puzzles',
    icon: ClipboardPaste,
    Dialog: lazy(() => import('./adding/ImportDialog')),
    accepts: (name, start) =>
      PUZZLE_FILE.test(name) || (!/\.(zip|xlsx|jsonl)$/i.test(name) && PUZZLE_TEXT.test(start)),
  },
  { label: 'Type in a puzzle', icon: Keyboard, Dialog: lazy(() => import('./adding/TypeInDialog')) },
  generateSource(game.id, 'puzzle'),
]

export const view = defineView({
  game,
  icon: Grid3x3,
  Stage: lazy(() => import('./Stage')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  ModelFields: lazy(() => import('./settings/ModelFields')),
  sources,
  loadGenerator: async () => (await import('./adding/generator')).generator,
  exports: [
    exportAs('Puzzles, one a line', 'lines'),
    exportAs('Puzzles as CSV', 'csv'),
    exportAs('Puzzles as the contract’s JSON', 'json'),
  ],
  fileKind: 'sudoku files',
})
