import { lazy } from 'react'
import type { Track } from '#core/track'
import { openDialog } from '../../routing/openDialog'

const ExportDialog = lazy(() => import('./ExportDialog'))
const ReportDialog = lazy(() => import('./ReportDialog'))

export function openExport({ game, id }: Track): void {
  openDialog(ExportDialog, { gameId: game, trackId: id })
}

/** Of the whole project, unless a game is given. */
export function openReport(gameId?: string): void {
  openDialog(ReportDialog, { gameId })
}
