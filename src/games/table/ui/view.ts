import { Sheet, Users } from 'lucide-react'
import { lazy } from 'react'
import { defineView } from '#ui/catalogue/view'
import { game } from '../game'

const SHEET_FILE = /\.(csv|tsv|tab|xls[xm]?|jsonl|ndjson)$/i

const SheetDialog = lazy(() => import('./SheetDialog'))

export const view = defineView({
  game,
  icon: Sheet,
  description: 'For any kind of game: a row for each level, and a column for each thing that you count.',
  help: 'spreadsheets',
  Stage: lazy(() => import('./Stage')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  isBoardless: true,
  Actions: lazy(() => import('./Actions')),
  ModelFields: lazy(() => import('./ModelFields')),
  sources: [
    {
      label: 'Import a spreadsheet of levels',
      icon: Sheet,
      Dialog: SheetDialog,
      fileKind: 'A spreadsheet of levels',
      accepts: (name) => SHEET_FILE.test(name),
      records: {
        kind: 'levels',
        hint: 'Each row describes a level, and its numbers are scored.',
        tasks: 'table',
      },
    },
    {
      label: 'Import playtest results',
      icon: Users,
      Dialog: lazy(() => import('#ui/features/playtests/PlaytestDialog')),
      fileKind: 'Playtest results',
      records: {
        kind: 'playtest',
        hint: 'The rows say how players did, and give win rates and times.',
        tasks: 'playtests',
      },
    },
  ],
  exports: [
    {
      label: 'Sheet with score and tier',
      run: async (items, track) => (await import('./exportSheet')).exportSheet(items, track),
    },
  ],
  UpdateDialog: SheetDialog,
  fromResults: {
    blankModel: async () => (await import('../engine/proposal')).proposeModel([]),
    next: { label: 'Add a spreadsheet of levels', icon: Sheet, Dialog: SheetDialog },
  },
})
