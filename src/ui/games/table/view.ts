import { Sheet, Users } from 'lucide-react'
import { lazy } from 'react'
import type { GameView } from '../view'
import { looksLikeResults } from './sniff'

const SHEET_FILE = /\.(csv|tsv|tab|xlsx)$/i

export const view: GameView = {
  id: 'table',
  icon: Sheet,
  Stage: lazy(() => import('./Stage')),
  Thumbnail: lazy(() => import('./Thumbnail')),
  Actions: lazy(() => import('./Actions')),
  ModelFields: lazy(() => import('./ModelFields')),
  sources: [
    {
      label: 'Import a spreadsheet of levels',
      icon: Sheet,
      Dialog: lazy(() => import('./SheetOrResults')),
      accepts: (name, start) => SHEET_FILE.test(name) && !looksLikeResults(start),
    },
    {
      label: 'Import playtest results',
      icon: Users,
      Dialog: lazy(() => import('../../playtests/PlaytestDialog')),
      accepts: (name, start) => SHEET_FILE.test(name) && looksLikeResults(start),
    },
  ],
  exports: [
    {
      label: 'Sheet with score and tier',
      run: async (items) => (await import('./exportSheet')).exportSheet(items),
    },
  ],
}
