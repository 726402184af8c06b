import { lazy } from 'react'
import { openDialog } from '#ui/routing/openDialog'
import type { PuzzleSource } from './useCheckedPuzzles'

const BookDialog = lazy(() => import('./BookDialog'))

/** Without a source, of the main track, or else of the whole library. */
export function openBook(source?: PuzzleSource): void {
  openDialog(BookDialog, { source })
}
