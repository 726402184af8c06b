import { Sheet, Users } from 'lucide-react'
import { lazy } from 'react'
import type { GameView } from '../view'

const SHEET_FILE = /\.(csv|tsv|tab|xlsx)$/i

/** Results name who played, or count attempts beside wins, within their first lines. */
function looksLikeResults(start: string): boolean {
  const top = start.split('\n', 6).join('\n')
  const hasOutcome = /(^|[^a-z])(outcome|result|won|wins?|success(es)?|completed|event)([^a-z]|$)/i.test(top)
  return hasOutcome && /(player|user|tester)[ _-]?(id)?([^a-z _]|$)|attempts/im.test(top)
}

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
      Dialog: lazy(() => import('./SheetDialog')),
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
