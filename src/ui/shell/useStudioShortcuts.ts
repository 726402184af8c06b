import { lazy } from 'react'
import { useShortcut } from '../kit/shortcuts'
import { redo, undo } from '../store/project'
import { openDialog } from './openDialog'

const Palette = lazy(() => import('./search/Palette'))
const ShortcutsDialog = lazy(() => import('./ShortcutsDialog'))

export const openSearch = () => openDialog(Palette)
export const openShortcuts = () => openDialog(ShortcutsDialog)

export function useStudioShortcuts(): void {
  useShortcut('mod+k', openSearch, { label: 'Search items and actions', everywhere: true, whileTyping: true })
  useShortcut('mod+z', undo, { label: 'Undo', everywhere: true })
  useShortcut(['mod+shift+z', 'mod+y'], redo, { label: 'Redo', everywhere: true })
  useShortcut('?', openShortcuts, { label: 'List the shortcuts', everywhere: true })
}
