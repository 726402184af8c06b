import { BookOpen, ClipboardPaste, Grid3x3, Keyboard } from 'lucide-react'
import { lazy } from 'react'
import { defineView, type ItemExport, type ItemSource } from '#ui/catalogue/view'
import { generateSource } from '#ui/features/generate/generateSource'
import { looksLikePuzzles } from '../engine/formats/sniff'
import { game } from '../game'
import type { ExportFormat } from './exports'
import { openBook } from './publish/open'

function exportAs(label: string, format: ExportFormat): ItemExport {
  return { label, run: async (items) => (await import('./exports')).exportPuzzles(items, format) }
}

export const sources: ItemSource[] = [
  {
    label: 'Import puzzles',
    icon: ClipboardPaste,
    Dialog: lazy(() => import('./adding/ImportDialog')),
    fileKind: 'Sudoku puzzles',
    accepts: looksLikePuzzles,
  },
  { label: 'Type in a puzzle', icon: Keyboard, Dialog: lazy(() => import('./adding/TypeInDialog')) },
  generateSource(game.id, 'puzzle'),
]

export const view = defineView({
  game,
  icon: Grid3x3,
  description: 'Puzzles rated by the techniques that a person needs, with each step explained.',
  help: 'sudoku',
  Stage: lazy(() => import('./Stage')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  ModelFields: lazy(() => import('./settings/ModelFields')),
  loadSettingNames: async () => (await import('./settings/settingNames')).SETTING_NAMES,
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
