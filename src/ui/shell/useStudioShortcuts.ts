import { lazy } from 'react'
import { useShortcut } from '../kit/shortcuts'
import { toast } from '../kit/toast'
import { openDialog } from '../routing/openDialog'
import { redo, undo } from '../store/undo'

const ShortcutsDialog = lazy(() => import('./ShortcutsDialog'))

/** People type straight after Ctrl+K, and React holds back a `lazy` component for long enough to lose those keys. */
export function openSearch(): void {
  import('./search/Palette').then(
    ({ Palette }) => openDialog(Palette),
    () => toast('Search could not be loaded. Reload the studio to try again.', { tone: 'error' }),
  )
}

export const openShortcuts = () => openDialog(ShortcutsDialog)

export function useStudioShortcuts(): void {
  useShortcut('mod+k', openSearch, { label: 'Search items and actions', everywhere: true, whileTyping: true })
  useShortcut('mod+z', undo, { label: 'Undo', everywhere: true })
  useShortcut(['mod+shift+z', 'mod+y'], redo, { label: 'Redo', everywhere: true })
  useShortcut('?', openShortcuts, { label: 'List the shortcuts', everywhere: true })
}
