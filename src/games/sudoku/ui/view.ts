import { BookOpen, ClipboardPaste, Grid3x3, Keyboard } from 'lucide-react'
import { lazy } from 'react'
import { defineView, type ItemExport, type ItemSource } from '#ui/catalogue/view'
import { generateSource } from '#ui/features/generate/generateSource'
import { game } from '../game'
import type { ExportFormat } from './exports'
import { openBook } from './publish/open'

const PUZZLE_FILE = /\.(sdm|sdk|ss|opensudoku)$/i
/** OpenSudoku, or the contract's JSON. */
const PUZZLE_MARKUP = /<opensudoku|"givens"\s*:/i
/** A whole grid on a line, or three rows of a framed grid. */
const GRID = /[0-9._*x]{81}|(?:^[ |]*(?:[0-9.][ |]*){9}\r?\n){3}/gim

/** Another game's levels may be dots and digits too, but seldom use more than a few of the digits. */
function holdsPuzzle(text: string): boolean {
  return PUZZLE_MARKUP.test(text) || new Set(text.match(GRID)?.join('').match(/[1-9]/g)).size > 4
}

function exportAs(label: string, format: ExportFormat): ItemExport {
  return { label, run: async (items) => (await import('./exports')).exportPuzzles(items, format) }
}

export const sources: ItemSource[] = [
  {
    label: 'Import puzzles',
    icon: ClipboardPaste,
    Dialog: lazy(() => import('./adding/ImportDialog')),
    fileKind: 'Sudoku puzzles',
    accepts: (name, start) =>
      PUZZLE_FILE.test(name) || (!/\.(zip|xlsx|jsonl|ndjson)$/i.test(name) && holdsPuzzle(start)),
  },
  { label: 'Type in a puzzle', icon: Keyboard, Dialog: lazy(() => import('./adding/TypeInDialog')) },
  generateSource(game.id, 'puzzle'),
]

export const view = defineView({
  game,
  icon: Grid3x3,
  description: 'Puzzles rated by the techniques that a person needs, with each step explained.',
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
    { label: 'Puzzles as a PDF book…', run: async (items) => openBook({ kind: 'items', items }) },
  ],
  trackActions: [{ label: 'Book', icon: BookOpen, run: ({ id }) => openBook({ kind: 'track', id }) }],
})
